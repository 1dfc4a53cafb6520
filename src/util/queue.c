#include "util/queue.h"

enum { RING_WORDS = LDG_RING / 64, LINKS_AT_ONCE = 32 };

typedef struct distant_link {
    int64_t key;
    uint32_t link;
} distant_link;

bool ldg_queue_start(ldg_pool *pool, ldg_queue *queue, int64_t least_key) {
    bool is_new = queue->heads.bytes == 0;
    if (!ldg_reserve(pool, &queue->heads, LDG_RING, sizeof(uint32_t))) return false;
    uint32_t *heads = (uint32_t *)queue->heads.items;
    if (is_new) memset(heads, 0, LDG_RING * sizeof *heads);
    for (uint32_t word = 0; word < RING_WORDS; word++) {
        for (uint64_t bits = queue->filled[word]; bits; bits &= bits - 1)
            heads[word * 64 + ldg_lowest_bit(bits)] = 0;
        queue->filled[word] = 0;
    }
    queue->key = least_key;
    queue->link_count = 1;
    queue->spare_links = queue->distant_count = 0;
    return true;
}

void ldg_queue_free(ldg_pool *pool, ldg_queue *queue) {
    ldg_array_free(pool, &queue->heads);
    ldg_array_free(pool, &queue->links);
    ldg_array_free(pool, &queue->distant);
}

bool ldg_queue_add_links(ldg_pool *pool, ldg_queue *queue) {
    uint64_t first = queue->link_count, end = first + LINKS_AT_ONCE;
    if (end > UINT32_MAX) return ldg_pool_fail(pool, LEDGE_OUT_OF_MEMORY);
    if (!ldg_reserve(pool, &queue->links, end, sizeof(ldg_queue_link))) return false;
    ldg_queue_link *links = (ldg_queue_link *)queue->links.items;
    for (uint32_t link = (uint32_t)first; link < end; link++) links[link].next = link + 1;
    links[end - 1].next = 0;
    queue->spare_links = (size_t)first;
    queue->link_count = (size_t)end;
    return true;
}

bool ldg_queue_put_off(ldg_pool *pool, ldg_queue *queue, int64_t key, uint32_t link) {
    if (!ldg_reserve(pool, &queue->distant, queue->distant_count + 1, sizeof(distant_link)))
        return false;
    distant_link *heap = (distant_link *)queue->distant.items;
    size_t at = queue->distant_count++;
    for (; at > 0 && key < heap[(at - 1) / 2].key; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at].key = key;
    heap[at].link = link;
    return true;
}

static void drop_least_distant(distant_link *heap, size_t count_after) {
    distant_link last = heap[count_after];
    size_t at = 0;
    for (size_t child = 1; child < count_after; at = child, child = 2 * at + 1) {
        child += heap[child + 1].key < heap[child].key;
        if (heap[child].key >= last.key) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
}

bool ldg_queue_advance(ldg_queue *queue) {
    distant_link *heap = (distant_link *)queue->distant.items;
    uint32_t list = (uint32_t)queue->key % LDG_RING, word = list / 64;
    queue->filled[word] &= ~((uint64_t)1 << (list % 64));
    uint64_t bits = queue->filled[word] >> (list % 64) << (list % 64);
    for (uint32_t tried = 0; !bits && tried < RING_WORDS; tried++) {
        word = (word + 1) % RING_WORDS;
        bits = queue->filled[word];
    }
    if (bits)
        queue->key += (word * 64 + ldg_lowest_bit(bits) - list) % LDG_RING;
    else if (queue->distant_count > 0)
        queue->key = heap[0].key;
    else
        return false;
    while (queue->distant_count > 0 && heap[0].key - queue->key < LDG_RING) {
        ldg_queue_link_in(queue, heap[0].key, heap[0].link);
        drop_least_distant(heap, --queue->distant_count);
    }
    return true;
}
