#include "server/host/house_bots.h"

#include "server/host/guests/names.h"

void house_bots_free(house_bots *bots) {
    view_free(&bots->seen);
    free(bots->all.items);
}

void house_bots_adopt(house_bots *bots, const entity *player, skill_level level, uint64_t seed) {
    LIST_PUSH(bots->all, (house_bot){player->id, brain_create(BRAIN_HUNTER, level, seed),
                                     names_accept(player->character.name, "").look});
}

void house_bots_think(house_bots *bots, match *play) {
    if (play->game->tick % TICKS_PER_SNAPSHOT != 0)
        return;
    for (house_bot *bot = bots->all.items;
         bots->all.count > 0 && bot < bots->all.items + bots->all.count; bot++) {
        entity *player = world_find(play->game, bot->character);
        panorama_view(match_scenery(play), player, &bots->seen);
        player->character.controls = brain_think(&bot->mind, &bots->seen);
    }
}
