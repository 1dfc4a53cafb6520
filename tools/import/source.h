/* A file that is being imported. Readers leave its name out of their errors: import.c adds it. */
#ifndef IMPORT_SOURCE_H
#define IMPORT_SOURCE_H

#include "import/options.h"

typedef struct import_source {
    const char *path;
    const char *output;                /* optional: a file that must not be among the inputs */
    const struct import_source *scene; /* that names this file, or NULL */
    import_options options;
    const char *format_name; /* as in "a CSV", once that is known */

    GMappedFile *file;
    const uint8_t *bytes;
    size_t size;
} import_source;

/* Maps the file at source->path, which may not be empty. */
bool source_open(import_source *source, GError **error);
void source_close(import_source *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(import_source, source_close)

bool source_starts_with(const import_source *source, const char *bytes, size_t count);

/* The path of a file that this one refers to. */
char *source_path_beside(const import_source *source, const char *reference);

/* The whole file as a string without its byte order mark, in which each line ends with \n.
 * NULL on failure. */
char *source_text(const import_source *source, GError **error);

/* NULL on failure, whose message gives the line and column. */
json_t *source_json(const import_source *source, GError **error);

void source_warn(const import_source *source, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The line, from 1, on which `place` lies. */
size_t line_of(const char *text, const char *place);

/* The start of some of the user's text, in quotes and fit to print. */
char *quote_text(const char *text, size_t length);

#endif
