/* `ledge info` */
#include "ask/words.h"
#include "commands.h"
#include "common/files.h"
#include "common/options.h"

#include <inttypes.h>
#include <stdio.h>

static void print_placement(const ledge_map *map) {
    static const char *const axes[] = {"-Z", "-Y", "-X", "", "+X", "+Y", "+Z"};
    ledge_placement place;
    ledge_map_placement(map, &place);
    const double one = LEDGE_WORLD_ONE;
    printf("  world     origin %.13g, %.13g, %.13g; cells %.13g wide; x is %s, y is %s, up is %s\n",
           (double)place.origin[0] / one, (double)place.origin[1] / one,
           (double)place.origin[2] / one, (double)place.cell_width / one, axes[place.axes[0] + 3],
           axes[place.axes[1] + 3], axes[place.axes[2] + 3]);
}

static void print_doors(const ledge_map *map) {
    ledge_door door;
    for (int32_t i = 0; ledge_map_door(map, i, &door) == LEDGE_OK; i++) {
        /* As JSON, so that a name cannot steer the terminal. */
        g_autofree char *valid = g_utf8_make_valid(door.name, -1);
        g_autoptr(json_t) name = json_string(valid);
        (void)fputs("  door      ", stdout);
        (void)json_dumpf(name, stdout, JSON_ENCODE_ANY);
        g_autofree char *box = describe_box(&door.box);
        printf(": %d x %d cells from %d,%d, %s\n", door.box.w, door.box.h, door.box.x, door.box.y,
               box);
    }
}

static void print_links(const ledge_map *map) {
    ledge_link link;
    for (int32_t i = 0; ledge_map_link(map, i, &link) == LEDGE_OK; i++) {
        g_autofree char *words = describe_link(&link);
        printf("  link      %s\n", words);
    }
}

static void print_info(const char *path, const ledge_map *map) {
    ledge_info info = LEDGE_INFO_INIT;
    (void)ledge_map_info(map, &info);
    printf("%s\n  size      %d x %d cells, cell_size %d\n", path, info.width, info.height,
           info.cell_size);
    if (info.floors > 0) printf("  heights   %d to %d\n", info.min, info.max);
    printf("  floors    %" PRId64 "\n  layered   %" PRId64 " cells with a slab or a fence\n",
           info.floors, info.layered);
    if (info.thin > 0) printf("  thin      %" PRId64 " boxes on the borders of cells\n", info.thin);
    printf("  format    version %d\n", info.version);
    printf("  memory    %" PRId64 " bytes when open, %.2f a cell\n", info.bytes,
           (double)info.bytes / info.width / info.height);
    printf("  hash      %016" PRIx64 "\n", info.hash);
    print_placement(map);
    print_doors(map);
    print_links(map);
}

int info_command(int argc, const char **argv) {
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments =
        parse_command_line(argc, argv, &(command_syntax){"MAP", 1, 1, NULL, NULL}, &error);
    g_autoptr(ledge_map) map = arguments ? open_map(arguments[0], 0, &error) : NULL;
    if (map) print_info(arguments[0], map);
    return error ? report_error(error) : EXIT_YES;
}
