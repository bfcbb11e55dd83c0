#include "common/ai/scan.h"

#include <string.h>

#include "common/ai/features.h"
#include "common/base/vectorised.h"

enum { FAR_OFF = -MAP_SIZE_MAX * FIXED_ONE, TIE_MASK = (1 << (31 - SCAN_PLACE_BITS)) - 1 };

static void add(scan_list *list, vec2 position, entity_id owner, int32_t team, int32_t tie) {
    int place = list->count++, lane = place & (LANES - 1);
    if (lane == 0)
        LIST_PUSH(list->blocks, (scan_block){.seen_x = {FAR_OFF, FAR_OFF, FAR_OFF, FAR_OFF, FAR_OFF,
                                                        FAR_OFF, FAR_OFF, FAR_OFF}});
    scan_block *block = &list->blocks.items[list->blocks.count - 1];
    block->x[lane] = block->seen_x[lane] = position.x;
    block->y[lane] = block->seen_y[lane] = position.y;
    block->owner[lane] = owner;
    block->team[lane] = team;
    block->tag[lane] = (tie & TIE_MASK) << SCAN_PLACE_BITS | place;
}

static void hide_last(scan_list *list) {
    list->blocks.items[list->blocks.count - 1].hidden[(list->count - 1) & (LANES - 1)] = -1;
}

/* Shots have no ids, but two in one place differ in their velocity. */
static void add_threat(scan_table *table, const shot_state *shot) {
    add(&table->threats, shot->position, shot->owner, shot->team,
        shot->velocity.x * 61 + shot->velocity.y);
    LIST_PUSH(table->threat_rows, features_of_threat(shot));
}

/* A shell harms nobody on its way, and so is a threat that lies still where it will land. */
static void add_area_shot(scan_table *table, const shot_state *shot) {
    scan_list *list = &table->threats;
    int lane = list->count & (LANES - 1);
    add(list, shot->position, shot->owner, shot->team,
        shot->half_size + 7 * (shot->end.x * 61 + shot->end.y));
    list->blocks.items[list->blocks.count - 1].x[lane] = shot->end.x;
    list->blocks.items[list->blocks.count - 1].y[lane] = shot->end.y;
    LIST_PUSH(table->threat_rows, features_of_threat(&(shot_state){.half_size = shot->half_size}));
    LIST_PUSH(table->area_shots, *shot);
}

static void add_entity(scan_table *table, const entity_state *other, const rules *rules) {
    vec2 at = other->pose.position;
    if (other->kind == KIND_PICKUP) {
        add(&table->pickups, at, other->id, TEAM_NONE, other->id);
        LIST_PUSH(table->pickup_rows, features_of_pickup(other));
    } else if (other->kind == KIND_MISSILE) {
        add_threat(table, &(shot_state){.owner = other->owner,
                                        .team = other->team,
                                        .position = at,
                                        .velocity = other->pose.velocity,
                                        .half_size = MISSILE_HALF_SIZE});
    } else if (other->health > 0) {
        add(&table->fighters, at, other->id, other->team, other->id);
        if (other->status & STATUS_HIDDEN)
            hide_last(&table->fighters);
        LIST_PUSH(table->figure_rows, features_of_figure(other, rules));
        LIST_PUSH(table->velocities, other->pose.velocity);
    }
}

static void empty(scan_list *list) {
    list->count = list->blocks.count = 0;
}

VECTORISED void scan_table_build(scan_table *table, const view *view) {
    ground_update(&table->ground, view->terrain);
    empty(&table->fighters);
    empty(&table->threats);
    empty(&table->pickups);
    table->figure_rows.count = table->threat_rows.count = table->pickup_rows.count = 0;
    table->velocities.count = table->area_shots.count = 0;
    for (int i = 0; i < view->entities.count; i++)
        add_entity(table, &view->entities.items[i], view->rules);
    for (int i = 0; i < view->shots.count; i++) {
        const shot_state *shot = &view->shots.items[i];
        if (features_is_area_shot(shot))
            add_area_shot(table, shot);
        else
            add_threat(table, shot);
    }
}

void scan_table_free(scan_table *table) {
    free(table->fighters.blocks.items);
    free(table->threats.blocks.items);
    free(table->pickups.blocks.items);
    free(table->figure_rows.items);
    free(table->velocities.items);
    free(table->threat_rows.items);
    free(table->pickup_rows.items);
    free(table->area_shots.items);
    ground_free(&table->ground);
}

enum { SIDE = ORBYARD_GRID_SIDE, NO_TEAM = -1 };

scan_observer scan_observer_of(const view *view) {
    const standing *own = &view->own.standing;
    cell at = cell_at(view->own.pose.position);
    return (scan_observer){.position = view->own.pose.position,
                           .area = view_viewpoint(view).area,
                           .corner = {at.x - ORBYARD_GRID_RADIUS, at.y - ORBYARD_GRID_RADIUS},
                           .id = own->id,
                           .team = own->team == TEAM_NONE ? NO_TEAM : own->team};
}

void scan_observer_see_all(scan_observer *observer) {
    observer->area = (box){{0, 0}, {MAP_SIZE_MAX * FIXED_ONE, MAP_SIZE_MAX * FIXED_ONE}};
}

/* Returns a float's bits, which sort as the float does. */
static inline int32_t squared_length(int32_t x, int32_t y) {
    float squared = (float)x * (float)x + (float)y * (float)y + 1;
    int32_t bits;
    memcpy(&bits, &squared, sizeof bits);
    return bits;
}

/* Read as a double, a key's high word is the squared distance, and its low word is the tag. The
 * order is the integers' own, but doubles have instructions for the least and the greatest. */
enum { UNSEEN = 0x7fe00000, KEY_LANES = LANES / 2 };

static inline double key_of(int32_t high, int32_t low) {
    uint64_t bits = (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
    double key;
    memcpy(&key, &bits, sizeof key);
    return key;
}

static inline unsigned place_of(double key) {
    uint64_t bits;
    memcpy(&bits, &key, sizeof bits);
    return bits & ((1 << SCAN_PLACE_BITS) - 1);
}

/* In training a scan meets tens of millions of things a second, and a branch that chance decides
 * would cost more than it saved. So each test is a mask, which is all ones where it holds, and the
 * compiler does a whole block at once. */
static inline void measure(scan_observer observer, const scan_block *block, int32_t wants_allies,
                           int32_t plane, double *restrict keys, int32_t *restrict marks) {
    for (int i = 0; i < LANES; i++) {
        int32_t ignored = (VISIBILITY_SIGN(&observer, block->seen_x[i], block->seen_y[i]) >> 31) |
                          -(block->owner[i] == observer.id) | (block->hidden[i] & ~wants_allies) |
                          (-(block->team[i] == observer.team) ^ wants_allies);
        int32_t column = (block->x[i] >> FIXED_BITS) - observer.corner.x;
        int32_t row = (block->y[i] >> FIXED_BITS) - observer.corner.y;
        int32_t off_grid = (column | row | (SIDE - 1 - column) | (SIDE - 1 - row)) >> 31;
        int32_t distance =
            squared_length(block->x[i] - observer.position.x, block->y[i] - observer.position.y);
        keys[i] = key_of(int_max(distance, UNSEEN & ignored), block->tag[i]);
        marks[i] = (plane + row * SIDE + column) & ~(ignored | off_grid);
    }
}

typedef double key_lanes __attribute__((vector_size(KEY_LANES * sizeof(double))));

/* Leaves the lesser of each pair of keys in `low`, and the greater in `high`. */
static inline void sort_pair(key_lanes *restrict low, key_lanes *restrict high) {
    key_lanes a = *low, b = *high, least, greatest;
    for (int i = 0; i < KEY_LANES; i++) {
        least[i] = a[i] < b[i] ? a[i] : b[i];
        greatest[i] = a[i] > b[i] ? a[i] : b[i];
    }
    *low = least;
    *high = greatest;
}

/* Each lane keeps its own few least keys, in order. This offers each one more. */
static inline void insert(key_lanes least[SCAN_NEAREST], const double offered[KEY_LANES]) {
    key_lanes keys;
    memcpy(&keys, offered, sizeof keys);
#pragma GCC unroll 4
    for (int rank = 0; rank < SCAN_NEAREST; rank++)
        sort_pair(&least[rank], &keys);
}

/* Gives each lane the least of its own keys and those of the lane that is `apart` from it, by a
 * bitonic merge. */
static inline void merge(key_lanes least[SCAN_NEAREST], int apart) {
    _Static_assert(SCAN_NEAREST == 4 && KEY_LANES == 4, "this network is for four by four");
    key_lanes others[SCAN_NEAREST];
#pragma GCC unroll 4
    for (int rank = 0; rank < SCAN_NEAREST; rank++)
        others[rank] = apart == 2 ? __builtin_shufflevector(least[rank], least[rank], 2, 3, 0, 1)
                                  : __builtin_shufflevector(least[rank], least[rank], 1, 0, 3, 2);
#pragma GCC unroll 4
    for (int rank = 0; rank < SCAN_NEAREST; rank++)
        sort_pair(&least[rank], &others[SCAN_NEAREST - 1 - rank]);
    sort_pair(&least[0], &least[2]);
    sort_pair(&least[1], &least[3]);
    sort_pair(&least[0], &least[1]);
    sort_pair(&least[2], &least[3]);
}

VECTORISED scan_result scan(const scan_observer *observer, const scan_list *list, bool allies,
                            orbyard_grid *cells, orbyard_channel channel) {
    /* The compiler can tell that no mark changes these copies. */
    scan_observer own = *observer;
    const scan_block *blocks = list->blocks.items;
    double none = key_of(UNSEEN, 0);
    key_lanes empty = (key_lanes){0} + none, least[SCAN_NEAREST] = {empty, empty, empty, empty};
    for (int i = 0, count = list->blocks.count; i < count; i++) {
        double keys[LANES];
        int32_t marks[LANES];
        measure(own, &blocks[i], -(int32_t)allies, (int32_t)channel * SIDE * SIDE, keys, marks);
        insert(least, keys);
        insert(least, keys + KEY_LANES);
#pragma GCC unroll 8
        for (int lane = 0; lane < LANES; lane++)
            ((uint8_t *)cells)[(uint32_t)marks[lane]] = 1;
    }
    merge(least, 2);
    merge(least, 1);
    scan_result found = {.count = 0};
#pragma GCC unroll 4
    for (int rank = 0; rank < SCAN_NEAREST; rank++) {
        found.places[rank] = place_of(least[rank][0]);
        found.count += least[rank][0] < none;
    }
    return found;
}
