/* The match as delayed spectators see it. The game is deterministic, so this is a second match that
 * is given the first one's edicts and inputs some ticks later. */
#ifndef SERVER_HOST_ECHO_H
#define SERVER_HOST_ECHO_H

#include "server/host/match.h"

typedef struct echo {
    match *play;
    struct echo_page *pages; /* One for each tick, in a ring. */
    int page_count, current;
} echo;

/* Until the first real match comes through, it shows an empty one made from `def`. */
echo *echo_create(int delay_ticks, venue *place, world_def def);
void echo_destroy(echo *late);

/* Tell it of all that happens to the real match, as it happens. */
void echo_note_match(echo *late, venue *place, const world_def *def);
void echo_note_edict(echo *late, const edict *ruling, venue *place);
/* Call before the real match steps. Steps the echo, whose `play` may then be another. */
void echo_step(echo *late, const world *real);

#endif
