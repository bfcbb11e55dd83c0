/* Who is in the match: joining and leaving, teams, scores and ranks. */
#ifndef SERVER_GAME_ROSTER_H
#define SERVER_GAME_ROSTER_H

#include "server/game/world.h"

/* Between steps. The character appears during the next. NULL if the match is full. */
entity *roster_join(world *game, const char *name, bool bot);
void roster_leave(world *game, entity_id id);
/* Gives one who has just joined the team and score that it had before. */
void roster_restore(world *game, entity *player, const standing *before);
void roster_add_npc(world *game, int number);

/* Moves a character that is about to spawn to the other team, if its own has two more. */
void roster_balance(world *game, entity *self);

/* These count only while a round is being played. `id` may be anything's, or nothing's. */
void roster_award(world *game, entity_id id, int32_t points);
void roster_count_death(world *game, entity *victim);

#endif
