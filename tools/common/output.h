/* Files out. A command replaces only an empty file, or one that is as the same command left it. */
#ifndef TOOLS_OUTPUT_H
#define TOOLS_OUTPUT_H

#include "common/error.h"

#include <ledge.h>

/* A map shows what it is by its first bytes. The other formats end with a stamp, which names the
 * command and has a checksum of the rest, so that a file which was edited is no longer its own. */
typedef enum output_format {
    OUTPUT_MAP,
    OUTPUT_PNG,
    OUTPUT_HTML,
    OUTPUT_C,
    OUTPUT_JSON, /* an object with at least one key, indented, with no line end after it */
    OUTPUT_PLAIN /* has no room for a stamp */
} output_format;

/* Keys of the scenes that export writes. */
#define JSON_STAMP_KEY "written_by"
#define CSV_CHECKSUM_KEY "written_csv_crc32"

typedef struct output_file {
    const char *path;
    const char *command; /* such as "ledge render" */
    output_format format;
    int force;
} output_file;

/* The entry of a popt table that sets the int at `place`. */
#define FORCE_OPTION(place)                                                                        \
    { "force", 0, POPT_ARG_NONE, place, 0, "replace a file that this command did not write", NULL }

/* Fails if writing would lose a file. The writers check too; call it before long work. */
bool check_output(const output_file *output, GError **error);

/* Each follows symbolic links, keeps an old file's mode and owner, and replaces it only once the
 * new one is whole and on the disk. */
bool write_file(const output_file *output, const void *bytes, size_t size, GError **error);
bool write_map(const output_file *output, const ledge_map *map, GError **error);

/* A CRC-32, as in the stamps. False if the file cannot be read. */
bool checksum_of_file(const char *path, uint32_t *checksum);

#endif
