/* Brief answers to what just happened: hits, kills, damage, pickups, refusals and new waves. */
#ifndef CLIENT_UI_HUD_CUES_H
#define CLIENT_UI_HUD_CUES_H

#include "client/ui/hud/frame.h"
#include "client/ui/input/pilot.h"

enum { BLOWS_MAX = 6 };

/* All zero shows nothing. Each time is the pen's. */
typedef struct cues {
    double hit_at, wreck_at, kill_at, pickup_at, refusal_at, wave_at;
    struct {
        double at;
        float bearing; /* Towards where it came from. */
    } blows[BLOWS_MAX];
    int next_blow;
    hud_person victim, killer;
    int streak; /* Kills in quick succession. */
    int pickup, wave;
    refusal refused;
    point refusal_place;
} cues;

/* Takes in the scene's events and the pilot's own refusal. */
void cues_update(cues *shown, const hud_frame *hud, pilot *player);
void cues_draw(const cues *shown, const hud_frame *hud, const pilot *player);

#endif
