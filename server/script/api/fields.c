#include "server/script/api/fields.h"

#include <math.h>

#include "server/game/building.h"
#include "server/game/character.h"
#include "server/game/combat.h"
#include "server/game/items.h"
#include "server/game/roster.h"
#include "server/script/api/arguments.h"
#include "server/script/api/tables.h"
#include "server/script/api/thing_kinds.h"
#include "server/script/language/state.h"

enum { HEALTH_MAX = 100000, RESPAWN_SECONDS_MAX = 600, HAZARD_SPEED_MAX = 30 };

// clang-format off
/* A row is a name, the kinds that have it, and the kinds on which it can be set. */
#define FIELDS(X) \
    X(exists, ALL_THINGS, 0)      X(id, ALL_THINGS, 0)       X(kind, ALL_THINGS, 0) \
    X(name, ALL_THINGS, 0)        X(x, ALL_THINGS, 0)        X(y, ALL_THINGS, 0) \
    X(vx, ALL_THINGS, HAZARDS)    X(vy, ALL_THINGS, HAZARDS) X(data, ALL_THINGS, 0) \
    X(team, ALL_THINGS, CHARACTERS | PIECES) X(sprite, CHARACTERS | PIECES, CHARACTERS | PIECES) \
    X(alive, ALL_THINGS, 0)       X(health, FIGHTERS, FIGHTERS) X(full_health, FIGHTERS, 0) \
    X(heading, FIGHTERS, 0)       X(score, FIGHTERS, FIGHTERS)  X(target, FIGHTERS, 0) \
    X(stunned, FIGHTERS, 0)       X(slowed, FIGHTERS, 0)     X(dashing, FIGHTERS, 0) \
    X(shielded, FIGHTERS, 0)      X(bot, PLAYERS, 0)         X(rank, PLAYERS, 0) \
    X(kills, PLAYERS, 0)          X(deaths, PLAYERS, 0)      X(item, PLAYERS, 0) \
    X(chassis, CHARACTERS, CHARACTERS)    X(orb, CHARACTERS, CHARACTERS) \
    X(respawn_in, CHARACTERS, CHARACTERS) X(rules, CHARACTERS, 0) \
    X(look, PIECES, PIECES)       X(active, PIECES & ~DOORS, PIECES & ~DOORS) \
    X(width, PIECES, AREAS & ~DOORS)      X(height, PIECES, AREAS & ~DOORS) \
    X(shown_to, AREAS, AREAS)     X(arrow, PIECES, PIECES)   X(open, DOORS, DOORS) \
    X(carrier, ITEMS, ITEMS)      X(last_carrier, ITEMS, 0)  X(damage, HAZARDS, HAZARDS) \
    X(progress, 1 << PIECE_ZONE, 0)
// clang-format on

#define FIELD_NUMBER(name, ...) FIELD_##name,
typedef enum thing_field { FIELDS(FIELD_NUMBER) FIELD_COUNT } thing_field;

static const struct {
    const char *name;
    int readable, writable;
} fields[FIELD_COUNT] = {
#define FIELD_ROW(name, readable, writable) {#name, readable, writable},
    FIELDS(FIELD_ROW)};

static const char *name_of(const entity *thing) {
    return thing->kind == KIND_ENEMY    ? enemy_names[thing->type]
           : thing->kind == KIND_PICKUP ? pickup_names[thing->type]
                                        : entity_name(thing);
}

static void push_data(lua_State *lua, const entity *thing) {
    loose_datum key = {{DATUM_ENTITY, .whole = thing->id}, ""};
    const store_entry *entry = mode_store_find(vm_of(lua)->store, TABLE_THING_DATA, &key);
    datum table = entry ? entry->value : (datum){DATUM_TABLE, .whole = state_add_table(lua)};
    if (!entry)
        state_put(lua, TABLE_THING_DATA, &key, &(loose_datum){table, ""});
    vm_charge(lua, 8);
    state_push(lua, table);
}

static void push_fighter_field(lua_State *lua, const world *world, const entity *thing,
                               thing_field field) {
    const character *self = &thing->character;
    bool is_enemy = thing->kind == KIND_ENEMY;
    switch (field) {
    case FIELD_health: lua_pushinteger(lua, thing->health); break;
    case FIELD_full_health:
        lua_pushinteger(lua, is_enemy ? thing->enemy.full_health
                                      : entity_whole_health(thing, &world->rules));
        break;
    case FIELD_heading: lua_pushnumber(lua, thing->pose.heading * (2 * M_PI / ANGLE_TURN)); break;
    case FIELD_score: lua_pushinteger(lua, is_enemy ? 0 : self->score); break;
    case FIELD_target: vm_push_thing(lua, thing->target); break;
    case FIELD_stunned:
        lua_pushboolean(lua, entity_is(thing, STATUS_STUNNED | STATUS_FROZEN));
        break;
    case FIELD_slowed: lua_pushboolean(lua, entity_is(thing, STATUS_SLOWED)); break;
    case FIELD_dashing: lua_pushboolean(lua, entity_is(thing, STATUS_DASHING)); break;
    case FIELD_shielded: lua_pushboolean(lua, entity_is(thing, STATUS_SHIELDED)); break;
    case FIELD_bot: lua_pushboolean(lua, entity_is(thing, STATUS_BOT)); break;
    case FIELD_rank: lua_pushinteger(lua, self->rank); break;
    case FIELD_kills: lua_pushinteger(lua, self->kills); break;
    case FIELD_deaths: lua_pushinteger(lua, self->deaths); break;
    case FIELD_item: vm_push_thing(lua, self->item); break;
    case FIELD_chassis: vm_push_text(lua, chassis_names[thing->body.chassis]); break;
    case FIELD_orb:
        lua_pushstring(lua, thing->body.orb.kind ? pickup_names[thing->body.orb.kind] : NULL);
        break;
    case FIELD_respawn_in:
        push_number(lua, self->respawn_ticks || entity_is_alive(thing)
                             ? (double)self->respawn_ticks / TICK_HZ
                             : INFINITY);
        break;
    default: tables_push_rules(lua, thing->id);
    }
}

static void push_piece_field(lua_State *lua, const entity *thing, thing_field field) {
    const piece *self = &thing->piece;
    switch (field) {
    case FIELD_look: vm_push_text(lua, piece_look_names[self->state.look]); break;
    case FIELD_active: lua_pushboolean(lua, !piece_is(thing, PIECE_IDLE)); break;
    case FIELD_width: push_number(lua, cells_of(2 * self->state.half_size.x)); break;
    case FIELD_height: push_number(lua, cells_of(2 * self->state.half_size.y)); break;
    case FIELD_shown_to:
        if (thing->owner || !entity_is(thing, STATUS_HIDDEN))
            vm_push_thing(lua, thing->owner);
        else
            push_team(lua, thing->team);
        break;
    case FIELD_arrow: lua_pushboolean(lua, !piece_is(thing, PIECE_NEARBY)); break;
    case FIELD_open: lua_pushboolean(lua, piece_is(thing, PIECE_IDLE)); break;
    case FIELD_carrier: vm_push_thing(lua, thing->owner); break;
    case FIELD_last_carrier: vm_push_thing(lua, self->last_carrier); break;
    case FIELD_damage: lua_pushinteger(lua, self->damage); break;
    default: push_number(lua, (double)self->state.value / PIECE_PROGRESS_FULL);
    }
}

static void push_field(lua_State *lua, const world *world, const entity *thing, thing_field field) {
    switch (field) {
    case FIELD_id: lua_pushinteger(lua, thing->id); break;
    case FIELD_kind: vm_push_text(lua, thing_kind_names[thing_kind_of(thing)]); break;
    case FIELD_name: vm_push_text(lua, name_of(thing)); break;
    case FIELD_x: lua_pushnumber(lua, cells_of(thing->pose.position.x)); break;
    case FIELD_y: lua_pushnumber(lua, cells_of(thing->pose.position.y)); break;
    case FIELD_vx: lua_pushnumber(lua, cells_of(thing->pose.velocity.x * TICK_HZ)); break;
    case FIELD_vy: lua_pushnumber(lua, cells_of(thing->pose.velocity.y * TICK_HZ)); break;
    case FIELD_data: push_data(lua, thing); break;
    case FIELD_team: push_team(lua, thing->team); break;
    case FIELD_sprite:
        state_push(lua, (datum){thing->sprite ? DATUM_INTEGER : DATUM_NIL, .whole = thing->sprite});
        break;
    default:
        if (thing->kind == KIND_PIECE)
            push_piece_field(lua, thing, field);
        else
            push_fighter_field(lua, world, thing, field);
    }
}

/* The upvalue has each field's number and each method, by name. This pushes the one at index 2. */
static int look_up(lua_State *lua) {
    lua_pushvalue(lua, 2);
    int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type != LUA_TNIL)
        return type;
    name_guess guess = {.typed = vm_key_name(lua, 2)};
    vm_offer_keys(lua, &guess, lua_upvalueindex(1));
    vm_fail(lua, "a thing has no '%.40s'%s; your own values go in its .data", guess.typed,
            name_guess_hint(&guess, "").text);
}

static int read_field(lua_State *lua) {
    const world *world = world_to_read(lua, 4);
    if (look_up(lua) == LUA_TFUNCTION)
        return 1;
    thing_field field = (thing_field)lua_tointeger(lua, -1);
    const entity *thing = argument_thing(lua, 1, "this");
    if (field == FIELD_exists || field == FIELD_alive)
        lua_pushboolean(lua, thing_exists(thing) && (field == FIELD_exists || thing->health > 0));
    else if (thing_is(thing, fields[field].readable))
        push_field(lua, world, thing, field);
    else
        lua_pushnil(lua);
    return 1;
}

enum { VALUE = 3 }; /* Where the value that is being assigned lies on the stack. */

static void set_team(lua_State *lua, world *world, entity *thing) {
    int32_t team = argument_team(lua, VALUE);
    if (!entity_is_player(thing)) {
        thing->team = team;
    } else if (team != TEAM_NONE) {
        world->picks_teams = true;
        roster_set_team(world, thing, team);
    } else if (world->mode_info.teams > 0) {
        vm_fail(lua, "in a mode that has teams, every player must be in one");
    }
}

static void set_health(lua_State *lua, world *world, entity *thing) {
    int32_t health = argument_whole(lua, VALUE, -HEALTH_MAX, HEALTH_MAX, "health");
    if (!entity_is_alive(thing))
        return;
    if (health <= 0)
        combat_kill(world, thing, &(damage_info){.cause = CAUSE_HAZARD});
    else
        thing->health = health;
    if (thing->kind == KIND_ENEMY)
        thing->enemy.full_health = int_max(thing->enemy.full_health, health);
}

static void set_chassis(lua_State *lua, const world *world, entity *thing) {
    int32_t chassis = ARGUMENT_ROW(lua, VALUE, chassis_names, CHASSIS_COUNT, "chassis");
    int64_t before = entity_whole_health(thing, &world->rules);
    thing->body.chassis = thing->character.next_chassis = chassis;
    int64_t health = thing->health * (int64_t)entity_whole_health(thing, &world->rules);
    thing->health = int_min((int32_t)((health + before - 1) / before), HEALTH_MAX);
    weapon_interrupt(&thing->body.weapon);
}

static void set_orb(lua_State *lua, entity *thing) {
    int32_t kind = lua_isnil(lua, VALUE)
                       ? ORB_NONE
                       : 1 + ARGUMENT_ROW(lua, VALUE, pickup_names + 1, ORB_KIND_COUNT - 1, "orb");
    if (!entity_is_alive(thing))
        return;
    thing->body.orb = kind ? (orb){.kind = kind, .bearing = thing->pose.heading} : (orb){0};
    thing->body.status &= ~STATUS_RELEASING;
    thing->character.release_ticks = 0;
}

static void set_respawn(lua_State *lua, entity *thing) {
    bool is_never = lua_tonumber(lua, VALUE) == INFINITY;
    int32_t ticks =
        is_never ? 0 : int_max(argument_ticks(lua, VALUE, RESPAWN_SECONDS_MAX, "respawn_in"), 1);
    if (!entity_is_alive(thing))
        thing->character.respawn_ticks = ticks;
}

static void set_carrier(lua_State *lua, world *world, entity *item) {
    entity *taker = argument_optional_thing(lua, VALUE, "a carrier");
    if (taker && !entity_is_player(taker))
        vm_fail(lua, "only a player can carry an item");
    if (taker && taker->id == item->owner)
        return;
    item_release(world, item, (vec2){0});
    if (!entity_is_alive(taker))
        return;
    entity *carried = world_find(world, taker->character.item);
    if (carried)
        item_release(world, carried, (vec2){0});
    item_place(world, item, taker->pose.position);
    item_give(world, item, taker);
}

void fields_show_to(lua_State *lua, entity *piece, int index) {
    if (lua_islightuserdata(lua, index)) {
        const entity *player = argument_thing(lua, index, "this");
        if (player && !entity_is_player(player))
            vm_fail(lua, "only a player or a team can be shown something");
        piece_show_to_player(piece, &(entity){.id = vm_to_thing(lua, index)});
        return;
    }
    int32_t team = argument_team(lua, index);
    piece->owner = 0;
    piece_set_hidden(piece, false);
    if (team != TEAM_NONE)
        piece_show_to_team(piece, team);
}

void fields_require_room(lua_State *lua, bool had_room) {
    if (!had_room)
        vm_fail(lua, "at most %d cells can differ from the map at once", CELL_EDITS_MAX);
}

static void set_open(lua_State *lua, world *world, entity *door) {
    bool open = argument_boolean(lua, VALUE, "open");
    vm_charge(lua, building_work(world, building_cells_of(world, door)));
    fields_require_room(lua, building_set_door(world, door, open));
}

static fixed half_length(lua_State *lua, const char *what) {
    return fixed_of(argument_number(lua, VALUE, 0, MAP_SIZE_MAX, what) / 2);
}

static fixed speed(lua_State *lua) {
    return fixed_of(argument_number(lua, VALUE, -HAZARD_SPEED_MAX, HAZARD_SPEED_MAX, "a speed") /
                    TICK_HZ);
}

static void set_field(lua_State *lua, world *world, entity *thing, thing_field field) {
    piece_state *state = &thing->piece.state;
    switch (field) {
    case FIELD_vx: thing->pose.velocity.x = speed(lua); break;
    case FIELD_vy: thing->pose.velocity.y = speed(lua); break;
    case FIELD_team: set_team(lua, world, thing); break;
    case FIELD_sprite:
        if (!lua_isnil(lua, VALUE) && !*vm_of(lua)->script->sprites)
            vm_fail(lua, "this mode has no sprites; name their file in mode.sprites");
        thing->sprite =
            lua_isnil(lua, VALUE) ? 0 : argument_whole(lua, VALUE, 1, SPRITES_MAX, "a sprite");
        break;
    case FIELD_health: set_health(lua, world, thing); break;
    case FIELD_score: {
        int32_t score = argument_whole(lua, VALUE, -SCORE_MAX, SCORE_MAX, "a score");
        vm_charge(lua, world->match.players / 4.0);
        if (entity_is_player(thing))
            roster_award_player(world, thing->id, score - thing->character.score);
        break;
    }
    case FIELD_chassis: set_chassis(lua, world, thing); break;
    case FIELD_orb: set_orb(lua, thing); break;
    case FIELD_respawn_in: set_respawn(lua, thing); break;
    case FIELD_look:
        state->look = ARGUMENT_ROW(lua, VALUE, piece_look_names, PIECE_LOOK_NUMBER, "look");
        break;
    case FIELD_active:
        piece_set_flag(thing, PIECE_IDLE, !argument_boolean(lua, VALUE, "active"));
        break;
    case FIELD_width: state->half_size.x = half_length(lua, "width"); break;
    case FIELD_height: state->half_size.y = half_length(lua, "height"); break;
    case FIELD_shown_to: fields_show_to(lua, thing, VALUE); break;
    case FIELD_arrow:
        piece_set_flag(thing, PIECE_NEARBY, !argument_boolean(lua, VALUE, "arrow"));
        break;
    case FIELD_open: set_open(lua, world, thing); break;
    case FIELD_carrier: set_carrier(lua, world, thing); break;
    default: thing->piece.damage = argument_whole(lua, VALUE, 0, HEALTH_MAX, "damage");
    }
}

/* Any player may leave at any time, so what is done to one who has gone is no mistake. */
static int write_field(lua_State *lua) {
    world *world = world_to_change(lua, 20);
    bool is_method = look_up(lua) == LUA_TFUNCTION;
    thing_field field = (thing_field)lua_tointeger(lua, -1);
    entity *thing = argument_thing(lua, 1, "this");
    if (is_method || !fields[field].writable)
        vm_fail(lua, "'%s' cannot be set%s", lua_tostring(lua, 2),
                field == FIELD_x || field == FIELD_y ? "; use :move_to" : "");
    if (!thing_exists(thing))
        return 0;
    if (!thing_is(thing, fields[field].writable))
        vm_fail(lua, "'%s' cannot be set on this %s", fields[field].name,
                thing_kind_names[thing_kind_of(thing)]);
    set_field(lua, world, thing, field);
    return 0;
}

static int describe_thing(lua_State *lua) {
    const entity *thing = argument_thing(lua, 1, "this");
    bool is_known = thing_is(thing, ALL_THINGS);
    vm_push_text(lua, !is_known         ? "(gone)"
                      : *name_of(thing) ? name_of(thing)
                                        : thing_kind_names[thing_kind_of(thing)]);
    return 1;
}

/* A thing is joined to text by its name. */
static int concatenate(lua_State *lua) {
    for (int side = 1; side <= 2; side++) {
        if (lua_islightuserdata(lua, side))
            luaL_tolstring(lua, side, NULL);
        else if (lua_isstring(lua, side))
            lua_pushvalue(lua, side);
        else
            vm_fail(lua, "attempt to concatenate a %s value", luaL_typename(lua, side));
    }
    lua_concat(lua, 2);
    return 1;
}

void fields_open(lua_State *lua, const luaL_Reg *methods) {
    static const luaL_Reg metamethods[] = {{"__index", read_field},
                                           {"__newindex", write_field},
                                           {"__tostring", describe_thing},
                                           {"__concat", concatenate},
                                           {0}};
    vm_push_thing(lua, 1);
    lua_newtable(lua);
    vm_push_text(lua, "thing");
    lua_setfield(lua, -2, "__name");
    lua_newtable(lua);
    luaL_setfuncs(lua, methods, 0);
    for (int i = 0; i < FIELD_COUNT; i++) {
        lua_pushinteger(lua, i);
        lua_setfield(lua, -2, fields[i].name);
    }
    luaL_setfuncs(lua, metamethods, 1);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
