#include "server/game/grid.h"

#include <assert.h>
#include <string.h>

/* Sorting visits every bucket, so their number must not follow a huge map's. */
enum { BUCKETS_A_SIDE_MAX = 128 };

static int bucket_count(const grid *grid) {
    return grid->columns * grid->rows;
}

static int bucket_of(const grid *grid, vec2 position) {
    cell bucket = grid_bucket(grid, position);
    return bucket.y * grid->columns + bucket.x;
}

static void lay_out(grid *grid, const tilemap *map, int bucket_bits) {
    while (int_max(map->width, map->height) > BUCKETS_A_SIDE_MAX << bucket_bits)
        bucket_bits++;
    grid->shift = FIXED_BITS + bucket_bits;
    grid->columns = ((map->width - 1) >> bucket_bits) + 1;
    grid->rows = ((map->height - 1) >> bucket_bits) + 1;
    /* A search steps one row past the last. */
    grid->starts = NEW_ARRAY(int32_t, bucket_count(grid) + grid->columns);
}

grid grid_create(const tilemap *map, int bucket_bits, int capacity) {
    grid grid = {.added = NEW_ARRAY(grid_item, capacity),
                 .sorted = NEW_ARRAY(grid_item, capacity),
                 .capacity = capacity};
    lay_out(&grid, map, bucket_bits);
    return grid;
}

void grid_refit(grid *grid, const tilemap *map, int bucket_bits) {
    free(grid->starts);
    grid->count = 0;
    lay_out(grid, map, bucket_bits);
}

void grid_free(grid *grid) {
    free(grid->starts);
    free(grid->added);
    free(grid->sorted);
}

void grid_clear(grid *grid) {
    if (grid->count > 0)
        memset(grid->starts, 0, sizeof(int32_t) * (size_t)(bucket_count(grid) + 1));
    grid->count = 0;
}

void grid_add(grid *grid, vec2 position, int32_t index) {
    assert(grid->count < grid->capacity);
    grid->added[grid->count++] = (grid_item){position, index};
    grid->starts[bucket_of(grid, position)]++;
}

/* A counting sort: the counts become ends, and filling each bucket backwards leaves its start. */
void grid_sort(grid *grid) {
    if (grid->count == 0)
        return;
    int32_t total = 0;
#pragma GCC unroll 4
    for (int32_t *start = grid->starts, *last = start + bucket_count(grid); start <= last; start++)
        *start = total += *start;
    for (int i = grid->count - 1; i >= 0; i--)
        grid->sorted[--grid->starts[bucket_of(grid, grid->added[i].position)]] = grid->added[i];
}
