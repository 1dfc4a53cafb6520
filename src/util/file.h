/* What the readers and the writers of files share. */
#ifndef LDG_FILE_H
#define LDG_FILE_H

#include "util/hash.h"

#include <stdio.h>

/* Numbers in files are little-endian. */
static inline uint64_t ldg_decode(const uint8_t *bytes, size_t size) {
    uint64_t value = 0;
    while (size > 0) value = value << 8 | bytes[--size];
    return value;
}

static inline void ldg_encode(uint8_t *bytes, uint64_t value, size_t size) {
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)(value >> (8 * i));
}

/* Where bytes go: to whichever of these are set. With none, they are only counted. */
typedef struct ldg_sink {
    FILE *file;
    uint8_t *memory;
    ldg_hasher *hasher;
    uint64_t size;
} ldg_sink;

void ldg_put_bytes(ldg_sink *sink, const void *bytes, size_t size);
void ldg_put_number(ldg_sink *sink, int64_t value, size_t size);

/* Has `put` write a new file beside `path`, which takes the place of an old one only once it is
 * whole. Errors: LEDGE_FILE_ERROR, with errno set, and LEDGE_OUT_OF_MEMORY. */
ledge_status ldg_file_save(const char *path, void (*put)(ldg_sink *sink, const void *content),
                           const void *content);

/* Opens a file at its start, and measures it. NULL, with errno set, if it cannot be read. */
FILE *ldg_file_open(const char *path, uint64_t *size);

/* Closes such a file, or NULL, and leaves errno as it is. */
void ldg_file_close(FILE *file);

#endif
