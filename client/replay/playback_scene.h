/* The scene at a moment between two frames of a replay. */
#ifndef CLIENT_REPLAY_PLAYBACK_SCENE_H
#define CLIENT_REPLAY_PLAYBACK_SCENE_H

#include "client/scene/scene.h"
#include "common/replay/frame.h"

/* A hint at where each entity is in a frame, which may be out of date. */
typedef struct playback_places {
    uint16_t of_slot[ENTITY_SLOTS_MAX];
} playback_places;

void playback_note_places(playback_places *places, const replay_frame *frame);

/* Fills the head, the entities and the shots. With no `next`, `shown` stands still. */
void playback_fill_scene(scene *scene, const replay_frame *shown, const replay_frame *next,
                         const playback_places *in_next, double time);

#endif
