/* The head-up display: everything drawn over a match, and which parts show when. */
#ifndef CLIENT_UI_HUD_HUD_H
#define CLIENT_UI_HUD_HUD_H

#include "client/ui/hud/chat.h"
#include "client/ui/hud/cues.h"
#include "client/ui/hud/feed.h"
#include "client/ui/hud/overlay.h"
#include "client/ui/hud/vitals.h"
#include "client/ui/watch/broadcast.h"

/* All zero is new. */
typedef struct display {
    chat chat;
    overlay meter;
    const spectator *camera;
    bool shows_scores;
    bool filming;     /* Nobody is at the keys. */
    bool has_program; /* That steers in the player's place. */
    struct {
        int match;
        int32_t phase;
        double phase_at, alive_at;
        cues cues;
        feed feed;
        vitals vitals;
        broadcast rosters;
    } round; /* Forgotten with each match, whose ids mean nothing in the next. */
} display;

/* Call once for each update of the scene, even while a menu hides the display. */
void hud_update(display *shown, const hud_frame *hud, pilot *player);
/* The middle of the right edge of a badge that covers nothing else. */
point hud_badge_place(const display *shown, const hud_frame *hud);
void hud_draw(display *shown, const hud_frame *hud, const pilot *player);

#endif
