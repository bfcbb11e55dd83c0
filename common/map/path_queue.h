/* The open list: nodes by cost, least first, where none is added below the last one taken. */
#ifndef COMMON_MAP_PATH_QUEUE_H
#define COMMON_MAP_PATH_QUEUE_H

#include <stdbool.h>

#include "common/base/memory.h"

/* A cost above a node's number, so that one comparison orders both and no two are equal. */
typedef uint64_t path_entry;
enum { PATH_ENTRY_NODE_BITS = 24 };

static inline int64_t path_entry_cost(path_entry entry) {
    return (int64_t)(entry >> PATH_ENTRY_NODE_BITS);
}
static inline int path_entry_node(path_entry entry) {
    return (int)(entry & ((1 << PATH_ENTRY_NODE_BITS) - 1));
}

/* A binary heap, and a stack for entries that tie with the last one taken. Those skip the heap and
 * go depth first, so of many equally short paths only one is followed. */
typedef struct path_queue {
    path_entry *heap, *end; /* The stack grows down from the end of the heap's room. */
    int heap_count, tie_count;
    int64_t least;
} path_queue;

/* The queue has room for `capacity` additions between one clearing and the next. */
static inline path_queue path_queue_create(int capacity) {
    path_entry *room = NEW_ARRAY(path_entry, capacity);
    return (path_queue){.heap = room, .end = room + capacity};
}

static inline void path_queue_free(path_queue *queue) {
    free(queue->heap);
}

static inline bool path_queue_is_empty(const path_queue *queue) {
    return queue->heap_count + queue->tie_count == 0;
}

static inline void path_queue_clear(path_queue *queue) {
    queue->least = queue->heap_count = queue->tie_count = 0;
}

static inline void path_queue_raise(path_entry *heap, int hole, path_entry entry) {
    for (; hole > 0 && entry < heap[(hole - 1) / 2]; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

static inline void path_queue_add(path_queue *queue, int64_t cost, int node) {
    path_entry entry = (path_entry)cost << PATH_ENTRY_NODE_BITS | (path_entry)node;
    if (cost == queue->least)
        *(queue->end - ++queue->tie_count) = entry;
    else
        path_queue_raise(queue->heap, queue->heap_count++, entry);
}

/* The hole sinks all the way, with no branch to mispredict, and the last entry rises from there. */
static inline path_entry path_queue_take(path_queue *queue) {
    if (queue->tie_count > 0)
        return *(queue->end - queue->tie_count--);
    path_entry *heap = queue->heap, best = heap[0];
    int count = --queue->heap_count, hole = 0;
    for (int child; (child = 2 * hole + 1) < count; hole = child) {
        child += heap[child + 1] < heap[child];
        heap[hole] = heap[child];
    }
    path_queue_raise(heap, hole, heap[count]);
    queue->least = path_entry_cost(best);
    return best;
}

#endif
