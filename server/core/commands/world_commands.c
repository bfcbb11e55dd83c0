#include "server/core/commands/world_commands.h"

#include <strings.h>

#include "common/base/text.h"
#include "common/formats/map_edit.h"
#include "common/picture/tileset.h"
#include "server/game/world_cells.h"

static bool read_floor(const request *request, char words[CHAT_SIZE], vec2 *place, problem *why) {
    cell at;
    if (!request_read_cell(request, words, &at, why))
        return false;
    *place = cell_centre(at);
    return !tilemap_is_wall(world_map(rounds_world(request->server->rounds)), at) ||
           FAIL(why, "%d, %d is a wall", at.x, at.y);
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
              : rounds_change_world(request->server->rounds, &change, NULL) != NULL))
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
                        &(world_change){CHANGE_TELEPORT, moved->id, .place = place}, NULL);
    request_reply(request, "teleported %s", moved->character.name);
    return true;
}

/* NULL on failure. */
static hosted_map *edit_hosted_map(const match *match, cell at, const char *typed, problem *why) {
    tilemap map = {0};
    bool edited = map_unpack(match_latest_map(match)->packed, &map, why) &&
                  map_edit_cell(&map, at, typed, why) &&
                  (!tilemap_is_wall(&map, at) || world_check_vacant(match->world, at, why)) &&
                  tilemap_check(&map, why) && tileset_check_layers(&map, why);
    if (!edited)
        tilemap_free(&map);
    return edited ? hosted_map_create(&map) : NULL;
}

bool command_tile(const request *request, problem *why) {
    server *server = request->server;
    if (server->pacing->hooks->repeatable)
        return FAIL(why, "in lockstep the map cannot change within a round");
    char typed[CHAT_SIZE];
    cell at;
    hosted_map *map;
    if (!request_read_cell(request, typed, &at, why) ||
        !(map = edit_hosted_map(server->rounds->match, at, typed, why)))
        return false;
    rounds_change_world(server->rounds, &(world_change){CHANGE_TERRAIN, .terrain = map->terrain},
                        map);
    hosted_map_release(map);
    request_reply(request, "%d, %d is now %s", at.x, at.y, typed);
    return true;
}
