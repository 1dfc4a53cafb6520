#include "common/output.h"

#include "common/large.h"
#include "common/replace.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <zlib.h>

static const char map_magic[] = "\x89LEDGE";
static const char png_end[12] = {0, 0, 0, 0, 'I', 'E', 'N', 'D', '\xAE', 'B', '`', '\x82'};

static uint32_t checksum_of(const void *bytes, size_t size) {
    return (uint32_t)crc32_z(0, bytes, size);
}

static GMappedFile *map_regular_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
}

bool checksum_of_file(const char *path, uint32_t *checksum) {
    g_autoptr(GMappedFile) file = map_regular_file(path);
    if (file)
        *checksum = checksum_of(g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
    return file != NULL;
}

static void append_big_endian(GString *to, uint32_t value) {
    value = GUINT32_TO_BE(value);
    g_string_append_len(to, (const char *)&value, sizeof value);
}

static void append_png_text(GString *to, const char *text) {
    static const char head[] = "tEXtSoftware"; /* the chunk's type, its keyword and a zero */
    size_t size = sizeof head + strlen(text);
    append_big_endian(to, (uint32_t)(size - strlen("tEXt")));
    g_string_append(g_string_append_len(to, head, sizeof head), text);
    append_big_endian(to, checksum_of(to->str + to->len - size, size));
}

/* How many of a file's last bytes the stamp stands in for, as it must lie before them. */
static size_t closing_bytes(output_format format) {
    return format == OUTPUT_PNG ? sizeof png_end : format == OUTPUT_JSON ? strlen("\n}") : 0;
}

/* Its length does not depend on the body. */
static GString *stamp_for(const output_file *output, const void *body, size_t size) {
    GString *stamp = g_string_new(NULL);
    if (output->format == OUTPUT_MAP || output->format == OUTPUT_PLAIN) return stamp;
    g_autofree char *text =
        g_strdup_printf("%s, CRC-32 %08x", output->command, checksum_of(body, size));
    if (output->format == OUTPUT_HTML) g_string_printf(stamp, "<!-- %s -->\n", text);
    if (output->format == OUTPUT_C) g_string_printf(stamp, "/* %s */\n", text);
    if (output->format == OUTPUT_JSON)
        g_string_printf(stamp, ",\n  \"" JSON_STAMP_KEY "\": \"%s\"\n}\n", text);
    if (output->format == OUTPUT_PNG) {
        append_png_text(stamp, text);
        g_string_append_len(stamp, png_end, sizeof png_end);
    }
    return stamp;
}

static bool is_own_file(const output_file *output) {
    g_autoptr(GMappedFile) file = map_regular_file(output->path);
    if (!file) return false;
    const char *bytes = g_mapped_file_get_contents(file);
    size_t size = g_mapped_file_get_length(file);
    if (output->format == OUTPUT_MAP)
        return size >= strlen(map_magic) && memcmp(bytes, map_magic, strlen(map_magic)) == 0;
    g_autoptr(GString) any = stamp_for(output, NULL, 0);
    if (any->len == 0 || size < any->len) return false;
    g_autoptr(GString) stamp = stamp_for(output, bytes, size - any->len);
    return memcmp(bytes + size - stamp->len, stamp->str, stamp->len) == 0;
}

bool check_output(const output_file *output, GError **error) {
    GStatBuf old;
    if (g_stat(output->path, &old) != 0) return true;
    if (S_ISDIR(old.st_mode))
        return FAIL(error, "%s: it cannot be written: %s", output->path, g_strerror(EISDIR));
    bool holds_nothing =
        S_ISREG(old.st_mode) ? old.st_size == 0 : S_ISCHR(old.st_mode) || S_ISFIFO(old.st_mode);
    return output->force || holds_nothing || is_own_file(output) ||
           FAIL_USAGE(error,
                      "%s: `%s` did not write this file, or it has changed since; give -o another "
                      "name, or --force to overwrite it",
                      output->path, output->command);
}

bool write_file(const output_file *output, const void *bytes, size_t size, GError **error) {
    if (!check_output(output, error)) return false;
    size -= closing_bytes(output->format);
    g_autoptr(GString) stamp = stamp_for(output, bytes, size);
    const file_content content = {bytes, size, stamp->str, stamp->len};
    return replace_file(output->path, &content) ||
           FAIL(error, "%s: it cannot be written: %s", output->path, g_strerror(errno));
}

bool write_map(const output_file *output, const ledge_map *map, GError **error) {
    size_t size;
    (void)ledge_map_save_memory(map, NULL, 0, &size);
    g_autofree void *bytes = try_large_zeros(size, 1);
    if (!bytes) return FAIL(error, "%s: there is not enough memory to write it", output->path);
    (void)ledge_map_save_memory(map, bytes, size, &size);
    return write_file(output, bytes, size, error);
}
