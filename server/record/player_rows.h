/* The rows that let a replay say what each player saw and did. */
#ifndef SERVER_RECORD_PLAYER_ROWS_H
#define SERVER_RECORD_PLAYER_ROWS_H

#include "common/replay/frame.h"
#include "server/game/world.h"

/* Call it before the step, which uses up the orders and the dashes. */
void player_rows_take_inputs(replay_frame *frame, const world *world);
/* Call it once, after the step. */
void player_rows_complete(replay_frame *frame, const world *world);

#endif
