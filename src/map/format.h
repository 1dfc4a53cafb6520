/* What the writer and the reader of .ledge files share. docs/file-format.md describes them. */
#ifndef LDG_FORMAT_H
#define LDG_FORMAT_H

#include "map/map.h"
#include "util/file.h"

#define LDG_MAGIC "\x89LEDGE\r\n"

enum {
    LDG_NEWEST_VERSION = 2,
    LDG_MAGIC_BYTES = 8,
    LDG_HEADER_BYTES = 28, /* magic, version, file size, hash */
    LDG_CHUNK_BYTES = 4096 /* how much is converted at a time */
};

enum {
    LDG_SAME_LIST = -1,  /* in place of a count of solids */
    LDG_ONE_WAY_BIT = 8, /* beside the bits of what a thin box stops */
    LDG_LONGEST_VARINT = 5
};

/* The lowest version that holds the map. */
int32_t ldg_map_version(const ledge_map *map);

/* The hash that the map's file would carry. */
uint64_t ldg_map_hash(const ledge_map *map);

#endif
