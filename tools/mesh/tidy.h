/* Assimp's readers of text pass over what they do not expect, such as an indented line or ".5",
 * and every later face then has the wrong corners. So they are given only the plainest spelling. */
#ifndef MESH_TIDY_H
#define MESH_TIDY_H

#include "common/error.h"

/* Parts the names of a group and its object, which a tidy OBJ has on one line. */
#define BETWEEN_NAMES "\t"

/* An OBJ, or a PLY or STL in text, in that spelling. An OFF becomes an OBJ, since Assimp drops its
 * faces of over nine corners. NULL if a line makes no sense. */
GString *tidy_mesh_text(const char *extension, const char *bytes, size_t size, GError **error);

/* Assimp skips a \n after the header's last line, even one that is a vertex's first byte, so this
 * ends that line in \r\n. The file has passed check_ply. */
GString *tidy_binary_ply(const char *bytes, size_t size);

#endif
