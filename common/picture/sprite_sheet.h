/* The data file beside a sprite sheet: the size of its frames, and its named states. */
#ifndef COMMON_PICTURE_SPRITE_SHEET_H
#define COMMON_PICTURE_SPRITE_SHEET_H
#include "common/picture/bitmap.h"

enum { SHEET_NAME_SIZE = 32, SHEET_STATES_MAX = 256, SHEET_FRAMES_MAX = 4096 };

/* Where another sprite goes on a frame: from its anchor, turned clockwise, and scaled. */
typedef struct sprite_mount {
    int x, y, degrees, percent;
} sprite_mount;

typedef struct sprite_sheet_state {
    char name[SHEET_NAME_SIZE];
    int first, count; /* This is its range of the sheet's `frames`. */
    int first_mount, mount_count;
    double fps;
    bool loops;
    bool mirrored; /* Its frames are flipped from left to right, about the anchor. */
} sprite_sheet_state;

typedef struct sprite_sheet_data {
    int width, height; /* The size of one frame, in pixels. */
    int anchor_x, anchor_y;
    LIST(sprite_sheet_state) states;
    LIST(int) frames; /* Frames are numbered across the picture, and then down. */
    LIST(sprite_mount) mounts;
} sprite_sheet_data;

/* Reads an INI file's contents, which it changes. On failure there is nothing to free. */
bool sprite_sheet_parse(bytes *contents, sprite_sheet_data *data, problem *why);
void sprite_sheet_free(sprite_sheet_data *data);
/* Reads a shipped sheet, such as "sprites/orb", into results that start as zero, and that the
 * caller frees. One that cannot be read is logged, and has no frames to cut. */
void sprite_sheet_load(const char *name, sprite_sheet_data *data, bitmap *pixels);
/* Returns a frame, which shares `pixels`; or all zero if the picture does not hold it. */
bitmap sprite_sheet_cut(const sprite_sheet_data *data, bitmap pixels, int frame);

/* Returns NULL if the sheet has no state of that name. */
const sprite_sheet_state *sprite_sheet_find(const sprite_sheet_data *data, const char *name);
/* The number of the frame that shows `time` seconds in. */
int sprite_sheet_frame(const sprite_sheet_data *data, const sprite_sheet_state *playing,
                       double time);
/* That frame's mount, which is at the anchor if it has none. */
sprite_mount sprite_sheet_mount(const sprite_sheet_data *data, const sprite_sheet_state *playing,
                                double time);

#endif
