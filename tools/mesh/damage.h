/* Faults that Assimp overlooks, or reports without their cause. */
#ifndef MESH_DAMAGE_H
#define MESH_DAMAGE_H

#include "common/error.h"

#include <stdint.h>

/* Fails if the file is cut off. A text has been through tidy_mesh_text. */
bool check_mesh_file(const char *extension, const char *bytes, size_t size, GError **error);

/* Fails if a header claims more bytes than the file has. */
bool check_length(uint64_t claimed, size_t size, GError **error);
uint32_t little_endian_at(const char *bytes);

bool check_ply(const char *bytes, size_t size, GError **error);

#endif
