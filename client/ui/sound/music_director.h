/* Chooses the music for a scene: which track, and how intense. It does nothing but choose. */
#ifndef CLIENT_UI_SOUND_MUSIC_DIRECTOR_H
#define CLIENT_UI_SOUND_MUSIC_DIRECTOR_H

#include "client/scene/scene.h"
#include "client/ui/sound/music.h"

/* In seconds: how long a fight track plays, and how long a level outlasts its cause. */
enum { MUSIC_TURN = 120, MUSIC_HOLD = 6 };
/* The title waits these seconds after a match, so that it is not heard while the next map loads. */
enum { MUSIC_TITLE_WAIT = 2 };

/* The fight tracks stand in a ring. A round takes turns among a few in a row, and the next round
 * begins after them and stops short of them. */
typedef struct playlist {
    int first;
    int taken, taken_before; /* How many this round has reached, and how many the last did. */
    float played;            /* This round has had so many seconds of them. */
} playlist;

/* All zero is ready for use. `playlist.first` may be set to any fight track. */
typedef struct music_director {
    playlist playlist;
    int match;
    float heat;       /* The recent fighting, as tension_fighting counts it. */
    float usual_heat; /* Its average over a longer time. */
    music_level level;
    float overdue; /* A lower level has been called for during this many seconds. */
    float title_wait;
} music_director;

/* Call once a frame, with NULL outside a match. `seconds` of music have played since the last call,
 * which in a replay is not the time that the scene has moved on. */
music_cue music_director_update(music_director *director, const scene *scene, point listener,
                                float seconds);

#endif
