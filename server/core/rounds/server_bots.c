#include "server/core/rounds/server_bots.h"

enum { HELPERS_MAX = 2, PING_TICKS = 12 * TICK_HZ, PING_REACH = 3 * FIXED_ONE / 2 };

void server_bots_free(server_bots *bots) {
    view_free(&bots->view);
    free(bots->all.items);
}

void server_bots_adopt(server_bots *bots, const entity *player, skill_level level, uint64_t seed) {
    LIST_PUSH(bots->all,
              (server_bot){player->id, .brain = brain_create(BRAIN_HUNTER, level, seed)});
}

/* One who carries an item has something better to do. */
const entity *server_bots_send_to(server_bots *bots, const world *world, const entity *pinger,
                                  vec2 place) {
    server_bot *nearest[HELPERS_MAX + 1] = {0};
    fixed distances[HELPERS_MAX + 1] = {0};
    for (int i = 0; i < bots->all.count; i++) {
        const entity *bot = world_find(world, bots->all.items[i].character);
        if (!entity_is_alive(bot) || entity_opposes(pinger, bot) || bot->character.item ||
            !regions_connected(&world->terrain->regions, cell_at(bot->pose.position),
                               cell_at(place)))
            continue;
        fixed distance = vec2_distance(bot->pose.position, place);
        int rank = HELPERS_MAX;
        for (; rank > 0 && (!nearest[rank - 1] || distances[rank - 1] > distance); rank--) {
            nearest[rank] = nearest[rank - 1];
            distances[rank] = distances[rank - 1];
        }
        nearest[rank] = &bots->all.items[i];
        distances[rank] = distance;
    }
    for (int i = 0; i < HELPERS_MAX && nearest[i]; i++) {
        nearest[i]->pinged = place;
        nearest[i]->pinged_until = world->tick + PING_TICKS;
    }
    return nearest[0] ? world_find(world, nearest[0]->character) : NULL;
}

/* The bot sees a waypoint that is in no world, so the delayed match needs only its controls. */
static void show_ping(server_bot *bot, const entity *player, view *view) {
    if (!entity_is_alive(player) || player->character.item ||
        vec2_within(player->pose.position, bot->pinged, PING_REACH))
        bot->pinged_until = 0;
    if (view->tick < bot->pinged_until)
        view_add(view, &(entity_state){.kind = KIND_PIECE,
                                       .type = PIECE_WAYPOINT,
                                       .pose.position = bot->pinged,
                                       .piece.half_size = {FIXED_ONE / 2, FIXED_ONE / 2}});
}

void server_bots_think(server_bots *bots, match *match) {
    if (match->world->tick % TICKS_PER_SNAPSHOT != 0)
        return;
    for (server_bot *bot = bots->all.items;
         bots->all.count > 0 && bot < bots->all.items + bots->all.count; bot++) {
        entity *player = world_find(match->world, bot->character);
        world_index_view(match_index(match), player, &bots->view);
        show_ping(bot, player, &bots->view);
        player->character.controls = brain_think(&bot->brain, &bots->view);
    }
}
