/* Turns a replay's frames, in order, into the transitions of some of its players. */
#ifndef SERVER_ENV_REPLAY_TRANSITIONS_H
#define SERVER_ENV_REPLAY_TRANSITIONS_H

#include <orbyard/replay.h>

#include "common/base/problem.h"
#include "common/replay/chapter.h"
#include "common/replay/frame.h"

typedef struct transitions transitions;

/* The last three are as orbyard_replay_follow takes them. */
transitions *transitions_create(int players, const char *const *settings, int frame_skip,
                                const orbyard_replay_buffers *out, problem *why);
void transitions_destroy(transitions *self);

/* A frame is taken in two calls, because a reader has only one chapter at a time. In the first,
 * which observes the frame before, that frame's chapter must still be the reader's. `ids` has each
 * player's character. */
void transitions_act(transitions *self, const replay_frame *frame, const entity_id *ids);
void transitions_arrive(transitions *self, const replay_frame *frame,
                        const replay_chapter *chapter);
/* Gives out the steps that are still open. Where the file was cut, their rewards may not be whole,
 * so those that could have gone on are dropped. */
void transitions_finish(transitions *self, bool is_cut);

/* Whether the buffers could take all that the next frame, or the finish, might give. */
bool transitions_have_room(const transitions *self);
/* Returns how many the buffers hold, and starts to fill them afresh. */
int transitions_take(transitions *self);

#endif
