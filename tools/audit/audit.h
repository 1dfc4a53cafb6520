/* An audit: what is asked, what is found, and the reports. */
#ifndef AUDIT_AUDIT_H
#define AUDIT_AUDIT_H

#include "audit/places.h"
#include "common/files.h"
#include "draw/picture.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cutoff, cutoff_destroy)

typedef enum finding { TRAPS, PERCHES, UNREACHABLE, DEADLY_EDGES, PARTED, FINDINGS } finding;

/* A floor's marks. Each finding has the bit 1 << finding. */
enum {
    MARK_FINDINGS = (1 << FINDINGS) - 1,
    MARK_CAN_HIT = 1 << FINDINGS,    /* a perch from which the player can hit a monster */
    MARK_PLAYER = MARK_CAN_HIT << 1, /* the player can get there */
    MARK_MONSTER = MARK_CAN_HIT << 2,
    MARK_GROUPED = MARK_CAN_HIT << 3
};

/* What --fail-on and the JSON call the mark 1 << i, up to MARK_CAN_HIT. Ends with NULL. */
extern const char *const mark_names[];

typedef struct audit_request {
    GArray *starts, *must_reach; /* of place */
    ledge_body player, monster;  /* resolved */
    ledge_reach player_reach, monster_reach;
    GArray *ignored;  /* of cell_area */
    unsigned fail_on; /* marks */
} audit_request;

/* Neighbouring floors with the same finding, or those that the same border parts. */
typedef struct region {
    ledge_point at;          /* its floor nearest the middle */
    ledge_point least, most; /* the corners of its bounds */
    size_t floors;
    size_t can_hit;              /* of a perch's floors */
    int32_t fall;                /* the longest from a deadly edge */
    ledge_point from, to;        /* that fall, or a blow from a perch that can hit */
    const cutoff_reason *reason; /* of a parted area */
} region;

/* A start that heights part from another. */
typedef struct parted_start {
    const place *start;
    ledge_point other;
    cutoff_reason reason;
} parted_start;

typedef struct marked_floors {
    const floor_table *table;
    uint16_t *marks; /* by floor */
} marked_floors;

typedef struct map_audit {
    const ledge_map *map;
    audit_request asked;
    cutoff *cut;                   /* the player's */
    floor_table other_floors;      /* the monster's, if its width differs */
    marked_floors player, monster; /* the same, unless it does */
    size_t player_floors, monster_floors;
    GArray *regions[FINDINGS]; /* the worst first */
    GArray *parted_starts;
    size_t cut_off; /* of the places that must be reachable */
    unsigned found; /* marks */
} map_audit;

static inline uint16_t *marks_at(const marked_floors *floors, ledge_point at) {
    return &floors->marks[floor_number(floors->table, at)];
}

static inline ledge_point start_of(const map_audit *audit, guint index) {
    return g_array_index(audit->asked.starts, place, index).point.at;
}

/* Puts the starts on their floors, and fills in all that follows `asked`. */
bool run_audit(map_audit *audit, GError **error);
void audit_clear(map_audit *audit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(map_audit, audit_clear)

bool is_ignored(const map_audit *audit, ledge_point at);

/* Marks the floors from which the player gets back to no start. Appends to `one_way` the index of
 * each start that an earlier one leads to, and that does not lead back. */
ledge_status mark_traps(map_audit *audit, ledge_search *search, GArray *one_way);

/* Fills in `parted_starts`. */
ledge_status compare_starts(map_audit *audit, const GArray *one_way);

/* Whether the player at `at` can hit a monster on a floor that it can get to, and where. */
bool find_victim(const map_audit *audit, ledge_point at, ledge_point *victim);

/* The longest fatal fall that one step from there can be, and where it ends; or 0. */
int32_t find_fatal_fall(const map_audit *audit, ledge_point from, ledge_point *landing);

GArray *group_regions(const map_audit *audit, finding kind);
size_t count_floors(const GArray *regions);

/* `limit` is how many regions of each kind are listed, or numbered in the picture. */
void print_audit(const map_audit *audit, const char *name, size_t limit);
void print_audit_json(const map_audit *audit);
bool draw_audit(const map_audit *audit, const char *name, size_t limit, const picture_view *view,
                const output_file *output, GError **error);

#endif
