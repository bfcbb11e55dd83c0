/* Which music suits a scene, and fading from one track to the next. */
#ifndef CLIENT_UI_SOUND_MUSIC_H
#define CLIENT_UI_SOUND_MUSIC_H

#include <SDL_mixer.h>

#include "client/scene/scene.h"

typedef enum music_track {
    TRACK_TITLE,
    TRACK_FIGHT,
    TRACK_WAVES,
    TRACK_BOSS,
    TRACK_SANDBOX,
    TRACK_COUNT,
    TRACK_NONE = TRACK_COUNT
} music_track;

extern const char *const track_names[TRACK_COUNT];

typedef struct music_player {
    Mix_Music *tracks[TRACK_COUNT]; /* A track whose file is missing is NULL. */
    music_track playing;
} music_player;

/* `scene` is NULL outside a match. */
music_track music_for(const scene *scene);

/* Takes the next step towards playing `wanted`, and never waits for a fade. */
void music_player_update(music_player *player, music_track wanted);

#endif
