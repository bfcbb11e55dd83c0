#include "common/ai/observation.h"

#include <string.h>

#include "common/ai/features.h"
#include "common/ai/piece_features.h"
#include "common/base/vectorised.h"
#include "common/game/sweep.h"

typedef struct scan_results {
    scan_result opponents, allies, threats, pickups;
} scan_results;

/* Sight has a loop of its own, whose branches then do not hold up the arithmetic. */
static void list_figures(const scan_table *table, const view *view, const scan_result *found,
                         orbyard_figure_features *rows, int capacity) {
    vec2 at = view->own.pose.position, positions[SCAN_NEAREST];
    int count = int_min(found->count, capacity);
    for (int i = 0; i < count; i++) {
        positions[i] = scan_list_position(&table->fighters, found->places[i]);
        rows[i] = table->figure_rows.items[found->places[i]];
        features_place_figure(&rows[i], vec2_sub(positions[i], at));
    }
    for (int i = 0; i < count; i++)
        rows[i].in_sight = (float)sweep_in_sight(&table->ground.map, at, positions[i]);
}

static void list_threats(const scan_table *table, vec2 at, const scan_result *found,
                         orbyard_features *features) {
    for (int i = 0; i < int_min(found->count, COUNT_OF(features->threats)); i++) {
        vec2 gap = vec2_sub(scan_list_position(&table->threats, found->places[i]), at);
        features->threats[i] = table->threat_rows.items[found->places[i]];
        features->threats[i].x = features_distance(gap.x);
        features->threats[i].y = features_distance(gap.y);
    }
}

static void list_pickups(const scan_table *table, vec2 at, const scan_result *found,
                         orbyard_features *features) {
    for (int i = 0; i < int_min(found->count, COUNT_OF(features->pickups)); i++) {
        vec2 gap = vec2_sub(scan_list_position(&table->pickups, found->places[i]), at);
        features->pickups[i] = table->pickup_rows.items[found->places[i]];
        features->pickups[i].x = features_distance(gap.x);
        features->pickups[i].y = features_distance(gap.y);
    }
}

/* Unlike memset, this is never inlined as a string instruction, which is slow at these sizes. */
static void clear(void *block, size_t size) {
    explicit_bzero(block, size);
}

static void fill_features(const scan_table *table, const view *view, const scan_results *near,
                          orbyard_features *features) {
    clear(features, sizeof *features);
    features_of_own(view, &features->own);
    features_of_match(view, &features->match);
    list_figures(table, view, &near->opponents, features->opponents, COUNT_OF(features->opponents));
    list_figures(table, view, &near->allies, features->allies, COUNT_OF(features->allies));
    list_threats(table, view->own.pose.position, &near->threats, features);
    list_pickups(table, view->own.pose.position, &near->pickups, features);
}

enum { SIDE = ORBYARD_GRID_SIDE };

typedef int8_t strip __attribute__((vector_size(16)));
_Static_assert(SIDE <= sizeof(strip), "a strip holds a row");

static strip columns_off_map(const tilemap *map, int first) {
    static const strip columns = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    int8_t left = (int8_t)int_clamp(-first, 0, SIDE);
    int8_t right = (int8_t)int_clamp(map->width - first, 0, SIDE);
    return ((columns < left) | (columns >= right)) & 1;
}

static void copy_changes(uint8_t window[SIDE][SIDE], const cell_changes *changes, cell corner) {
    for (int i = cell_changes_seek(changes, corner);
         i < changes->count && changes->items[i].y < corner.y + SIDE; i++) {
        const cell_change *change = &changes->items[i];
        if (change->x >= corner.x && change->x < corner.x + SIDE)
            window[change->y - corner.y][change->x - corner.x] =
                cell_kind_has((cell_kind)change->kind, CELL_BLOCKS_WALKING);
    }
}

/* Copies the square of cells whose top left is `corner`, which may reach off the map.
 * Rows are read whole, even where they run on into the map's next, and a mask covers that part. */
static void copy_walls(uint8_t window[SIDE][SIDE], const ground *ground, cell corner) {
    const tilemap *map = &ground->map;
    const uint8_t *walls = ground->blocked;
    int width = map->width, last_start = tilemap_area(map) - (int)sizeof(strip);
    int first = int_clamp(-corner.y, 0, SIDE), end = int_clamp(map->height - corner.y, 0, SIDE);
    strip outside = columns_off_map(map, corner.x);
    memset(window, 1, SIDE * SIDE);
    for (int row = first, start = (corner.y + first) * width + corner.x; row < end;
         row++, start += width) {
        if (start < 0 || start > last_start) {
            for (int x = 0; x < SIDE; x++)
                window[row][x] = tilemap_blocks_walking(map, (cell){corner.x + x, corner.y + row});
            continue;
        }
        strip cells;
        memcpy(&cells, walls + start, sizeof cells);
        cells |= outside;
        if (row + 1 < end) /* One whole store is quicker, and the next row overwrites the excess. */
            memcpy((uint8_t *)window + row * SIDE, &cells, sizeof cells);
        else
            memcpy(window[row], &cells, SIDE);
    }
    if (tilemap_is_changed(map))
        copy_changes(window, map->changes, corner);
}

/* Marks each cell in whose centre a character would be caught. */
static void mark_area_shot(uint8_t window[SIDE][SIDE], const shot_state *shot, cell corner) {
    fixed reach = shot->half_size + CHARACTER_HALF_SIZE / 2;
    box area = box_square(shot->end, reach);
    cell first = cell_at(area.min), last = cell_at(area.max);
    for (int y = int_max(first.y, corner.y); y <= int_min(last.y, corner.y + SIDE - 1); y++)
        for (int x = int_max(first.x, corner.x); x <= int_min(last.x, corner.x + SIDE - 1); x++)
            if (vec2_within(shot->end, cell_centre((cell){x, y}), reach))
                window[y - corner.y][x - corner.x] = 1;
}

static void mark_area_shots(const scan_table *table, const view *view, orbyard_grid *cells,
                            cell corner) {
    for (int i = 0; i < table->area_shots.count; i++) {
        const shot_state *shot = &table->area_shots.items[i];
        viewpoint viewpoint = viewpoint_of_own(view->rules, &view->own);
        if (view_is_opponent(view, shot->owner, shot->team) &&
            viewpoint_sees(&viewpoint, shot->position))
            mark_area_shot(cells->cells[ORBYARD_CHANNEL_THREATS], shot, corner);
    }
}

static void list_targets(const scan_table *table, const view *view, const scan_result *opponents,
                         policy_targets *targets) {
    _Static_assert(COUNT_OF(targets->gaps) == SCAN_NEAREST, "there is room for all that are found");
    const scan_list *fighters = &table->fighters;
    targets->nearest = targets->count = 0;
    if (opponents->count == 0)
        return;
    shot_kind shot = chassis_defs[view->own.body.chassis]->plain.kind;
    targets->nearest = scan_list_owner(fighters, opponents->places[0]);
    targets->velocity = table->velocities.items[opponents->places[0]];
    targets->age = view->lag - 1;
    targets->count = flight_motion((int32_t)shot) == MOTION_LOBBED ? opponents->count : 0;
    for (int i = 0; i < int_max(targets->count, 1); i++)
        targets->gaps[i] =
            vec2_sub(scan_list_position(fighters, opponents->places[i]), view->own.pose.position);
}

VECTORISED void observation_encode(const scan_table *table, const view *view, orbyard_grid *cells,
                                   orbyard_features *features, policy_targets *targets) {
    scan_observer observer = scan_observer_of(view);
    orbyard_grid unwanted, *marked = cells ? cells : &unwanted;
    if (cells)
        clear(cells, sizeof *cells);
    scan_results near = {
        .opponents = scan(&observer, &table->fighters, false, marked, ORBYARD_CHANNEL_OPPONENTS),
        .threats = scan(&observer, &table->threats, false, marked, ORBYARD_CHANNEL_THREATS),
        .pickups = scan(&observer, &table->pickups, false, marked, ORBYARD_CHANNEL_PICKUPS)};
    if (team_is_squad(view->own.standing.team)) /* Its members are known from afar. */
        scan_observer_see_all(&observer);
    if (view->own.standing.team != TEAM_NONE)
        near.allies = scan(&observer, &table->fighters, true, marked, ORBYARD_CHANNEL_ALLIES);
    if (cells) { /* The walls come last, and overwrite the cell that the scans use as a dump. */
        cell corner = observer.corner;
        mark_area_shots(table, view, cells, corner);
        if (view->pieces.count > 0)
            piece_features_mark_hazards(view, cells, corner);
        copy_walls(cells->cells[ORBYARD_CHANNEL_WALLS], &table->ground, corner);
    }
    if (features)
        fill_features(table, view, &near, features);
    list_targets(table, view, &near.opponents, targets);
}
