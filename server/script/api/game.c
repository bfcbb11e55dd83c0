#include "server/script/api/game.h"

#include <math.h>

#include "server/script/api/arguments.h"
#include "server/script/api/fields.h"
#include "server/script/api/game_map.h"
#include "server/script/api/game_things.h"
#include "server/script/api/game_words.h"
#include "server/script/api/methods.h"
#include "server/script/api/tables.h"
#include "server/script/language/constants.h"
#include "server/script/language/state.h"
#include "server/script/language/timers.h"

enum { SECONDS_MAX = 86400 };

static int add_timer(lua_State *lua, bool repeats) {
    world_to_read(lua, 100);
    int32_t ticks = int_max(argument_ticks(lua, 1, SECONDS_MAX, "the time"), 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    timers_add(lua, 2, ticks, repeats);
    return 0;
}

static int after(lua_State *lua) {
    return add_timer(lua, false);
}

static int every(lua_State *lua) {
    return add_timer(lua, true);
}

static int set_forbidden(lua_State *lua, bool forbids) {
    world *world = world_to_change(lua, 10);
    int32_t abilities = argument_abilities(lua, 1), added = forbids ? abilities : 0;
    vm_charge(lua, world->match.players);
    world->forbidden = (world->forbidden & ~abilities) | added;
    for (int i = 0; i < world->match.players; i++) {
        body *body = &world_player(world, i)->body;
        body_forbid(body, (body->forbidden & ~abilities) | added);
    }
    return 0;
}

static int forbid(lua_State *lua) {
    return set_forbidden(lua, true);
}

static int allow(lua_State *lua) {
    return set_forbidden(lua, false);
}

/* The first verdict stands. */
static int decide(lua_State *lua, outcome verdict) {
    world *world = world_to_change(lua, 10);
    if (world->match.phase == PHASE_PLAYING && world->verdict.kind == OUTCOME_UNDECIDED)
        world->verdict = verdict;
    return 0;
}

static int win(lua_State *lua) {
    if (!lua_islightuserdata(lua, 1)) {
        int32_t team = argument_team(lua, 1);
        if (team == TEAM_NONE && !mode_is_cooperative(&vm_of(lua)->script->mode.info))
            vm_fail(lua, "game.win needs the player or the team that has won");
        return decide(lua, (outcome){OUTCOME_WON, .team = team ? team : TEAM_A});
    }
    const entity *winner = argument_thing(lua, 1, "the winner");
    if (winner && !entity_is_player(winner))
        vm_fail(lua, "only a player or a team can win");
    return decide(lua, winner ? (outcome){OUTCOME_WON, .player = winner->id}
                              : (outcome){.kind = OUTCOME_ENDED});
}

static int draw(lua_State *lua) {
    return decide(lua, (outcome){.kind = OUTCOME_DRAW});
}

static int lose(lua_State *lua) {
    return decide(lua, (outcome){.kind = OUTCOME_LOST});
}

typedef enum game_value { TIME, TIME_LEFT, PHASE, WIDTH, HEIGHT, VALUE_COUNT } game_value;
static const char *const value_names[VALUE_COUNT] = {"time", "time_left", "phase", "width",
                                                     "height"};

/* The table of functions is at index 1, and lacks the key. */
static game_value find_value(lua_State *lua) {
    name_guess guess = {.typed = vm_key_name(lua, 2)};
    for (int i = 0; i < VALUE_COUNT; i++)
        if (strcmp(guess.typed, value_names[i]) == 0)
            return (game_value)i;
    for (int i = 0; i < VALUE_COUNT; i++)
        name_guess_offer(&guess, value_names[i]);
    vm_offer_keys(lua, &guess, 1);
    vm_fail(lua, "there is no game.%.40s%s", guess.typed, name_guess_hint(&guess, "game.").text);
}

static int read_value(lua_State *lua) {
    game_value wanted = find_value(lua);
    const world *world = world_to_read(lua, 4);
    switch (wanted) {
    case TIME: lua_pushnumber(lua, (double)world->play_ticks / TICK_HZ); break;
    case TIME_LEFT:
        lua_pushnumber(lua, world->phase_ticks ? (double)world->phase_ticks / TICK_HZ : INFINITY);
        break;
    case PHASE: vm_push_text(lua, phase_names[world->match.phase]); break;
    case WIDTH: lua_pushinteger(lua, world_map(world)->width); break;
    default: lua_pushinteger(lua, world_map(world)->height);
    }
    return 1;
}

/* Two ticks are the least in which `on_time_up` is still called. */
static int write_value(lua_State *lua) {
    if (strcmp(vm_key_name(lua, 2), value_names[TIME_LEFT]) != 0)
        vm_fail(lua, "game.%.40s cannot be set; keep your own values in state",
                vm_key_name(lua, 2));
    world *world = world_to_change(lua, 4);
    int32_t ticks = lua_tonumber(lua, 3) == INFINITY
                        ? 0
                        : int_max(argument_ticks(lua, 3, SECONDS_MAX, "time_left"), 2);
    if (world->match.phase == PHASE_PLAYING)
        world->phase_ticks = ticks;
    return 0;
}

void game_open(lua_State *lua) {
    static const luaL_Reg round_functions[] = {
        {"after", after}, {"every", every}, {"forbid", forbid}, {"allow", allow},
        {"win", win},     {"draw", draw},   {"lose", lose},     {0}};
    tables_open(lua);
    fields_open(lua, thing_methods);
    luaL_newlib(lua, round_functions);
    luaL_setfuncs(lua, game_thing_functions, 0);
    luaL_setfuncs(lua, game_map_functions, 0);
    luaL_setfuncs(lua, game_word_functions, 0);
    tables_push_rules(lua, 0);
    lua_setfield(lua, -2, "rules");
    tables_push_scores(lua);
    lua_setfield(lua, -2, "scores");
    constants_wrap(lua, read_value, write_value);
    lua_setfield(lua, -2, "game");

    tables_push_settings(lua);
    lua_setfield(lua, -2, "settings");
    state_push(lua, (datum){DATUM_TABLE, .whole = TABLE_STATE});
    lua_setfield(lua, -2, "state");
    lua_pushcfunction(lua, game_print);
    lua_setfield(lua, -2, "print");
}
