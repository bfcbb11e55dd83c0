/* What a scene sounds like: which cues its events and changes call for, and from where. */
#ifndef CLIENT_UI_SOUND_SCENE_H
#define CLIENT_UI_SOUND_SCENE_H

#include "client/scene/scene.h"
#include "client/ui/sound/voices.h"

enum { MISSILES_REMEMBERED = 64 };

/* What is remembered from one frame to the next. All zero has heard nothing. */
typedef struct hearing {
    bool in_match;
    int match;
    match_state round;
    own_state own;
    float stride;                            /* Walked since the last footstep. */
    entity_id missiles[MISSILES_REMEMBERED]; /* A ring of those whose launch was heard. */
    int next_missile;
} hearing;

/* Call once a frame, with NULL outside a match. */
void hearing_update(hearing *ears, voices *mix, const scene *scene, point listener);

#endif
