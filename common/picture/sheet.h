/* The data file beside a sprite sheet: the size of its frames, and its named states. */
#ifndef COMMON_PICTURE_SHEET_H
#define COMMON_PICTURE_SHEET_H
#include "common/base/memory.h"
#include "common/base/problem.h"

enum { SHEET_NAME_SIZE = 32, SHEET_STATES_MAX = 256, SHEET_FRAMES_MAX = 4096 };

typedef struct sheet_state {
    char name[SHEET_NAME_SIZE];
    int first, count; /* This is its range of the sheet's `frames`. */
    double fps;
    bool loops;
} sheet_state;

typedef struct sheet_data {
    int width, height; /* The size of one frame, in pixels. */
    int anchor_x, anchor_y;
    LIST(sheet_state) states;
    LIST(int) frames; /* Frames are numbered across the picture, and then down. */
} sheet_data;

/* Reads an INI file's contents, which it changes. On failure there is nothing to free. */
bool sheet_parse(bytes *contents, sheet_data *data, problem *why);
void sheet_free(sheet_data *data);

/* Returns NULL if the sheet has no state of that name. */
const sheet_state *sheet_find(const sheet_data *data, const char *name);
/* The number of the frame that shows `time` seconds in. */
int sheet_frame(const sheet_data *data, const sheet_state *playing, double time);

#endif
