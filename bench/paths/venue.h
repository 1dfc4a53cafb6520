/* A map with all that has been prepared for it, and the races on it that share three tables. */
#ifndef PATHS_VENUE_H
#define PATHS_VENUE_H

#include "race.h"

enum { HILLS_SIDE = 1024, MAP_WIDE = LEDGE_MAX_SIDE };
enum {
    TEXTBOOK,
    UNPREPARED,
    TABLES,
    LABELS,
    RELEASE_UNPREPARED,
    RELEASE,
    DETOUR,
    LIBTCOD,
    RUNNERS
};

/* A row of the summary: geometric means over several courses. */
typedef struct summary {
    const char *name;
    double log_sums[RUNNERS];
    int counts[RUNNERS];
} summary;

typedef struct venue {
    const char *name;
    ledge_map *map;
    ledge_tables *tables, *labels; /* the second is NULL on hills, which labels do not suit */
    path_finder detour, libtcod;
} venue;

/* Takes over the map. */
venue venue_of(const char *name, ledge_map *map, bool with_labels);
void venue_close(venue *place);

/* Makes tables, and reports their time and size. */
ledge_tables *time_tables(const char *name, const ledge_map *map, bool with_labels);

/* Races every runner that can take the trial. `work` is added to the venue's name for the row. */
void race_trial(const venue *place, const path_trial *trial, const char *work, const GArray *course,
                summary *sum);

/* Fills three summaries. Gives the last, map-wide course. */
GArray *race_at_three_ranges(const venue *place, summary *sums);

/* The same course in an instance with ten boxes that stand across paths as shut doors do. */
void race_among_boxes(const venue *place, const GArray *course, summary *sum);

void report_summaries(const summary *sums, size_t count);

#endif
