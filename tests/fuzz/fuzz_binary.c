/* Binary grids, and the project's own code around the picture libraries. */
#include "support.h"

static const fuzz_recipe recipes[] = {
    {"a.png", "{\"range\": [0, 99]}"},
    {"a.tif", "{}"},
    {"a.exr", "{}"},
    {"a.gat", "{\"water\": 0}"},
    {"a.raw", "{\"scale\": 0.1}"},
    {"a.r32", "{\"big_endian\": true}"},
    {"a.png", "{\"channel\": \"rgb\", \"alpha_voids\": true, \"fit\": [0, 99]}"},
    {"a.tif", "{\"channel\": \"2\", \"resample\": [5, 3]}"},
    {"a.gat", "{\"no_walls\": true, \"wall_value\": -2, \"resample\": [5, 3]}"}};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_bake(recipes, sizeof recipes / sizeof *recipes, data, size);
    return 0;
}
