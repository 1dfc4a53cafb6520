/* Where a handle keeps its changed tiles: a radix tree in which each node has 8 by 8 children.
 *
 * A fork shares the root. Before a handle changes a tile it copies the nodes above it that others
 * share, so a change costs the same however many there are, and concerns no other handle. */
#ifndef LDG_TREE_H
#define LDG_TREE_H

#include "map/tile.h"

typedef struct ldg_tree_node {
    long owners;
    uint64_t present;               /* a bit for each child that is not NULL */
    void *children[LDG_TILE_CELLS]; /* nodes, or at the lowest level tiles */
} ldg_tree_node;

typedef struct ldg_tree {
    ldg_tree_node *root;
    int32_t shift; /* a child of the root is 2 to this power cells wide */
    uint32_t count;
} ldg_tree;

/* A node of the lowest level is this many cells wide. */
enum { LDG_LEAF_SIDE = LDG_TILE_SIDE * LDG_TILE_SIDE };

/* The one over a cell of the map, or NULL. */
LDG_INLINE const ldg_tree_node *ldg_tree_leaf(const ldg_tree *tree, int32_t x, int32_t y) {
    const ldg_tree_node *at = tree->root;
    for (int32_t shift = tree->shift; at && shift > LDG_TILE_SHIFT; shift -= LDG_TILE_SHIFT)
        at = (const ldg_tree_node *)at->children[ldg_tile_index(x >> shift, y >> shift)];
    return at;
}

LDG_INLINE ldg_changed_tile *ldg_leaf_tile(const ldg_tree_node *leaf, int32_t x, int32_t y) {
    return (ldg_changed_tile *)
        leaf->children[ldg_tile_index(x >> LDG_TILE_SHIFT, y >> LDG_TILE_SHIFT)];
}

/* The tile that holds a cell of the map, or NULL. */
LDG_INLINE ldg_changed_tile *ldg_tree_tile(const ldg_tree *tree, int32_t x, int32_t y) {
    const ldg_tree_node *leaf = ldg_tree_leaf(tree, x, y);
    return leaf ? ldg_leaf_tile(leaf, x, y) : NULL;
}

typedef bool ldg_tile_visitor(void *context, int32_t tile_x, int32_t tile_y,
                              const ldg_changed_tile *tile);

/* Visits the tiles that meet a rectangle on the map. False if a visit was. */
bool ldg_tree_walk(const ldg_tree *tree, ldg_rect within, ldg_tile_visitor *visit, void *context);

/* Changing a tile takes three steps, so that a failure can be undone. The first makes the nodes
 * above the tile the tree's own, and is false if there is no memory. The second puts in a tile or
 * NULL, and hands over the one that was there. The last frees the nodes that are left empty. */
bool ldg_tree_own_path(ldg_tree *tree, int32_t tile_x, int32_t tile_y);
ldg_changed_tile *ldg_tree_exchange(ldg_tree *tree, int32_t tile_x, int32_t tile_y,
                                    ldg_changed_tile *tile);
void ldg_tree_prune(ldg_tree *tree, int32_t tile_x, int32_t tile_y);

void ldg_tree_init(ldg_tree *tree, int32_t width, int32_t height);
void ldg_tree_share(const ldg_tree *tree);
void ldg_tree_release(ldg_tree *tree);

/* With `only_own`, it leaves out what other handles share. */
size_t ldg_tree_bytes(const ldg_tree *tree, bool only_own);

#endif
