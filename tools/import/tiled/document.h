/* Tiled's files (maps, tilesets, templates, projects), XML or JSON, in the shape of its JSON
 * format. Values that come from XML are all text, so the readers here take numbers as text too. */
#ifndef IMPORT_TILED_DOCUMENT_H
#define IMPORT_TILED_DOCUMENT_H

#include "import/source.h"
#include "import/tiled/footprint.h"

/* NULL on failure. */
json_t *load_tiled_file(const import_source *source, GError **error);

/* A file that `map` needs. NULL on failure. */
json_t *load_tiled_path(const import_source *map, const char *path, GError **error);

/* The same, but `files` keeps it by its path, and one that is not there is JSON's null. */
json_t *load_tiled_once(const import_source *map, const char *path, json_t *files, GError **error);

/* What a template's file holds, or NULL. */
json_t *template_object(const json_t *file);

/* The text under a key, or "". */
const char *tiled_text(const json_t *object, const char *key);

/* As in json_read.h. A flag with an empty value is true. */
bool tiled_number(const json_t *value, const char *name, double *out, GError **error);
bool tiled_pair(const json_t *object, const char *x, const char *y, plane_point *out,
                GError **error);
bool tiled_int32(const json_t *value, const char *name, int32_t *out, GError **error);
bool tiled_int32_in(const json_t *value, const char *name, int32_t least, int32_t most,
                    int32_t *out, GError **error);
bool tiled_bool(const json_t *value, const char *name, bool *out, GError **error);
bool tiled_surface(const json_t *value, const char *name, int32_t *out, GError **error);
/* Reads names such as "bodies, shots" as LEDGE_BOX_ bits. */
bool tiled_stops(const json_t *value, const char *name, uint32_t *flags, GError **error);

/* A new list of a text's words, in lower case; or NULL if it is no text. Tiled saves an enum that
 * takes several values with commas between them. */
json_t *tiled_words(const json_t *value);

/* The name of its class, or "". `use` is what it is, such as "tile" or "layer". */
const char *tiled_class_name(const json_t *owner, const char *use);

/* A custom property, whatever its letter case, or NULL. `owner` and `prefix` may be NULL. */
const json_t *tiled_property(const json_t *owner, const char *prefix, const char *name);

#endif
