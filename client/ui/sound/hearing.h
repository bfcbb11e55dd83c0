/* How a sound reaches the listener, for one frame of a scene. */
#ifndef CLIENT_UI_SOUND_HEARING_H
#define CLIENT_UI_SOUND_HEARING_H

#include "client/scene/scene.h"
#include "client/ui/sound/mixer.h"

#define UP_CLOSE ((voice_params){.gain = 1})
#define NEARBY 3.0F /* Nothing is louder for being nearer than these cells. */
#define OTHERS_GAIN 0.7F

typedef struct hearing {
    mixer *mixer;
    const scene *scene;
    point listener;
    bool is_airless; /* The listener is in a vacuum, which muffles all that is not its own. */
} hearing;

static inline bool hearing_is_own(const hearing *ear, entity_id id) {
    return id != 0 && id == ear->scene->head.own.standing.id;
}

voice_params hearing_from_afar(const hearing *ear, point source);
/* The player's own sounds stay in the middle, wherever the camera leads. */
voice_params hearing_from_source(const hearing *ear, entity_id maker, point source);
/* Plays a sound from where an event happened. */
void hearing_play_by(const hearing *ear, sfx_id sfx, entity_id maker, const event *event);
void hearing_announce(const hearing *ear, sfx_id sfx);

#endif
