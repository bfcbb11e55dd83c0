/* Watches a player's scene, and counts what the player does. */
#ifndef CLIENT_PROFILE_TRACKER_H
#define CLIENT_PROFILE_TRACKER_H

#include "client/profile/profile.h"
#include "client/scene/scene.h"

/* One who has played for less when a round ends has not finished it, and a round that had rivals
 * in it for less is no win. */
enum { ROUND_SECONDS_MIN = 10, WIN_SECONDS_MIN = 30 };
/* One who has not worked the controls for longer is idle. */
enum { REST_SECONDS_MAX = 10 };

/* Why a round has earned less than its results suggest. */
typedef enum round_flaw {
    FLAW_NONE,
    FLAW_LATE_WAVE,
    FLAW_ALTERED,
    FLAW_NO_RIVAL,
    FLAW_IDLE,
    FLAW_BRIEF,
    FLAW_BRIEF_WIN,
    FLAW_COUNT
} round_flaw;

/* Each is a line for the results. The first is NULL. */
extern const char *const round_flaw_texts[FLAW_COUNT];

/* All zero is new. */
typedef struct tracker {
    standing standing; /* It is kept for one who is sidelined, and so told nothing of itself. */
    float played;      /* These are the seconds of this round. */
    float uncounted;   /* This is less than a second. */
    int32_t streak;
    float contested;    /* For so many seconds the round has had a rival, or enemies, in it. */
    float rested, idle; /* The seconds alive since the last input, and all that were idle. */
    bool has_acted;
    bool has_finished; /* This round has been counted. */
    bool is_judged;    /* Its results have begun, and `flaw` is set. */
    round_flaw flaw;
} tracker;

/* Call it once for each update of a scene that a person steers in, with whether they are working
 * the controls. Returns whether anything has been earned, and if so sets `earned`. */
bool tracker_update(tracker *self, const scene *scene, bool is_steered, profile *earned);

#endif
