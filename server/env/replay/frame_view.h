/* A replay's frame, as its players had it. */
#ifndef SERVER_ENV_REPLAY_FRAME_VIEW_H
#define SERVER_ENV_REPLAY_FRAME_VIEW_H

#include "common/ai/view.h"
#include "common/replay/chapter.h"
#include "common/replay/frame.h"

/* One player's rows of a frame. Only `input` and `tally` may be NULL. */
typedef struct player_in_frame {
    const replay_player *player;
    const replay_entity *entity;
    const standing *standing;
    const replay_input *input;
    const replay_tally *tally;
} player_in_frame;

/* False if the frame has no such player. */
bool frame_find_player(const replay_frame *frame, entity_id id, player_in_frame *found);

/* Fills in a view of everything, as world_view_everything does, and leaves its `own` alone. */
void frame_view_everything(const replay_frame *frame, const replay_chapter *chapter, view *view);
/* It has only the parts that an observation, an action or a reward depends on. */
own_state frame_own_state(const player_in_frame *rows, const view *everything);

#endif
