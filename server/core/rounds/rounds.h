/* One round after another, and the bots that make up the numbers in each. */
#ifndef SERVER_CORE_ROUNDS_ROUNDS_H
#define SERVER_CORE_ROUNDS_ROUNDS_H

#include "server/core/server.h"

/* Each ends this round, if there is one, and welcomes everyone to another. */
void rounds_begin(server *server, int round, mode_id mode);
void rounds_begin_next(server *server);
/* The same for a round that is not in the rotation, which afterwards goes on where it was. */
void rounds_begin_once(server *server, hosted_map *map, mode_id mode);

/* What the settings come to for a round of this mode, on this server. */
rules rounds_rules(const server *server, mode_id mode);

/* Call after each step. */
void rounds_keep_high_score(server *server);

/* Saves any high score. */
void rounds_end(server *server);

/* Adds or removes bots until there are as many as the settings ask for, or as this round has room
 * for. */
void rounds_balance_bots(server *server);
/* At `place`, or with zero wherever is safe. False if this round has no room. */
bool rounds_add_bot(server *server, vec2 place);

#endif
