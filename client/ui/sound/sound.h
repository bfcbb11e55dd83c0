/* Effects and music. With no sound device, everything here does nothing. */
#ifndef CLIENT_UI_SOUND_SOUND_H
#define CLIENT_UI_SOUND_SOUND_H

#include "client/scene/scene.h"

typedef struct sound sound;

typedef enum ui_sound {
    UI_SOUND_MOVE,
    UI_SOUND_ACCEPT,
    UI_SOUND_BACK,
    UI_SOUND_UNLOCK,
    UI_SOUND_DENIED,
    UI_SOUND_PING,
    UI_SOUND_PING_ENEMY,
    UI_SOUND_PING_HELP,
    UI_SOUND_EMOTE,
    UI_SOUND_CHAT
} ui_sound;

/* Asks for a file that is not installed, and returns whether it has arrived. */
typedef bool sound_fetch(const char *path);

/* With no `fetch`, the files are there from the start. */
sound *sound_create(sound_fetch *fetch);
void sound_destroy(sound *sound);

/* Each volume is from 0 to 1. */
void sound_set_volume(sound *sound, float effects, float music);

/* Plays a scene as heard at `listener`, with music to suit. Call once a frame; with NULL it plays
 * the title music alone. */
void sound_update(sound *sound, const scene *scene, point listener);
void sound_play_ui(sound *sound, ui_sound which);

#endif
