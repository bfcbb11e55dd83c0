#include "server/script/api/tables.h"

#include "server/game/roster.h"
#include "server/game/round.h"
#include "server/script/api/arguments.h"

#define RULE_NAME(name, ...) #name,
static const char *const rule_names[RULE_COUNT] = {RULES(RULE_NAME)};

int argument_rule(lua_State *lua, int index) {
    return ARGUMENT_ROW(lua, index, rule_names, RULE_COUNT, "rule");
}

void argument_rule_value(lua_State *lua, int index, rules *changed, int number,
                         char assignment[48]) {
    double value = argument_number(lua, index, -1e9, 1e9, rule_names[number]);
    problem why;
    text_format(assignment, 48, "%s=%.10g", rule_names[number], value);
    if (!rules_assign(changed, assignment, &why))
        vm_fail(lua, "%.300s", why.text);
}

static entity_id owner_of_rules(lua_State *lua) {
    return *(const entity_id *)lua_touserdata(lua, 1);
}

static int read_rule(lua_State *lua) {
    const world *world = world_to_read(lua, 20);
    const entity *owner = world_find(world, owner_of_rules(lua));
    push_number(lua, rules_value(owner ? CHARACTER_RULES(world, owner) : &world->rules,
                                 argument_rule(lua, 2)));
    return 1;
}

static void write_own_rule(lua_State *lua, const world *world, entity *owner, int number) {
    rules changed = world->rules;
    if (!own_rules_allow(number))
        vm_fail(lua, "%s is the same for everyone; set game.rules.%s", rule_names[number],
                rule_names[number]);
    bool was_whole = owner->health == entity_whole_health(owner, &world->rules);
    if (lua_isnil(lua, 3)) {
        own_rules_unset(&owner->character.rules, number);
    } else {
        argument_rule_value(lua, 3, &changed, number, (char[48]){0});
        if (!own_rules_set(&owner->character.rules, &changed, number))
            vm_fail(lua, "a character can have %d rules of its own; set one to nil first",
                    OWN_RULES_MAX);
    }
    int32_t whole = entity_whole_health(owner, &world->rules);
    if (number == RULE_NUMBER(health))
        owner->health = was_whole ? whole : int_min(owner->health, whole);
}

static int write_rule(lua_State *lua) {
    world *world = world_to_change(lua, 200);
    int number = argument_rule(lua, 2);
    entity *owner = world_find(world, owner_of_rules(lua));
    if (owner) {
        write_own_rule(lua, world, owner, number);
    } else if (owner_of_rules(lua) == 0) {
        rules changed = world->rules;
        argument_rule_value(lua, 3, &changed, number, (char[48]){0});
        vm_charge(lua, 2000);
        bool was_altered = world->altered; /* A mode's own changes are part of its game. */
        round_change_rules(world, &changed);
        world->altered = was_altered;
    }
    return 0;
}

static int32_t team_of_score(lua_State *lua) {
    if (lua_isnil(lua, 2))
        vm_fail(lua, "game.scores needs the name of a team, and was given nil");
    return argument_team(lua, 2);
}

static int read_score(lua_State *lua) {
    const world *world = world_to_read(lua, 4);
    lua_pushinteger(lua, world->match.scores[team_of_score(lua) - TEAM_A]);
    return 1;
}

static int write_score(lua_State *lua) {
    world *world = world_to_change(lua, 4);
    int32_t team = team_of_score(lua),
            score = argument_whole(lua, 3, -SCORE_MAX, SCORE_MAX, "a score");
    roster_award_team(world, team, score - world->match.scores[team - TEAM_A]);
    return 0;
}

static int read_setting(lua_State *lua) {
    const world *world = world_to_read(lua, 4);
    const script_def *script = vm_of(lua)->script;
    const char *names[MODE_SETTINGS_MAX];
    for (int i = 0; i < script->setting_count; i++)
        names[i] = script->settings[i].name;
    int number = ARGUMENT_ROW(lua, 2, names, script->setting_count, "setting");
    const script_setting *setting = &script->settings[number];
    double value = world->settings.values[number];
    if (setting->type == HOLDS_SWITCH)
        lua_pushboolean(lua, value != 0);
    else if (setting->type == HOLDS_CHOICE)
        vm_push_text(lua, setting->choices[(int)value]);
    else
        push_number(lua, value);
    return 1;
}

static int refuse_setting(lua_State *lua) {
    vm_fail(lua, "only the host can change a setting; declare its default in mode.settings");
}

static void push_metatable(lua_State *lua, lua_CFunction read, lua_CFunction write) {
    const luaL_Reg methods[] = {{"__index", read}, {"__newindex", write}, {0}};
    luaL_newlib(lua, methods);
}

void tables_open(lua_State *lua) {
    push_metatable(lua, read_rule, write_rule);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SLOT_RULES_METATABLE);
}

void tables_push_rules(lua_State *lua, entity_id owner) {
    *(entity_id *)lua_newuserdatauv(lua, sizeof owner, 0) = owner;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_RULES_METATABLE);
    lua_setmetatable(lua, -2);
}

void tables_push_scores(lua_State *lua) {
    lua_newuserdatauv(lua, 0, 0);
    push_metatable(lua, read_score, write_score);
    lua_setmetatable(lua, -2);
}

void tables_push_settings(lua_State *lua) {
    lua_newuserdatauv(lua, 0, 0);
    push_metatable(lua, read_setting, refuse_setting);
    lua_setmetatable(lua, -2);
}
