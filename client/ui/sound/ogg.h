/* Reading the shipped recordings, which are Ogg Vorbis at SOUND_RATE. */
#ifndef CLIENT_UI_SOUND_OGG_H
#define CLIENT_UI_SOUND_OGG_H

#include "client/ui/sound/mixer.h"
#include "common/base/problem.h"

typedef struct ogg ogg;

/* Holds the file in memory, still compressed, so that reading never waits for the disk. */
ogg *ogg_open(const char *path, problem *why);
void ogg_close(ogg *ogg);

int ogg_length(const ogg *ogg);
/* The next read begins with exactly this frame. */
void ogg_seek(ogg *ogg, int frame);
/* What lies past the end, or is damaged, reads as silence. */
void ogg_read(ogg *ogg, stereo *frames, int count);

/* Decodes a whole file. The caller frees the clip's frames. */
bool ogg_load(const char *path, clip *loaded, problem *why);

#endif
