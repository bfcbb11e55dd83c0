#include "server/script/api/game_things.h"

#include "server/game/building.h"
#include "server/game/character.h"
#include "server/game/enemy.h"
#include "server/game/pickups.h"
#include "server/game/roster.h"
#include "server/script/api/arguments.h"
#include "server/script/api/fields.h"
#include "server/script/api/thing_kinds.h"
#include "server/script/language/ordering.h"

enum { OPTIONS = 3, HAZARD_DAMAGE = 20 };

static fixed half_size_option(lua_State *lua, const char *name) {
    bool is_given = lua_getfield(lua, OPTIONS, name) != LUA_TNIL;
    fixed half =
        is_given ? fixed_of(argument_number(lua, -1, 0, MAP_SIZE_MAX, name) / 2) : FIXED_HALF;
    lua_pop(lua, 1);
    return half;
}

static entity *add_piece(lua_State *lua, world *world, piece_kind kind, vec2 at, const char *name) {
    fixed across = half_size_option(lua, "width");
    vec2 half_size = {across, half_size_option(lua, "height")};
    if (kind == PIECE_ITEM)
        at = building_open_place(world, at);
    entity *piece = pieces_add(
        world,
        &(piece_def){kind, name, {at, at}, .damage = kind == PIECE_HAZARD ? HAZARD_DAMAGE : 0});
    if (piece && kind != PIECE_ITEM)
        piece->piece.state.half_size = half_size;
    if (piece && kind == PIECE_DOOR) {
        vm_charge(lua, building_work(world, building_cells_of(world, piece)));
        fields_require_room(lua, building_set_door(world, piece, false));
    }
    return piece;
}

static entity *add_npc(world *world, vec2 at, const char *name) {
    int npcs = world_entity_count(world) - world->props - world->match.players;
    if (npcs >= world->max_entities - world->max_props - world->max_players)
        return NULL;
    entity *npc = roster_add_npc(world, npcs);
    if (*name)
        text_format(npc->character.name, NAME_SIZE, "%s", name);
    npc->team = TEAM_NONE;
    npc->character.is_directed = true;
    npc->character.post = at;
    entity_place(npc, at);
    character_revive(world, npc, entity_whole_health(npc, &world->rules));
    return npc;
}

/* The option `name` is on top of the stack. */
static entity *add_thing(lua_State *lua, world *world, int kind, vec2 at) {
    char name[LABEL_SIZE] = "";
    bool is_named = !lua_isnil(lua, -1);
    if (is_named)
        argument_text(lua, -1, name, kind == THING_NPC ? NAME_SIZE : LABEL_SIZE, "the name");
    if (kind < THING_PLAYER)
        return add_piece(lua, world, (piece_kind)kind, at, name);
    at = building_open_place(world, at);
    if (kind == THING_NPC)
        return add_npc(world, at, name);
    if (kind == THING_ENEMY) {
        int type = is_named ? ARGUMENT_ROW(lua, -1, enemy_names, ENEMY_TYPE_COUNT, "enemy") : 0;
        return enemy_add_group(world, (enemy_type)type, at, FIXED_ONE, 1);
    }
    entity *pickup = pickups_drop(
        world, is_named ? ARGUMENT_ROW(lua, -1, pickup_names, PICKUP_TYPE_COUNT, "pickup") : 0, at);
    if (pickup)
        pickup->lifetime = 0;
    return pickup;
}

static bool is_made_with(const entity *thing, const char *option) {
    return strcmp(option, "name") == 0 ||
           (thing_is(thing, AREAS) &&
            (strcmp(option, "width") == 0 || strcmp(option, "height") == 0));
}

/* Any other option sets the field of its name. */
static int add(lua_State *lua) {
    world *world = world_to_change(lua, 300);
    int kind = ARGUMENT_ROW(lua, 1, thing_kind_names, THING_KIND_COUNT, "kind of thing");
    if (kind == THING_PLAYER)
        vm_fail(lua, "players join by themselves; a script can add an npc");
    vec2 at = argument_position(lua, 2);
    if (lua_isnoneornil(lua, OPTIONS)) {
        lua_settop(lua, OPTIONS - 1);
        lua_newtable(lua);
    }
    luaL_checktype(lua, OPTIONS, LUA_TTABLE);
    int count = ordering_push_keys(lua, OPTIONS), keys = lua_gettop(lua);
    lua_getfield(lua, OPTIONS, "name");
    const entity *added = add_thing(lua, world, kind, at);
    if (!added)
        vm_fail(lua, "the world has no room for another %s; remove those that are done with",
                thing_kind_names[kind]);
    vm_push_thing(lua, added->id);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, keys, i);
        if (is_made_with(added, vm_key_name(lua, -1))) {
            lua_pop(lua, 1);
            continue;
        }
        lua_pushvalue(lua, -1);
        lua_gettable(lua, OPTIONS);
        lua_settable(lua, -3);
    }
    return 1;
}

static int players(lua_State *lua) {
    const world *world = world_to_read(lua, 10);
    int32_t team = argument_team(lua, 1);
    vm_charge(lua, 2 * world->match.players);
    lua_createtable(lua, team ? world->team_sizes[team] : world->match.players, 0);
    for (int i = 0, count = 0; i < world->match.players; i++) {
        const entity *player = world_player(world, i);
        if (thing_exists(player) && (team == TEAM_NONE || player->team == team)) {
            vm_push_thing(lua, player->id);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

typedef struct found_thing {
    int64_t distance; /* Squared. */
    entity_id id;
} found_thing;

static int compare_found(const void *first, const void *second) {
    const found_thing *a = first, *b = second;
    return a->distance != b->distance ? (a->distance > b->distance ? 1 : -1) : a->id - b->id;
}

/* With a negative radius it finds them anywhere, oldest first. */
static int push_things(lua_State *lua, int kind_index, vec2 centre, fixed radius,
                       entity_id except) {
    const world *world = world_to_read(lua, 20);
    int kinds = lua_isnoneornil(lua, kind_index)
                    ? ALL_THINGS
                    : 1 << ARGUMENT_ROW(lua, kind_index, thing_kind_names, THING_KIND_COUNT,
                                        "kind of thing");
    int count = 0, most = world_entity_count(world);
    vm_charge(lua, most / 2.0);
    found_thing *found = lua_newuserdatauv(lua, (size_t)most * sizeof *found, 0);
    for (int i = 0; i < most; i++) {
        const entity *thing = world_entity(world, i);
        vec2 gap = vec2_sub(thing->pose.position, centre);
        if (radius >= 0 && (!vec2_within(gap, (vec2){0}, radius) || thing->id == except ||
                            entity_is(thing, STATUS_DEAD)))
            continue;
        if (thing_is(thing, kinds) && thing_exists(thing))
            found[count++] = (found_thing){radius >= 0 ? vec2_dot(gap, gap) : 0, thing->id};
    }
    vm_charge(lua, 8 * count);
    qsort(found, (size_t)count, sizeof *found, compare_found);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        vm_push_thing(lua, found[i].id);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int things(lua_State *lua) {
    return push_things(lua, 1, (vec2){0}, -1, 0);
}

static int near(lua_State *lua) {
    vec2 centre = argument_position(lua, 1);
    fixed radius = fixed_of(argument_number(lua, 2, 0, 2 * MAP_SIZE_MAX, "the radius"));
    return push_things(lua, 3, centre, radius, vm_to_thing(lua, 1));
}

const luaL_Reg game_thing_functions[] = {
    {"add", add}, {"players", players}, {"things", things}, {"near", near}, {0}};
