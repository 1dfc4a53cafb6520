/* What the JNI functions share. Java lays out every struct, and passes its address. */
#ifndef LEDGE_JAVA_BINDING_H
#define LEDGE_JAVA_BINDING_H

#include <errno.h>
#include <jni.h>
#include <ledge.h>

_Static_assert(sizeof(void *) == 8, "Layout.java is for 64-bit platforms");

static inline void *pointer(jlong address) {
    return (void *)(intptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}

/* A file error becomes minus errno, which the JVM may change before Java could ask for it. */
static inline jint or_errno(ledge_status status) {
    return status == LEDGE_FILE_ERROR && errno > 0 ? -errno : status;
}

typedef struct java_filter {
    JNIEnv *env;
    jobject filter;
    bool threw;
} java_filter;

bool ask_java_filter(void *context, ledge_point floor);

/* The ledge_filter for an optional Filter. It lasts to the end of the function. */
#define FILTER(env, filter)                                                                        \
    ((filter) ? &(ledge_filter){ask_java_filter, &(java_filter){env, filter, false}} : NULL)

static inline ledge_search_options *with_filter(ledge_search_options *options,
                                                const ledge_filter *filter) {
    options->filter = filter;
    return options;
}

#endif
