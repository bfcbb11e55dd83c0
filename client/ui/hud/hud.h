/* The head-up display: everything drawn over a match, and which parts show when. */
#ifndef CLIENT_UI_HUD_HUD_H
#define CLIENT_UI_HUD_HUD_H

#include "client/ui/hud/callout_wheel.h"
#include "client/ui/hud/chassis_picker.h"
#include "client/ui/hud/chat.h"
#include "client/ui/hud/damage_numbers.h"
#include "client/ui/hud/death_card.h"
#include "client/ui/hud/feedback.h"
#include "client/ui/hud/guide.h"
#include "client/ui/hud/kill_feed.h"
#include "client/ui/hud/module_picker.h"
#include "client/ui/hud/net_graph.h"
#include "client/ui/hud/notices.h"
#include "client/ui/hud/polls.h"
#include "client/ui/hud/results.h"
#include "client/ui/hud/round_intro.h"
#include "client/ui/hud/spectator_hud.h"
#include "client/ui/hud/vitals.h"
#include "client/ui/input/touch_controls.h"

/* All zero is a new HUD. */
typedef struct hud_state {
    chat chat;
    net_graph net_graph;
    touch_controls touch;
    chassis_picker picker;
    const spectator *spectator;
    path_finder *finder; /* A spectator who shows intents needs one. */
    placing placing;
    polls polls;
    bool shows_scores;
    bool shows_large_map;  /* A player has opened the large map. */
    bool exporting_frames; /* Nobody is at the keys, so no hints are drawn. */
    bool recording;
    float corner_taken; /* The invitation covers the top right corner down to here. */
    bool has_badge;     /* Something shows at hud_badge_place. */
    bool has_program;   /* A program steers in the player's place. */
    struct {
        int match;
        double alive_at;
        round_intro intro;
        guide guide;
        notices notices;
        module_picker cards;
        feedback feedback;
        damage_numbers damage_numbers;
        death_card death_card;
        kill_feed kill_feed;
        vitals vitals;
        rosters rosters;
        results_screen results;
        callout_wheel wheel;
    } round; /* It is cleared for each match, because ids mean nothing in the next. */
} hud_state;

/* Call once for each update of the scene, even while a menu hides the HUD. */
void hud_update(hud_state *self, const hud_context *hud, player_controls *controls);
/* Returns the middle of the right edge of a badge that covers nothing else. */
point hud_badge_place(const hud_state *self, const hud_context *hud);
void hud_draw(hud_state *self, const hud_context *hud, const player_controls *controls);

#endif
