/* The camera: it eases after its focus, leads the aim, and stays within what the server sends. */
#ifndef CLIENT_RENDER_WORLD_CAMERA_H
#define CLIENT_RENDER_WORLD_CAMERA_H
#include "client/render/canvas.h"
#include "client/render/render_options.h"
#include "client/scene/animator.h"
#include "client/scene/scene.h"

typedef struct camera {
    bool placed;  /* Once false, the next camera_follow cuts and does not ease. */
    point centre; /* In cells, as are the next four. */
    point focus, lead;
    point jump; /* From the focus to where it was before it jumped; `glide` takes it away. */
    point kick;
    animator glide;
    float shake;  /* From 0 to 1. */
    point frame;  /* Its size in pixels. */
    point origin; /* Where the map's corner is in it: a whole pixel, so that tiles stay sharp. */
    float cell;   /* In pixels: a whole number of them, unless the look has a span. */
    /* What `cell` stays between for a while. The tiles are painted once for all those sizes. */
    float cell_least, cell_most;
} camera;

/* Cells from `first` up to, and not including, `end`. They may be off the map. */
typedef struct cell_span {
    cell first, end;
} cell_span;

void camera_follow(camera *camera, const scene *scene, const render_options *options, point frame);
/* Both show only if the look allows shake. */
void camera_shake(camera *camera, float amount);
void camera_kick(camera *camera, point by);

/* The size in pixels of a player's frame in a window of any shape. It holds the same cells in every
 * window, each a whole number of pixels wide. */
point camera_player_frame(const scene *scene, point window);
/* How many cells must fit the height of a frame, whose width is `shape` times that, for it to show
 * all that a player's does. */
float camera_usual_span(const scene *scene, float shape);

cell_span camera_cells(const camera *camera);

static inline point camera_to_screen(const camera *camera, point cells) {
    return point_add(camera->origin, point_scale(cells, camera->cell));
}
static inline point camera_to_cells(const camera *camera, point pixels) {
    return point_scale(point_sub(pixels, camera->origin), 1 / camera->cell);
}
static inline bool camera_sees(const camera *camera, point cells, float radius) {
    point at = camera_to_screen(camera, cells);
    float margin = radius * camera->cell;
    return at.x > -margin && at.y > -margin && at.x < camera->frame.x + margin &&
           at.y < camera->frame.y + margin;
}

/* The weight for one step of an approach that closes `rate` of the gap a second, continuously. */
static inline float approach_weight(float rate, float elapsed) {
    return 1 - expf(-rate * elapsed);
}

#endif
