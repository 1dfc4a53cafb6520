/* Bakes each mesh on the command line, all of them in metres, beside Recast's rasterisation.
 * Both start from triangles in memory. */
#include "peer.h"
#include "rays.h"

#include <bench.h>
#include <stdlib.h>
#include <string.h>

enum { CELL_SIZE = 16, ROUNDS = 9 };

typedef struct job {
    triangle_mesh mesh;
    double cell_width;
} job;

static void stop_on(const GError *error) {
    if (error) exit(report_error(error));
}

static ledge_builder *make_columns(const job *work) {
    g_autoptr(GError) error = NULL;
    mesh_frame frame;
    ledge_placement placement;
    (void)mesh_frame_around(&work->mesh, work->cell_width, CELL_SIZE, 0, &frame, &placement,
                            &error);
    stop_on(error);
    ledge_builder *builder;
    bench_check(ledge_builder_create(frame.width, frame.height, CELL_SIZE, &builder), "a builder");
    bench_check(ledge_builder_set_placement(builder, &placement), "the placement");
    (void)mesh_bake(&work->mesh, &frame, &MESH_RULES_INIT, builder, &error);
    stop_on(error);
    return builder;
}

static ledge_map *make_map(const job *work) {
    g_autoptr(ledge_builder) builder = make_columns(work);
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.flags = LEDGE_MAP_LEAN; /* as `ledge bake` does */
    ledge_map *map;
    bench_check(ledge_builder_build(builder, &options, &map), "the map");
    return map;
}

static uint64_t run_columns(void *work) {
    g_autoptr(ledge_builder) builder = make_columns(work);
    return builder != NULL;
}

static uint64_t run_map(void *work) {
    g_autoptr(ledge_map) map = make_map(work);
    return (uint64_t)ledge_map_width(map);
}

static void race_recast(const char *row, job *work) {
    const triangle_mesh *mesh = &work->mesh;
    g_autofree float *vertices = g_new(float, 3 * mesh->vertex_count);
    for (size_t i = 0; i < 3 * mesh->vertex_count; i++)
        vertices[i] = (float)mesh->vertices[i / 3][(i + (size_t)mesh->up + 1) % 3];
    recast_input peer = {.vertices = vertices,
                         .triangles = (const int *)mesh->triangles,
                         .vertex_count = (int)mesh->vertex_count,
                         .triangle_count = (int)mesh->triangle_count,
                         .cell_width = (float)work->cell_width,
                         .cell_height = (float)work->cell_width / CELL_SIZE,
                         .max_slope = (float)MESH_RULES_INIT.max_slope,
                         .climb = CELL_SIZE};
    bench_runner runners[] = {{.run = recast_rasterize, .context = &peer},
                              {.run = run_columns, .context = work},
                              {.run = run_map, .context = work}};
    bench_race(runners, G_N_ELEMENTS(runners), ROUNDS);
    bench_report("mesh", row, "Recast", runners[0].seconds * 1e3, "ms");
    bench_report("mesh", row, "Ledge, to columns", runners[1].seconds * 1e3, "ms");
    bench_report("mesh", row, "Ledge, to a map", runners[2].seconds * 1e3, "ms");
    bench_report("mesh", row, "Map ÷ Recast", runners[2].seconds / runners[0].seconds, "");
}

static void measure(const char *path) {
    g_autoptr(GError) error = NULL;
    g_autofree char *bytes = NULL, *name = g_path_get_basename(path);
    gsize size;
    job work = {0};
    if (g_file_get_contents(path, &bytes, &size, &error))
        (void)mesh_load(path, strrchr(name, '.') + 1, bytes, size, &work.mesh, &error);
    stop_on(error);
    for (int cells_a_metre = 2; cells_a_metre <= 4; cells_a_metre *= 2) {
        work.cell_width = 1.0 / cells_a_metre;
        g_autofree char *row = g_strdup_printf("%s, cells of %g m", name, work.cell_width);
        race_recast(row, &work);
        g_autoptr(ledge_map) map = make_map(&work);
        compare_rays(row, &work.mesh, map);
    }
    mesh_clear(&work.mesh);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) measure(argv[i]);
    return 0;
}
