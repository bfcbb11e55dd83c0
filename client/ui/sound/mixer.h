/* The effects that are sounding, mixed over the music. SDL_mixer's own channels cannot change
 * pitch, and they clip where this limits. No device, clock or lock is involved. */
#ifndef CLIENT_UI_SOUND_MIXER_H
#define CLIENT_UI_SOUND_MIXER_H

#include "client/ui/sound/sfx.h"
#include "common/base/rng.h"

enum { SOUND_RATE = 48000 };
enum { VOICES_AUDIBLE = 24, VOICE_SLOTS = 2 * VOICES_AUDIBLE }; /* The rest are for fading out. */

typedef struct stereo {
    float left, right;
} stereo;

typedef struct clip {
    const stereo *frames;
    int length; /* 0 if its file is missing. */
} clip;

/* How a effect reaches the ear. */
typedef struct voice_params {
    float gain;
    float pan;       /* From -1, left, to 1. */
    float semitones; /* Above the recording. */
    float dullness;  /* From 0 to below 1: how much of the treble is lost. */
} voice_params;

typedef enum voice_stage { VOICE_FREE, VOICE_SOUNDING, VOICE_FADING } voice_stage;

typedef struct voice {
    voice_stage stage;
    sfx_id sfx;
    voice_params wanted;
    int32_t holder; /* Of a loop; 0 for a sound that plays once. */
    bool renewed;
    float detune;
    double cursor; /* In frames of the clip. */
    stereo gain, filtered;
} voice;

/* All zero is silent and empty. */
typedef struct mixer {
    clip clips[SFX_COUNT];
    float effects_gain, music_gain;
    bool paused; /* All but the menu sounds wait where they are. */
    voice slots[VOICE_SLOTS];
    float music_level, overload; /* The music's gain as it glides, and the limiter's memory. */
    rng random;
} mixer;

/* Plays a effect once, unless what it would displace matters more. */
void mixer_play(mixer *mixer, sfx_id sfx, voice_params params);
/* Starts or adjusts a loop. It lasts while it is held again before each mixer_release_unheld. */
void mixer_hold_loop(mixer *mixer, sfx_id sfx, int32_t holder, voice_params params);
void mixer_release_unheld(mixer *mixer);
/* Fades out all but the menu sounds. */
void mixer_stop_effects(mixer *mixer);

/* `frames` holds the music, and is replaced by the whole mix. */
void mixer_render(mixer *mixer, stereo *frames, int count);

#endif
