/* The way back to a Filter, and the native methods of Memory.java. */
#include "binding.h"

#include <stdlib.h>
#include <string.h>

/* Weak, so that the class loader can be collected. It is alive whenever a method here runs. */
static jweak frame_class;
static jmethodID frame_ask;

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *vm, void *reserved) {
    JNIEnv *env;
    if ((*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_8) != JNI_OK) return JNI_ERR;
    jclass found = (*env)->FindClass(env, "ledge/Frame");
    if (!found) return JNI_ERR;
    frame_class = (*env)->NewWeakGlobalRef(env, found);
    frame_ask = (*env)->GetStaticMethodID(env, found, "ask", "(Lledge/Filter;III)Z");
    return frame_class && frame_ask ? JNI_VERSION_1_8 : JNI_ERR;
}

/* Once a filter has thrown, every floor is refused, so the call soon returns and Java throws. */
bool ask_java_filter(void *context, ledge_point floor) {
    java_filter *asked = context;
    if (asked->threw) return false;
    JNIEnv *env = asked->env;
    bool allowed = (*env)->CallStaticBooleanMethod(env, frame_class, frame_ask, asked->filter,
                                                   floor.x, floor.y, floor.z);
    asked->threw = (*env)->ExceptionCheck(env);
    return allowed && !asked->threw;
}

JNIEXPORT jlong JNICALL Java_ledge_Memory_allocate(JNIEnv *env, jclass owner, jint bytes) {
    return (intptr_t)calloc((size_t)bytes + 1, 1);
}

JNIEXPORT void JNICALL Java_ledge_Memory_free(JNIEnv *env, jclass owner, jlong address) {
    free(pointer(address));
}

JNIEXPORT jobject JNICALL Java_ledge_Memory_wrap(JNIEnv *env, jclass owner, jlong address,
                                                 jint bytes) {
    return (*env)->NewDirectByteBuffer(env, pointer(address), bytes);
}

JNIEXPORT jlong JNICALL Java_ledge_Memory_addressOf(JNIEnv *env, jclass owner, jobject buffer) {
    return (intptr_t)(*env)->GetDirectBufferAddress(env, buffer);
}

JNIEXPORT jlong JNICALL Java_ledge_Memory_strlen(JNIEnv *env, jclass owner, jlong text) {
    return (jlong)strlen(pointer(text));
}

JNIEXPORT jlong JNICALL Java_ledge_Memory_strerror(JNIEnv *env, jclass owner, jint number) {
    return (intptr_t)strerror(number);
}
