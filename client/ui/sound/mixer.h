/* The effects that are sounding, mixed over the music, and limited so that the sum cannot clip. No
 * device, clock or lock is involved. */
#ifndef CLIENT_UI_SOUND_MIXER_H
#define CLIENT_UI_SOUND_MIXER_H

#include "client/ui/sound/sfx.h"
#include "common/base/rng.h"

enum { SOUND_RATE = 48000 };
/* The extra slots hold voices that are fading out. */
enum { VOICES_AUDIBLE = 24, VOICE_SLOTS = 2 * VOICES_AUDIBLE };

typedef struct stereo {
    float left, right;
} stereo;

typedef struct clip {
    const stereo *frames;
    int length; /* It is 0 if the file is missing. */
} clip;

/* These say how an effect reaches the ear. */
typedef struct voice_params {
    float gain;
    float pan;       /* It goes from -1 on the left to 1 on the right. */
    float semitones; /* The pitch is this far above the recording's. */
    float dullness;  /* This share of the treble is lost, from 0 to below 1. */
} voice_params;

typedef enum voice_stage { VOICE_FREE, VOICE_SOUNDING, VOICE_FADING } voice_stage;

typedef struct voice {
    voice_stage stage;
    sfx_id sfx;
    voice_params wanted;
    int32_t holder; /* This entity holds the loop. It is 0 for a sound that plays once. */
    bool renewed;
    float detune;
    double cursor; /* It counts frames of the clip. */
    stereo gain, filtered;
} voice;

/* All zero is silent and empty. */
typedef struct mixer {
    clip clips[SFX_COUNT];
    float effects_gain, music_gain;
    bool paused; /* All but the menu sounds wait where they are. */
    voice slots[VOICE_SLOTS];
    float music_level, overload; /* The music's gain as it glides, and the limiter's memory. */
    rng rng;
} mixer;

/* Plays an effect once, unless what it would displace matters more. */
void mixer_play(mixer *mixer, sfx_id sfx, voice_params params);
/* Starts or adjusts a loop. It lasts while it is held again before each mixer_release_unheld. */
void mixer_hold_loop(mixer *mixer, sfx_id sfx, int32_t holder, voice_params params);
void mixer_release_unheld(mixer *mixer);
/* Fades out all but the menu sounds. */
void mixer_stop_effects(mixer *mixer);

/* `frames` holds the music, and is replaced by the whole mix. */
void mixer_render(mixer *mixer, stereo *frames, int count);

#endif
