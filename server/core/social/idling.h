/* Makes spectators of the people who have stopped playing, after a warning. */
#ifndef SERVER_CORE_SOCIAL_IDLING_H
#define SERVER_CORE_SOCIAL_IDLING_H

#include "server/core/sessions/sessions.h"

/* Call before each step, once the players have been steered. */
void idling_update(sessions *sessions);

#endif
