#include "server/script/api/game_map.h"

#include <math.h>

#include "common/game/sweep.h"
#include "common/map/path.h"
#include "server/game/building.h"
#include "server/script/api/arguments.h"
#include "server/script/api/fields.h"

static cell argument_cell(lua_State *lua, int index) {
    place at = argument_place(lua, index);
    return (cell){(int32_t)floor(at.x), (int32_t)floor(at.y)};
}

static int read_cell(lua_State *lua) {
    const world *world = world_to_read(lua, 10);
    cell_kind kind = tilemap_kind(world_map(world), argument_cell(lua, 1));
    bool is_gone = kind == CELL_CRATE_BROKEN || kind == CELL_BARREL_BROKEN;
    vm_push_text(lua, cell_kinds[is_gone ? CELL_FLOOR : cell_kinds[kind].whole].name);
    return 1;
}

static int set_cell(lua_State *lua) {
    world *world = world_to_change(lua, 0);
    const tilemap *map = world_map(world);
    cell at = argument_cell(lua, 1);
    int kind = ARGUMENT_ROW(lua, 2, cell_kinds, CELL_TELEPORTER, "kind of cell");
    if (!tilemap_contains(map, at))
        vm_fail(lua, "%d, %d is off the map, which is %d by %d cells", at.x, at.y, map->width,
                map->height);
    vm_charge(lua, building_work(world, (cell_box){at, at}));
    fields_require_room(lua, building_fill(world, (cell_box){at, at}, (cell_kind)kind));
    return 0;
}

static int distance(lua_State *lua) {
    place from = argument_place(lua, 1), to = argument_place(lua, 2);
    vm_charge(lua, 10);
    lua_pushnumber(lua,
                   sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y)));
    return 1;
}

static int sees(lua_State *lua) {
    vec2 from = argument_position(lua, 1), to = argument_position(lua, 2);
    const world *world = world_to_read(lua, 10 + 2 * cells_of(vec2_distance(from, to)));
    lua_pushboolean(lua, sweep_in_sight(world_map(world), from, to));
    return 1;
}

static int find_path(lua_State *lua) {
    world *world = world_to_read(lua, 100);
    cell from = cell_at(argument_position(lua, 1)), to = cell_at(argument_position(lua, 2));
    path found = {.result = PATH_NO_ROUTE};
    if (!tilemap_blocks_walking(world_map(world), from) &&
        !tilemap_blocks_walking(world_map(world), to))
        found = path_find(world->finder, world->terrain,
                          &(path_query){from, to, .max_visits = PATH_VISITS_PROMPT});
    vm_charge(lua, 2.0 * found.visits + 10.0 * found.count);
    if (found.result != PATH_FOUND) {
        lua_pushnil(lua);
        return 1;
    }
    lua_createtable(lua, found.count - 1, 0);
    for (int i = 1; i < found.count; i++) {
        push_place(lua, cell_centre(found.cells[i]));
        lua_rawseti(lua, -2, i);
    }
    return 1;
}

static int random_place(lua_State *lua) {
    world *world = world_to_read(lua, 50);
    cell at = regions_random_cell(&world->terrain->regions, &world->rng);
    push_place(lua, building_open_place(world, cell_centre(at)));
    return 1;
}

/* Adds to the list that is on top of the stack. */
static void list_mark(lua_State *lua, const map_marker *mark) {
    cell_box cells = mark->cells;
    vm_charge(lua, 30);
    push_place(lua,
               vec2_scale(vec2_add(cell_centre(cells.min), cell_centre(cells.max)), FIXED_HALF));
    lua_pushinteger(lua, cells.max.x - cells.min.x + 1);
    lua_setfield(lua, -2, "width");
    lua_pushinteger(lua, cells.max.y - cells.min.y + 1);
    lua_setfield(lua, -2, "height");
    lua_pushstring(lua, *mark->label ? mark->label : NULL);
    lua_setfield(lua, -2, "name");
    push_team(lua, mark->team <= vm_of(lua)->script->mode.info.teams ? mark->team : TEAM_NONE);
    lua_setfield(lua, -2, "team");
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

static void list_letters(lua_State *lua, char letter) {
    const script_def *script = vm_of(lua)->script;
    int area = script->drawing_width * script->drawing_height;
    vm_charge(lua, area / 16.0);
    for (int i = 0; i < area; i++) {
        cell at = {i % script->drawing_width, i / script->drawing_width};
        if (script->drawing[i] == letter)
            list_mark(lua, &(map_marker){.cells = {at, at}});
    }
}

static int marks(lua_State *lua) {
    enum { SPAWNS = MARKER_KIND_COUNT, PICKUP_SPOTS, NAME_COUNT };
    const tilemap *map = world_map(world_to_read(lua, 50));
    const char *names[NAME_COUNT] = {[SPAWNS] = "spawn", [PICKUP_SPOTS] = "pickup"};
    memcpy((void *)names, (const void *)marker_names, sizeof marker_names);
    lua_settop(lua, 1);
    lua_newtable(lua);
    if (lua_type(lua, 1) == LUA_TSTRING && lua_rawlen(lua, 1) == 1) {
        list_letters(lua, *lua_tostring(lua, 1));
        return 1;
    }
    int named = ARGUMENT_ROW(lua, 1, names, NAME_COUNT, "kind of mark");
    const cell_list *cells = named == SPAWNS ? &map->spawns : &map->pickup_spots;
    for (int i = 0; named >= SPAWNS && i < cells->count; i++)
        list_mark(lua, &(map_marker){.cells = {cells->items[i], cells->items[i]}});
    for (int i = 0; i < map->markers.count; i++)
        if ((int)map->markers.items[i].kind == named)
            list_mark(lua, &map->markers.items[i]);
    return 1;
}

const luaL_Reg game_map_functions[] = {
    {"cell", read_cell}, {"set_cell", set_cell},         {"distance", distance}, {"sees", sees},
    {"path", find_path}, {"random_place", random_place}, {"marks", marks},       {0}};
