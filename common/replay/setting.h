/* The one chapter that a reader has in memory. */
#ifndef COMMON_REPLAY_SETTING_H
#define COMMON_REPLAY_SETTING_H

#include "common/replay/catalog.h"
#include "common/replay/chapter.h"

/* All zero has none. */
typedef struct setting {
    replay_chapter chapter;
    bookmark loaded; /* A place where it holds. */
    terrain *ground;
    cJSON *about;
} setting;

/* Keeps the terrain if the map is the same, and everything if it fails. */
bool setting_load(setting *self, int file, const bookmark *at, problem *why);
void setting_free(setting *self);

#endif
