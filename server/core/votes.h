/* Players' votes for a round of the rotation. The one with most is next; one that more than half of
 * the people playing want begins at once. Bots and spectators have no vote. */
#ifndef SERVER_CORE_VOTES_H
#define SERVER_CORE_VOTES_H

#include "server/core/commands/request.h"

command_routine command_vote;

/* `otherwise` wins if nobody has voted. */
int votes_winner(const server *server, int otherwise);
/* Begins that round now, if a majority wants it and this one has had its time. */
void votes_attend(server *server);
void votes_clear(server *server);

#endif
