/* Eases a camera from one framing to the next. It is a damped spring, so a change of mind halfway
 * is smooth too. */
#ifndef CLIENT_UI_SPECTATE_CAMERA_SPRING_H
#define CLIENT_UI_SPECTATE_CAMERA_SPRING_H

#include "client/scene/point.h"

/* Both are in cells. `span` is how many fit the window's height. */
typedef struct framing {
    point centre;
    float span;
} framing;

/* All zero cuts to the first framing that it is given. */
typedef struct camera_spring {
    framing shown;
    point velocity;
    float zooming; /* This is the velocity of the span's logarithm. */
} camera_spring;

/* Most of the way is covered in 4 / `stiffness` seconds. */
void camera_spring_move(camera_spring *spring, framing wanted, float stiffness, float elapsed);

#endif
