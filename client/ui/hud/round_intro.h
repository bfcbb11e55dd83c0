/* What is said as a round gathers and begins, and to one who comes in later: above all, its goal.
 */
#ifndef CLIENT_UI_HUD_ROUND_INTRO_H
#define CLIENT_UI_HUD_ROUND_INTRO_H

#include "client/ui/hud/context.h"
#include "client/ui/hud/verdict.h"

/* All zero has seen no round. The times are by the GUI's clock, but for `counted_at`. */
typedef struct round_intro {
    bool has_begun, is_late; /* The second says that this phase was under way on arrival. */
    int32_t phase, seconds_left;
    double phase_at;
    double counted_at; /* `seconds_left` last fell at this time of the scene. */
} round_intro;

void round_intro_update(round_intro *self, const hud_context *hud);
/* Returns what hud_notice does. */
rect round_intro_draw(const round_intro *self, const hud_context *hud, rect room, placing earned);

#endif
