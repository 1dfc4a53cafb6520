/* Gives a file new content. g_file_set_contents would turn a symbolic link into a file and forget
 * the owner, and g_file_replace leaves half a file when the disk is full. */
#ifndef TOOLS_REPLACE_H
#define TOOLS_REPLACE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct file_content {
    const void *body;
    size_t body_size;
    const void *tail;
    size_t tail_size;
} file_content;

/* On failure, errno says why. */
bool replace_file(const char *path, const file_content *content);

#endif
