/* What the server asks of a player in the middle of a match: whether to kick someone, and whether
 * the player is still there. */
#ifndef CLIENT_UI_HUD_POLLS_H
#define CLIENT_UI_HUD_POLLS_H

#include "client/ui/hud/context.h"

/* All zero has been asked nothing. */
typedef struct polls {
    int32_t kick_number;
    bool is_warned;
} polls;

/* Sounds each new question, since the player may be in a menu or at another window. */
void polls_update(polls *self, const hud_context *hud);
/* Returns where a finger gives this answer to a vote to kick. */
rect polls_button(const gui_context *gui, kick_answer answer);
void polls_draw(const hud_context *hud);

static inline bool polls_await_answer(const kick_poll *poll) {
    return poll->may_vote && poll->answer == KICK_UNANSWERED;
}

#endif
