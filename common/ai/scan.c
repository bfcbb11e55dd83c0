#include "common/ai/scan.h"

#include <string.h>

#include "common/ai/features.h"

enum { FAR_OFF = -MAP_SIZE_MAX * FIXED_ONE, TIE_MASK = (1 << (31 - SCAN_PLACE_BITS)) - 1 };

static void add(scan_list *list, vec2 position, entity_id owner, int32_t team, int32_t tie) {
    int place = list->count++, lane = place & (LANES - 1);
    if (lane == 0)
        LIST_PUSH(list->blocks, (scan_block){.seen_x = (int_lanes){0} + FAR_OFF});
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
static void add_zone(scan_table *table, const shot_state *shot) {
    scan_list *list = &table->threats;
    int lane = list->count & (LANES - 1);
    add(list, shot->position, shot->owner, shot->team,
        shot->half_size + 7 * (shot->end.x * 61 + shot->end.y));
    list->blocks.items[list->blocks.count - 1].x[lane] = shot->end.x;
    list->blocks.items[list->blocks.count - 1].y[lane] = shot->end.y;
    LIST_PUSH(table->threat_rows, features_of_threat(&(shot_state){.half_size = shot->half_size}));
    LIST_PUSH(table->zones, *shot);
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

void scan_table_build(scan_table *table, const view *view) {
    ground_update(&table->ground, view->terrain);
    empty(&table->fighters);
    empty(&table->threats);
    empty(&table->pickups);
    table->figure_rows.count = table->threat_rows.count = table->pickup_rows.count = 0;
    table->velocities.count = table->zones.count = 0;
    for (int i = 0; i < view->entities.count; i++)
        add_entity(table, &view->entities.items[i], view->rules);
    for (int i = 0; i < view->shots.count; i++) {
        const shot_state *shot = &view->shots.items[i];
        shot_motion motion = flight_motion(shot->kind);
        if (motion == MOTION_LOBBED || motion == MOTION_LINGERS)
            add_zone(table, shot);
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
    free(table->zones.items);
    ground_free(&table->ground);
}

/* In training a scan meets tens of millions of things a second, and a branch that chance decides
 * would cost more than it saved. So each test below is a mask, which is all ones where it holds. */

enum { SIDE = ORBYARD_GRID_SIDE, NO_TEAM = -1 };

/* Read as a double, a key's high word is the squared distance, and its low word is the tag. The
 * order is the integers' own, but doubles have instructions for the least and the greatest. */
enum { UNSEEN = 0x7fe00000 };

static double key_of(int32_t high, int32_t low) {
    uint64_t bits = (uint64_t)high << 32 | (uint32_t)low;
    double key;
    memcpy(&key, &bits, sizeof key);
    return key;
}

static unsigned place_of(double key) {
    uint64_t bits;
    memcpy(&bits, &key, sizeof bits);
    return bits & ((1 << SCAN_PLACE_BITS) - 1);
}

static void insert(double nearest[SCAN_NEAREST], double key) {
#pragma GCC unroll 4
    for (int i = 0; i < SCAN_NEAREST; i++) {
        double held = nearest[i];
        nearest[i] = held < key ? held : key;
        key = held > key ? held : key;
    }
}

static int_lanes repeated(int32_t value) {
    return (int_lanes){0} + value;
}

scan_observer scan_observer_of(const view *view) {
    const standing *own = &view->own.standing;
    vec2 at = view->own.pose.position;
    box area = viewpoint_of_own(view->rules, &view->own).area;
    return (scan_observer){.x = repeated(at.x),
                           .y = repeated(at.y),
                           .area = {{repeated(area.min.x), repeated(area.min.y)},
                                    {repeated(area.max.x), repeated(area.max.y)}},
                           .first_column = repeated(cell_at(at).x - ORBYARD_GRID_RADIUS),
                           .first_row = repeated(cell_at(at).y - ORBYARD_GRID_RADIUS),
                           .id = repeated(own->id),
                           .team = repeated(own->team == TEAM_NONE ? NO_TEAM : own->team)};
}

void scan_observer_see_all(scan_observer *observer) {
    observer->area.min.x = observer->area.min.y = repeated(0);
    observer->area.max.x = observer->area.max.y = repeated(MAP_SIZE_MAX * FIXED_ONE);
}

static int_lanes is_any_negative(int_lanes a, int_lanes b, int_lanes c, int_lanes d) {
    return (a | b | c | d) >> 31;
}

/* Returns a float's bits, which sort as the float does. */
static int_lanes squared_length(int_lanes x, int_lanes y) {
    float_lanes across = __builtin_convertvector(x, float_lanes);
    float_lanes down = __builtin_convertvector(y, float_lanes);
    return (int_lanes)(across * across + down * down + 1);
}

scan_result scan(const scan_observer *observer, const scan_list *list, bool allies,
                 orbyard_grid *cells, orbyard_channel channel) {
    const scan_block *blocks = list->blocks.items;
    int_lanes wants_allies = repeated(allies ? -1 : 0),
              plane = repeated((int)channel * SIDE * SIDE);
    double none = key_of(UNSEEN, 0), nearest[SCAN_NEAREST] = {none, none, none, none};
    for (int i = 0, count = list->blocks.count; i < count; i++) {
        const scan_block *block = &blocks[i];
        int_lanes x = block->x - observer->x, y = block->y - observer->y, tag = block->tag;
        int_lanes ignored = (VISIBILITY_SIGN(observer, block->seen_x, block->seen_y) >> 31) |
                            (block->owner == observer->id) | (block->hidden & ~wants_allies) |
                            ((block->team == observer->team) ^ wants_allies);
        int_lanes distance = (squared_length(x, y) & ~ignored) | (UNSEEN & ignored);
        int_lanes column = (block->x >> FIXED_BITS) - observer->first_column;
        int_lanes row = (block->y >> FIXED_BITS) - observer->first_row;
        int_lanes unmarked =
            ignored | is_any_negative(column, row, SIDE - 1 - column, SIDE - 1 - row);
        int_lanes offset = (plane + row * SIDE + column) & ~unmarked;
#pragma GCC unroll 4
        for (int lane = 0; lane < LANES; lane++) {
            insert(nearest, key_of(distance[lane], tag[lane]));
            ((uint8_t *)cells)[(uint32_t)offset[lane]] = 1;
        }
    }
    scan_result found = {.count = 0};
#pragma GCC unroll 4
    for (int i = 0; i < SCAN_NEAREST; i++) {
        found.places[i] = place_of(nearest[i]);
        found.count += nearest[i] < none;
    }
    return found;
}
