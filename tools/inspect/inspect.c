/* `ledge inspect` */
#include "commands.h"
#include "common/files.h"
#include "common/options.h"
#include "common/output.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

extern const unsigned char inspector_page[];

/* In base64 this stays under the 512 MiB that a browser allows a string. */
enum { MAX_PACKED_MIB = 256 };

static const char map_marker[] = "<!-- map -->";

static const char about[] =
    "The page shows the map in 3D, and answers questions with the same code as the server.\n"
    "It holds the map and works offline, so it can be sent to anyone with a browser.\n";

static const char not_built[] =
    "this ledge was built without the inspector, which needs Node, npm and clang.\n"
    "Run `make inspector` in Ledge's source folder: it installs the rest, and builds\n"
    "build/release/ledge. To install that, run `cmake --install build/release`";

/* The map's file, deflated. NULL on failure. */
static GBytes *pack_map(const ledge_map *map, const char *path, GError **error) {
    size_t size = 0;
    (void)ledge_map_save_memory(map, NULL, 0, &size);
    uLongf packed_size = MIN(compressBound(size), (uLongf)MAX_PACKED_MIB << 20);
    g_autofree Bytef *file = g_try_malloc(size);
    g_autofree Bytef *packed = g_try_malloc(packed_size);
    int result = Z_MEM_ERROR;
    if (file && packed && ledge_map_save_memory(map, file, size, &size) == LEDGE_OK)
        result = compress2(packed, &packed_size, file, size, Z_BEST_SPEED);
    if (result == Z_OK) return g_bytes_new_take(g_steal_pointer(&packed), packed_size);
    if (result == Z_BUF_ERROR)
        set_error(error, EXIT_INPUT, "%s: a page holds at most %d MiB of compressed map", path,
                  MAX_PACKED_MIB);
    else
        set_error(error, EXIT_INPUT, "%s: out of memory", path);
    return NULL;
}

/* The name goes in base64 too, so nothing in it can be read as markup. */
static char *fill_page(const char *path, GBytes *packed) {
    const char *page = (const char *)inspector_page;
    const char *marker = strstr(page, map_marker);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *name_text = g_base64_encode((const guchar *)name, strlen(name));
    g_autofree char *map_text =
        g_base64_encode(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    g_autofree char *head = g_strndup(page, (size_t)(marker - page));
    return g_strconcat(head, "<script id=\"map\" type=\"text/plain\" data-name=\"", name_text,
                       "\">", map_text, "</script>", marker + strlen(map_marker), NULL);
}

static bool inspect(const char *path, const output_file *output, GError **error) {
    if (!output->path) return FAIL_USAGE(error, "usage: ledge inspect MAP.ledge -o PAGE.html");
    if (is_same_file(path, output->path))
        return FAIL_USAGE(error, "%s: the page would overwrite the map; give -o another name",
                          path);
    if (!check_output(output, error)) return false;
    g_autoptr(ledge_map) map = open_map(path, LEDGE_MAP_LEAN, error);
    if (!map) return false;
    if (!inspector_page[0]) return FAIL_USAGE(error, "%s", not_built);
    g_autoptr(GBytes) packed = pack_map(map, path, error);
    if (!packed) return false;
    g_autofree char *page = fill_page(path, packed);
    return write_file(output, page, strlen(page), error);
}

int inspect_command(int argc, const char **argv) {
    char *output = NULL;
    int force = 0;
    const struct poptOption options[] = {
        {"output", 'o', POPT_ARG_STRING, &output, 0, "the page to write", "PAGE.html"},
        FORCE_OPTION(&force),
        POPT_TABLEEND};
    const command_syntax syntax = {"MAP.ledge -o PAGE.html", 1, 1, options, about};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments = parse_command_line(argc, argv, &syntax, &error);
    const output_file page = {output, "ledge inspect", OUTPUT_HTML, force};
    if (arguments && inspect(arguments[0], &page, &error))
        printf("Wrote %s: open it in a browser.\n", output);
    free(output);
    return error ? report_error(error) : EXIT_YES;
}
