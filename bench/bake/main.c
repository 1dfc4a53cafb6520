/* The whole `ledge bake` command, from its start to its summary, beside libpng's decoding alone;
 * and how its time and memory grow. */
#include "inputs.h"

#include <bench.h>
#include <child.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <math.h>
#include <png.h>
#include <stdio.h>
#include <sys/mman.h>

enum { PNG_ROUNDS = 4, SIZES = 3 };

typedef struct format {
    const char *name, *file;
    input_writer *write;
    const char *option; /* that gives the hills heights from 0 to about 4000 */
    int32_t largest_side;
} format;

static const format pngs[] = {
    {"16-bit grey", "hills.png", write_png_16, "--range=0,4000", FULL_SIDE},
    {"8-bit grey", "hills.png", write_png_8, "--range=0,4000", FULL_SIDE},
    {"8-bit grey saved as RGB", "hills.png", write_png_rgb, "--range=0,4000", FULL_SIDE}};

static const format growing[] = {{"8-bit PNG", "hills.png", write_png_8, "--range=0,4000", 4096},
                                 {"RAW", "hills.r16", write_raw, "--range=0,4000", 4096},
                                 {"TIFF with LZW", "hills.tif", write_tiff, "--range=0,4000", 4096},
                                 {"CSV", "hills.csv", write_csv, "--scale=0.06", 2048},
                                 {"ESRI .asc", "hills.asc", write_asc, "--scale=0.06", 2048},
                                 {"C array", "hills.h", write_c_array, "--scale=0.06", 2048},
                                 {"Tiled", "hills.tmx", write_tmx, "--scale=0.06", 2048}};

typedef struct job {
    const format *input;
    int32_t side;
} job;

static uint16_t *samples; /* shared with the children, and never touched by the parent */

static void make_hills(G_GNUC_UNUSED const void *context) {
    make_samples(samples);
}

static void write_input(const void *context) {
    const job *work = context;
    work->input->write(work->input->file, samples, work->side);
}

static bench_cost bake(const format *input) {
    const char *layer = input->write == write_tmx ? "--heights=Heights" : NULL;
    const char *const words[] = {LEDGE_COMMAND,    "bake",        input->file, "-o", "hills.ledge",
                                 "--cell-size=16", input->option, layer,       NULL};
    bench_cost cost = bench_command(words);
    (void)g_remove("hills.ledge");
    return cost;
}

static void decode(const void *path) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, fopen(path, "rb"));
    png_read_info(png, info);
    size_t row_bytes = png_get_rowbytes(png, info);
    g_autofree uint8_t *image = g_malloc_n(FULL_SIDE, row_bytes);
    for (int32_t y = 0; y < FULL_SIDE; y++) png_read_row(png, image + y * row_bytes, NULL);
}

static void race_libpng(const format *input) {
    bench_in_child(write_input, &(job){input, FULL_SIDE}, input->name);
    double ours = INFINITY, theirs = INFINITY;
    for (int round = 0; round < PNG_ROUNDS; round++) {
        ours = fmin(ours, bake(input).seconds);
        theirs = fmin(theirs, bench_in_child(decode, input->file, "libpng").seconds);
    }
    (void)g_remove(input->file);
    g_autofree char *row = g_strdup_printf("%d × %d PNG, %s", FULL_SIDE, FULL_SIDE, input->name);
    bench_report("bake", row, "ledge bake", ours * 1e3, "ms");
    bench_report("bake", row, "libpng, decoding alone", theirs * 1e3, "ms");
    bench_report("bake", row, "Ledge ÷ libpng", ours / theirs, "");
}

static void measure_growth(const format *input) {
    for (int halvings = SIZES - 1; halvings >= 0; halvings--) {
        int32_t side = input->largest_side >> halvings;
        bench_in_child(write_input, &(job){input, side}, input->name);
        bench_cost used = bake(input);
        g_autofree char *column = g_strdup_printf("%d × %d", side, side);
        bench_report("bake-time", input->name, column, used.seconds * 1e3, "ms");
        bench_report("bake-memory", input->name, column, used.bytes / 1e6, "MB");
    }
    (void)g_remove(input->file);
}

int main(void) {
    bench_enter_scratch_folder();
    samples = mmap(NULL, sizeof *samples * FULL_SIDE * FULL_SIDE, PROT_READ | PROT_WRITE,
                   MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    bench_check(samples != MAP_FAILED ? LEDGE_OK : LEDGE_OUT_OF_MEMORY, "the hills");
    bench_in_child(make_hills, NULL, "the hills");
    for (size_t i = 0; i < G_N_ELEMENTS(pngs); i++) race_libpng(&pngs[i]);
    for (size_t i = G_N_ELEMENTS(growing); i-- > 0;) measure_growth(&growing[i]);
    bench_leave_scratch_folder();
    return 0;
}
