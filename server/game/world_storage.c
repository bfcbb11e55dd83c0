#include "server/game/world_storage.h"

#include <assert.h>
#include <string.h>

#include "server/game/collision.h"

enum { COLLIDER_BUCKET_BITS = 2 };

void world_storage_allocate(world *world) {
#define ALLOCATE_POOL(name, capacity) world->name = id_pool_create(capacity);
#define ALLOCATE_GRID(name, capacity)                                                              \
    world->name = grid_create(world_map(world), COLLIDER_BUCKET_BITS, capacity);
#define ALLOCATE_ARRAY(type, name, capacity, ...) world->name = NEW_ARRAY(type, capacity);
    WORLD_STORAGE(ALLOCATE_POOL, ALLOCATE_GRID, ALLOCATE_ARRAY)
}

void world_storage_free(world *world) {
#define FREE_POOL(name, capacity) id_pool_free(&world->name);
#define FREE_GRID(name, capacity) grid_free(&world->name);
#define FREE_ARRAY(type, name, ...) free(world->name);
    WORLD_STORAGE(FREE_POOL, FREE_GRID, FREE_ARRAY)
    mode_store_free(&world->store);
    free(world->messages.items);
}

/* Saving, restoring and hashing are one walk over the world, so that they cannot disagree. A count
 * is always visited before the items that it counts, which lets the walk restore. */
typedef struct visitor {
    enum { SAVE, RESTORE, HASH } job;
    world_image *saved;
    const uint8_t *next; /* The part of the image that is yet to be restored. */
    uint64_t hash;
} visitor;

static void add_to_hash(visitor *visitor, const uint8_t *data, size_t size) {
    assert(size % sizeof(uint32_t) == 0);
    for (size_t i = 0; i < size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, data + i, sizeof word);
        visitor->hash = rng_mix(visitor->hash ^ word) + 1;
    }
}

static inline void visit(visitor *visitor, void *data, size_t size) {
    if (visitor->job == SAVE) {
        world_image *image = visitor->saved;
        LIST_RESERVE(*image, image->count + (int)size);
        memcpy(image->items + image->count, data, size);
        image->count += (int)size;
    } else if (visitor->job == RESTORE) {
        memcpy(data, visitor->next, size);
        visitor->next += size;
    } else {
        add_to_hash(visitor, data, size);
    }
}

/* An image fits only a world with the same capacities. */
static void visit_capacity(visitor *visitor, int capacity) {
    int in_image = capacity;
    visit(visitor, &in_image, sizeof in_image);
    assert(in_image == capacity);
}

static void visit_prefix(visitor *visitor, void *items, size_t item_size, int count) {
    visit(visitor, items, item_size * (size_t)count);
}

static void visit_live(visitor *visitor, void *items, size_t item_size, const id_pool *pool) {
    for (int i = 0; i < pool->count; i++)
        visit(visitor, (char *)items + item_size * (size_t)id_pool_slot(pool, pool->live[i]),
              item_size);
}

static void visit_trails(visitor *visitor, world *world) {
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *entity = world_entity(world, i);
        for (int32_t back = 0; back < entity->trail_ticks; back++)
            visit(visitor, world_trail(world, entity, world->tick - back), sizeof(vec2));
    }
}

static void visit_pool(visitor *visitor, id_pool *pool) {
    visit_capacity(visitor, pool->capacity);
    visit(visitor, &pool->count, sizeof pool->count);
    visit(visitor, &pool->last_id, sizeof pool->last_id);
    visit_prefix(visitor, pool->ids, sizeof *pool->ids, pool->capacity);
    visit_prefix(visitor, pool->places, sizeof *pool->places, pool->capacity);
    visit_prefix(visitor, pool->live, sizeof *pool->live, pool->count);
}

static void visit_grid(visitor *visitor, grid *grid) {
    int starts = grid->columns * grid->rows + 1;
    visit_capacity(visitor, grid->capacity);
    visit_capacity(visitor, starts);
    visit(visitor, &grid->count, sizeof grid->count);
    visit_prefix(visitor, grid->sorted, sizeof *grid->sorted, grid->count);
    visit_prefix(visitor, grid->starts, sizeof *grid->starts, starts);
}

static void visit_cells(visitor *visitor, live_terrain *cells) {
    cell_changes *changes = &cells->changes;
    visit(visitor, &changes->count, sizeof changes->count);
    assert(changes->count <= cells->loaded->breakables.count + cells->edit_limit);
    visit_prefix(visitor, changes->items, sizeof *changes->items, changes->count);
    if (visitor->job == RESTORE)
        live_terrain_recount(cells);
}

#define VISIT_LIST(list)                                                                           \
    (visit(visitor, &(list).count, sizeof(list).count),                                            \
     visitor->job == RESTORE && (list).count ? (void)LIST_RESERVE(list, (list).count) : (void)0,   \
     (list).count ? visit_prefix(visitor, (list).items, sizeof *(list).items, (list).count)        \
                  : (void)0)

static void visit_store(visitor *visitor, mode_store *store) {
    visit(visitor, &store->last_table, sizeof store->last_table);
    visit(visitor, &store->kept_size, sizeof store->kept_size);
    VISIT_LIST(store->entries);
    VISIT_LIST(store->text);
}

#define VISIT_prefix(items, count) visit_prefix(visitor, items, sizeof *(items), count)
#define VISIT_live(items, pool) visit_live(visitor, items, sizeof *(items), pool)
#define VISIT_trails(items, world) visit_trails(visitor, world)
#define VISIT_none(items, unused)

static void visit_world(visitor *visitor, world *world) {
    visit(visitor, (char *)world + WORLD_STATE_OFFSET, sizeof *world - WORLD_STATE_OFFSET);
    visit_cells(visitor, &world->cells);
    visit_store(visitor, &world->store);
#define VISIT_POOL(name, capacity) visit_pool(visitor, &world->name);
#define VISIT_GRID(name, capacity) visit_grid(visitor, &world->name);
#define VISIT_ARRAY(type, name, capacity, use, argument)                                           \
    visit_capacity(visitor, capacity);                                                             \
    VISIT_##use(world->name, argument);
    WORLD_STORAGE(VISIT_POOL, VISIT_GRID, VISIT_ARRAY)
}

/* Saving and hashing only read the world, so they may drop its const to share the walk. */
void world_image_take(world_image *image, const world *world) {
    image->count = 0;
    visit_world(&(visitor){SAVE, .saved = image}, (struct world *)world);
}

uint64_t world_hash(const world *world) {
    visitor hasher = {.job = HASH};
    visit_world(&hasher, (struct world *)world);
    return hasher.hash;
}

void world_image_restore(const world_image *image, world *world) {
    visit_world(&(visitor){RESTORE, .next = image->items}, world);
    world->event_count = world->events_settled = 0;
}
