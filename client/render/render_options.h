/* Where the camera looks in one frame, and which effects the player allows. */
#ifndef CLIENT_RENDER_RENDER_OPTIONS_H
#define CLIENT_RENDER_RENDER_OPTIONS_H

#include <stdbool.h>

#include "client/scene/point.h"

typedef enum quality { QUALITY_LOW, QUALITY_DEFAULT, QUALITY_HIGH, QUALITY_COUNT } quality;

typedef struct render_options {
    point focus; /* What the camera eases to, in cells. */
    point lead;  /* The aim, which the camera leads: up to 1 on each axis. */
    quality quality;
    bool shake, flashes;
    float elapsed; /* Seconds for the camera, where they are not the scene's; or 0. */
    /* If not 0, the camera is exactly on `focus`, and so many cells fit the frame's height. */
    float span;
} render_options;

#endif
