#include "server/script/api/arguments.h"

#include <math.h>

#include "common/base/text.h"
#include "server/script/language/ordering.h"

enum { PLACE_LIMIT = 100000, LISTED_NAMES_MAX = 12 };

world *world_to_read(lua_State *lua, double work) {
    world *world = vm_of(lua)->world;
    if (!world)
        vm_fail(lua, "there is no round while the file loads; do this in a hook such as "
                     "mode.on_begin");
    vm_charge(lua, work);
    return world;
}

world *world_to_change(lua_State *lua, double work) {
    if (vm_of(lua)->question)
        vm_fail(lua, "mode.%s may look at the world and use state, but change nothing else",
                vm_of(lua)->question);
    return world_to_read(lua, work);
}

static _Noreturn void fail_type(lua_State *lua, int index, const char *what, const char *wanted) {
    lua_Debug call;
    if (index == 1 && !lua_isstring(lua, 1) && !lua_islightuserdata(lua, 1) &&
        lua_getstack(lua, 0, &call) && lua_getinfo(lua, "n", &call) &&
        strcmp(call.namewhat, "method") == 0)
        vm_fail(lua, "call %.40s with a dot, and not a colon", call.name);
    vm_fail(lua, "%s must be %s, and is %s%s", what, wanted,
            lua_isnoneornil(lua, index) ? "" : "a ",
            lua_isnoneornil(lua, index)       ? "nil"
            : lua_islightuserdata(lua, index) ? "thing"
                                              : luaL_typename(lua, index));
}

double argument_number(lua_State *lua, int index, double low, double high, const char *what) {
    if (lua_type(lua, index) != LUA_TNUMBER)
        fail_type(lua, index, what, "a number");
    double number = lua_tonumber(lua, index);
    if (isnan(number))
        vm_fail(lua, "%s is not a number (NaN), as 0/0 is not", what);
    if (number < low || number > high)
        vm_fail(lua, "%s must be from %.10g to %.10g, and is %.10g", what, low, high, number);
    return number;
}

int32_t argument_whole(lua_State *lua, int index, int32_t low, int32_t high, const char *what) {
    return (int32_t)floor(argument_number(lua, index, low, high, what) + 0.5);
}

int32_t argument_ticks(lua_State *lua, int index, double most, const char *what) {
    double seconds = argument_number(lua, index, 0, most, what);
    return int_max((int32_t)(seconds * TICK_HZ + 0.5), seconds > 0);
}

bool argument_boolean(lua_State *lua, int index, const char *what) {
    if (!lua_isboolean(lua, index))
        fail_type(lua, index, what, "true or false");
    return lua_toboolean(lua, index);
}

void argument_text(lua_State *lua, int index, char *text, size_t capacity, const char *what) {
    if (!lua_isstring(lua, index))
        fail_type(lua, index, what, "a string");
    size_t size;
    const char *raw = lua_tolstring(lua, index, &size);
    vm_charge(lua, 2.0 * (double)size);
    memset(text, 0, capacity);
    text_clean(text, capacity, raw);
}

static const char *name_of_row(const void *rows, size_t row_size, int index) {
    return *(const char *const *)((const char *)rows + (size_t)index * row_size);
}

int argument_row(lua_State *lua, int index, const void *rows, size_t row_size, int count,
                 const char *what) {
    if (lua_type(lua, index) != LUA_TSTRING)
        fail_type(lua, index, what, "a string");
    name_guess guess = {.typed = lua_tostring(lua, index)};
    for (int i = 0; i < count; i++)
        if (strcmp(name_of_row(rows, row_size, i), guess.typed) == 0)
            return i;
    char names[256] = "";
    for (int i = 0; i < count; i++) {
        name_guess_offer(&guess, name_of_row(rows, row_size, i));
        text_append(names, sizeof names, "%s%s", i ? ", " : "", name_of_row(rows, row_size, i));
    }
    vm_charge(lua, 100.0 * count);
    if (!guess.nearest && count > 0 && count <= LISTED_NAMES_MAX)
        vm_fail(lua, "there is no %s '%.40s', only %s", what, guess.typed, names);
    vm_fail_unknown(lua, &guess, what);
}

void argument_options(lua_State *lua, int index, const char *const *names) {
    index = lua_absindex(lua, index);
    bool are_given = !lua_isnoneornil(lua, index);
    int count = 0;
    while (names[count])
        count++;
    if (are_given && !lua_istable(lua, index))
        fail_type(lua, index, "the options", "a table");
    if (are_given) {
        for (int i = 1, keys = ordering_push_keys(lua, index); i <= keys; i++) {
            lua_rawgeti(lua, -1, i);
            ARGUMENT_ROW(lua, -1, names, count, "option");
            lua_pop(lua, 1);
        }
        lua_pop(lua, 1);
    }
    for (int i = 0; i < count; i++)
        if (are_given)
            lua_getfield(lua, index, names[i]);
        else
            lua_pushnil(lua);
}

entity *argument_thing(lua_State *lua, int index, const char *what) {
    const world *world = world_to_read(lua, 0);
    entity_id id = vm_to_thing(lua, index);
    if (!id)
        fail_type(lua, index, what, "a thing, such as a player");
    return id_pool_has(&world->entity_ids, id)
               ? &world->entities[id_pool_slot(&world->entity_ids, id)]
               : NULL;
}

entity *argument_optional_thing(lua_State *lua, int index, const char *what) {
    return lua_isnoneornil(lua, index) ? NULL : argument_thing(lua, index, what);
}

static double coordinate(lua_State *lua, int table, const char *name, int number) {
    if (lua_getfield(lua, table, name) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_geti(lua, table, number);
    }
    double value = argument_number(lua, -1, -PLACE_LIMIT, PLACE_LIMIT,
                                   number == 1 ? "a place's x" : "a place's y");
    lua_pop(lua, 1);
    return value;
}

place argument_place(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    if (lua_istable(lua, index)) {
        double x = coordinate(lua, index, "x", 1);
        return (place){x, coordinate(lua, index, "y", 2)};
    }
    if (!lua_islightuserdata(lua, index))
        fail_type(lua, index, "a place", "a thing or a table such as {x = 3, y = 4}");
    const entity *thing = argument_thing(lua, index, "a place");
    if (!thing)
        vm_fail(lua, "this thing has gone, and so is nowhere; look at its .exists first");
    return (place){cells_of(thing->pose.position.x), cells_of(thing->pose.position.y)};
}

vec2 argument_position(lua_State *lua, int index) {
    const tilemap *map = world_map(world_to_read(lua, 0));
    place at = argument_place(lua, index);
    return (vec2){int_clamp(fixed_of(at.x), 0, map->width * FIXED_ONE - 1),
                  int_clamp(fixed_of(at.y), 0, map->height * FIXED_ONE - 1)};
}

int32_t argument_team(lua_State *lua, int index) {
    const mode_info *info = &vm_of(lua)->script->mode.info;
    const char *names[TEAMS_MAX];
    if (lua_isnoneornil(lua, index))
        return TEAM_NONE;
    if (info->teams == 0)
        vm_fail(lua, "this mode has no teams; name them as in mode.teams = {\"Red\", \"Blue\"}");
    for (int i = 0; i < info->teams; i++)
        names[i] = info->team_titles[i];
    return TEAM_A + ARGUMENT_ROW(lua, index, names, info->teams, "team");
}

void push_place(lua_State *lua, vec2 position) {
    lua_createtable(lua, 0, 2);
    lua_pushnumber(lua, cells_of(position.x));
    lua_setfield(lua, -2, "x");
    lua_pushnumber(lua, cells_of(position.y));
    lua_setfield(lua, -2, "y");
}

void push_team(lua_State *lua, int32_t team) {
    if (is_player_team(team))
        vm_push_text(lua, vm_of(lua)->script->mode.info.team_titles[team - TEAM_A]);
    else
        lua_pushnil(lua);
}

void push_number(lua_State *lua, double number) {
    if (number == floor(number) && fabs(number) <= INT32_MAX)
        lua_pushinteger(lua, (lua_Integer)number);
    else
        lua_pushnumber(lua, number);
}
