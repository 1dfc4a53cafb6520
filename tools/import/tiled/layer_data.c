#include "import/tiled/layer_data.h"

#include <math.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

bool read_tile_id(const json_t *value, uint32_t *id) {
    double number = 0;
    if (!tiled_number(value, "id", &number, NULL) || number < 0 || number > UINT32_MAX ||
        number != floor(number))
        return false;
    *id = (uint32_t)number;
    return true;
}

static bool check_count(size_t found, size_t count, GError **error) {
    if (found > count)
        return FAIL(error, "it has more than the %zu tiles that its size asks for", count);
    return found == count ||
           FAIL(error, "it has %zu tiles where its size asks for %zu", found, count);
}

static bool decode_list(const json_t *list, uint32_t *ids, size_t count, GError **error) {
    if (!check_count(json_array_size(list), count, error)) return false;
    for (size_t i = 0; i < count; i++)
        if (!read_tile_id(json_array_get(list, i), &ids[i]))
            return FAIL(error, "tile %zu is not a tile id", i + 1);
    return true;
}

/* Tiled's CSV is only digits and commas, and its lines mean nothing. */
static bool decode_csv(const char *text, uint32_t *ids, size_t count, GError **error) {
    size_t found = 0;
    for (char *end; *text && found <= count; text = end + (*end == ','), found++) {
        guint64 id = g_ascii_strtoull(text, &end, 10);
        bool is_id = end > text && id <= UINT32_MAX;
        end += strspn(end, " \t\r\n");
        if (!is_id || (*end && *end != ','))
            return FAIL(error, "tile %zu is not a tile id and a comma", found + 1);
        if (found < count) ids[found] = (uint32_t)id;
    }
    return check_count(found, count, error);
}

/* Each unpacks at most *size bytes, and sets it to how many there were, or to SIZE_MAX if more. */
static bool unpack_zlib(uint8_t *packed, size_t packed_size, void *out, size_t *size,
                        GError **error) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)packed_size,
                       .next_out = out,
                       .avail_out = (uInt)*size};
    int result = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (result == Z_OK) result = inflate(&stream, Z_FINISH);
    bool overflows = result == Z_BUF_ERROR && stream.avail_in > 0;
    if (result != Z_STREAM_END && !overflows)
        set_error(error, EXIT_INPUT, "its compressed data is damaged (%s)",
                  stream.msg ? stream.msg : "it ends early");
    *size = overflows ? SIZE_MAX : stream.total_out;
    (void)inflateEnd(&stream);
    return result == Z_STREAM_END || overflows;
}

static bool unpack_zstd(const uint8_t *packed, size_t packed_size, void *out, size_t *size,
                        GError **error) {
    *size = ZSTD_decompress(out, *size, packed, packed_size);
    if (ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall)
        *size = SIZE_MAX;
    else if (ZSTD_isError(*size))
        return FAIL(error, "its compressed data is damaged (%s)", ZSTD_getErrorName(*size));
    return true;
}

static bool decode_base64(const char *text, const char *compression, uint32_t *ids, size_t count,
                          GError **error) {
    size_t packed_size, size = count * sizeof *ids;
    g_autofree uint8_t *packed = g_base64_decode(text, &packed_size);
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        if (!unpack_zlib(packed, packed_size, ids, &size, error)) return false;
    } else if (strcmp(compression, "zstd") == 0) {
        if (!unpack_zstd(packed, packed_size, ids, &size, error)) return false;
    } else if (*compression) {
        return FAIL(error, "its compression \"%s\" is none of zlib, gzip and zstd", compression);
    } else {
        memcpy(ids, packed, MIN(size, packed_size));
        size = packed_size;
    }
    if (!check_count(size / sizeof *ids, count, error)) return false;
    for (size_t i = 0; i < count; i++) ids[i] = GUINT32_FROM_LE(ids[i]);
    return true;
}

static bool decode_data(const json_t *layer, const json_t *data, uint32_t *ids, size_t count,
                        GError **error) {
    const char *encoding = tiled_text(layer, "encoding"), *text = json_string_value(data);
    if (!text) return decode_list(data, ids, count, error);
    if (strcmp(encoding, "csv") == 0) return decode_csv(text, ids, count, error);
    if (strcmp(encoding, "base64") == 0)
        return decode_base64(text, tiled_text(layer, "compression"), ids, count, error);
    return FAIL(error, "its encoding \"%s\" is neither csv nor base64", encoding);
}

uint32_t *decode_tiles(const json_t *layer, const json_t *chunk, size_t count, GError **error) {
    g_autofree uint32_t *ids = g_try_new0(uint32_t, count);
    if (!ids) set_error(error, EXIT_INPUT, "there is not enough memory for %zu tiles", count);
    if (!ids || !decode_data(layer, json_object_get(chunk, "data"), ids, count, error)) return NULL;
    return g_steal_pointer(&ids);
}
