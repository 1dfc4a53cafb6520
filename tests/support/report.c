#include "support/report.h"

#include "support/reference.h"

#include <stdio.h>
#include <stdlib.h>

static struct {
    uint64_t seed;
    uint32_t features;
    const world *place;
    ledge_body body;
    char question[256];
} now;

void report_world(uint64_t seed, uint32_t features, const world *place) {
    now.seed = seed;
    now.features = features;
    now.place = place;
    now.body = (ledge_body)LEDGE_BODY_INIT;
    report_question("(making the map)");
}

void report_body(const ledge_body *body) {
    now.body = *body;
}

void report_question(const char *format, ...) {
    va_list values;
    va_start(values, format);
    (void)vsnprintf(now.question, sizeof now.question, format, values);
    va_end(values);
}

void report_nothing(void) {
    now.place = NULL;
}

uint64_t seed_offset(void) {
    const char *text = getenv("LEDGE_SEED");
    return text ? strtoull(text, NULL, 10) : 0;
}

static void print_body(ledge_body body) {
    print_error("body: height %d eye %d step %d jump %d drop %d safe_fall %d fatal_fall %d "
                "avoid %#x open_sides %d jump_cost %d\n",
                body.height, body.eye, body.step, body.jump, body.drop, body.safe_fall,
                body.fatal_fall, body.avoid, body.open_sides, body.jump_cost);
    print_error("      width %d directions %d diagonal_cost %d hurt_cost %d links %#x "
                "costs %d %d %d %d\n",
                body.width, body.directions, body.diagonal_cost, body.hurt_cost, body.links,
                body.costs[0], body.costs[1], body.costs[2], body.costs[3]);
}

/* A surface other than plain follows its height, after a colon. */
static void print_ground(const world *place) {
    for (int32_t cell = 0; cell < place->width * place->height; cell++) {
        int32_t z = place->ground[cell];
        if (abs(z) > LEDGE_MAX_HEIGHT)
            print_error("%4s  ", z == LEDGE_GROUND_WALL ? "#" : ".");
        else if (place->surfaces[cell])
            print_error("%4d:%d", z, place->surfaces[cell]);
        else
            print_error("%4d  ", z);
        if ((cell + 1) % place->width == 0) print_error("\n");
    }
}

static void print_parts(const world *place) {
    for (size_t i = 0; i < place->box_count; i++) {
        ledge_box box = place->boxes[i];
        print_error("%s box %d,%d %dx%d z %d..%d surface %d flags %#x side %d,%d\n",
                    i < place->baked ? "baked" : "loose", box.x, box.y, box.w, box.h, box.bottom,
                    box.top, box.surface, box.flags, LEDGE_BOX_SIDE_DX(box.flags),
                    LEDGE_BOX_SIDE_DY(box.flags));
    }
    for (size_t i = 0; i < place->link_count; i++) {
        ledge_link link = place->links[i];
        print_error("link " AT " to " AT " kind %d cost %d flags %u\n", XYZ(link.from),
                    XYZ(link.to), link.kind, link.cost, link.flags);
    }
    for (size_t i = 0; i < place->change_count; i++) {
        world_change change = place->changes[i];
        print_error("%s %d,%d %dx%d ground %d surface %d\n", change.restores ? "restore" : "set",
                    change.x, change.y, change.w, change.h, change.ground, change.surface);
    }
}

int report_failure(void **state) {
    (void)state;
    const world *place = now.place;
    if (!place) return 0;
    print_error("seed %llu, features %#x, %d x %d cells of size %d: %s\n",
                (unsigned long long)now.seed, now.features, place->width, place->height,
                place->cell_size, now.question);
    print_body(ref_body(place, &now.body));
    if (place->width <= 24 && place->height <= 24) {
        print_ground(place);
        print_parts(place);
    }
    report_nothing();
    return 0;
}
