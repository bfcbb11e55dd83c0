#include "common/replay/chapter.h"

#include <assert.h>

#include "common/base/text.h"
#include "common/picture/tileset.h"
#include "common/program/json.h"
#include "common/replay/byte_stream.h"
#include "common/replay/upgrade.h"

static const char *const tileset_names[TILESET_KIND_COUNT] = {"fitted", "builtin", "custom"};

static_assert(TILE_INDEX_MAX == 4095 && TILE_FLIP_H == 1 << 24 && TILE_FLIP_V == 1 << 25 &&
                  TILE_FLIP_D == 1 << 26 && TILE_PRESENT == 1 << 27,
              "this is how the format stores a tile: convert to it");

static void describe_places(cJSON *json, const char *key, const cell_list *places) {
    cJSON *list = cJSON_AddArrayToObject(json, key);
    for (const cell *at = places->items; at && at < places->items + places->count; at++)
        cJSON_AddItemToArray(list, cJSON_CreateIntArray((int[]){at->x, at->y}, 2));
}

static cJSON *describe_two_cells(cell a, cell b) {
    return cJSON_CreateIntArray((int[]){a.x, a.y, b.x, b.y}, 4);
}

static void describe_features(cJSON *json, const tilemap *map) {
    cJSON *pairs = cJSON_AddArrayToObject(json, "teleporters");
    for (int i = 0; i < map->teleporters.count; i++) {
        const cell *ends = map->teleporters.items[i].ends;
        cJSON_AddItemToArray(pairs, describe_two_cells(ends[0], ends[1]));
    }
    cJSON *markers = cJSON_AddArrayToObject(json, "markers");
    for (int i = 0; i < map->markers.count; i++) {
        const map_marker *marker = &map->markers.items[i];
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "kind", marker_names[marker->kind]);
        cJSON_AddNumberToObject(object, "team", marker->team);
        cJSON_AddItemToObject(object, "cells",
                              describe_two_cells(marker->cells.min, marker->cells.max));
        cJSON_AddStringToObject(object, "label", marker->label);
        cJSON_AddItemToArray(markers, object);
    }
}

static void describe_map(cJSON *json, const tilemap *map) {
    cJSON_AddStringToObject(json, "title", map->title);
    cJSON_AddNumberToObject(json, "width", map->width);
    cJSON_AddNumberToObject(json, "height", map->height);
    cJSON_AddStringToObject(json, "tileset", tileset_names[map->tileset]);
    cJSON_AddNumberToObject(json, "tile_size", map->tile_size);
    if (map->sprites_png.size > 0) {
        cJSON_AddNumberToObject(json, "sprite_size", map->sprite_size);
        cJSON_AddNumberToObject(json, "sprite_bytes", (double)map->sprites_png.size);
    }
    cJSON *layers = cJSON_AddArrayToObject(json, "layers");
    for (int i = 0; i < map->layer_count; i++)
        cJSON_AddItemToArray(layers, cJSON_CreateString(layer_role_names[map->layers[i].role]));
    describe_places(json, "spawns", &map->spawns);
    describe_places(json, "pickup_spots", &map->pickup_spots);
    describe_features(json, map);
}

#define MODE_TEXT(member)                                                                          \
    { #member, offsetof(mode_info, member), sizeof((mode_info *)0)->member }
static const struct {
    const char *key;
    size_t offset, size;
} mode_texts[] = {MODE_TEXT(title), MODE_TEXT(goal), MODE_TEXT(start_call), MODE_TEXT(out_notice),
                  MODE_TEXT(music)};
static const char *const counter_names[] = {"clock", "leaders", "teams",
                                            "waves", "score",   "invitation"};
static_assert((1 << COUNT_OF(counter_names)) - 1 == COUNTERS_ALL, "name the new counter");

static void describe_mode(cJSON *json, const mode_info *mode) {
    for (int i = 0; i < COUNT_OF(mode_texts); i++)
        cJSON_AddStringToObject(json, mode_texts[i].key, (const char *)mode + mode_texts[i].offset);
    cJSON_AddNumberToObject(json, "teams", mode->teams);
    cJSON_AddBoolToObject(json, "one_life", mode->one_life);
    cJSON_AddBoolToObject(json, "plays_for_goal", mode->plays_for_goal);
    cJSON *titles = cJSON_AddArrayToObject(json, "team_titles");
    for (int i = 0; i < mode->teams; i++)
        cJSON_AddItemToArray(titles, cJSON_CreateString(mode->team_titles[i]));
    cJSON *counters = cJSON_AddArrayToObject(json, "counters");
    for (int i = 0; i < COUNT_OF(counter_names); i++)
        if (mode->counters & 1 << i)
            cJSON_AddItemToArray(counters, cJSON_CreateString(counter_names[i]));
}

cJSON *chapter_describe(const replay_chapter *chapter) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "mode", chapter->mode.name);
    describe_mode(cJSON_AddObjectToObject(json, "mode_info"), &chapter->mode);
    cJSON *values = cJSON_AddObjectToObject(json, "rules");
    for (int i = 0; i < RULE_COUNT; i++)
        cJSON_AddNumberToObject(values, rules_name(i), rules_raw(&chapter->rules, i));
    describe_map(cJSON_AddObjectToObject(json, "map"), &chapter->terrain->map);
    return json;
}

static size_t grid_size(const tilemap *map, int layer_count) {
    return (size_t)tilemap_area(map) * (1 + (size_t)layer_count * sizeof(tile));
}

bytes chapter_grid(const tilemap *map) {
    size_t size = grid_size(map, map->layer_count);
    bytes grid = {NEW_ARRAY(uint8_t, size), size};
    memcpy(grid.data, map->kinds, (size_t)tilemap_area(map));
    uint8_t *next = grid.data + tilemap_area(map);
    for (const map_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        for (int i = 0; i < tilemap_area(map); i++, next += sizeof(tile))
            little_endian_put(next, layer->tiles[i]);
    return grid;
}

bytes chapter_images(const tilemap *map) {
    size_t first = map->tileset == TILESET_CUSTOM ? map->tileset_png.size : 0;
    bytes images = {NEW_ARRAY(uint8_t, first + map->sprites_png.size),
                    first + map->sprites_png.size};
    if (first > 0)
        memcpy(images.data, map->tileset_png.data, first);
    if (map->sprites_png.size > 0)
        memcpy(images.data + first, map->sprites_png.data, map->sprites_png.size);
    return images;
}

/* Returns -1 if the item is not a number. */
static int number_of(const cJSON *item) {
    return cJSON_IsNumber(item) ? item->valueint : -1;
}

static mode_info read_mode(const char *name, const cJSON *json) {
    if (!json)
        return upgrade_mode(name);
    mode_info mode = {.teams =
                          int_clamp(number_of(cJSON_GetObjectItem(json, "teams")), 0, TEAMS_MAX)};
    text_clean(mode.name, sizeof mode.name, name);
    for (int i = 0; i < COUNT_OF(mode_texts); i++)
        text_clean((char *)&mode + mode_texts[i].offset, mode_texts[i].size,
                   json_text(cJSON_GetObjectItem(json, mode_texts[i].key)));
    mode.one_life = cJSON_IsTrue(cJSON_GetObjectItem(json, "one_life"));
    mode.plays_for_goal = cJSON_IsTrue(cJSON_GetObjectItem(json, "plays_for_goal"));
    for (int i = 0; i < mode.teams; i++)
        text_clean(mode.team_titles[i], sizeof mode.team_titles[i],
                   json_text(cJSON_GetArrayItem(cJSON_GetObjectItem(json, "team_titles"), i)));
    const cJSON *counters = cJSON_GetObjectItem(json, "counters"), *each;
    cJSON_ArrayForEach(each, counters) {
        for (int i = 0; i < COUNT_OF(counter_names); i++)
            mode.counters |= (strcmp(json_text(each), counter_names[i]) == 0) << i;
    }
    return mode;
}

void chapter_read_rules(const cJSON *json, replay_chapter *chapter) {
    chapter->mode = read_mode(json_text(cJSON_GetObjectItem(json, "mode")),
                              cJSON_GetObjectItem(json, "mode_info"));
    chapter->rules = rules_default();
    const cJSON *values = cJSON_GetObjectItem(json, "rules");
    for (int i = 0; i < RULE_COUNT; i++)
        rules_set_raw(&chapter->rules, i, number_of(cJSON_GetObjectItem(values, rules_name(i))));
}

static bool read_size(const cJSON *json, const char *key, int most, int *size, problem *why) {
    *size = number_of(cJSON_GetObjectItem(json, key));
    return (*size >= 1 && *size <= most) || FAIL(why, "its %s is not from 1 to %d", key, most);
}

static cell cell_of(const cJSON *numbers, int first) {
    return (cell){number_of(cJSON_GetArrayItem(numbers, first)),
                  number_of(cJSON_GetArrayItem(numbers, first + 1))};
}

/* A marker of a kind that this release lacks is left out. */
static void read_features(const cJSON *json, tilemap *map) {
    const cJSON *pairs = cJSON_GetObjectItem(json, "teleporters"), *each;
    cJSON_ArrayForEach(each, pairs) {
        LIST_PUSH(map->teleporters, (teleporter_pair){{cell_of(each, 0), cell_of(each, 2)}});
    }
    const cJSON *markers = cJSON_GetObjectItem(json, "markers");
    cJSON_ArrayForEach(each, markers) {
        const cJSON *cells = cJSON_GetObjectItem(each, "cells");
        int kind;
        if (!TEXT_TO_ROW(json_text(cJSON_GetObjectItem(each, "kind")), marker_names,
                         MARKER_KIND_COUNT, &kind, &(problem){""}))
            continue;
        map_marker marker = {(marker_kind)kind, number_of(cJSON_GetObjectItem(each, "team")),
                             .cells = {cell_of(cells, 0), cell_of(cells, 2)}};
        text_clean(marker.label, sizeof marker.label,
                   json_text(cJSON_GetObjectItem(each, "label")));
        LIST_PUSH(map->markers, marker);
    }
}

static bool read_places(const cJSON *list, cell_list *places, problem *why) {
    if (cJSON_GetArraySize(list) > MAP_PLACES_MAX)
        return FAIL(why, "it has more than %d places of one kind", MAP_PLACES_MAX);
    const cJSON *pair;
    cJSON_ArrayForEach(pair, list) {
        LIST_PUSH(*places, cell_of(pair, 0));
    }
    return true;
}

static bool read_cells(const cJSON *roles, bytes grid, tilemap *map, problem *why) {
    int count = cJSON_GetArraySize(roles), area = tilemap_area(map);
    if (count < 1 || count > MAP_LAYERS_MAX || grid.size != grid_size(map, count))
        return FAIL(why, "its map's cells do not fit its size and layers");
    map->kinds = bytes_copy(grid.data, (size_t)area).data;
    const uint8_t *next = grid.data + area;
    for (int number = 0; number < count; number++) {
        int role = ROLE_DETAILS;
        TEXT_TO_ROW(json_text(cJSON_GetArrayItem(roles, number)), layer_role_names, ROLE_COUNT,
                    &role, why);
        if ((role == ROLE_GROUND) != (number == 0))
            return FAIL(why, "its map's first layer, and no other, must be the ground");
        tile *tiles = NEW_ARRAY(tile, area);
        map->layers[map->layer_count++] = (map_layer){(layer_role)role, tiles};
        for (int i = 0; i < area; i++, next += sizeof(tile))
            tiles[i] = little_endian_get(next);
    }
    return true;
}

bool chapter_read_map(const cJSON *json, bytes grid, bytes images, tilemap *map, problem *why) {
    json = cJSON_GetObjectItem(json, "map");
    int kind = TILESET_FITTED;
    TEXT_TO_ROW(json_text(cJSON_GetObjectItem(json, "tileset")), tileset_names, TILESET_KIND_COUNT,
                &kind, why);
    *map = (tilemap){.tileset = (tileset_kind)kind};
    int sprite_bytes = number_of(cJSON_GetObjectItem(json, "sprite_bytes"));
    if (sprite_bytes > 0 && (size_t)sprite_bytes <= images.size) {
        images.size -= (size_t)sprite_bytes;
        map->sprites_png = bytes_copy(images.data + images.size, (size_t)sprite_bytes);
        map->sprite_size = number_of(cJSON_GetObjectItem(json, "sprite_size"));
    }
    if (kind == TILESET_CUSTOM)
        map->tileset_png = bytes_copy(images.data, images.size);
    text_clean(map->title, sizeof map->title, json_text(cJSON_GetObjectItem(json, "title")));
    read_features(json, map);
    return read_size(json, "width", MAP_SIZE_MAX, &map->width, why) &&
           read_size(json, "height", MAP_SIZE_MAX, &map->height, why) &&
           read_size(json, "tile_size", TILE_SIZE_MAX, &map->tile_size, why) &&
           read_cells(cJSON_GetObjectItem(json, "layers"), grid, map, why) &&
           read_places(cJSON_GetObjectItem(json, "spawns"), &map->spawns, why) &&
           read_places(cJSON_GetObjectItem(json, "pickup_spots"), &map->pickup_spots, why) &&
           tilemap_check(map, why) && tileset_check_layers(map, why);
}
