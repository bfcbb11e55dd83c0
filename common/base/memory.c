#include "common/base/memory.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static atomic_int_least64_t allocations;

int64_t memory_allocations(void) {
    return atomic_load_explicit(&allocations, memory_order_relaxed);
}

static void *checked(void *block) {
    atomic_fetch_add_explicit(&allocations, 1, memory_order_relaxed);
    if (!block) {
        fputs("error: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_zeroed(size_t count, size_t item_size) {
    return checked(calloc(count ? count : 1, item_size));
}

void *memory_grow(void *items, int *capacity, int wanted, size_t item_size) {
    *capacity = wanted + wanted / 2 + 4;
    size_t size;
    bool too_large = __builtin_mul_overflow((size_t)*capacity, item_size, &size);
    return checked(too_large ? NULL : realloc(items, size));
}

bytes bytes_copy(const void *data, size_t size) {
    bytes copy = {NEW_ARRAY(uint8_t, size), size};
    if (size > 0)
        memcpy(copy.data, data, size);
    return copy;
}
