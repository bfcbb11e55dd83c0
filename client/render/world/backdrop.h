/* The stars and the planet, which drift by at their own depths. */
#ifndef CLIENT_RENDER_WORLD_BACKDROP_H
#define CLIENT_RENDER_WORLD_BACKDROP_H
#include "client/render/gl/canvas.h"
#include "client/render/gl/texture.h"
#include "common/map/theme.h"

typedef struct backdrop {
    texture stars, planet;
    theme_look look;
} backdrop;

/* A picture that cannot be read is logged, and left out. */
backdrop backdrop_load(theme_look look);
/* Loads another look's, unless it has that already. */
void backdrop_change(backdrop *backdrop, theme_look look);
void backdrop_free(backdrop *backdrop);

/* Draws only within `gaps`. `travel` is how far the camera is from the middle of the map, in
 * heights of the frame. */
void backdrop_draw(const backdrop *backdrop, canvas *canvas, const rect_list *gaps, point travel,
                   double time);

/* Makes the stars the canvas's sky. They wheel by, and hardly move with the camera's `origin`. */
void backdrop_lend_sky(const backdrop *backdrop, canvas *canvas, point origin, double time);

#endif
