/* A small picture of what a player knows, for a policy to learn from. It is flat shapes in a few
 * colours, which say whose side each thing is on, so it needs no art and takes microseconds. */
#ifndef COMMON_AI_PIXELS_H
#define COMMON_AI_PIXELS_H

#include "common/ai/view.h"

enum { PIXELS_SIDE_MIN = 16, PIXELS_SIDE_MAX = 256 };

/* Writes `side` rows of `side` pixels, of three bytes each, with the player in the middle. `map` is
 * the view's, or one with the same cells that is quicker to read. */
void pixels_draw(const view *view, const tilemap *map, int side, uint8_t *rgb);

#endif
