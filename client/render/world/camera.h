/* The camera: it eases after its focus, leads the aim, and stays within what the server sends. */
#ifndef CLIENT_RENDER_WORLD_CAMERA_H
#define CLIENT_RENDER_WORLD_CAMERA_H
#include "client/render/gl/canvas.h"
#include "client/render/world/render_options.h"
#include "client/scene/animator.h"
#include "client/scene/scene.h"

typedef struct camera {
    bool placed;  /* Once false, the next camera_follow cuts and does not ease. */
    point centre; /* `centre`, `focus`, `lead`, `jump` and `kick` are in cells. */
    point focus, lead;
    /* It leads back to where the focus was before it jumped, and `glide` takes it away. */
    point jump;
    point kick;
    animator glide;
    float shake; /* It is from 0 to 1. */
    point frame; /* This is the frame's size in pixels. */
    /* The map's corner is at this pixel of the frame. A player's is whole, so that tiles stay
     * sharp. */
    point origin;
    /* This is a cell's size in pixels, which is whole unless the options have a span. */
    float cell;
    /* `cell` stays between these for a while, so the tiles are painted once for all those sizes. */
    float cell_least, cell_most;
} camera;

/* Cells from `first` up to, and not including, `end`. They may be off the map. */
typedef struct cell_span {
    cell first, end;
} cell_span;

void camera_follow(camera *camera, const scene *scene, const render_options *options, point frame);
/* Neither a shake nor a kick shows unless the options allow shaking. */
void camera_shake(camera *camera, float amount);
void camera_kick(camera *camera, point by);

/* Returns the size in pixels of a player's frame in a window of any shape. It holds the same
 * cells in every window, each a whole number of pixels wide. */
point camera_player_frame(const scene *scene, point window);
/* Returns how many cells must fit the height of a frame, whose width is `shape` times its
 * height, for it to show all that a player's frame does. */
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

/* Returns the weight for one step of an approach that closes `rate` of the gap a second,
 * continuously. */
static inline float approach_weight(float rate, float elapsed) {
    return 1 - expf(-rate * elapsed);
}

#endif
