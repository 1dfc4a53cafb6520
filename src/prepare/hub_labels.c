/* The subgoals' labels, by pruned labelling (Akiba, Iwata and Yoshida). Each subgoal in turn
 * becomes a hub, and grows a tree of cheapest ways, both in and out. The tree stops wherever an
 * earlier hub already gives as cheap a way, and the hub joins the label of each subgoal that it
 * holds.
 *
 * Labels are short if the hubs that cover most ways come first. So, after Delling and others, such
 * trees are also grown from a sample of roots. The subgoal with most descendants in them is the
 * next hub, and takes its subtrees out of the sample. */
#include "path/labels.h"
#include "prepare/labelling.h"

enum {
    SAMPLE_NODES_A_SUBGOAL = 6,
    RESAMPLE_PERCENT = 40, /* of the sample's nodes are left */
    MOST_LABEL = LDG_HOP_INDEX
};

/* Where ways funnel through doors and streets, a sample adds under ten entries to the mean label.
 * On open ground it adds dozens, and labels would take minutes. Small graphs are quick anyway. */
enum { MOST_ENTRIES_A_SAMPLE = 16, FEW_ENTRIES = 1 << 19, MOST_ENTRIES = 1 << 23 };

typedef struct tree_node {
    uint32_t subgoal, parent; /* LDG_NONE for a root */
    int32_t cost;
    uint32_t flags; /* of the arc from its parent, as in a hop */
    /* In the sample: */
    uint32_t child, sibling;
    uint32_t twin; /* the same subgoal in an earlier tree */
    uint32_t size; /* of what is left of its subtree */
} tree_node;

typedef struct hub_candidate {
    int32_t cost; /* in the tree that is growing, if `tree` is that one */
    uint32_t tree, parent;
    bool by_move, is_hub;
} hub_candidate;

typedef struct sample_tally {
    uint32_t descendants, last_node;
} sample_tally;

enum { TREE_NODES, CANDIDATES, TALLIES, ROOT_COSTS, SAMPLE_ROOTS };

typedef struct hub_labeller {
    ldg_labelling *work;
    ldg_list *nodes;
    hub_candidate *candidates; /* by subgoal */
    sample_tally *tallies;     /* likewise */
    int32_t *root_costs;       /* by hub: the label of the root, or LDG_NO_WAY */
    uint32_t *roots, next_root, trees;
    uint64_t entry_count, entry_allowance;
    ldg_queue *queue, choices;
} hub_labeller;

/* ---- Pruned trees ---- */

static bool is_covered(const hub_labeller *labeller, int side, uint32_t subgoal, int32_t cost) {
    ldg_draft_entries label = ldg_label_of(labeller->work, side, subgoal);
    while (label.end-- > label.first)
        if (labeller->root_costs[label.end->hub] + label.end->cost <= cost) return true;
    return false;
}

static bool offer_subgoal(hub_labeller *labeller, uint32_t subgoal, int32_t cost, uint32_t parent,
                          bool by_move) {
    hub_candidate *candidate = labeller->candidates + subgoal;
    if (candidate->is_hub || (candidate->tree == labeller->trees && candidate->cost <= cost))
        return true;
    hub_candidate better = {cost, labeller->trees, parent, by_move, false};
    *candidate = better;
    return cost < LDG_MOST_LABEL_COST &&
           ldg_queue_push(&labeller->work->draft->pool, labeller->queue, cost, subgoal);
}

/* Adds a tree to the nodes, each after its parent. */
static bool grow_tree(hub_labeller *labeller, int side, uint32_t root) {
    ldg_labelling *work = labeller->work;
    const ldg_graph_arc *arcs = LDG_ITEMS(ldg_graph_arc, work->arcs[side]);
    const uint32_t *first_arc = LDG_ITEMS(uint32_t, work->first_arc[side]);
    ldg_draft_entries own = ldg_label_of(work, !side, root);
    for (const ldg_draft_entry *entry = own.first; entry < own.end; entry++)
        labeller->root_costs[entry->hub] = entry->cost;
    labeller->trees++;
    if (!ldg_queue_start(&work->draft->pool, labeller->queue, 0) ||
        !offer_subgoal(labeller, root, 0, LDG_NONE, false))
        return false;
    for (uint32_t subgoal; ldg_queue_pop(labeller->queue, &subgoal);) {
        hub_candidate at = labeller->candidates[subgoal];
        if (at.cost != labeller->queue->key || is_covered(labeller, side, subgoal, at.cost))
            continue;
        tree_node node = {subgoal,  at.parent, at.cost,  at.by_move ? (uint32_t)LDG_HOP_IS_MOVE : 0,
                          LDG_NONE, LDG_NONE,  LDG_NONE, 1};
        if (!ldg_add_item(work, labeller->nodes, &node, sizeof node)) return false;
        for (uint32_t i = first_arc[subgoal]; i < first_arc[subgoal + 1]; i++)
            if (!offer_subgoal(labeller, arcs[i].to, at.cost + arcs[i].cost,
                               labeller->nodes->count - 1, arcs[i].kind != LDG_LEG))
                return false;
    }
    for (const ldg_draft_entry *entry = own.first; entry < own.end; entry++)
        labeller->root_costs[entry->hub] = LDG_NO_WAY;
    return true;
}

/* ---- Labels ---- */

/* A label that is full moves to the end of the entries, with twice the room. */
static bool add_to_label(ldg_labelling *work, ldg_draft_label *label, ldg_draft_entry entry) {
    if (label->count == label->capacity) {
        uint32_t capacity = (uint32_t)ldg_max(2 * (int64_t)label->capacity, 8);
        uint64_t count = (uint64_t)work->entries.count + capacity;
        if (capacity > MOST_LABEL || count > INT32_MAX ||
            !ldg_reserve(&work->draft->pool, &work->entries.array, count, sizeof entry))
            return false;
        ldg_draft_entry *entries = LDG_ITEMS(ldg_draft_entry, work->entries);
        memcpy(entries + work->entries.count, entries + label->first, label->count * sizeof entry);
        label->first = work->entries.count;
        label->capacity = capacity;
        work->entries.count += capacity;
    }
    LDG_ITEMS(ldg_draft_entry, work->entries)[label->first + label->count++] = entry;
    return true;
}

/* Gives a node for its parent the furthest ancestor that one leg reaches, so routes
 * have few legs. */
static void skip_ancestors(const ldg_labelling *work, int side, const tree_node *nodes,
                           tree_node *node) {
    ldg_place own = ldg_place_of_subgoal(work, node->subgoal);
    while (!node->flags && node->parent != LDG_NONE && nodes[node->parent].parent != LDG_NONE) {
        const tree_node *above = nodes + nodes[node->parent].parent;
        ldg_place other = ldg_place_of_subgoal(work, above->subgoal);
        if (ldg_leg_cost(work, own, other) != node->cost - above->cost ||
            !(side == LDG_OUTWARD ? ldg_leg_is_clear(&work->query, own, other)
                                  : ldg_leg_is_clear(&work->query, other, own)))
            return;
        node->parent = nodes[node->parent].parent;
    }
}

static bool make_hub(hub_labeller *labeller, uint32_t subgoal) {
    ldg_labelling *work = labeller->work;
    uint32_t first = labeller->nodes->count, hub = work->ranked.count;
    for (int side = 0; side < LDG_LABEL_SIDES; side++) {
        if (!grow_tree(labeller, side, subgoal)) return false;
        tree_node *nodes = LDG_ITEMS(tree_node, *labeller->nodes);
        for (tree_node *node = nodes + first; node < nodes + labeller->nodes->count; node++) {
            skip_ancestors(work, side, nodes, node);
            uint32_t next = node->parent == LDG_NONE ? subgoal : nodes[node->parent].subgoal;
            ldg_draft_entry entry = {node->cost, (uint16_t)hub, (uint16_t)next,
                                     (uint16_t)node->flags, 0};
            if (!add_to_label(work, LDG_ITEMS(ldg_draft_label, work->labels[side]) + node->subgoal,
                              entry))
                return false;
        }
        labeller->entry_count += labeller->nodes->count - first;
        labeller->nodes->count = first;
    }
    labeller->candidates[subgoal].is_hub = true;
    return (int64_t)labeller->entry_count <=
               ldg_clamp((int64_t)labeller->entry_allowance, FEW_ENTRIES, MOST_ENTRIES) &&
           ldg_add_item(work, &work->ranked, &subgoal, sizeof subgoal);
}

/* ---- The order of hubs ---- */

static bool take_sample(hub_labeller *labeller) {
    uint32_t count = labeller->work->subgoals.count;
    labeller->nodes->count = 0;
    for (uint32_t tried = 0;
         tried < 2 * count && labeller->nodes->count < count * SAMPLE_NODES_A_SUBGOAL; tried++) {
        uint32_t root = labeller->roots[labeller->next_root++ % count];
        if (!labeller->candidates[root].is_hub &&
            !grow_tree(labeller, (int)((tried + tried / count * (count + 1)) % 2), root))
            return false;
    }
    sample_tally none = {0, LDG_NONE};
    for (uint32_t subgoal = 0; subgoal < count; subgoal++) labeller->tallies[subgoal] = none;
    tree_node *nodes = LDG_ITEMS(tree_node, *labeller->nodes);
    for (uint32_t i = labeller->nodes->count; i-- > 0;) {
        sample_tally *tally = labeller->tallies + nodes[i].subgoal;
        nodes[i].twin = tally->last_node;
        tally->last_node = i;
        if (nodes[i].parent == LDG_NONE) continue; /* being a root is no merit */
        tree_node *parent = nodes + nodes[i].parent;
        tally->descendants += nodes[i].size;
        parent->size += nodes[i].size;
        nodes[i].sibling = parent->child;
        parent->child = i;
    }
    return true;
}

static void shrink_node(hub_labeller *labeller, tree_node *node, uint32_t size) {
    node->size -= size;
    if (node->parent != LDG_NONE) labeller->tallies[node->subgoal].descendants -= size;
}

/* Takes a subtree out of the sample, and gives its size. */
static uint32_t cut_subtree(hub_labeller *labeller, uint32_t top) {
    tree_node *nodes = LDG_ITEMS(tree_node, *labeller->nodes);
    uint32_t size = nodes[top].size;
    for (uint32_t at = nodes[top].parent; size && at != LDG_NONE; at = nodes[at].parent)
        shrink_node(labeller, nodes + at, size);
    for (uint32_t at = top;;) {
        bool has_more = nodes[at].size > 1;
        shrink_node(labeller, nodes + at, nodes[at].size);
        if (has_more) {
            at = nodes[at].child;
            continue;
        }
        while (at != top && nodes[at].sibling == LDG_NONE) at = nodes[at].parent;
        if (at == top) return size;
        at = nodes[at].sibling;
    }
}

/* Tallies only fall, so their keys in the queue only rise. */
static int64_t choice_key(const hub_labeller *labeller, uint32_t subgoal) {
    return (int64_t)UINT32_MAX - labeller->tallies[subgoal].descendants;
}

static bool choose_from_sample(hub_labeller *labeller) {
    ldg_pool *pool = &labeller->work->draft->pool;
    ldg_queue *choices = &labeller->choices;
    if (!ldg_queue_start(pool, choices, 0)) return false;
    for (uint32_t i = 0; i < labeller->work->subgoals.count; i++) {
        uint32_t subgoal = labeller->roots[i]; /* so that ties fall at random */
        if (!labeller->candidates[subgoal].is_hub &&
            !ldg_queue_push(pool, choices, choice_key(labeller, subgoal), subgoal))
            return false;
    }
    uint64_t left = labeller->nodes->count, least = left * RESAMPLE_PERCENT / 100;
    for (uint32_t subgoal; left >= least && ldg_queue_pop(choices, &subgoal);) {
        if (choice_key(labeller, subgoal) > choices->key) {
            if (!ldg_queue_push(pool, choices, choice_key(labeller, subgoal), subgoal))
                return false;
            continue;
        }
        if (!make_hub(labeller, subgoal)) return false;
        for (uint32_t node = labeller->tallies[subgoal].last_node; node != LDG_NONE;
             node = LDG_ITEMS(tree_node, *labeller->nodes)[node].twin)
            left -= cut_subtree(labeller, node);
    }
    return true;
}

static void shuffle_roots(uint32_t *roots, uint32_t count) {
    uint64_t random = 1;
    for (uint32_t i = 0; i < count; i++) {
        random = random * 6364136223846793005U + 1442695040888963407U;
        uint32_t other = (uint32_t)((random >> 32) * (i + 1) >> 32);
        roots[i] = roots[other];
        roots[other] = i;
    }
}

bool ldg_label_subgoals(ldg_labelling *work) {
    uint32_t count = work->subgoals.count;
    ldg_list *scratch = work->scratch;
    if (!ldg_fill_list(work, scratch + CANDIDATES, count, sizeof(hub_candidate), 0) ||
        !ldg_fill_list(work, scratch + TALLIES, count, sizeof(sample_tally), 0) ||
        !ldg_fill_list(work, scratch + ROOT_COSTS, count, sizeof(int32_t), 0) ||
        !ldg_fill_list(work, scratch + SAMPLE_ROOTS, count, sizeof(uint32_t), 0) ||
        !ldg_fill_list(work, &work->labels[LDG_OUTWARD], count, sizeof(ldg_draft_label), 0) ||
        !ldg_fill_list(work, &work->labels[LDG_INWARD], count, sizeof(ldg_draft_label), 0) ||
        !ldg_fill_list(work, &work->entries, 1, sizeof(ldg_draft_entry), 0))
        return false;
    hub_labeller labeller;
    memset(&labeller, 0, sizeof labeller);
    labeller.work = work;
    labeller.nodes = scratch + TREE_NODES;
    labeller.candidates = LDG_ITEMS(hub_candidate, scratch[CANDIDATES]);
    labeller.tallies = LDG_ITEMS(sample_tally, scratch[TALLIES]);
    labeller.root_costs = LDG_ITEMS(int32_t, scratch[ROOT_COSTS]);
    labeller.roots = LDG_ITEMS(uint32_t, scratch[SAMPLE_ROOTS]);
    labeller.queue = &work->queue;
    for (uint32_t hub = 0; hub < count; hub++) labeller.root_costs[hub] = LDG_NO_WAY;
    shuffle_roots(labeller.roots, count);
    bool goes_on = true;
    for (work->ranked.count = 0; goes_on && work->ranked.count < count;) {
        labeller.entry_allowance += (uint64_t)count * LDG_LABEL_SIDES * MOST_ENTRIES_A_SAMPLE;
        goes_on = take_sample(&labeller) && choose_from_sample(&labeller);
    }
    ldg_queue_free(&work->draft->pool, &labeller.choices);
    return goes_on;
}
