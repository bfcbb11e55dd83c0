/* The bots that the server plays itself. They see only what a client would be sent. */
#ifndef SERVER_CORE_ROUNDS_SERVER_BOTS_H
#define SERVER_CORE_ROUNDS_SERVER_BOTS_H

#include "common/ai/brain.h"
#include "server/core/rounds/match.h"

typedef struct server_bot {
    entity_id character;
    brain brain;
    vec2 pinged; /* A person has pinged this place, which it makes for until `pinged_until`. */
    int32_t pinged_until;
} server_bot;

/* All zero has no bots. */
typedef struct server_bots {
    LIST(server_bot) all;
    view view;
} server_bots;

void server_bots_free(server_bots *bots);

/* Gives a character a brain. */
void server_bots_adopt(server_bots *bots, const entity *player, skill_level level, uint64_t seed);

/* Sends the pinger's nearest allies to a place. Returns the nearest, or NULL if none can go. */
const entity *server_bots_send_to(server_bots *bots, const world *world, const entity *pinger,
                                  vec2 place);

/* Call after each step. */
void server_bots_think(server_bots *bots, match *match);

#endif
