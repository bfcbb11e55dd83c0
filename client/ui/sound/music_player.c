#include "client/ui/sound/music_player.h"

#include <string.h>

#include "client/scene/point.h"
#include "common/base/memory.h"

enum { FADE_STEP = 256 };

bool track_file_open(track_file *file, music_track track, const char *path, problem *why) {
    const track_def *def = &track_defs[track];
    *file = (track_file){{ogg_open(path, why), ogg_open(path, why)}};
    bool opened = file->readers[0] && file->readers[1];
    if (opened && ogg_length(file->readers[0]) == track_level_start(def, def->levels))
        return true;
    track_file_close(file);
    return opened && FAIL(why, "%s: it is not of the right length", path);
}

void track_file_close(track_file *file) {
    for (int i = 0; i < COUNT_OF(file->readers); i++)
        ogg_close(file->readers[i]);
    *file = (track_file){0};
}

static bool same_cue(music_cue a, music_cue b) {
    return a.track == b.track && a.level == b.level;
}

static void fade_to(music_player *player, music_cue cue, int frame) {
    player->leaving = player->playing;
    player->playing = (music_deck){NULL, cue, frame};
    player->fade_left = MUSIC_LEAD_IN;
    if (cue.track == TRACK_NONE)
        return;
    ogg *const *readers = player->files[cue.track].readers;
    player->playing.reader = readers[0] == player->leaving.reader ? readers[1] : readers[0];
    ogg_seek(player->playing.reader,
             track_level_start(&track_defs[cue.track], (int)cue.level) + frame);
}

/* A change is made only before a bar whose number is a multiple of this. */
static int bars_between_chances(music_cue from, music_cue to) {
    if (from.track == to.track)
        return to.level < from.level ? PHRASE_BARS : 1;
    return track_is_for_fights(from.track) && track_is_for_fights(to.track) ? STRAIN_BARS : 1;
}

static void choose_bar(music_player *player, int bar) {
    music_cue from = player->playing.cue, to = player->wanted;
    const track_def *def = &track_defs[from.track];
    if (!player->files[to.track].readers[0] || bar % bars_between_chances(from, to) != 0)
        to = from;
    if (to.track != from.track || bar == def->bars)
        fade_to(player, to, 0);
    else if (to.level != from.level)
        fade_to(player, to, player->playing.frame);
}

static int bar_frames(const music_deck *deck) {
    return track_bar_frames(&track_defs[deck->cue.track]);
}

/* Silence does not wait for a bar line, because a fanfare is about to play. */
static void start_due_fade(music_player *player) {
    const music_deck *playing = &player->playing;
    if (player->wanted.track == TRACK_NONE) {
        if (playing->reader)
            fade_to(player, player->wanted, 0);
    } else if (!playing->reader) {
        if (player->files[player->wanted.track].readers[0])
            fade_to(player, player->wanted, 0);
    } else if (playing->frame % bar_frames(playing) == 0) {
        choose_bar(player, playing->frame / bar_frames(playing));
    }
}

static void read_deck(music_deck *deck, stereo *frames, int count) {
    if (!deck->reader) {
        memset(frames, 0, (size_t)count * sizeof *frames);
        return;
    }
    ogg_read(deck->reader, frames, count);
    deck->frame += count;
}

/* Different music keeps its power through a fade. Where a loop comes round, both decks have the
 * same sound, so it is the gains that must add up to one. */
static void blend_leaving(music_player *player, stereo *frames, int count) {
    stereo old[FADE_STEP];
    read_deck(&player->leaving, old, count);
    bool alike = player->leaving.reader && same_cue(player->leaving.cue, player->playing.cue);
    for (int i = 0; i < count; i++) {
        float left = (float)player->fade_left-- / MUSIC_LEAD_IN;
        float out = alike ? left : sinf(left * TURN / 4);
        float in = alike ? 1 - left : sinf((1 - left) * TURN / 4);
        frames[i] = (stereo){in * frames[i].left + out * old[i].left,
                             in * frames[i].right + out * old[i].right};
    }
}

/* How many frames may pass before there is something to decide. */
static int steady_frames(const music_player *player, int most) {
    const music_deck *playing = &player->playing;
    if (player->fade_left > 0)
        return int_min(most, int_min(player->fade_left, FADE_STEP));
    if (playing->reader)
        return int_min(most, bar_frames(playing) - playing->frame % bar_frames(playing));
    return most;
}

void music_player_render(music_player *player, stereo *frames, int count) {
    for (int done = 0; done < count;) {
        if (player->fade_left == 0)
            start_due_fade(player);
        int step = steady_frames(player, count - done);
        read_deck(&player->playing, frames + done, step);
        if (player->fade_left > 0)
            blend_leaving(player, frames + done, step);
        done += step;
    }
}
