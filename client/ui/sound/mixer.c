#include "client/ui/sound/mixer.h"

#include <stddef.h>

#include "client/scene/point.h"

enum { ECHO_FRAMES = SOUND_RATE / 25 }; /* Repeats closer than this blur into a buzz. */

static const float INAUDIBLE = 0.001F;
static const float CLEARLY_LOUDER = 1.5F;
static const float DUCKED_MUSIC = 0.4F;
static const float CEILING = 0.9F;

/* Each value covers this part of the way to its target in one frame. */
static const float VOICE_GLIDE = 1 / (0.004F * SOUND_RATE);
static const float MUSIC_GLIDE = 1 / (0.15F * SOUND_RATE);
static const float LIMITER_GLIDE = 1 / (0.25F * SOUND_RATE);

static float gain_of(float decibels) {
    return powf(10, decibels / 20);
}

static float random_within(rng *rng, float limit) {
    return limit * (float)rng_range(rng, -1000, 1000) / 1000;
}

static float claim_of(sfx_id sfx, voice_params params) {
    return params.gain * (float)(1 << sfx_defs[sfx].rank);
}

/* A sound that plays once matters less as it dies away. */
static float worth_of(const mixer *mixer, const voice *voice) {
    float left =
        voice->holder ? 1 : 1 - (float)voice->cursor / (float)mixer->clips[voice->sfx].length;
    return claim_of(voice->sfx, voice->wanted) * left;
}

static voice *weaker(const mixer *mixer, voice *a, voice *b) {
    return a && worth_of(mixer, a) <= worth_of(mixer, b) ? a : b;
}

static bool is_echo(const voice *voice, sfx_id sfx) {
    return voice->sfx == sfx && !voice->holder && voice->cursor < ECHO_FRAMES;
}

/* Returns the voice that must end for another `sfx` to start, or NULL if there is room. */
static voice *find_rival(mixer *mixer, sfx_id sfx) {
    voice *weakest = NULL, *weakest_alike = NULL;
    int sounding = 0, alike = 0;
    for (voice *voice = mixer->slots; voice < mixer->slots + VOICE_SLOTS; voice++) {
        if (voice->stage != VOICE_SOUNDING)
            continue;
        if (is_echo(voice, sfx))
            return voice;
        sounding++;
        weakest = weaker(mixer, weakest, voice);
        if (voice->sfx == sfx) {
            alike++;
            weakest_alike = weaker(mixer, weakest_alike, voice);
        }
    }
    if (alike >= sfx_defs[sfx].most_voices)
        return weakest_alike;
    return sounding >= VOICES_AUDIBLE ? weakest : NULL;
}

static void let_go(voice *voice) {
    voice->stage = voice->cursor > 0 ? VOICE_FADING : VOICE_FREE;
}

static bool make_room(mixer *mixer, sfx_id sfx, voice_params params) {
    voice *rival = find_rival(mixer, sfx);
    if (!rival)
        return true;
    /* Without a margin, near equals would cut each other off on every frame. */
    float margin = rival->holder || is_echo(rival, sfx) ? CLEARLY_LOUDER : 1;
    if (claim_of(sfx, params) < worth_of(mixer, rival) * margin)
        return false;
    let_go(rival);
    return true;
}

static void start(mixer *mixer, sfx_id sfx, int32_t holder, voice_params params) {
    if (params.gain < INAUDIBLE || mixer->clips[sfx].length == 0 || !make_room(mixer, sfx, params))
        return;
    for (voice *each = mixer->slots; each < mixer->slots + VOICE_SLOTS; each++) {
        if (each->stage == VOICE_FREE) {
            *each = (voice){.stage = VOICE_SOUNDING,
                            .sfx = sfx,
                            .wanted = params,
                            .holder = holder,
                            .renewed = true,
                            .detune = random_within(&mixer->rng, sfx_defs[sfx].pitch_spread)};
            return;
        }
    }
}

void mixer_play(mixer *mixer, sfx_id sfx, voice_params params) {
    start(mixer, sfx, 0, params);
}

void mixer_hold_loop(mixer *mixer, sfx_id sfx, int32_t holder, voice_params params) {
    for (voice *voice = mixer->slots; voice < mixer->slots + VOICE_SLOTS; voice++) {
        if (voice->stage == VOICE_SOUNDING && voice->sfx == sfx && voice->holder == holder) {
            voice->wanted = params;
            voice->renewed = true;
            return;
        }
    }
    start(mixer, sfx, holder, params);
}

void mixer_release_unheld(mixer *mixer) {
    for (voice *voice = mixer->slots; voice < mixer->slots + VOICE_SLOTS; voice++) {
        if (voice->stage == VOICE_SOUNDING && voice->holder && !voice->renewed)
            let_go(voice);
        voice->renewed = false;
    }
}

void mixer_stop_effects(mixer *mixer) {
    for (voice *voice = mixer->slots; voice < mixer->slots + VOICE_SLOTS; voice++)
        if (voice->stage == VOICE_SOUNDING && sfx_defs[voice->sfx].rank != RANK_MENU)
            let_go(voice);
}

/* Arrives exactly, so that nothing decays into the slow, denormal numbers. */
static float glide(float from, float to, float weight) {
    return fabsf(to - from) < INAUDIBLE ? to : lerp(from, to, weight);
}

static stereo stereo_lerp(stereo from, stereo to, float weight) {
    return (stereo){lerp(from.left, to.left, weight), lerp(from.right, to.right, weight)};
}

static stereo stereo_scale(stereo frame, float gain) {
    return (stereo){frame.left * gain, frame.right * gain};
}

static float stereo_peak(stereo frame) {
    return fmaxf(fabsf(frame.left), fabsf(frame.right));
}

/* The power is the same at every pan. */
static stereo panned_gain(const mixer *mixer, const voice *voice) {
    voice_params params = voice->wanted;
    return stereo_scale((stereo){sqrtf(1 - params.pan), sqrtf(1 + params.pan)},
                        params.gain * gain_of(sfx_defs[voice->sfx].decibels) * mixer->effects_gain);
}

static stereo frame_at(clip source, double cursor) {
    int index = (int)cursor;
    return stereo_lerp(source.frames[index], source.frames[(index + 1) % source.length],
                       (float)(cursor - index));
}

static void render_voice(const mixer *mixer, voice *voice, stereo *frames, int count) {
    bool waiting = mixer->paused && sfx_defs[voice->sfx].rank != RANK_MENU;
    bool silenced = waiting || voice->stage == VOICE_FADING;
    if (silenced && stereo_peak(voice->gain) < INAUDIBLE) {
        if (voice->stage == VOICE_FADING)
            voice->stage = VOICE_FREE;
        return;
    }
    stereo target = silenced ? (stereo){0} : panned_gain(mixer, voice);
    if (voice->cursor == 0 && !voice->holder)
        voice->gain = target; /* Gliding up to the gain would blunt the attack. */
    clip source = mixer->clips[voice->sfx];
    double stride = exp2f((voice->wanted.semitones + voice->detune) / 12);
    for (int i = 0; i < count && voice->stage != VOICE_FREE; i++) {
        voice->gain.left = glide(voice->gain.left, target.left, VOICE_GLIDE);
        voice->gain.right = glide(voice->gain.right, target.right, VOICE_GLIDE);
        voice->filtered =
            stereo_lerp(frame_at(source, voice->cursor), voice->filtered, voice->wanted.dullness);
        frames[i].left += voice->filtered.left * voice->gain.left;
        frames[i].right += voice->filtered.right * voice->gain.right;
        voice->cursor += stride;
        if (voice->cursor >= source.length) {
            voice->cursor = fmod(voice->cursor, source.length);
            if (!voice->holder)
                voice->stage = VOICE_FREE;
        }
    }
}

static bool music_should_duck(const mixer *mixer) {
    for (const voice *voice = mixer->slots; voice < mixer->slots + VOICE_SLOTS; voice++)
        if (voice->stage == VOICE_SOUNDING && sfx_defs[voice->sfx].rank == RANK_FANFARE &&
            voice->cursor < mixer->clips[voice->sfx].length / 2.0)
            return true;
    return mixer->paused;
}

static void set_music_level(mixer *mixer, stereo *frames, int count) {
    float target = mixer->music_gain * (music_should_duck(mixer) ? DUCKED_MUSIC : 1);
    for (int i = 0; i < count; i++) {
        mixer->music_level = glide(mixer->music_level, target, MUSIC_GLIDE);
        frames[i] = stereo_scale(frames[i], mixer->music_level);
    }
}

/* Turns everything down at once for a peak, and slowly back up. */
static void limit(mixer *mixer, stereo *frames, int count) {
    for (int i = 0; i < count; i++) {
        mixer->overload =
            fmaxf(glide(mixer->overload, 0, LIMITER_GLIDE), stereo_peak(frames[i]) / CEILING - 1);
        frames[i] = stereo_scale(frames[i], 1 / (1 + mixer->overload));
    }
}

void mixer_render(mixer *mixer, stereo *frames, int count) {
    set_music_level(mixer, frames, count);
    for (voice *voice = mixer->slots; voice < mixer->slots + VOICE_SLOTS; voice++)
        if (voice->stage != VOICE_FREE)
            render_voice(mixer, voice, frames, count);
    limit(mixer, frames, count);
}
