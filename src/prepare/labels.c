/* Decides whether a map gets labels, and takes the steps in order. */
#include "prepare/labelling.h"

#include "move/traits.h"

#include <stdlib.h>

enum { MOST_LABELLED_TILES = 1 << 16, FEW_TILES = 256 };

/* Labels take 40 to 70 bytes for each inward via, which shows early if they cannot fit. */
enum { LEAST_BYTES_A_VIA = 24 };

/* The size of an item of each part, from LDG_PART_LABEL_FACTS on. */
static const uint8_t label_item_sizes[LDG_PARTS - LDG_PART_LABEL_FACTS] = {
    sizeof(ldg_label_facts), sizeof(uint8_t),          sizeof(int16_t),
    sizeof(ldg_label_tile),  sizeof(ldg_via),          sizeof(ldg_label_entry),
    sizeof(ldg_subgoal),     sizeof(ldg_hop),          sizeof(ldg_doorway),
    sizeof(uint32_t),        sizeof(ldg_doorway_node), sizeof(ldg_doorway_arc),
    sizeof(int32_t),         sizeof(int32_t)};

/* False if a visit was. */
static bool each_list(ldg_labelling *work, bool (*visit)(ldg_pool *pool, ldg_array *array)) {
    const struct {
        ldg_list *lists;
        int count;
    } groups[] = {{&work->tiles, 1},
                  {&work->floors, 1},
                  {&work->moves, 1},
                  {&work->subgoals, 1},
                  {&work->vias, 1},
                  {&work->last_via, 1},
                  {&work->entries, 1},
                  {&work->ranked, 1},
                  {work->arcs, LDG_LABEL_SIDES},
                  {work->first_arc, LDG_LABEL_SIDES},
                  {work->labels, LDG_LABEL_SIDES},
                  {work->parts, LDG_PARTS},
                  {work->scratch, LDG_SCRATCH_LISTS}};
    for (size_t group = 0; group < sizeof groups / sizeof *groups; group++)
        for (int i = 0; i < groups[group].count; i++)
            if (!visit(&work->draft->pool, &groups[group].lists[i].array)) return false;
    return true;
}

/* Even an empty list gets memory, so that a range in it is never reckoned from NULL. */
static bool start_list(ldg_pool *pool, ldg_array *array) {
    return ldg_reserve(pool, array, 1, 1);
}

static bool free_list(ldg_pool *pool, ldg_array *array) {
    ldg_array_free(pool, array);
    return true;
}

/* An empty part gets one item, for the same reason. */
static uint64_t label_part_count(const ldg_labelling *work, int part) {
    bool is_used = part < LDG_PART_DOORWAYS || work->facts.doorway_count > 0;
    return (uint64_t)ldg_max(work->parts[part].count, is_used);
}

static uint64_t label_bytes(const ldg_labelling *work) {
    uint64_t bytes = 0;
    for (int part = LDG_PART_LABEL_FACTS; part < LDG_PARTS; part++)
        bytes += label_part_count(work, part) * label_item_sizes[part - LDG_PART_LABEL_FACTS];
    return bytes;
}

static bool keep_labels(ldg_labelling *work) {
    for (int part = LDG_PART_LABEL_FACTS; part < LDG_PARTS; part++) {
        size_t size = label_item_sizes[part - LDG_PART_LABEL_FACTS];
        if (label_part_count(work, part) == 0) continue;
        if (!ldg_take_part(work->draft, part, label_part_count(work, part), size)) return false;
        if (work->parts[part].count)
            memcpy(ldg_table_part(work->tables, part), work->parts[part].array.items,
                   work->parts[part].count * size);
    }
    *work->tables->labels = work->facts;
    return true;
}

/* Labels the floors that are served. */
static bool label_floors(ldg_labelling *work) {
    work->bytes = (uint64_t)work->floors.count * LDG_DIRECTIONS;
    if (!ldg_find_subgoals(work) || !ldg_measure_clearances(work)) return false;
    ledge_tables with_clearances = *work->tables;
    with_clearances.clearances = LDG_ITEMS(uint8_t, work->parts[LDG_PART_CLEARANCES]);
    work->query.tables = &with_clearances;
    bool labelled =
        ldg_join_subgoals(work) &&
        work->bytes + (uint64_t)work->vias.count * LEAST_BYTES_A_VIA <= work->draft->room;
    labelled = labelled && ldg_label_subgoals(work);
    work->query.tables = NULL;
    return labelled && ldg_cost_gates(work) && ldg_label_tiles(work) &&
           label_bytes(work) <= work->draft->room;
}

/* Labels need the ways of every tile. Like jump tables they do not suit open hills, and on all but
 * a small map it would take seconds to find that out. */
static bool may_have_labels(const ldg_tables_draft *draft) {
    const ledge_tables *tables = draft->tables;
    for (uint64_t i = 0; i < tables->part_bytes[LDG_PART_NUMBERS] / sizeof(uint32_t); i++)
        if (tables->numbers[i] == LDG_NONE) return false;
    return tables->ways && (tables->runs || tables->tile_count <= FEW_TILES) &&
           ldg_diagonals_pay(&tables->body) && tables->tile_count <= MOST_LABELLED_TILES &&
           (uint64_t)tables->tile_count * LDG_TILE_CELLS * LDG_DIRECTIONS < draft->room;
}

bool ldg_prepare_labels(ldg_tables_draft *draft) {
    if (!may_have_labels(draft)) return true;
    ldg_labelling work;
    memset(&work, 0, sizeof work);
    work.draft = draft;
    work.tables = draft->tables;
    work.query = ldg_query_of(&draft->bare, &draft->tables->body, &draft->pool);
    bool labelled = each_list(&work, start_list) && ldg_read_floor_graph(&work) &&
                    ldg_cut_out_doorways(&work) &&
                    (label_floors(&work) || (draft->pool.failure == LEDGE_OK &&
                                             ldg_keep_main_region(&work) && label_floors(&work)));
    bool has_memory = labelled ? keep_labels(&work) : draft->pool.failure == LEDGE_OK;
    (void)each_list(&work, free_list);
    ldg_queue_free(&draft->pool, &work.queue);
    return has_memory;
}
