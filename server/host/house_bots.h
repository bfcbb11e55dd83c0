/* The bots that the server plays itself. They see only what a client would be sent. */
#ifndef SERVER_HOST_HOUSE_BOTS_H
#define SERVER_HOST_HOUSE_BOTS_H

#include "common/ai/brain.h"
#include "server/host/match.h"

typedef struct house_bot {
    entity_id character;
    brain mind;
    uint64_t name_look;
} house_bot;

/* All zero is none. */
typedef struct house_bots {
    LIST(house_bot) all;
    view seen;
} house_bots;

void house_bots_free(house_bots *bots);

/* Gives a character a brain. */
void house_bots_adopt(house_bots *bots, const entity *player, skill_level level, uint64_t seed);

/* Call after each step. */
void house_bots_think(house_bots *bots, match *play);

#endif
