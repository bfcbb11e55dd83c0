#include "server/core/rounds/server_bots.h"

#include "server/core/sessions/names.h"

void server_bots_free(server_bots *bots) {
    view_free(&bots->seen);
    free(bots->all.items);
}

void server_bots_adopt(server_bots *bots, const entity *player, skill_level level, uint64_t seed) {
    LIST_PUSH(bots->all, (server_bot){player->id, brain_create(BRAIN_HUNTER, level, seed),
                                      names_accept(player->character.name, "").look});
}

void server_bots_think(server_bots *bots, match *play) {
    if (play->game->tick % TICKS_PER_SNAPSHOT != 0)
        return;
    for (server_bot *bot = bots->all.items;
         bots->all.count > 0 && bot < bots->all.items + bots->all.count; bot++) {
        entity *player = world_find(play->game, bot->character);
        world_index_view(match_index(play), player, &bots->seen);
        player->character.controls = brain_think(&bot->mind, &bots->seen);
    }
}
