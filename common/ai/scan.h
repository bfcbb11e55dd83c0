/* Finding the things nearest to an observer, and marking them on its grid, several at a time. A
 * view is first sorted into a table that is the same for every observer, so players can share it.
 */
#ifndef COMMON_AI_SCAN_H
#define COMMON_AI_SCAN_H

#include <orbyard/policy.h>

#include "common/ai/ground.h"
#include "common/ai/view.h"
#include "common/game/visibility.h"

enum { LANES = 8, SCAN_PLACE_BITS = 18 };

/* A few things side by side, to be examined at once. An unused lane is far off any map. */
typedef struct scan_block {
    int32_t x[LANES], y[LANES];
    /* This must be in view. It differs for a shell, which is listed where it lands. */
    int32_t seen_x[LANES], seen_y[LANES];
    int32_t owner[LANES]; /* A shot's owner, or any other thing's own id. */
    int32_t team[LANES];
    int32_t hidden[LANES]; /* It is all ones where only allies see the thing. */
    /* The thing's index and, above that, a tie-break that no list's order affects. */
    int32_t tag[LANES];
} scan_block;

typedef struct scan_list {
    LIST(scan_block) blocks;
    int count;
} scan_list;

/* All zero is a new table. Each list of rows matches a scan list, and lacks what depends on where
 * the observer stands. */
typedef struct scan_table {
    scan_list fighters, threats, pickups; /* Fighters are living characters and enemies. */
    LIST(orbyard_figure_features) figure_rows;
    LIST(vec2) velocities; /* The fighters'. */
    LIST(orbyard_threat_features) threat_rows;
    LIST(orbyard_pickup_features) pickup_rows;
    LIST(shot_state) area_shots; /* The threats that cover ground: shells and flames. */
    ground ground;
} scan_table;

void scan_table_build(scan_table *table, const view *view);
void scan_table_free(scan_table *table);

static inline vec2 scan_list_position(const scan_list *list, unsigned place) {
    const scan_block *block = &list->blocks.items[place / LANES];
    return (vec2){block->x[place % LANES], block->y[place % LANES]};
}

static inline entity_id scan_list_owner(const scan_list *list, unsigned place) {
    return list->blocks.items[place / LANES].owner[place % LANES];
}

enum { SCAN_NEAREST = 4 };

typedef struct scan_observer {
    vec2 position;
    box area;    /* This is its viewpoint's, so that VISIBILITY_SIGN applies. */
    cell corner; /* The top left cell of its grid. */
    entity_id id;
    int32_t team;
} scan_observer;

scan_observer scan_observer_of(const view *view);
/* Widens its view to the whole of any map. */
void scan_observer_see_all(scan_observer *observer);

/* Indices into a scan list, nearest first. */
typedef struct scan_result {
    unsigned places[SCAN_NEAREST];
    int count;
} scan_result;

/* Finds the nearest of either the observer's allies or all the rest, and marks all of them
 * on one channel of `cells`. What it passes over is marked on the grid's very first cell, which the
 * caller must overwrite. */
scan_result scan(const scan_observer *observer, const scan_list *list, bool allies,
                 orbyard_grid *cells, orbyard_channel channel);

#endif
