/* The tracks, as assets/src/audio/songs writes them.
 *
 * A track's file holds a loop for each of its levels, one after another. They have the same tempo
 * and chords, so any bar of one may follow the bar before it in another. Each loop is led in by a
 * copy of its own last MUSIC_LEAD_IN frames, which is the time that a change takes. */
#ifndef CLIENT_UI_SOUND_MUSIC_H
#define CLIENT_UI_SOUND_MUSIC_H

#include "client/ui/sound/mixer.h"

typedef enum music_track {
    TRACK_SLIPSTREAM,
    TRACK_SCRAPLINE,
    TRACK_BULKHEAD,
    TRACK_REDSHIFT,
    TRACK_GANTRY,
    TRACK_TITLE, /* Those before it are the fights'. */
    TRACK_BOSS,
    TRACK_SANDBOX,
    TRACK_COUNT,
    TRACK_NONE = TRACK_COUNT
} music_track;

typedef enum music_level { MUSIC_CALM, MUSIC_FIGHTING, MUSIC_CLIMAX, MUSIC_LEVELS } music_level;

enum { FIGHT_TRACKS = TRACK_TITLE, MUSIC_LEAD_IN = SOUND_RATE * 2 / 5 };

/* What is to be played. The level is MUSIC_CALM for a track that has only one. */
typedef struct music_cue {
    music_track track;
    music_level level;
} music_cue;

typedef struct track_def {
    const char *name;
    int tempo; /* A bar has four of these beats a minute, and is a whole number of frames. */
    int bars, levels;
} track_def;

extern const track_def track_defs[TRACK_COUNT];

static inline bool track_is_for_fights(music_track track) {
    return (int)track < FIGHT_TRACKS;
}
static inline int track_bar_frames(const track_def *track) {
    return 4 * 60 * SOUND_RATE / track->tempo;
}
/* Where in the file the lead-in to a level's loop begins. */
static inline int track_level_start(const track_def *track, int level) {
    return level * (MUSIC_LEAD_IN + track->bars * track_bar_frames(track));
}

#endif
