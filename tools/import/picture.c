#include "import/picture.h"

#include <string.h>

enum { RED, GREEN, BLUE, ALPHA, INDEX, GREY, RED_GREEN, RED_GREEN_BLUE, FIRST_BAND };
static const char *const channel_names[FIRST_BAND] = {"red",   "green", "blue", "alpha",
                                                      "index", "grey",  "rg",   "rgb"};

typedef struct picture {
    const picture_layout *layout;
    const sample_grid *grid;
} picture;

/* RED to ALPHA, through the palette if there is one. Each colour of a grey pixel is its grey. */
static double component(picture of, size_t pixel, int32_t which) {
    size_t first = pixel * (size_t)of.grid->channels;
    if (of.layout->palette_size)
        return of.layout->palette[(size_t)grid_sample(of.grid, first)][which];
    int32_t channel = which == ALPHA ? of.layout->colours : MIN(which, of.layout->colours - 1);
    return grid_sample(of.grid, first + (size_t)channel);
}

static double colour_white(picture of) {
    return of.layout->palette_size ? of.layout->palette_white : of.grid->white;
}

static double channel_value(picture of, size_t pixel, int32_t channel) {
    size_t first = pixel * (size_t)of.grid->channels;
    if (channel <= ALPHA) return component(of, pixel, channel);
    if (channel == INDEX) return grid_sample(of.grid, first);
    if (channel >= FIRST_BAND) return grid_sample(of.grid, first + (size_t)(channel - FIRST_BAND));
    double red = component(of, pixel, RED), green = component(of, pixel, GREEN);
    double blue = component(of, pixel, BLUE), white = colour_white(of);
    if (channel == GREY) return (red + green + blue) / 3;
    if (channel == RED_GREEN) return red + green / (white + 1);
    double to_byte = 255 / white;
    return round(red * to_byte) * 65536 + round(green * to_byte) * 256 + round(blue * to_byte);
}

static double channel_white(picture of, int32_t channel) {
    if (channel == RED_GREEN_BLUE) return 0xFFFFFF;
    return channel == INDEX || channel >= FIRST_BAND ? of.grid->white : colour_white(of);
}

static bool has_channel(picture of, int32_t channel) {
    if (channel == ALPHA) return of.layout->alpha;
    if (channel == INDEX) return of.layout->palette_size > 0;
    if (channel == RED_GREEN || channel == RED_GREEN_BLUE) return colour_white(of) > 0;
    return channel < FIRST_BAND + of.grid->channels;
}

static bool find_channel(picture of, const char *name, int32_t *channel, GError **error) {
    g_autofree char *word = g_ascii_strdown(name, -1);
    const char *spelling = strcmp(word, "gray") == 0 ? "grey" : word;
    guint64 band;
    *channel = -1;
    if (g_ascii_string_to_unsigned(word, 10, 1, G_MAXUINT16, &band, NULL))
        *channel = FIRST_BAND + (int32_t)band - 1;
    for (int32_t each = 0; each < FIRST_BAND; each++) {
        bool initial = each <= ALPHA && word[0] == channel_names[each][0] && !word[1];
        if (initial || strcmp(spelling, channel_names[each]) == 0) *channel = each;
    }
    if (*channel >= 0 && has_channel(of, *channel)) return true;

    g_autoptr(GString) names = g_string_new("");
    for (int32_t each = 0; each < FIRST_BAND; each++)
        if (has_channel(of, each)) g_string_append_printf(names, "%s, ", channel_names[each]);
    return FAIL(error, "it has no channel \"%s\"; --channel takes %sor a number up to %d", name,
                names->str, of.grid->channels);
}

static bool is_transparent(picture of, size_t pixel) {
    return of.layout->alpha && component(of, pixel, ALPHA) == 0;
}

/* A quick look at the bytes, for the common picture that is grey but saved in colour. */
static bool has_equal_colours(const sample_grid *grid) {
    enum { RUN = 96 }; /* whole pixels of any layout, in a length that compiles to vectors */
    size_t bytes = sample_bytes(grid->type), pixel = bytes * (size_t)grid->channels;
    size_t size = grid_cells(grid) * pixel, at = 0;
    const uint8_t *samples = grid->samples;
    uint8_t differences[RUN] = {0}, found = 0; /* between each byte and that of the next channel */
    for (; at + RUN + bytes <= size; at += RUN)
        for (size_t i = 0; i < RUN; i++)
            differences[i] |= samples[at + i] ^ samples[at + i + bytes];
    for (; at + bytes < size; at++) differences[at % RUN] |= samples[at] ^ samples[at + bytes];
    for (size_t i = 0; i < RUN; i++) found |= i % pixel < 2 * bytes ? differences[i] : 0;
    return found == 0;
}

/* Without --channel, only a grey picture says what its heights are. */
static bool check_grey(picture of, bool alpha_voids, GError **error) {
    if (of.grid->channels > of.layout->colours + of.layout->alpha)
        return FAIL(error, "it has %d bands; choose one by its number, as in --channel 1",
                    of.grid->channels);
    if (!of.layout->palette_size && (of.layout->colours == 1 || has_equal_colours(of.grid)))
        return true;
    double widest = 0;
    size_t where = 0, width = (size_t)of.grid->width;
    for (size_t pixel = 0; pixel < grid_cells(of.grid); pixel++) {
        double red = component(of, pixel, RED), green = component(of, pixel, GREEN);
        double blue = component(of, pixel, BLUE);
        double spread = MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue));
        if (!(spread > widest) || (alpha_voids && is_transparent(of, pixel))) continue;
        widest = spread;
        where = pixel;
    }
    return widest == 0 ||
           FAIL(
               error,
               "its %s is not grey, so its heights are ambiguous: red, green and blue differ by up "
               "to %g, at %zu,%zu. Choose with --channel: %sred, green, blue, grey (their mean), "
               "rg (red + green / 256) or rgb (one 24-bit number)",
               of.layout->palette_size ? "palette" : "colour", widest, where % width, where / width,
               of.layout->palette_size ? "index, " : "");
}

/* Also gives the palette's entries that are in use. */
static bool check_indices(picture of, bool used[256], GError **error) {
    const uint8_t *indices = of.grid->samples;
    size_t width = (size_t)of.grid->width, channels = (size_t)of.grid->channels;
    size_t cells = grid_cells(of.grid);
    for (size_t pixel = 0; pixel < cells; pixel++) {
        uint8_t index = indices[pixel * channels];
        if (index >= of.layout->palette_size)
            return FAIL(error, "pixel %zu,%zu: its index is past the palette of %d colours",
                        pixel % width, pixel / width, of.layout->palette_size);
        used[index] = true;
    }
    return true;
}

/* Puts each index's grey in its place, if all that are used are grey and opaque. */
static bool expand_grey_palette(const picture_layout *layout, const bool used[256],
                                sample_grid *grid) {
    for (int32_t index = 0; index < layout->palette_size; index++) {
        const uint8_t *colour = layout->palette[index];
        if (used[index] &&
            (colour[RED] != colour[GREEN] || colour[RED] != colour[BLUE] || !colour[ALPHA]))
            return false;
    }
    uint8_t *samples = grid->samples;
    for (size_t i = 0, cells = grid_cells(grid); i < cells; i++)
        samples[i] = layout->palette[samples[i]][RED];
    grid->white = layout->palette_white;
    return true;
}

static size_t count_transparent(picture of) {
    size_t count = 0, cells = of.layout->alpha ? grid_cells(of.grid) : 0;
    size_t channels = (size_t)of.grid->channels, alpha = (size_t)of.layout->colours;
    if (of.layout->palette_size)
        for (size_t pixel = 0; pixel < cells; pixel++) count += is_transparent(of, pixel);
    else
        for (size_t pixel = 0; pixel < cells; pixel++)
            count += grid_sample(of.grid, pixel * channels + alpha) == 0;
    return count;
}

/* Keeps one channel as it is stored, in place. */
static void keep_channel(sample_grid *grid, size_t stored) {
    size_t count = grid_cells(grid), channels = (size_t)grid->channels;
    size_t bytes = sample_bytes(grid->type);
    uint8_t *samples = grid->samples;
    uint16_t *shorts = grid->samples;
    if (bytes == 1)
        for (size_t i = 0; i < count; i++) samples[i] = samples[i * channels + stored];
    else if (bytes == 2)
        for (size_t i = 0; i < count; i++) shorts[i] = shorts[i * channels + stored];
    else
        for (size_t i = 0; i < count; i++)
            memmove(samples + i * bytes, samples + (i * channels + stored) * bytes, bytes);
    grid->channels = 1;
    grid->samples = g_realloc_n(samples, count, bytes);
}

static bool compute_channel(picture of, int32_t channel, bool alpha_voids, sample_grid *out,
                            GError **error) {
    if (!grid_create(out, of.grid->width, of.grid->height, 1, SAMPLE_F64, error)) return false;
    double *values = out->samples;
    for (size_t pixel = 0; pixel < grid_cells(out); pixel++)
        values[pixel] = alpha_voids && is_transparent(of, pixel)
                            ? SAMPLE_VOID
                            : channel_value(of, pixel, channel);
    return true;
}

/* Which of the grid's channels this is, or -1 if it has to be worked out. */
static int32_t stored_channel(const picture_layout *layout, int32_t channel) {
    if (channel >= FIRST_BAND) return channel - FIRST_BAND;
    if (channel == INDEX) return 0;
    if (layout->palette_size || channel > INDEX) return -1;
    return channel == ALPHA ? layout->colours : MIN(channel, layout->colours - 1);
}

bool picture_to_grid(const import_source *source, const picture_layout *layout, sample_grid *grid,
                     GError **error) {
    const import_options *options = &source->options;
    picture of = {layout, grid};
    int32_t channel = RED;
    grid->is_picture = true;
    if (layout->palette_size) {
        bool used[256] = {false};
        if (!check_indices(of, used, error)) return false;
        if (!options->channel && grid->channels == 1 && expand_grey_palette(layout, used, grid))
            return true;
    }
    if (!(options->channel ? find_channel(of, options->channel, &channel, error)
                           : check_grey(of, options->alpha_voids, error)))
        return false;
    /* A picture that is stored as grey has no green to add a fraction. */
    if (channel == RED_GREEN && !layout->palette_size && layout->colours == 1) channel = RED;

    size_t transparent = count_transparent(of);
    if (transparent && !options->alpha_voids && channel != ALPHA)
        source_warn(source,
                    "%zu transparent pixels keep their heights; --alpha-voids makes them voids",
                    transparent);
    int32_t stored = transparent && options->alpha_voids ? -1 : stored_channel(layout, channel);
    double white = channel_white(of, channel);
    if (stored < 0) {
        g_auto(sample_grid) computed = {0};
        if (!compute_channel(of, channel, options->alpha_voids, &computed, error)) return false;
        grid_take_samples(grid, &computed);
    } else if (grid->channels > 1) {
        keep_channel(grid, (size_t)stored);
    }
    grid->white = white;
    return true;
}
