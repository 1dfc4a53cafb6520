/* A priority queue for keys that never fall below the last one taken. Keys near that one lie in a
 * ring of lists, one a key, and the rest wait in a heap. Of equal keys the newest comes first, so
 * that a search presses on toward its goal. */
#ifndef LDG_QUEUE_H
#define LDG_QUEUE_H

#include "util/pool.h"

enum { LDG_RING = 1024 };

typedef struct ldg_queue_link {
    uint32_t item, next; /* link 0 ends a list */
} ldg_queue_link;

typedef struct ldg_queue {
    int64_t key;       /* of the last item taken */
    ldg_array heads;   /* uint32_t: LDG_RING lists, by key */
    ldg_array links;   /* ldg_queue_link */
    ldg_array distant; /* the heap */
    size_t link_count, spare_links, distant_count;
    uint64_t filled[LDG_RING / 64]; /* a bit for each list that has items, and perhaps the key's */
} ldg_queue;

bool ldg_queue_start(ldg_pool *pool, ldg_queue *queue, int64_t least_key);
void ldg_queue_free(ldg_pool *pool, ldg_queue *queue);
bool ldg_queue_add_links(ldg_pool *pool, ldg_queue *queue);
bool ldg_queue_put_off(ldg_pool *pool, ldg_queue *queue, int64_t key, uint32_t link);

/* Moves on to the next key that has items. False if there is none. */
bool ldg_queue_advance(ldg_queue *queue);

LDG_INLINE void ldg_queue_link_in(ldg_queue *queue, int64_t key, uint32_t link) {
    uint32_t *heads = (uint32_t *)queue->heads.items, list = (uint32_t)key % LDG_RING;
    ((ldg_queue_link *)queue->links.items)[link].next = heads[list];
    heads[list] = link;
    queue->filled[list / 64] |= (uint64_t)1 << (list % 64);
}

LDG_INLINE bool ldg_queue_push(ldg_pool *pool, ldg_queue *queue, int64_t key, uint32_t item) {
    LDG_ASSERT(key >= queue->key);
    if (LDG_UNLIKELY(!queue->spare_links) && !ldg_queue_add_links(pool, queue)) return false;
    uint32_t link = (uint32_t)queue->spare_links;
    ldg_queue_link *links = (ldg_queue_link *)queue->links.items;
    queue->spare_links = links[link].next;
    links[link].item = item;
    if (LDG_UNLIKELY(key - queue->key >= LDG_RING))
        return ldg_queue_put_off(pool, queue, key, link);
    ldg_queue_link_in(queue, key, link);
    return true;
}

/* Takes an item with the least key, which becomes the queue's. False if there is none. */
LDG_INLINE bool ldg_queue_pop(ldg_queue *queue, uint32_t *item) {
    uint32_t *heads = (uint32_t *)queue->heads.items;
    if (!heads[(uint32_t)queue->key % LDG_RING] && !ldg_queue_advance(queue)) return false;
    uint32_t *head = &heads[(uint32_t)queue->key % LDG_RING], link = *head;
    ldg_queue_link *taken = (ldg_queue_link *)queue->links.items + link;
    *head = taken->next;
    *item = taken->item;
    taken->next = (uint32_t)queue->spare_links;
    queue->spare_links = link;
    return true;
}

#endif
