#include "client/ui/sound/hearing.h"

/* These are in cells. Hearing reaches a little past the corners of the usual view. */
static const float EARSHOT = 30, PAN_WIDTH = 12;
static const float PAN_MOST = 0.85F, DULLNESS_MOST = 0.85F, AIRLESS_DULLNESS = 0.93F;

voice_params hearing_from_afar(const hearing *ear, point source) {
    point offset = point_sub(source, ear->listener);
    float farness = fminf(fmaxf(point_length(offset) - NEARBY, 0) / (EARSHOT - NEARBY), 1);
    return (voice_params){.gain = OTHERS_GAIN * (1 - farness) * (1 - farness),
                          .pan = PAN_MOST * tanhf(offset.x / PAN_WIDTH),
                          .dullness =
                              ear->is_airless ? AIRLESS_DULLNESS : DULLNESS_MOST * sqrtf(farness)};
}

voice_params hearing_from_source(const hearing *ear, entity_id maker, point source) {
    return hearing_is_own(ear, maker) ? UP_CLOSE : hearing_from_afar(ear, source);
}

void hearing_play_by(const hearing *ear, sfx_id sfx, entity_id maker, const event *event) {
    mixer_play(ear->mixer, sfx, hearing_from_source(ear, maker, point_of(event->position)));
}

void hearing_announce(const hearing *ear, sfx_id sfx) {
    mixer_play(ear->mixer, sfx, UP_CLOSE);
}
