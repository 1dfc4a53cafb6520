/* The audit as text. */
#include "audit/audit.h"

#include <stdio.h>

#define POINT "%d,%d,%d"
#define XYZ(point) (point).x, (point).y, (point).z

static const char *const headings[FINDINGS] = {
    [TRAPS] = "Traps, which the player can get into and not out of",
    [PERCHES] = "Perches, where no monster can hit the player",
    [UNREACHABLE] = "Floors that nobody can get to",
    [DEADLY_EDGES] = "Deadly edges, where one step kills the player",
    [PARTED] = "Areas that are joined on the flat map, and parted by heights"};

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static bool is_checked(const map_audit *audit, finding kind) {
    return kind != DEADLY_EDGES || audit->asked.player.fatal_fall != LEDGE_NO_LIMIT;
}

static void print_span(const char *axis, int32_t least, int32_t most) {
    printf("%s %d", axis, least);
    if (most != least) printf(" to %d", most);
}

static void print_reason(const map_audit *audit, const cutoff_reason *reason) {
    char words[CUTOFF_WORDS];
    cutoff_words(reason, &audit->asked.player, words);
    printf("\n      %s", words);
}

static void print_place(int number, const place *each) {
    printf("%4d  ", number);
    if (each->name) printf("%s, ", each->name);
    printf("at %d,%d", each->point.at.x, each->point.at.y);
    if (each->point.has_z) printf(",%d", each->point.at.z);
}

static void print_must_reach(const map_audit *audit, int *number) {
    const GArray *places = audit->asked.must_reach;
    if (places->len == 0) return;
    printf("\nPlaces that must be reachable: ");
    if (audit->cut_off)
        printf("%zu of %u cut off\n", audit->cut_off, places->len);
    else
        printf("none of %u cut off\n", places->len);
    for (guint i = 0; i < places->len; i++) {
        const place *each = &g_array_index(places, place, i);
        if (each->reason.cause == CUTOFF_NONE) continue;
        print_place(++*number, each);
        print_reason(audit, &each->reason);
        putchar('\n');
    }
}

static void print_parted_starts(const map_audit *audit, int *number) {
    const GArray *starts = audit->parted_starts;
    if (starts->len > 0) printf("\nStarts that heights part from another: %u\n", starts->len);
    for (guint i = 0; i < starts->len; i++) {
        const parted_start *each = &g_array_index(starts, parted_start, i);
        print_place(++*number, each->start);
        printf(": no way leads there from the start at " POINT, XYZ(each->other));
        print_reason(audit, &each->reason);
        putchar('\n');
    }
}

static void print_region(const map_audit *audit, int number, const region *found) {
    printf("%4d  at " POINT ": %zu floor%s", number, XYZ(found->at), found->floors,
           plural(found->floors));
    if (found->floors > 1) {
        print_span(", x", found->least.x, found->most.x);
        print_span(", y", found->least.y, found->most.y);
        print_span(", z", found->least.z, found->most.z);
    }
    if (found->can_hit)
        printf("\n      the player can hit from %zu, as from " POINT " to " POINT, found->can_hit,
               XYZ(found->from), XYZ(found->to));
    if (found->fall)
        printf("\n      the longest fall is %d, from " POINT " to " POINT, found->fall,
               XYZ(found->from), XYZ(found->to));
    if (found->reason) print_reason(audit, found->reason);
    putchar('\n');
}

static void print_verdict(const map_audit *audit) {
    unsigned failed = audit->found & audit->asked.fail_on;
    (void)fputs(failed || audit->cut_off ? "\nFailed on" : "\nPassed", stdout);
    for (int i = 0; mark_names[i]; i++)
        if (failed >> i & 1) printf("%s %s", failed & ((1U << i) - 1) ? "," : "", mark_names[i]);
    if (audit->cut_off) printf("%s must_reach", failed ? "," : "");
    if (!failed && !audit->cut_off && audit->found & 1 << PARTED)
        printf(", but heights part the map; add parted to --fail-on to fail on that");
    puts(".");
}

void print_audit(const map_audit *audit, const char *name, size_t limit) {
    if (audit->asked.starts->len > 1)
        printf("%s: from %u starts", name, audit->asked.starts->len);
    else
        printf("%s: from " POINT, name, XYZ(start_of(audit, 0)));
    printf(" the player can get to %zu floor%s, and the monster to %zu.\n", audit->player_floors,
           plural(audit->player_floors), audit->monster_floors);
    int number = 0;
    print_must_reach(audit, &number);
    print_parted_starts(audit, &number);
    for (finding kind = 0; kind < FINDINGS; kind++) {
        const GArray *regions = audit->regions[kind];
        size_t floors = count_floors(regions);
        printf("\n%s: ", headings[kind]);
        if (floors)
            printf("%zu floor%s in %u region%s\n", floors, plural(floors), regions->len,
                   plural(regions->len));
        else
            puts(is_checked(audit, kind) ? "none" : "none, since --player has no fatal_fall");
        for (size_t i = 0; i < MIN(regions->len, limit); i++)
            print_region(audit, ++number, &g_array_index(regions, region, i));
        if (regions->len > limit)
            printf("      and %zu more: see --list or --json\n", regions->len - limit);
    }
    print_verdict(audit);
}
