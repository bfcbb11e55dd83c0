#include "common/map/tilemap.h"

#include "common/base/rng.h"
#include "common/base/text_format.h"

const char *const layer_role_names[ROLE_COUNT] = {"under", "ground", "details", "over"};
const char *const marker_names[MARKER_KIND_COUNT] = {"base", "zone", "core", "district"};

bool markers_clash(const map_marker *a, const map_marker *b) {
    bool has_base = a->kind == MARKER_BASE || b->kind == MARKER_BASE;
    bool has_district = a->kind == MARKER_DISTRICT || b->kind == MARKER_DISTRICT;
    return (a->kind == b->kind || (has_base && !has_district)) &&
           cell_box_gap(a->cells, b->cells) == 0;
}

bool markers_clash_with_any(const map_marker *marker, const map_marker *others, int count) {
    for (int i = 0; i < count; i++)
        if (markers_clash(marker, &others[i]))
            return true;
    return false;
}

void marker_set_letter(map_marker *marker, int place) {
    enum { LETTERS = 26 };
    if (place < LETTERS)
        text_format(marker->label, sizeof marker->label, "%c", 'A' + place);
    else
        text_format(marker->label, sizeof marker->label, "%c%d", 'A' + place % LETTERS,
                    1 + place / LETTERS);
}

tilemap tilemap_create(int width, int height) {
    tilemap map = {.width = width,
                   .height = height,
                   .kinds = NEW_ARRAY(uint8_t, width * height),
                   .layers = {{ROLE_GROUND, NEW_ARRAY(tile, width * height)}},
                   .layer_count = 1,
                   .tile_size = TILE_SIZE_DEFAULT};
    for (int i = 0; i < width * height; i++)
        map.layers[0].tiles[i] = tile_at(0, 0);
    return map;
}

void tilemap_free(tilemap *map) {
    for (int i = 0; i < map->layer_count; i++)
        free(map->layers[i].tiles);
    free(map->kinds);
    free(map->tileset_png.data);
    free(map->sprites_png.data);
    free(map->spawns.items);
    free(map->pickup_spots.items);
    free(map->teleporters.items);
    free(map->markers.items);
    *map = (tilemap){0};
}

void tilemap_write_blocked(const tilemap *map, uint8_t *blocked) {
    int area = tilemap_area(map);
    for (int i = 0; i < area; i++)
        blocked[i] = cell_kind_has(map->kinds[i], CELL_BLOCKS_WALKING);
    for (int i = 0; i < tilemap_change_count(map); i++) {
        cell at = cell_change_at(&map->changes->items[i]);
        blocked[tilemap_index(map, at)] = tilemap_blocks_walking(map, at);
    }
}

uint64_t tilemap_hash_edits(const tilemap *map) {
    uint64_t hash = 0;
    for (int i = 0; i < tilemap_change_count(map); i++) {
        const cell_change *change = &map->changes->items[i];
        uint64_t place = (uint64_t)tilemap_index(map, cell_change_at(change));
        if (change->ground != TILE_KEPT || cell_kinds[change->kind].whole != map->kinds[place])
            hash = rng_mix(hash + (place << 36 | (uint64_t)cell_kinds[change->kind].whole << 28 |
                                   change->ground)) +
                   1;
    }
    return hash;
}

cell_change tilemap_state(const tilemap *map, cell at) {
    const cell_change *change = tilemap_change_at(map, at);
    return change ? *change
                  : (cell_change){(int16_t)at.x, (int16_t)at.y, map->kinds[tilemap_index(map, at)],
                                  TILE_KEPT};
}

tile tilemap_tile(const tilemap *map, const map_layer *layer, cell at) {
    tile ground = tilemap_state(map, at).ground;
    if (ground != TILE_KEPT && layer->role == ROLE_GROUND)
        return ground;
    if (ground != TILE_KEPT && layer->role == ROLE_DETAILS)
        return TILE_NONE; /* They were drawn for what was there. */
    return layer->tiles[tilemap_index(map, at)];
}

bool tilemap_check_place(const tilemap *map, cell place, problem *why) {
    if (!tilemap_contains(map, place))
        return FAIL(why, "%d, %d is off the map, whose cells run from 0, 0 to %d, %d", place.x,
                    place.y, map->width - 1, map->height - 1);
    if (!tilemap_is_open(map, place))
        return FAIL(why, "%d, %d is a %s; give the column and row of a floor cell, from 0", place.x,
                    place.y, cell_kinds[tilemap_kind(map, place)].name);
    return true;
}

static bool check_places(const tilemap *map, const cell_list *places, problem *why) {
    for (int i = 0; i < places->count; i++)
        if (!tilemap_check_place(map, places->items[i], why))
            return false;
    return true;
}

bool tilemap_has_floor(const tilemap *map) {
    for (int i = 0; i < tilemap_area(map); i++)
        if (!cell_kind_has(map->kinds[i], CELL_AVOIDED))
            return true;
    return false;
}

static int count_breakables(const tilemap *map) {
    int count = 0;
    for (int i = 0; i < tilemap_area(map); i++)
        count += cell_kind_has(map->kinds[i], CELL_BREAKS);
    return count;
}

int tilemap_count_pairs_with(const tilemap *map, cell at) {
    int count = 0;
    for (int i = 0; i < map->teleporters.count; i++)
        for (int end = 0; end < 2; end++)
            count += cell_equal(map->teleporters.items[i].ends[end], at);
    return count;
}

static bool check_kinds(const tilemap *map, problem *why) {
    for (int i = 0; i < tilemap_area(map); i++) {
        if (map->kinds[i] < CELL_TELEPORTER)
            continue;
        cell at = tilemap_cell(map, i);
        if (map->kinds[i] >= CELL_STORED_KIND_COUNT)
            return FAIL(why, "%d, %d is no kind of cell that a map may hold", at.x, at.y);
        if (map->kinds[i] == CELL_TELEPORTER && tilemap_count_pairs_with(map, at) != 1)
            return FAIL(why, "the teleporter at %d, %d must be in exactly one pair", at.x, at.y);
    }
    int breakables = count_breakables(map);
    return breakables <= MAP_BREAKABLES_MAX ||
           FAIL(why, "the map has %d crates and barrels, and the most is %d", breakables,
                MAP_BREAKABLES_MAX);
}

static bool check_teleporters(const tilemap *map, problem *why) {
    if (map->teleporters.count > MAP_TELEPORTERS_MAX)
        return FAIL(why, "the map has %d pairs of teleporters, and the most is %d",
                    map->teleporters.count, MAP_TELEPORTERS_MAX);
    for (int i = 0; i < 2 * map->teleporters.count; i++) {
        cell end = map->teleporters.items[i / 2].ends[i % 2];
        if (!tilemap_contains(map, end) || map->kinds[tilemap_index(map, end)] != CELL_TELEPORTER)
            return FAIL(why, "%d, %d is in a pair, but is no teleporter", end.x, end.y);
    }
    return true;
}

static bool check_markers(const tilemap *map, problem *why) {
    if (map->markers.count > MAP_MARKERS_MAX)
        return FAIL(why, "the map has %d markers, and the most is %d", map->markers.count,
                    MAP_MARKERS_MAX);
    for (int i = 0; i < map->markers.count; i++) {
        const map_marker *marker = &map->markers.items[i];
        cell_box box = marker->cells;
        if ((unsigned)marker->kind >= MARKER_KIND_COUNT || (unsigned)marker->team > MAP_TEAMS_MAX)
            return FAIL(why, "the marker at %d, %d has an unknown kind or team", box.min.x,
                        box.min.y);
        if (!tilemap_contains(map, box.min) || !tilemap_contains(map, box.max) ||
            cell_box_is_empty(box))
            return FAIL(why, "the %s from %d, %d to %d, %d is not a box of cells on the map",
                        marker_names[marker->kind], box.min.x, box.min.y, box.max.x, box.max.y);
    }
    return true;
}

bool tilemap_check(const tilemap *map, problem *why) {
    if (!check_teleporters(map, why) || !check_kinds(map, why))
        return false;
    if (!tilemap_has_floor(map))
        return FAIL(why, "the map has no floor; floor cells are written with '_', as in 3_1");
    return check_places(map, &map->spawns, why) && check_places(map, &map->pickup_spots, why) &&
           check_markers(map, why);
}
