#include "client/bot/welcome_json.h"

#include "client/bot/json_parts.h"
#include "client/bot/view_fields.h"
#include "common/map/teleporters.h"

static const char symbols[] = {
    [CELL_FLOOR] = '.',         [CELL_WALL] = '#',           [CELL_PIT] = 'o',
    [CELL_CRATE] = 'c',         [CELL_BARREL] = 'b',         [CELL_CONVEYOR_UP] = '^',
    [CELL_CONVEYOR_DOWN] = 'v', [CELL_CONVEYOR_RIGHT] = '>', [CELL_CONVEYOR_LEFT] = '<',
    [CELL_STEAM] = '~',         [CELL_TELEPORTER] = 't'};
_Static_assert(sizeof symbols == CELL_STORED_KIND_COUNT, "each kind that a map stores has one");

/* A welcome lasts, and broken cover comes back, so it shows every cell whole. */
static void add_cells(cJSON *object, const tilemap *map) {
    cJSON *rows = cJSON_AddArrayToObject(object, "rows");
    cJSON *cells = cJSON_AddArrayToObject(object, "cells");
    char blocked[MAP_SIZE_MAX + 1] = "", kinds[MAP_SIZE_MAX + 1] = "";
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            cell_kind whole = cell_kinds[tilemap_kind(map, (cell){x, y})].whole;
            blocked[x] = cell_kind_has(whole, CELL_BLOCKS_WALKING) ? '1' : '0';
            kinds[x] = symbols[whole == CELL_DOOR ? CELL_WALL : whole];
        }
        cJSON_AddItemToArray(rows, cJSON_CreateString(blocked));
        cJSON_AddItemToArray(cells, cJSON_CreateString(kinds));
    }
    cJSON *legend = cJSON_AddObjectToObject(object, "legend");
    for (int kind = 0; kind < CELL_STORED_KIND_COUNT; kind++)
        cJSON_AddStringToObject(legend, (char[]){symbols[kind], 0}, cell_kinds[kind].name);
}

static void add_teleporters(cJSON *list, const tilemap *map) {
    teleporters found;
    teleporters_list(map, &found);
    for (int i = 0; i < found.count; i += 2) {
        cJSON *ends = cJSON_CreateArray();
        cJSON_AddItemToArray(ends, pair_of(found.ends[i]));
        cJSON_AddItemToArray(ends, pair_of(found.ends[i + 1]));
        cJSON_AddItemToArray(list, ends);
    }
}

static void describe_marker(cJSON *object, orbyard_marker marker) {
    cJSON_AddStringToObject(object, "kind", marker.kind);
    cJSON_AddStringToObject(object, "team", marker.team);
    cJSON_AddStringToObject(object, "label", marker.label);
    add_number(object, "x", marker.x);
    add_number(object, "y", marker.y);
    add_number(object, "width", marker.width);
    add_number(object, "height", marker.height);
}

static void describe_map(cJSON *object, const tilemap *map) {
    cJSON_AddStringToObject(object, "title", map->title);
    add_number(object, "width", map->width);
    add_number(object, "height", map->height);
    add_cells(object, map);
    add_teleporters(cJSON_AddArrayToObject(object, "teleporters"), map);
    cJSON *markers = cJSON_AddArrayToObject(object, "markers");
    for (int i = 0; i < map->markers.count; i++)
        describe_marker(append_object(markers), view_fields_of_marker(&map->markers.items[i]));
}

static void describe_gun(cJSON *object, const orbyard_gun *gun) {
    cJSON_AddStringToObject(object, "kind", gun->kind);
    add_number(object, "count", gun->count);
    add_number(object, "spread", gun->spread);
    add_number(object, "damage", gun->damage);
    add_number(object, "speed", gun->speed);
    add_number(object, "range", gun->range);
    add_number(object, "radius", gun->radius);
    add_number(object, "shove", gun->shove);
}

static void describe_chassis(cJSON *object, const orbyard_chassis *chassis) {
    add_number(object, "max_hp", chassis->max_hp);
    add_number(object, "speed", chassis->speed);
    add_number(object, "reload", chassis->reload);
    add_number(object, "aim_time", chassis->aim_time);
    add_number(object, "dash_shove", chassis->dash_shove);
    cJSON_AddStringToObject(object, "best_action", chassis->best_action);
    describe_gun(cJSON_AddObjectToObject(object, "plain"), chassis->plain);
    describe_gun(cJSON_AddObjectToObject(object, "charged"), chassis->charged);
}

cJSON *welcome_json(const view *view, bool lockstep) {
    cJSON *welcome = create_object("welcome");
    if (view->own.standing.id)
        add_number(welcome, "id", view->own.standing.id);
    add_number(welcome, "tick_hz", TICK_HZ);
    cJSON_AddBoolToObject(welcome, "lockstep", lockstep);
    cJSON_AddStringToObject(welcome, "mode", view->mode->name);
    describe_map(cJSON_AddObjectToObject(welcome, "map"), &view->terrain->map);
    cJSON *values = cJSON_AddObjectToObject(welcome, "rules");
    for (int i = 0; i < RULE_COUNT; i++)
        add_number(values, rules_name(i), rules_value(view->rules, i));
    cJSON *all_chassis = cJSON_AddObjectToObject(welcome, "chassis");
    for (int i = 0; i < CHASSIS_COUNT; i++) {
        chassis_fields fields;
        view_fields_of_chassis(&fields, i, view->rules);
        describe_chassis(cJSON_AddObjectToObject(all_chassis, chassis_names[i]), &fields.chassis);
    }
    cJSON *modules = cJSON_AddObjectToObject(welcome, "modules");
    for (int i = 0; i < MODULE_COUNT; i++)
        cJSON_AddStringToObject(modules, module_names[i], module_defs[i].line);
    return welcome;
}
