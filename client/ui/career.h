/* Keeps the player's records up with the match, and announces what they unlock. */
#ifndef CLIENT_UI_CAREER_H
#define CLIENT_UI_CAREER_H

#include "client/profile/challenges.h"
#include "client/profile/tracker.h"
#include "client/ui/frontend.h"
#include "client/ui/ui_text.h"

/* All zero is new. */
typedef struct career {
    tracker tracker;
    uint32_t waiting; /* It has a bit for each challenge that is met and not yet announced. */
    const challenge *shown;
    double shown_at;
} career;

/* `played` is the scene that the player steers in, or NULL. */
void career_update(career *self, frontend *frontend, const scene *played, bool is_steered);
void career_draw(const career *self, const frontend *frontend);

/* Draws what a challenge unlocks, on a disc as wide as `size`. */
void career_draw_reward(const gui_context *gui, const challenge *challenge, livery own, point at,
                        float size);
/* Gives text such as "Acid paint". */
long_text career_reward_name(const challenge *challenge);

#endif
