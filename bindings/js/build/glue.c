/* What JavaScript cannot do for itself: be a C function pointer, and know the size of a struct. */
#include <ledge.h>

__attribute__((import_module("host"), import_name("allow"))) bool host_allow(int32_t x, int32_t y,
                                                                             int32_t z);

static bool allow(void *context, ledge_point floor) {
    (void)context;
    return host_allow(floor.x, floor.y, floor.z);
}

__attribute__((export_name("host_filter"))) const ledge_filter *host_filter(void) {
    static const ledge_filter filter = {allow, NULL};
    return &filter;
}

/* The sizes that src/declarations.ts counts on. */
#define HAS_BYTES(type, bytes) _Static_assert(sizeof(type) == (bytes), #type " has changed")
/* generated: sizes */
HAS_BYTES(ledge_point, 12);
HAS_BYTES(ledge_box, 32);
HAS_BYTES(ledge_link, 36);
HAS_BYTES(ledge_body, 96);
HAS_BYTES(ledge_reach, 16);
HAS_BYTES(ledge_fault, 24);
HAS_BYTES(ledge_map_options, 12);
HAS_BYTES(ledge_info, 80);
HAS_BYTES(ledge_solid, 12);
HAS_BYTES(ledge_placement, 48);
HAS_BYTES(ledge_door, 40);
HAS_BYTES(ledge_targets, 16);
HAS_BYTES(ledge_move, 28);
HAS_BYTES(ledge_filter, 8);
HAS_BYTES(ledge_progress, 32);
HAS_BYTES(ledge_edge, 24);
HAS_BYTES(ledge_search_options, 32);
HAS_BYTES(ledge_route, 16);
HAS_BYTES(ledge_floors, 8);
/* end of sizes */
