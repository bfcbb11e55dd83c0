/* Allocation that does not fail: input sizes are limited first, so running out ends the program. */
#ifndef COMMON_BASE_MEMORY_H
#define COMMON_BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define NEW(type) ((type *)memory_zeroed(1, sizeof(type)))
#define NEW_ARRAY(type, count) ((type *)memory_zeroed((size_t)(count), sizeof(type)))

/* An array that grows and never shrinks. All zero is an empty list; free `items` when done. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        int count, capacity;                                                                       \
    }
#define LIST_RESERVE(list, wanted)                                                                 \
    ((list).items = memory_reserve((list).items, &(list).capacity, (wanted), sizeof *(list).items))
#define LIST_PUSH(list, ...)                                                                       \
    (LIST_RESERVE(list, (list).count + 1), (list).items[(list).count++] = (__VA_ARGS__))
/* Fills the hole with the last item, so the order changes. */
#define LIST_REMOVE(list, index)                                                                   \
    ((list).items[index] = (list).items[(list).count - 1], (list).count--)

typedef struct bytes {
    uint8_t *data;
    size_t size;
} bytes;

__attribute__((returns_nonnull)) void *memory_zeroed(size_t count, size_t item_size);
__attribute__((returns_nonnull)) void *memory_grow(void *items, int *capacity, int wanted,
                                                   size_t item_size);
bytes bytes_copy(const void *data, size_t size);
/* How often memory_zeroed and memory_grow have been called, which shows a test whether a loop
 * allocates. */
int64_t memory_allocations(void);

/* Starts to bring memory into the cache, so that its reader will not have to wait for each part in
 * turn. It only pays in a loop over more than the cache holds. */
static inline void memory_prefetch(const void *start, size_t size) {
    enum { CACHE_LINE = 64 };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)start + offset);
    if (size > 0)
        __builtin_prefetch((const char *)start + size - 1);
    __asm__ volatile(""); /* Or gcc would find that the caller does nothing, and leave it out. */
}
#define MEMORY_PREFETCH(pointer) memory_prefetch((pointer), sizeof *(pointer))

static inline void *memory_reserve(void *items, int *capacity, int wanted, size_t item_size) {
    return items && wanted <= *capacity ? items : memory_grow(items, capacity, wanted, item_size);
}

#endif
