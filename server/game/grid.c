#include "server/game/grid.h"

#include <assert.h>
#include <string.h>

/* Sorting visits every bucket, so their number must not follow a huge map's. */
enum { BUCKETS_A_SIDE_MAX = 128 };

static int bucket_count(const grid *points) {
    return points->columns * points->rows;
}

static int bucket_of(const grid *points, vec2 position) {
    cell bucket = grid_bucket(points, position);
    return bucket.y * points->columns + bucket.x;
}

grid grid_create(const tilemap *map, int bucket_bits, int capacity) {
    while (int_max(map->width, map->height) > BUCKETS_A_SIDE_MAX << bucket_bits)
        bucket_bits++;
    grid points = {.shift = FIXED_BITS + bucket_bits,
                   .columns = ((map->width - 1) >> bucket_bits) + 1,
                   .rows = ((map->height - 1) >> bucket_bits) + 1,
                   .added = NEW_ARRAY(grid_item, capacity),
                   .sorted = NEW_ARRAY(grid_item, capacity),
                   .capacity = capacity};
    /* A search steps one row past the last. */
    points.starts = NEW_ARRAY(int32_t, bucket_count(&points) + points.columns);
    return points;
}

void grid_free(grid *points) {
    free(points->starts);
    free(points->added);
    free(points->sorted);
}

void grid_clear(grid *points) {
    if (points->count > 0)
        memset(points->starts, 0, sizeof(int32_t) * (size_t)(bucket_count(points) + 1));
    points->count = 0;
}

void grid_add(grid *points, vec2 position, int32_t index) {
    assert(points->count < points->capacity);
    points->added[points->count++] = (grid_item){position, index};
    points->starts[bucket_of(points, position)]++;
}

/* A counting sort: the counts become ends, and filling each bucket backwards leaves its start. */
void grid_sort(grid *points) {
    if (points->count == 0)
        return;
    int32_t total = 0;
    for (int32_t *start = points->starts, *last = start + bucket_count(points); start <= last;
         start++)
        *start = total += *start;
    for (int i = points->count - 1; i >= 0; i--)
        points->sorted[--points->starts[bucket_of(points, points->added[i].position)]] =
            points->added[i];
}
