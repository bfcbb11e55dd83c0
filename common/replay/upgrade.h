/* The first release stored neither a mode's description nor a round's outcome, because its clients
 * worked both out for themselves. These supply them for its replays. */
#ifndef COMMON_REPLAY_UPGRADE_H
#define COMMON_REPLAY_UPGRADE_H

#include "common/game/mode_info.h"
#include "common/replay/frame.h"

mode_info upgrade_mode(const char *name);
/* Does nothing to a frame that has its outcome, or needs none. */
void upgrade_outcome(replay_frame *frame);

#endif
