/* Where the camera looks in one frame, and which effects the player allows. */
#ifndef CLIENT_RENDER_WORLD_RENDER_OPTIONS_H
#define CLIENT_RENDER_WORLD_RENDER_OPTIONS_H

#include <stdbool.h>

#include "client/scene/point.h"

typedef enum quality { QUALITY_LOW, QUALITY_DEFAULT, QUALITY_HIGH, QUALITY_COUNT } quality;

typedef struct render_options {
    point focus; /* The camera eases to this point, in cells. */
    point lead;  /* The camera leads this aim, which is up to 1 on each axis. */
    quality quality;
    bool shake, flashes;
    float elapsed; /* If not 0, the camera moves on by these seconds, and not the scene's. */
    /* If not 0, the camera is exactly on `focus`, and so many cells fit the frame's height. */
    float span;
    bool centred; /* The camera keeps to its focus even at the map's edge, clear of any thumbs. */
} render_options;

#endif
