#include "util/file.h"

#include <errno.h>
#include <stdlib.h>

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
/* As in <windows.h>, whose macros would leak into the single-file build. */
#ifdef __cplusplus
extern "C"
#endif
    __declspec(dllimport) int __stdcall MoveFileExA(const char *, const char *, unsigned long);
#endif

void ldg_put_bytes(ldg_sink *sink, const void *bytes, size_t size) {
    if (sink->file) (void)fwrite(bytes, 1, size, sink->file); /* ferror tells, at the end */
    if (sink->memory) memcpy(sink->memory + sink->size, bytes, size);
    if (sink->hasher) ldg_hasher_feed(sink->hasher, (const uint8_t *)bytes, size);
    sink->size += size;
}

void ldg_put_number(ldg_sink *sink, int64_t value, size_t size) {
    uint8_t bytes[8];
    ldg_encode(bytes, (uint64_t)value, size);
    ldg_put_bytes(sink, bytes, size);
}

static bool replace_file(const char *from, const char *to) {
#if defined(_WIN32)
    enum { REPLACE_EXISTING = 1 }; /* which rename does not do there */
    if (MoveFileExA(from, to, REPLACE_EXISTING)) return true;
    errno = EACCES;
    return false;
#else
    return rename(from, to) == 0;
#endif
}

static FILE *create_new_file(const char *path) {
#if defined(_WIN32) /* msvcrt.dll, which MinGW links, has no "x" mode */
    int descriptor = _open(path, _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
    if (!file && descriptor >= 0) (void)_close(descriptor);
    return file;
#else
    return fopen(path, "wbx");
#endif
}

/* Creates PATH.N.part for the first N that neither another writer nor a killed one has taken. */
static FILE *create_part(const char *path, char *part, size_t capacity) {
    for (int number = 0; number < 1000; number++) {
        (void)snprintf(part, capacity, "%s.%d.part", path, number);
        FILE *file = create_new_file(part);
        if (file || errno != EEXIST) return file;
    }
    return NULL;
}

ledge_status ldg_file_save(const char *path, void (*put)(ldg_sink *sink, const void *content),
                           const void *content) {
    size_t capacity = strlen(path) + sizeof ".999.part";
    char *part = (char *)malloc(capacity);
    if (!part) return LEDGE_OUT_OF_MEMORY;
    ldg_sink sink = {create_part(path, part, capacity), NULL, NULL, 0};
    bool saved = false;
    if (sink.file) {
        put(&sink, content);
        bool written = !ferror(sink.file);
        saved = fclose(sink.file) == 0 && written && replace_file(part, path);
    }
    int cause = errno;
    if (sink.file && !saved) (void)remove(part);
    free(part);
    errno = cause;
    return saved ? LEDGE_OK : LEDGE_FILE_ERROR;
}

/* The size of a file, which is left at its start; or -1. Reading first finds out a directory. */
static long measure_file(FILE *file) {
    if ((fgetc(file) == EOF && ferror(file)) || fseek(file, 0, SEEK_END) != 0) return -1;
    long size = ftell(file);
    return fseek(file, 0, SEEK_SET) == 0 ? size : -1;
}

FILE *ldg_file_open(const char *path, uint64_t *size) {
    FILE *file = fopen(path, "rb");
    long measured = file ? measure_file(file) : -1;
    *size = (uint64_t)ldg_max(measured, 0);
    if (measured >= 0) return file;
    ldg_file_close(file);
    return NULL;
}

void ldg_file_close(FILE *file) {
    int cause = errno;
    if (file) (void)fclose(file);
    errno = cause;
}
