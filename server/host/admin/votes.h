/* Players' votes for a round of the rotation. The one with most is next; one that more than half of
 * the people playing want begins at once. Bots and spectators have no vote. */
#ifndef SERVER_HOST_ADMIN_VOTES_H
#define SERVER_HOST_ADMIN_VOTES_H

#include "server/host/admin/request.h"

command_routine command_vote;

/* `otherwise` wins if nobody has voted. */
int votes_winner(const server *host, int otherwise);
/* Whether that round should begin now. */
bool votes_are_carried(const server *host);
void votes_clear(server *host);

#endif
