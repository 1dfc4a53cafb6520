#include "map/tree.h"

#include <stdlib.h>

/* NOLINTBEGIN(misc-no-recursion): a tree has at most four levels */
enum { MOST_TREE_LEVELS = 4 };

void ldg_tree_init(ldg_tree *tree, int32_t width, int32_t height) {
    tree->root = NULL;
    tree->count = 0;
    tree->shift = LDG_TILE_SHIFT;
    while (ldg_max(width - 1, height - 1) >> tree->shift >= LDG_TILE_SIDE)
        tree->shift += LDG_TILE_SHIFT;
    LDG_ASSERT(tree->shift <= (int)MOST_TREE_LEVELS * LDG_TILE_SHIFT);
}

/* (x, y) is the node's place among those of its level. It meets `within`. */
static bool walk_node(const ldg_tree_node *node, int32_t shift, int32_t x, int32_t y,
                      ldg_rect within, ldg_tile_visitor *visit, void *context) {
    ldg_rect children = {within.x0 >> shift, within.y0 >> shift, within.x1 >> shift,
                         within.y1 >> shift};
    for (uint64_t left = node->present & ldg_tile_mask(x, y, children); left; left &= left - 1) {
        int32_t index = (int32_t)ldg_lowest_bit(left);
        int32_t child_x = x * LDG_TILE_SIDE + index % LDG_TILE_SIDE;
        int32_t child_y = y * LDG_TILE_SIDE + index / LDG_TILE_SIDE;
        const void *child = node->children[index];
        bool goes_on = shift == LDG_TILE_SHIFT
                           ? visit(context, child_x, child_y, (const ldg_changed_tile *)child)
                           : walk_node((const ldg_tree_node *)child, shift - LDG_TILE_SHIFT,
                                       child_x, child_y, within, visit, context);
        if (!goes_on) return false;
    }
    return true;
}

bool ldg_tree_walk(const ldg_tree *tree, ldg_rect within, ldg_tile_visitor *visit, void *context) {
    return !tree->root || walk_node(tree->root, tree->shift, 0, 0, within, visit, context);
}

static void release_node(ldg_tree_node *node, int32_t shift) {
    if (!node || !LDG_LET_GO(node)) return;
    for (uint64_t left = node->present; left; left &= left - 1) {
        void *child = node->children[ldg_lowest_bit(left)];
        if (shift == LDG_TILE_SHIFT)
            ldg_tile_release((ldg_changed_tile *)child);
        else
            release_node((ldg_tree_node *)child, shift - LDG_TILE_SHIFT);
    }
    free(node);
}

/* A node with the same children that no one shares, in place of `old`, which may be NULL. */
static ldg_tree_node *own_node(ldg_tree_node *old, int32_t shift) {
    if (old && LDG_OWNS_ALONE(old)) return old;
    ldg_tree_node *node = (ldg_tree_node *)malloc(sizeof *node);
    if (!node) return NULL;
    node->owners = 1;
    node->present = old ? old->present : 0;
    for (int i = 0; i < LDG_TILE_CELLS; i++) node->children[i] = old ? old->children[i] : NULL;
    for (uint64_t left = node->present; left; left &= left - 1) {
        void *child = node->children[ldg_lowest_bit(left)];
        if (shift == LDG_TILE_SHIFT)
            LDG_SHARE((ldg_changed_tile *)child);
        else
            LDG_SHARE((ldg_tree_node *)child);
    }
    release_node(old, shift);
    return node;
}

static uint32_t child_toward(int32_t tile_x, int32_t tile_y, int32_t shift) {
    return ldg_tile_index(tile_x >> (shift - LDG_TILE_SHIFT), tile_y >> (shift - LDG_TILE_SHIFT));
}

static void set_child(ldg_tree_node *node, uint32_t index, void *child) {
    LDG_ASSERT(LDG_OWNS_ALONE(node));
    node->children[index] = child;
    node->present = (node->present & ~((uint64_t)1 << index)) | (uint64_t)(child != NULL) << index;
}

bool ldg_tree_own_path(ldg_tree *tree, int32_t tile_x, int32_t tile_y) {
    ldg_tree_node *node = own_node(tree->root, tree->shift);
    if (!node) return false;
    tree->root = node;
    for (int32_t shift = tree->shift; shift > LDG_TILE_SHIFT; shift -= LDG_TILE_SHIFT) {
        uint32_t index = child_toward(tile_x, tile_y, shift);
        ldg_tree_node *child =
            own_node((ldg_tree_node *)node->children[index], shift - LDG_TILE_SHIFT);
        if (!child) return false;
        set_child(node, index, child);
        node = child;
    }
    return true;
}

ldg_changed_tile *ldg_tree_exchange(ldg_tree *tree, int32_t tile_x, int32_t tile_y,
                                    ldg_changed_tile *tile) {
    ldg_tree_node *node = tree->root;
    for (int32_t shift = tree->shift; shift > LDG_TILE_SHIFT; shift -= LDG_TILE_SHIFT)
        node = (ldg_tree_node *)node->children[child_toward(tile_x, tile_y, shift)];
    uint32_t index = ldg_tile_index(tile_x, tile_y);
    ldg_changed_tile *old = (ldg_changed_tile *)node->children[index];
    set_child(node, index, tile);
    tree->count = tree->count + (tile != NULL) - (old != NULL);
    return old;
}

/* The node, or NULL if it was empty. Only one that the tree owns can be. */
static ldg_tree_node *prune_node(ldg_tree_node *node, int32_t shift, int32_t tile_x,
                                 int32_t tile_y) {
    if (!node) return NULL;
    uint32_t index = child_toward(tile_x, tile_y, shift);
    if (shift > LDG_TILE_SHIFT && node->children[index] &&
        !prune_node((ldg_tree_node *)node->children[index], shift - LDG_TILE_SHIFT, tile_x, tile_y))
        set_child(node, index, NULL);
    if (node->present) return node;
    free(node);
    return NULL;
}

void ldg_tree_prune(ldg_tree *tree, int32_t tile_x, int32_t tile_y) {
    tree->root = prune_node(tree->root, tree->shift, tile_x, tile_y);
}

void ldg_tree_share(const ldg_tree *tree) {
    if (tree->root) LDG_SHARE(tree->root);
}

void ldg_tree_release(ldg_tree *tree) {
    release_node(tree->root, tree->shift);
}

static size_t node_bytes(ldg_tree_node *node, int32_t shift, bool only_own) {
    if (!node || (only_own && !LDG_OWNS_ALONE(node))) return 0;
    size_t bytes = sizeof *node;
    for (uint64_t left = node->present; left; left &= left - 1) {
        void *child = node->children[ldg_lowest_bit(left)];
        if (shift > LDG_TILE_SHIFT) {
            bytes += node_bytes((ldg_tree_node *)child, shift - LDG_TILE_SHIFT, only_own);
        } else {
            ldg_changed_tile *tile = (ldg_changed_tile *)child;
            if (!only_own || LDG_OWNS_ALONE(tile))
                bytes += tile->bytes + ldg_patches_bytes(tile->patches);
        }
    }
    return bytes;
}

size_t ldg_tree_bytes(const ldg_tree *tree, bool only_own) {
    return node_bytes(tree->root, tree->shift, only_own);
}
/* NOLINTEND(misc-no-recursion) */
