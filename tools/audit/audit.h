/* An audit: what is asked, what is found, and the reports. */
#ifndef AUDIT_AUDIT_H
#define AUDIT_AUDIT_H

#include "audit/floors.h"
#include "draw/picture.h"

typedef enum finding { TRAPS, PERCHES, UNREACHABLE, DEADLY_EDGES, FINDINGS } finding;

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
    ledge_point from;
    ledge_body player, monster; /* resolved */
    ledge_reach player_reach, monster_reach;
    GArray *ignored;  /* of cell_area */
    unsigned fail_on; /* marks */
} audit_request;

/* Neighbouring floors with the same finding. */
typedef struct region {
    ledge_point at;          /* its floor nearest the middle */
    ledge_point least, most; /* the corners of its bounds */
    size_t floors;
    size_t can_hit;       /* of a perch's floors */
    int32_t fall;         /* the longest from a deadly edge */
    ledge_point from, to; /* that fall, or a blow from a perch that can hit */
} region;

typedef struct map_audit {
    const ledge_map *map;
    audit_request asked;
    floor_table table;
    size_t player_floors, monster_floors;
    GArray *regions[FINDINGS]; /* the worst first */
    unsigned found;            /* marks */
} map_audit;

/* Fills in all that follows `asked`. */
bool run_audit(map_audit *audit, GError **error);
void audit_clear(map_audit *audit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(map_audit, audit_clear)

/* Whether the player at `from` can hit a monster on a floor that it can get to, and where. */
bool find_victim(const map_audit *audit, ledge_point from, ledge_point *victim);

/* The longest fatal fall that one step from there can be, and where it ends; or 0. */
int32_t find_fatal_fall(const map_audit *audit, ledge_point from, ledge_point *landing);

GArray *group_regions(const map_audit *audit, finding kind);

/* `limit` is how many regions of each kind are listed, or numbered in the picture. */
void print_audit(const map_audit *audit, const char *name, size_t limit);
void print_audit_json(const map_audit *audit);
bool draw_audit(const map_audit *audit, const char *name, size_t limit, const picture_view *view,
                const output_file *output, GError **error);

#endif
