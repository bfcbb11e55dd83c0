#include "client/ui/sound/voices.h"

#include <stddef.h>

#include "client/scene/point.h"

enum { ECHO_FRAMES = SOUND_RATE / 25 }; /* Repeats closer than this blur into a buzz. */

static const float INAUDIBLE = 0.001F;
static const float CLEARLY_LOUDER = 1.5F;
static const float DUCKED_MUSIC = 0.4F;
static const float CEILING = 0.9F;

/* The part of the way to its target that each value covers in one frame. */
static const float VOICE_GLIDE = 1 / (0.004F * SOUND_RATE);
static const float MUSIC_GLIDE = 1 / (0.15F * SOUND_RATE);
static const float LIMITER_GLIDE = 1 / (0.25F * SOUND_RATE);

static float gain_of(float decibels) {
    return powf(10, decibels / 20);
}

static float random_within(rng *random, float limit) {
    return limit * (float)rng_range(random, -1000, 1000) / 1000;
}

static float claim_of(cue which, voicing heard) {
    return heard.gain * (float)(1 << cue_defs[which].rank);
}

/* A sound that plays once matters less as it dies away. */
static float worth_of(const voices *mix, const voice *playing) {
    float left =
        playing->holder ? 1 : 1 - (float)playing->cursor / (float)mix->clips[playing->which].length;
    return claim_of(playing->which, playing->wanted) * left;
}

static voice *weaker(const voices *mix, voice *a, voice *b) {
    return a && worth_of(mix, a) <= worth_of(mix, b) ? a : b;
}

static bool is_echo(const voice *playing, cue which) {
    return playing->which == which && !playing->holder && playing->cursor < ECHO_FRAMES;
}

/* The voice that must end for another `which` to start, or NULL if there is room. */
static voice *find_rival(voices *mix, cue which) {
    voice *weakest = NULL, *weakest_alike = NULL;
    int sounding = 0, alike = 0;
    for (voice *each = mix->slots; each < mix->slots + VOICE_SLOTS; each++) {
        if (each->stage != VOICE_SOUNDING)
            continue;
        if (is_echo(each, which))
            return each;
        sounding++;
        weakest = weaker(mix, weakest, each);
        if (each->which == which) {
            alike++;
            weakest_alike = weaker(mix, weakest_alike, each);
        }
    }
    if (alike >= cue_defs[which].most_voices)
        return weakest_alike;
    return sounding >= VOICES_AUDIBLE ? weakest : NULL;
}

static void let_go(voice *playing) {
    playing->stage = playing->cursor > 0 ? VOICE_FADING : VOICE_FREE;
}

static bool make_room(voices *mix, cue which, voicing heard) {
    voice *rival = find_rival(mix, which);
    if (!rival)
        return true;
    /* Without a margin, near equals would cut each other off on every frame. */
    float margin = rival->holder || is_echo(rival, which) ? CLEARLY_LOUDER : 1;
    if (claim_of(which, heard) < worth_of(mix, rival) * margin)
        return false;
    let_go(rival);
    return true;
}

static void start(voices *mix, cue which, int32_t holder, voicing heard) {
    if (heard.gain < INAUDIBLE || mix->clips[which].length == 0 || !make_room(mix, which, heard))
        return;
    for (voice *each = mix->slots; each < mix->slots + VOICE_SLOTS; each++) {
        if (each->stage == VOICE_FREE) {
            *each = (voice){.stage = VOICE_SOUNDING,
                            .which = which,
                            .wanted = heard,
                            .holder = holder,
                            .renewed = true,
                            .detune = random_within(&mix->random, cue_defs[which].stray)};
            return;
        }
    }
}

void voices_play(voices *mix, cue which, voicing heard) {
    start(mix, which, 0, heard);
}

void voices_hold(voices *mix, cue which, int32_t holder, voicing heard) {
    for (voice *each = mix->slots; each < mix->slots + VOICE_SLOTS; each++) {
        if (each->stage == VOICE_SOUNDING && each->which == which && each->holder == holder) {
            each->wanted = heard;
            each->renewed = true;
            return;
        }
    }
    start(mix, which, holder, heard);
}

void voices_release_unheld(voices *mix) {
    for (voice *each = mix->slots; each < mix->slots + VOICE_SLOTS; each++) {
        if (each->stage == VOICE_SOUNDING && each->holder && !each->renewed)
            let_go(each);
        each->renewed = false;
    }
}

void voices_hush(voices *mix) {
    for (voice *each = mix->slots; each < mix->slots + VOICE_SLOTS; each++)
        if (each->stage == VOICE_SOUNDING && cue_defs[each->which].rank != RANK_MENU)
            let_go(each);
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
static stereo panned_gain(const voices *mix, const voice *playing) {
    voicing heard = playing->wanted;
    return stereo_scale((stereo){sqrtf(1 - heard.pan), sqrtf(1 + heard.pan)},
                        heard.gain * gain_of(cue_defs[playing->which].decibels) *
                            mix->effects_gain);
}

static stereo frame_at(clip source, double cursor) {
    int index = (int)cursor;
    return stereo_lerp(source.frames[index], source.frames[(index + 1) % source.length],
                       (float)(cursor - index));
}

static void render_voice(const voices *mix, voice *playing, stereo *frames, int count) {
    bool waiting = mix->paused && cue_defs[playing->which].rank != RANK_MENU;
    bool silenced = waiting || playing->stage == VOICE_FADING;
    if (silenced && stereo_peak(playing->gain) < INAUDIBLE) {
        if (playing->stage == VOICE_FADING)
            playing->stage = VOICE_FREE;
        return;
    }
    stereo target = silenced ? (stereo){0} : panned_gain(mix, playing);
    if (playing->cursor == 0 && !playing->holder)
        playing->gain = target; /* Gliding up to it would blunt the attack. */
    clip source = mix->clips[playing->which];
    double stride = exp2f((playing->wanted.semitones + playing->detune) / 12);
    for (int i = 0; i < count && playing->stage != VOICE_FREE; i++) {
        playing->gain.left = glide(playing->gain.left, target.left, VOICE_GLIDE);
        playing->gain.right = glide(playing->gain.right, target.right, VOICE_GLIDE);
        playing->filtered = stereo_lerp(frame_at(source, playing->cursor), playing->filtered,
                                        playing->wanted.dullness);
        frames[i].left += playing->filtered.left * playing->gain.left;
        frames[i].right += playing->filtered.right * playing->gain.right;
        playing->cursor += stride;
        if (playing->cursor >= source.length) {
            playing->cursor = fmod(playing->cursor, source.length);
            if (!playing->holder)
                playing->stage = VOICE_FREE;
        }
    }
}

static bool music_should_duck(const voices *mix) {
    for (const voice *each = mix->slots; each < mix->slots + VOICE_SLOTS; each++)
        if (each->stage == VOICE_SOUNDING && cue_defs[each->which].rank == RANK_FANFARE &&
            each->cursor < mix->clips[each->which].length / 2.0)
            return true;
    return mix->paused;
}

static void set_music_level(voices *mix, stereo *frames, int count) {
    float target = mix->music_gain * (music_should_duck(mix) ? DUCKED_MUSIC : 1);
    for (int i = 0; i < count; i++) {
        mix->music_level = glide(mix->music_level, target, MUSIC_GLIDE);
        frames[i] = stereo_scale(frames[i], mix->music_level);
    }
}

/* Turns everything down at once for a peak, and slowly back up. */
static void limit(voices *mix, stereo *frames, int count) {
    for (int i = 0; i < count; i++) {
        mix->overload =
            fmaxf(glide(mix->overload, 0, LIMITER_GLIDE), stereo_peak(frames[i]) / CEILING - 1);
        frames[i] = stereo_scale(frames[i], 1 / (1 + mix->overload));
    }
}

void voices_render(voices *mix, stereo *frames, int count) {
    set_music_level(mix, frames, count);
    for (voice *each = mix->slots; each < mix->slots + VOICE_SLOTS; each++)
        if (each->stage != VOICE_FREE)
            render_voice(mix, each, frames, count);
    limit(mix, frames, count);
}
