#include "server/script/api/methods.h"

#include <math.h>

#include "server/game/building.h"
#include "server/game/character.h"
#include "server/game/combat.h"
#include "server/game/enemy.h"
#include "server/game/items.h"
#include "server/script/api/arguments.h"
#include "server/script/api/thing_kinds.h"

enum { PUSH_CELLS_MAX = 32, EFFECT_SECONDS_MAX = 600, DAMAGE_MAX = 100000, REWARD_MAX = 10000 };

/* The thing that the method was called on, or NULL if it has gone. */
static entity *subject(lua_State *lua, int kinds, const char *method) {
    if (!vm_to_thing(lua, 1))
        vm_fail(lua, "call this with a colon, as in thing:%s()", method);
    entity *thing = argument_thing(lua, 1, "this");
    if (thing_exists(thing) && !thing_is(thing, kinds))
        vm_fail(lua, ":%s is not for this %s", method, thing_kind_names[thing_kind_of(thing)]);
    return thing_exists(thing) ? thing : NULL;
}

static int move_to(lua_State *lua) {
    world *world = world_to_change(lua, 100);
    entity *thing = subject(lua, ALL_THINGS & ~DOORS, "move_to");
    vec2 to = argument_position(lua, 2);
    if (thing_is(thing, AREAS))
        thing->pose.position = thing->piece.home = to;
    else if (thing_is(thing, ITEMS))
        item_place(world, thing, building_open_place(world, to));
    else if (thing)
        entity_teleport(thing, building_open_place(world, to));
    return 0;
}

static int push(lua_State *lua) {
    world *world = world_to_change(lua, 50);
    entity *thing = subject(lua, CHARACTERS | ITEMS, "push");
    fixed across = fixed_of(argument_number(lua, 2, -MAP_SIZE_MAX, MAP_SIZE_MAX, "dx"));
    vec2 way = {across, fixed_of(argument_number(lua, 3, -MAP_SIZE_MAX, MAP_SIZE_MAX, "dy"))};
    fixed distance = int_min(vec2_length(way), PUSH_CELLS_MAX * FIXED_ONE);
    if (thing_is(thing, ITEMS))
        item_kick(world, thing, angle_of(way), distance);
    else if (entity_is_alive(thing) && distance > 0)
        body_shove(&thing->body, angle_of(way), distance);
    return 0;
}

static int contains(lua_State *lua) {
    world_to_read(lua, 10);
    const entity *piece = subject(lua, PIECES, "contains");
    vec2 at = argument_position(lua, 2);
    lua_pushboolean(lua, piece && box_contains(piece_box(piece), at));
    return 1;
}

static int remove_thing(lua_State *lua) {
    world *world = world_to_change(lua, 20);
    entity *thing = subject(lua, ALL_THINGS & ~PLAYERS, "remove");
    if (thing_is(thing, ITEMS)) {
        item_release(world, thing, (vec2){0});
    } else if (thing_is(thing, DOORS) && !piece_is(thing, PIECE_IDLE)) {
        vm_charge(lua, building_work(world, building_cells_of(world, thing)));
        building_fill(world, building_cells_of(world, thing), CELL_FLOOR);
    } else if (thing_is(thing, NPCS)) {
        character_set_dead(thing, 0);
    } else if (thing_is(thing, FIGHTERS)) {
        enemy_remove(world, thing);
    }
    if (thing)
        thing->removed = true;
    return 0;
}

static damage_info attack_by(lua_State *lua, int index, const entity *victim, int32_t damage) {
    const entity *attacker = argument_optional_thing(lua, index, "the attacker");
    if (attacker && !thing_is(attacker, FIGHTERS))
        vm_fail(lua, "the attacker must be a character or an enemy");
    if (attacker && victim)
        return combat_damage(attacker, victim, CAUSE_KILL, damage);
    return (damage_info){.cause = CAUSE_HAZARD,
                         .damage = damage,
                         .position = victim ? victim->pose.position : (vec2){0}};
}

static int hurt(lua_State *lua) {
    world *world = world_to_change(lua, 200);
    entity *victim = subject(lua, FIGHTERS, "hurt");
    damage_info hit = attack_by(lua, 3, victim, argument_whole(lua, 2, 0, DAMAGE_MAX, "damage"));
    combat_hurt(world, victim, &hit);
    return 0;
}

static int kill_thing(lua_State *lua) {
    world *world = world_to_change(lua, 200);
    entity *victim = subject(lua, FIGHTERS, "kill");
    damage_info hit = attack_by(lua, 2, victim, 0);
    if (entity_is_alive(victim))
        combat_kill(world, victim, &hit);
    return 0;
}

static int respawn(lua_State *lua) {
    world *world = world_to_change(lua, 100);
    entity *thing = subject(lua, CHARACTERS, "respawn");
    bool has_place = !lua_isnoneornil(lua, 2);
    vec2 at = has_place ? argument_position(lua, 2) : (vec2){0};
    if (!thing)
        return 0;
    character_set_dead(thing, 1);
    memset(thing->character.cooldowns, 0, sizeof thing->character.cooldowns);
    if (has_place) {
        entity_place(thing, building_open_place(world, at));
        thing->body.chassis = thing->character.next_chassis;
        character_revive(world, thing, entity_whole_health(thing, &world->rules));
    }
    return 0;
}

/* With no time, the effect ends. */
static int afflict(lua_State *lua, action_id which, int32_t status) {
    world_to_change(lua, 10);
    entity *thing = subject(lua, FIGHTERS, action_names[which]);
    int32_t ticks = argument_ticks(lua, 2, EFFECT_SECONDS_MAX, "the time");
    if (entity_is_alive(thing)) {
        thing->action_ticks[which] = ticks;
        thing->body.status = ticks ? thing->body.status | status : thing->body.status & ~status;
    }
    return 0;
}

static int stun(lua_State *lua) {
    return afflict(lua, ACTION_STUN, STATUS_STUNNED);
}

static int slow(lua_State *lua) {
    return afflict(lua, ACTION_SLOW, STATUS_SLOWED);
}

int32_t argument_abilities(lua_State *lua, int first) {
    enum { GUNS = ABILITY_COUNT, ALL_ACTIONS, NAME_COUNT };
    const char *names[NAME_COUNT] = {[GUNS] = "guns", [ALL_ACTIONS] = "actions"};
    memcpy((void *)names, (const void *)ability_names, sizeof ability_names);
    int32_t abilities = 0;
    vm_charge(lua, 4 * lua_gettop(lua));
    for (int i = first; i <= int_max(lua_gettop(lua), first); i++) {
        int named = ARGUMENT_ROW(lua, i, names, NAME_COUNT, "ability");
        abilities |= named == GUNS          ? 1 << ABILITY_FIRE | 1 << ABILITY_CHARGE
                     : named == ALL_ACTIONS ? (1 << ABILITY_COUNT) - (1 << ABILITY_FIRST_ACTION)
                                            : 1 << named;
    }
    return abilities;
}

static int set_forbidden(lua_State *lua, bool forbids) {
    world_to_change(lua, 10);
    entity *thing = subject(lua, CHARACTERS, forbids ? "forbid" : "allow");
    int32_t abilities = argument_abilities(lua, 2);
    if (thing)
        body_forbid(&thing->body, (thing->body.forbidden & ~abilities) | (forbids ? abilities : 0));
    return 0;
}

static int forbid(lua_State *lua) {
    return set_forbidden(lua, true);
}

static int allow(lua_State *lua) {
    return set_forbidden(lua, false);
}

/* A guide keeps its label for life, so another label takes another guide. */
static int guide(lua_State *lua) {
    world *world = world_to_change(lua, 30);
    entity *player = subject(lua, PLAYERS, "guide");
    bool has_place = !lua_isnoneornil(lua, 2);
    vec2 to = has_place ? argument_position(lua, 2) : (vec2){0};
    char label[LABEL_SIZE] = "";
    if (!lua_isnoneornil(lua, 3))
        argument_text(lua, 3, label, sizeof label, "the label");
    if (!player)
        return 0;
    entity *waypoint = world_find(world, player->character.guide);
    if (waypoint && (!has_place || strcmp(waypoint->piece.label, label) != 0))
        waypoint->removed = true;
    if (has_place && (!waypoint || waypoint->removed))
        waypoint = pieces_add(world, &(piece_def){PIECE_WAYPOINT, label, .area = {to, to}});
    if (!has_place || !waypoint)
        return 0;
    if (!vec2_within(waypoint->pose.position, to, FIXED_ONE))
        entity_teleport(waypoint, to);
    waypoint->pose.position = waypoint->piece.home = to;
    waypoint->piece.state.half_size = (vec2){FIXED_HALF, FIXED_HALF};
    waypoint->piece.note = NOTE_GUIDE;
    piece_show_to_player(waypoint, player);
    player->character.guide = waypoint->id;
    return 0;
}

/* The sum may wrap, because only its changes are read. */
static int reward(lua_State *lua) {
    world_to_read(lua, 4);
    entity *thing = subject(lua, FIGHTERS, "reward");
    double amount = argument_number(lua, 2, -REWARD_MAX, REWARD_MAX, "a reward");
    if (thing_is(thing, PLAYERS))
        thing->character.reward = (int32_t)((uint32_t)thing->character.reward +
                                            (uint32_t)(int32_t)floor(amount * REWARD_UNIT + 0.5));
    return 0;
}

/* The controls of the npc that the method was called on, or else some that lead nowhere. */
static input *controls_of(lua_State *lua, const char *method, input *spare) {
    world_to_change(lua, 20);
    entity *npc = subject(lua, NPCS, method);
    if (!npc)
        return spare;
    npc->character.is_directed = true;
    return &npc->character.controls;
}

static int walk_to(lua_State *lua) {
    input spare, *controls = controls_of(lua, "walk_to", &spare);
    bool stops = lua_isnoneornil(lua, 2);
    controls->goal = stops ? (cell){0} : cell_at(argument_position(lua, 2));
    controls->order = stops ? ORDER_STOP : ORDER_GOTO;
    return 0;
}

static int fire_at(lua_State *lua) {
    input spare, *controls = controls_of(lua, "fire_at", &spare);
    controls->buttons = 0;
    if (lua_isnoneornil(lua, 2) || controls == &spare)
        return 0;
    vec2 from = argument_position(lua, 1), to = argument_position(lua, 2);
    controls->aim = angle_towards(from, to);
    controls->range = input_range(vec2_distance(from, to));
    controls->buttons = BUTTON_AUTOFIRE;
    return 0;
}

static int act(lua_State *lua) {
    input spare, *controls = controls_of(lua, "act", &spare);
    controls->action = ARGUMENT_ROW(lua, 2, action_names, ACTION_COUNT, "action");
    argument_thing(lua, 3, "the target");
    controls->target = vm_to_thing(lua, 3);
    controls->order = ORDER_ACTION;
    return 0;
}

const luaL_Reg thing_methods[] = {{"move_to", move_to},
                                  {"push", push},
                                  {"contains", contains},
                                  {"remove", remove_thing},
                                  {"hurt", hurt},
                                  {"kill", kill_thing},
                                  {"respawn", respawn},
                                  {"stun", stun},
                                  {"slow", slow},
                                  {"forbid", forbid},
                                  {"allow", allow},
                                  {"guide", guide},
                                  {"reward", reward},
                                  {"walk_to", walk_to},
                                  {"fire_at", fire_at},
                                  {"act", act},
                                  {0}};
