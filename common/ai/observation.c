#include "common/ai/observation.h"

#include <math.h>
#include <string.h>

#include "common/ai/features.h"
#include "common/ai/scan.h"
#include "common/ai/wall_window.h"
#include "common/game/sweep.h"

typedef struct shortlists {
    shortlist opponents, allies, threats, pickups;
} shortlists;

/* Sight has a loop of its own, whose branches then do not hold up the arithmetic. */
static void list_figures(const survey *all, const view *view, const shortlist *found,
                         orbyard_figure_features *rows, int capacity) {
    vec2 at = view->own.pose.position, positions[SCAN_NEAREST];
    int count = int_min(found->count, capacity);
    for (int i = 0; i < count; i++) {
        positions[i] = sighting_position(&all->figures, found->places[i]);
        vec2 gap = vec2_sub(positions[i], at);
        float length = sqrtf((float)vec2_dot(gap, gap)), divisor = length > 1 ? length : 1;
        rows[i] = all->figure_rows.items[found->places[i]];
        rows[i].x = features_distance(gap.x);
        rows[i].y = features_distance(gap.y);
        rows[i].distance = features_distance((fixed)length);
        rows[i].towards_x = (float)gap.x / divisor;
        rows[i].towards_y = (float)gap.y / divisor;
    }
    for (int i = 0; i < count; i++)
        rows[i].in_sight = (float)sweep_in_sight(&view->terrain->map, at, positions[i]);
}

static void list_threats(const survey *all, vec2 at, const shortlist *found,
                         orbyard_features *features) {
    for (int i = 0; i < int_min(found->count, COUNT_OF(features->threats)); i++) {
        vec2 gap = vec2_sub(sighting_position(&all->threats, found->places[i]), at);
        features->threats[i] = all->threat_rows.items[found->places[i]];
        features->threats[i].x = features_distance(gap.x);
        features->threats[i].y = features_distance(gap.y);
    }
}

static void list_pickups(const survey *all, vec2 at, const shortlist *found,
                         orbyard_features *features) {
    for (int i = 0; i < int_min(found->count, COUNT_OF(features->pickups)); i++) {
        vec2 gap = vec2_sub(sighting_position(&all->pickups, found->places[i]), at);
        features->pickups[i] = all->pickup_rows.items[found->places[i]];
        features->pickups[i].x = features_distance(gap.x);
        features->pickups[i].y = features_distance(gap.y);
    }
}

/* Unlike memset, this is never inlined as a string instruction, which is slow at these sizes. */
static void clear(void *block, size_t size) {
    explicit_bzero(block, size);
}

static void fill_features(const survey *all, const view *view, const shortlists *near,
                          orbyard_features *features) {
    clear(features, sizeof *features);
    features_of_own(view, &features->own);
    features_of_match(view, &features->match);
    list_figures(all, view, &near->opponents, features->opponents, COUNT_OF(features->opponents));
    list_figures(all, view, &near->allies, features->allies, COUNT_OF(features->allies));
    list_threats(all, view->own.pose.position, &near->threats, features);
    list_pickups(all, view->own.pose.position, &near->pickups, features);
}

entity_id observation_encode(const survey *all, const view *view, orbyard_grid *cells,
                             orbyard_features *features) {
    scanner eyes = scanner_of(view);
    orbyard_grid unwanted, *marked = cells ? cells : &unwanted;
    if (cells)
        clear(cells, sizeof *cells);
    shortlists near = {
        .opponents = scan(&eyes, &all->figures, false, marked, ORBYARD_CHANNEL_OPPONENTS),
        .threats = scan(&eyes, &all->threats, false, marked, ORBYARD_CHANNEL_THREATS),
        .pickups = scan(&eyes, &all->pickups, false, marked, ORBYARD_CHANNEL_PICKUPS)};
    if (view->own.standing.team != TEAM_NONE)
        near.allies = scan(&eyes, &all->figures, true, marked, ORBYARD_CHANNEL_ALLIES);
    if (cells) /* The walls come last, over the cell that the scans spoil. */
        wall_window_copy(cells->cells[ORBYARD_CHANNEL_WALLS], &view->terrain->map,
                         (cell){eyes.first_column[0], eyes.first_row[0]});
    if (features)
        fill_features(all, view, &near, features);
    return near.opponents.count > 0 ? sighting_owner(&all->figures, near.opponents.places[0]) : 0;
}
