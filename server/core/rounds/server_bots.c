#include "server/core/rounds/server_bots.h"

void server_bots_free(server_bots *bots) {
    view_free(&bots->view);
    free(bots->all.items);
}

void server_bots_adopt(server_bots *bots, const entity *player, skill_level level, uint64_t seed) {
    LIST_PUSH(bots->all, (server_bot){player->id, brain_create(BRAIN_HUNTER, level, seed)});
}

void server_bots_think(server_bots *bots, match *match) {
    if (match->world->tick % TICKS_PER_SNAPSHOT != 0)
        return;
    for (server_bot *bot = bots->all.items;
         bots->all.count > 0 && bot < bots->all.items + bots->all.count; bot++) {
        entity *player = world_find(match->world, bot->character);
        world_index_view(match_index(match), player, &bots->view);
        player->character.controls = brain_think(&bot->brain, &bots->view);
    }
}
