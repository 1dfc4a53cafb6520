/* TIFF and GeoTIFF: the first picture of the file, in strips or tiles. */
#include "import/formats/geotiff.h"
#include "import/picture.h"
#include "import/progress.h"
#include "import/readers.h"

#include <string.h>

enum { MOST_BANDS = 64, MOST_SPARE_TILE_PIXELS = 2048 * 2048 };

typedef struct tiff_input {
    TIFF *tiff;
    char fault[200]; /* libtiff's first */
    uint32_t width, height;
    uint32_t block_width, block_height; /* of a tile, or of a strip */
    uint16_t bits, bands, planes, compression;
} tiff_input;

static int G_GNUC_PRINTF(4, 0)
    on_error(G_GNUC_UNUSED TIFF *tiff, void *data, G_GNUC_UNUSED const char *module,
             const char *format, va_list arguments) {
    tiff_input *input = data;
    if (!input->fault[0]) g_vsnprintf(input->fault, sizeof input->fault, format, arguments);
    return 1;
}

/* libtiff warns of each GeoTIFF tag. */
static int on_warning(G_GNUC_UNUSED TIFF *tiff, G_GNUC_UNUSED void *data,
                      G_GNUC_UNUSED const char *module, G_GNUC_UNUSED const char *format,
                      G_GNUC_UNUSED va_list arguments) {
    return 1;
}

static bool refuse_damage(const tiff_input *input, GError **error) {
    return FAIL(error, "the TIFF is damaged or cut off: %s", input->fault);
}

static bool choose_type(const tiff_input *input, sample_type *type, GError **error) {
    uint16_t format, bits = input->bits;
    TIFFGetFieldDefaulted(input->tiff, TIFFTAG_SAMPLEFORMAT, &format);
    bool is_signed = format == SAMPLEFORMAT_INT;
    bool whole = is_signed || format == SAMPLEFORMAT_UINT || format == SAMPLEFORMAT_VOID;
    if (format == SAMPLEFORMAT_IEEEFP && (bits == 32 || bits == 64))
        *type = bits == 32 ? SAMPLE_F32 : SAMPLE_F64;
    else if (whole && (bits == 8 || (!is_signed && (bits == 1 || bits == 2 || bits == 4))))
        *type = is_signed ? SAMPLE_I8 : SAMPLE_U8;
    else if (whole && bits == 16)
        *type = is_signed ? SAMPLE_I16 : SAMPLE_U16;
    else if (whole && bits == 32)
        *type = is_signed ? SAMPLE_I32 : SAMPLE_U32;
    else
        return FAIL(
            error, "%u-bit %s samples are unsupported; save 16-bit integers or 32-bit floats", bits,
            whole                           ? "integer"
            : format == SAMPLEFORMAT_IEEEFP ? "float"
                                            : "complex");
    return true;
}

static bool read_palette(const tiff_input *input, picture_layout *layout, GError **error) {
    uint16_t *red, *green, *blue;
    if (input->bits > 8 || !TIFFGetField(input->tiff, TIFFTAG_COLORMAP, &red, &green, &blue))
        return FAIL(error, "a palette of %u bits is unsupported", input->bits);
    layout->alpha = false;
    layout->palette_white = UINT8_MAX;
    layout->palette_size = 1 << input->bits;
    for (int32_t i = 0; i < layout->palette_size; i++) {
        uint8_t entry[4] = {red[i] >> 8, green[i] >> 8, blue[i] >> 8, 255};
        memcpy(layout->palette[i], entry, sizeof entry);
    }
    return true;
}

static bool read_layout(const import_source *source, const tiff_input *input, sample_type type,
                        picture_layout *layout, GError **error) {
    uint16_t model = PHOTOMETRIC_MINISBLACK, extra_count = 0, *extras = NULL;
    TIFFGetField(input->tiff, TIFFTAG_PHOTOMETRIC, &model);
    TIFFGetField(input->tiff, TIFFTAG_EXTRASAMPLES, &extra_count, &extras);
    if (model == PHOTOMETRIC_YCBCR && input->compression == COMPRESSION_JPEG) {
        TIFFSetField(input->tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
        model = PHOTOMETRIC_RGB;
    }
    if (model > PHOTOMETRIC_PALETTE)
        return FAIL(error, "its colour model, number %u, is unsupported; save it as grey", model);
    if (model == PHOTOMETRIC_MINISWHITE)
        source_warn(source, "it shows 0 as white; its samples are read as they are stored");
    layout->colours = model == PHOTOMETRIC_RGB && input->bands >= 3 ? 3 : 1;
    layout->alpha =
        input->bands > layout->colours && extra_count > 0 && extras[0] != EXTRASAMPLE_UNSPECIFIED;
    if (model != PHOTOMETRIC_PALETTE) return true;
    return type == SAMPLE_I8 ? FAIL(error, "a palette with signed indices is unsupported")
                             : read_palette(input, layout, error);
}

static bool read_shape(tiff_input *input, GError **error) {
    TIFF *tiff = input->tiff;
    uint16_t planar;
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &input->width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &input->height);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_BITSPERSAMPLE, &input->bits);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLESPERPIXEL, &input->bands);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_PLANARCONFIG, &planar);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_COMPRESSION, &input->compression);
    input->planes = planar == PLANARCONFIG_SEPARATE ? input->bands : 1;
    if (TIFFIsTiled(tiff)) {
        TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &input->block_width);
        TIFFGetField(tiff, TIFFTAG_TILELENGTH, &input->block_height);
    } else {
        TIFFGetFieldDefaulted(tiff, TIFFTAG_ROWSPERSTRIP, &input->block_height);
        input->block_width = input->width;
        input->block_height = MIN(input->block_height, input->height);
    }
    if (!check_grid_size(input->width, input->height, error)) return false;
    if (input->bands > MOST_BANDS) return FAIL(error, "it has more than %d bands", MOST_BANDS);
    uint64_t block = (uint64_t)input->block_width * input->block_height;
    if (block == 0 || block > 2 * (uint64_t)input->width * input->height + MOST_SPARE_TILE_PIXELS)
        return FAIL(error, "blocks of %u x %u make no sense in a picture of %u x %u",
                    input->block_width, input->block_height, input->width, input->height);
    const TIFFCodec *codec = TIFFFindCODEC(input->compression);
    return TIFFIsCODECConfigured(input->compression) ||
           FAIL(error, "its compression, %s (%u), is unsupported; save it with LZW or Deflate",
                codec ? codec->name : "an unknown kind", input->compression);
}

static uint32_t count_blocks(const tiff_input *input) {
    return TIFFIsTiled(input->tiff) ? TIFFNumberOfTiles(input->tiff)
                                    : TIFFNumberOfStrips(input->tiff);
}

static size_t block_row_bytes(const tiff_input *input) {
    return ((size_t)input->block_width * (input->bands / input->planes) * input->bits + 7) / 8;
}

/* The most that a byte of the file unpacks to. */
static double best_ratio(uint16_t compression) {
    switch (compression) {
    case COMPRESSION_NONE: return 1;
    case COMPRESSION_PACKBITS: return 64;
    case COMPRESSION_DEFLATE:
    case COMPRESSION_ADOBE_DEFLATE: return BEST_DEFLATE_RATIO;
    case COMPRESSION_LZW: return 4096;
    default: return INFINITY;
    }
}

/* Before any memory is taken: are the blocks in the file, and can they hold that many samples? */
static bool check_blocks(const tiff_input *input, size_t file_size, GError **error) {
    uint32_t blocks = count_blocks(input), stored = 0;
    if (blocks > file_size) return FAIL(error, "the file is cut off before its %u blocks", blocks);
    for (uint32_t block = 0; block < blocks; block++) {
        int missing = 0;
        uint64_t offset = TIFFGetStrileOffsetWithErr(input->tiff, block, &missing);
        uint64_t bytes = TIFFGetStrileByteCount(input->tiff, block);
        if (missing || offset > file_size || bytes > file_size - offset || !offset != !bytes)
            return FAIL(error, "the file is cut off: block %u of %u is not in it", block + 1,
                        blocks);
        stored += bytes > 0;
    }
    double samples = (double)input->width * input->height * input->bands * stored / MAX(blocks, 1);
    return samples * input->bits / 8 / 2 <= (double)file_size * best_ratio(input->compression) ||
           FAIL(error, "the file is cut off: %zu bytes cannot hold %u x %u samples", file_size,
                input->width, input->height);
}

/* Spreads `count` packed samples out to every `stride` samples from `to`. */
static void unpack_row(const uint8_t *from, size_t count, size_t bits, size_t stride, uint8_t *to) {
    size_t bytes = bits / 8;
    if (bytes == 0)
        for (size_t i = 0; i < count; i++)
            to[i * stride] = from[i * bits / 8] >> (8 - bits - i * bits % 8) & ((1 << bits) - 1);
    else if (stride == 1)
        memcpy(to, from, count * bytes);
    else
        for (size_t i = 0; i < count; i++) memcpy(to + i * stride * bytes, from + i * bytes, bytes);
}

/* A block that the file leaves out is all no data, or all 0 if there is no such value. */
static void fill_with_nodata(const sample_grid *grid, uint8_t *block, size_t size) {
    double value = isnan(grid->nodata) && grid->type < SAMPLE_F32 ? 0 : grid->nodata;
    int64_t whole = fabs(value) <= UINT32_MAX ? (int64_t)value : 0;
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        float f32;
        double f64;
    } sample = {.f64 = value};
    size_t bytes = sample_bytes(grid->type);
    if (grid->type == SAMPLE_F32)
        sample.f32 = (float)value;
    else if (bytes == 4)
        sample.u32 = (uint32_t)whole;
    else if (bytes == 2)
        sample.u16 = (uint16_t)whole;
    else if (bytes == 1)
        sample.u8 = (uint8_t)whole;
    for (size_t at = 0; at < size; at += bytes) memcpy(block + at, &sample, bytes);
}

static bool read_block(const tiff_input *input, uint32_t index, uint8_t *block, sample_grid *grid) {
    g_assert(input->block_width > 0 && input->block_height > 0);
    size_t across = (input->width - 1) / input->block_width + 1;
    size_t down = (input->height - 1) / input->block_height + 1;
    size_t x = index % across * input->block_width, y = index / across % down * input->block_height;
    size_t plane = index / across / down, row_bytes = block_row_bytes(input);
    size_t columns = MIN(input->block_width, input->width - x);
    size_t rows = MIN(input->block_height, input->height - y);
    if (plane >= input->planes) return false;

    bool tiled = TIFFIsTiled(input->tiff);
    tmsize_t size = (tmsize_t)(row_bytes * (tiled ? input->block_height : rows));
    if (TIFFGetStrileByteCount(input->tiff, index) == 0)
        fill_with_nodata(grid, block, (size_t)size);
    else if ((tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(input->tiff, index, block,
                                                                  size) != size)
        return false;
    for (size_t row = 0; row < rows; row++) {
        size_t first = ((y + row) * input->width + x) * input->bands + plane;
        unpack_row(block + row * row_bytes, columns * (input->bands / input->planes), input->bits,
                   input->planes, (uint8_t *)grid->samples + first * sample_bytes(grid->type));
    }
    return true;
}

static bool decode(const import_source *source, tiff_input *input, sample_grid *grid,
                   GError **error) {
    sample_type type;
    picture_layout layout = {0};
    if (!read_shape(input, error) || !choose_type(input, &type, error) ||
        !read_layout(source, input, type, &layout, error) ||
        !check_blocks(input, source->size, error) ||
        !grid_create(grid, input->width, input->height, input->bands, type, error))
        return false;
    guint64 band = 1;
    grid_shape upright;
    if (source->options.channel)
        (void)g_ascii_string_to_unsigned(source->options.channel, 10, 1, MOST_BANDS, &band, NULL);
    if (!read_geotiff_tags(input->tiff, (int)band - 1, grid, &upright, error)) return false;
    bool is_unsigned = type == SAMPLE_U8 || type == SAMPLE_U16 || type == SAMPLE_U32;
    if (grid->spacing[0] == 0 && grid->scale == 0) /* a survey has no black and white */
        grid->white = is_unsigned ? ldexp(1, input->bits) - 1 : type >= SAMPLE_F32;

    g_autofree uint8_t *block = g_try_malloc0_n(block_row_bytes(input), input->block_height);
    if (!block) return FAIL(error, "there is not enough memory to read it");
    uint32_t blocks = count_blocks(input);
    for (uint32_t index = 0; index < blocks; index++) {
        progress_show("reading", (double)index / blocks);
        if (!read_block(input, index, block, grid)) return refuse_damage(input, error);
    }
    return picture_to_grid(source, &layout, grid, error) &&
           grid_reshape(grid, upright, false, error);
}

bool read_tiff(const import_source *source, sample_grid *grid, GError **error) {
    tiff_input input = {0};
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    TIFFOpenOptionsSetErrorHandlerExtR(options, on_error, &input);
    TIFFOpenOptionsSetWarningHandlerExtR(options, on_warning, NULL);
    input.tiff = TIFFOpenExt(source->path, "rc", options); /* c: strips as the file has them */
    TIFFOpenOptionsFree(options);
    if (!input.tiff) return refuse_damage(&input, error);
    bool decoded = decode(source, &input, grid, error);
    TIFFClose(input.tiff);
    return decoded;
}
