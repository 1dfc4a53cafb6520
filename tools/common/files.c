#include "common/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <inttypes.h>

ledge_map *open_map(const char *path, uint32_t flags, GError **error) {
    ledge_fault fault;
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.flags = flags;
    options.fault = &fault;
    ledge_map *map;
    ledge_status status = ledge_map_open_with(path, &options, &map);
    const char *name = ledge_status_name(status);
    if (status == LEDGE_OK) return map;
    if (status == LEDGE_FILE_ERROR)
        set_error(error, EXIT_INPUT, "%s: %s", path, g_strerror(errno));
    else if (status == LEDGE_NOT_A_MAP)
        set_error(error, EXIT_INPUT, "%s: %s (%s); `ledge bake` makes a map from other files", path,
                  fault.cause, name);
    else if (fault.offset >= 0)
        set_error(error, EXIT_INPUT, "%s: byte %" PRId64 ": %s (%s)", path, fault.offset,
                  fault.cause, name);
    else
        set_error(error, EXIT_INPUT, "%s: %s (%s)", path, fault.cause, name);
    return NULL;
}

ledge_map *with_doors_open(const ledge_map *map, const char *path, GError **error) {
    g_autoptr(ledge_map) instance = NULL;
    ledge_status status = ledge_map_fork(map, &instance);
    ledge_door door;
    for (int32_t i = 0; status == LEDGE_OK && ledge_map_door(map, i, &door) == LEDGE_OK; i++)
        status = ledge_open_door(instance, door.name);
    if (status == LEDGE_OK) return g_steal_pointer(&instance);
    set_error(error, EXIT_INPUT, "%s: its doors cannot all open: %s", path,
              ledge_status_name(status));
    return NULL;
}

bool is_same_file(const char *path, const char *other) {
    GStatBuf one, two;
    return other && g_stat(path, &one) == 0 && g_stat(other, &two) == 0 &&
           one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

ledge_box *list_thin_boxes(const ledge_map *map, int32_t x, int32_t y, size_t *count) {
    *count = 0;
    (void)ledge_thin_boxes(map, x, y, NULL, 0, count);
    ledge_box *boxes = g_new(ledge_box, *count + 1);
    (void)ledge_thin_boxes(map, x, y, boxes, *count, count);
    return boxes;
}
