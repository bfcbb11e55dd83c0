/* The effects that are sounding, mixed over the music. SDL_mixer's own channels cannot change
 * pitch, and they clip where this limits. No device, clock or lock is involved. */
#ifndef CLIENT_UI_SOUND_VOICES_H
#define CLIENT_UI_SOUND_VOICES_H

#include "client/ui/sound/cues.h"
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

/* How a cue reaches the ear. */
typedef struct voicing {
    float gain;
    float pan;       /* From -1, left, to 1. */
    float semitones; /* Above the recording. */
    float dullness;  /* From 0 to below 1: how much of the treble is lost. */
} voicing;

typedef enum voice_stage { VOICE_FREE, VOICE_SOUNDING, VOICE_FADING } voice_stage;

typedef struct voice {
    voice_stage stage;
    cue which;
    voicing wanted;
    int32_t holder; /* Of a loop; 0 for a sound that plays once. */
    bool renewed;
    float detune;
    double cursor; /* In frames of the clip. */
    stereo gain, filtered;
} voice;

/* All zero is silent and empty. */
typedef struct voices {
    clip clips[CUE_COUNT];
    float effects_gain, music_gain;
    bool paused; /* All but the menu sounds wait where they are. */
    voice slots[VOICE_SLOTS];
    float music_level, overload; /* The music's gain as it glides, and the limiter's memory. */
    rng random;
} voices;

/* Plays a cue once, unless what it would displace matters more. */
void voices_play(voices *mix, cue which, voicing heard);
/* Starts or adjusts a loop. It lasts while it is held again before each voices_release_unheld. */
void voices_hold(voices *mix, cue which, int32_t holder, voicing heard);
void voices_release_unheld(voices *mix);
/* Fades out all but the menu sounds. */
void voices_hush(voices *mix);

/* `frames` holds the music, and is replaced by the whole mix. */
void voices_render(voices *mix, stereo *frames, int count);

#endif
