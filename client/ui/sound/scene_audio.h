/* What a scene sounds like: which effects its events and changes call for, and from where. */
#ifndef CLIENT_UI_SOUND_SCENE_AUDIO_H
#define CLIENT_UI_SOUND_SCENE_AUDIO_H

#include "client/scene/scene_pieces.h"
#include "client/ui/sound/mixer.h"

enum { MISSILES_REMEMBERED = 64 };

/* What is remembered from one frame to the next. All zero has heard nothing. */
typedef struct scene_audio {
    bool in_match;
    int match;
    match_state round;
    own_state own;
    float stride; /* The player has walked this many cells since the last footstep. */
    /* This ring holds the missiles whose launch has been heard. */
    entity_id missiles[MISSILES_REMEMBERED];
    int next_missile;
    notice_watch notices;
} scene_audio;

/* Call once a frame, with NULL outside a match. */
void scene_audio_update(scene_audio *audio, mixer *mixer, const scene *scene, point listener);

#endif
