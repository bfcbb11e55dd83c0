/* Keeps the player's records up with the match, and announces what they unlock. */
#ifndef CLIENT_UI_FRONTEND_UNLOCKS_H
#define CLIENT_UI_FRONTEND_UNLOCKS_H

#include "client/profile/challenges.h"
#include "client/profile/tracker.h"
#include "client/ui/frontend/frontend.h"
#include "client/ui/gui/ui_text.h"

/* All zero is new. */
typedef struct unlocks {
    tracker tracker;
    uint32_t waiting; /* It has a bit for each challenge that is met and not yet announced. */
    const challenge *shown;
    double shown_at;
} unlocks;

/* `played` is the scene that the player steers in, or NULL. */
void unlocks_update(unlocks *self, frontend *frontend, const scene *played, bool is_steered);
void unlocks_draw(const unlocks *self, const frontend *frontend);

/* Draws what a challenge unlocks, on a disc as wide as `size`. */
void unlocks_draw_reward(const gui_context *gui, const challenge *challenge, livery own, point at,
                         float size);
/* Gives text such as "Acid paint". */
long_text unlocks_reward_name(const challenge *challenge);

#endif
