#include "server/core/commands/world_commands.h"

#include <strings.h>

#include "common/base/text.h"
#include "common/formats/map_edit.h"
#include "server/game/world_cells.h"

static bool read_floor(const request *request, char words[CHAT_SIZE], vec2 *place, problem *why) {
    cell at;
    if (!request_read_cell(request, words, &at, why))
        return false;
    *place = cell_centre(at);
    cell_kind kind = tilemap_kind(world_map(rounds_world(request->server->rounds)), at);
    return !cell_kind_has(kind, CELL_AVOIDED) ||
           FAIL(why, "%d, %d is a %s", at.x, at.y, cell_kinds[cell_kinds[kind].whole].name);
}

static bool spawn_bot(server *server, vec2 place) {
    if (server->config.max_players + server->rounds->bots.all.count >= PLACES_MAX ||
        !rounds_add_bot(server->rounds, place))
        return false;
    server->config.bots = server->rounds->bots.all.count;
    return true;
}

bool command_spawn(const request *request, problem *why) {
    char what[CHAT_SIZE];
    world_change change = {.type = CHANGE_PICKUP};
    if (!read_floor(request, what, &change.place, why))
        return false;
    bool bot = strcasecmp(what, "bot") == 0;
    if (TEXT_TO_ROW(what, enemy_names, ENEMY_TYPE_COUNT, &change.what, why))
        change.type = CHANGE_ENEMY;
    else if (!bot && !TEXT_TO_ROW(what, pickup_names, PICKUP_TYPE_COUNT, &change.what, why))
        return FAIL_AT(why, "spawn takes 'bot', an enemy such as 'dart', or a pickup");
    if (!(bot ? spawn_bot(request->server, change.place)
              : rounds_change_world(request->server->rounds, &change) != NULL))
        return FAIL(why, "this round has no room for that");
    request_reply(request, "spawned %s", what);
    return true;
}

/* Finds a client's character by name, or else a bot's or an NPC's. NULL on failure. */
static const entity *find_character(const server *server, const char *name, problem *why) {
    const world *world = rounds_world(server->rounds);
    const session *owner = request_find_session(server, name, why);
    if (owner && !owner->character)
        problem_set(why, "%s is not playing", owner->name.text);
    if (owner)
        return world_find(world, owner->character);
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *each = world_entity(world, i);
        if (each->kind == KIND_CHARACTER && entity_is(each, STATUS_BOT | STATUS_NPC) &&
            strcasecmp(each->character.name, name) == 0)
            return each;
    }
    return NULL;
}

bool command_teleport(const request *request, problem *why) {
    char name[CHAT_SIZE];
    vec2 place;
    const entity *moved;
    if (!read_floor(request, name, &place, why) ||
        !(moved = find_character(request->server, name, why)))
        return false;
    rounds_change_world(request->server->rounds,
                        &(world_change){CHANGE_TELEPORT, moved->id, .place = place});
    request_reply(request, "teleported %s", moved->character.name);
    return true;
}

static bool leaves_floor(const world *world, cell at) {
    const regions *regions = &world->terrain->regions;
    for (int i = 0; i < regions->main_size; i++) {
        cell other = tilemap_cell(world_map(world), regions->floor[regions->main_start + i]);
        if (!cell_equal(other, at) && tilemap_is_open(world_map(world), other))
            return true;
    }
    return false;
}

static bool check_edit(const world *world, cell at, cell_kind kind, problem *why) {
    if (!live_terrain_has_room(&world->cells, at))
        return FAIL(why, "no more than %d cells can be changed in one round", CELL_EDITS_MAX);
    return !cell_kind_has(kind, CELL_AVOIDED) ||
           (world_check_vacant(world, at, why) &&
            (leaves_floor(world, at) || FAIL(why, "that would leave no floor to play on")));
}

bool command_tile(const request *request, problem *why) {
    server *server = request->server;
    if (server->pacing->hooks->repeatable)
        return FAIL(why, "in lockstep the map cannot change within a round");
    char typed[CHAT_SIZE];
    cell at;
    const world *world = rounds_world(server->rounds);
    world_change change = {.type = CHANGE_CELL};
    if (!request_read_cell(request, typed, &at, why) ||
        !map_edit_read(world_map(world), at, typed, &change.cell, why) ||
        !check_edit(world, at, (cell_kind)change.cell.kind, why))
        return false;
    rounds_change_world(server->rounds, &change);
    request_reply(request, "%d, %d is now %s", at.x, at.y, typed);
    return true;
}
