/* Plays the music, decoding it as it goes, and passes from one cue to the next in time with it.
 *
 * It rises, or leaves for another kind of track, at the next bar line. It falls at the end of a
 * phrase, and goes on to another fight track at the end of a strain. The crossfade ends on that bar
 * line, so the new bar's first beat is whole. No device, clock or lock is involved. */
#ifndef CLIENT_UI_SOUND_MUSIC_PLAYER_H
#define CLIENT_UI_SOUND_MUSIC_PLAYER_H

#include "client/ui/sound/music.h"
#include "client/ui/sound/ogg.h"

enum { PHRASE_BARS = 4, STRAIN_BARS = 8 };

/* A track is open twice, so that one place in it can fade into another. */
typedef struct track_file {
    ogg *readers[2];
} track_file;

typedef struct music_deck {
    ogg *reader; /* It is NULL for silence. */
    music_cue cue;
    int frame; /* It counts from the start of the lead-in, so it runs ahead of the bar lines. */
} music_deck;

/* All zero is silent and empty. */
typedef struct music_player {
    track_file files[TRACK_COUNT];
    music_cue wanted; /* Until its file is there, the music stays as it is. */
    music_deck playing, leaving;
    int fade_left;
} music_player;

bool track_file_open(track_file *file, music_track track, const char *path, problem *why);
void track_file_close(track_file *file);

void music_player_render(music_player *player, stereo *frames, int count);

#endif
