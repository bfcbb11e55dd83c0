/* Draws a scene: the map, everything on it and its effects, through an eased camera. */
#ifndef CLIENT_RENDER_STAGE_H
#define CLIENT_RENDER_STAGE_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

typedef struct stage stage;

typedef enum quality { QUALITY_LOW, QUALITY_DEFAULT, QUALITY_HIGH, QUALITY_COUNT } quality;

typedef struct stage_look {
    point focus; /* What the camera eases to, in cells. */
    point lead;  /* The aim, which the camera leads: up to 1 on each axis. */
    quality quality;
    bool shake, flashes;
    float elapsed; /* Seconds for the camera, where they are not the scene's; or 0. */
    /* If not 0, the camera is exactly on `focus`, and so many cells fit the frame's height. */
    float span;
} stage_look;

stage *stage_create(canvas *canvas);
void stage_destroy(stage *world);

/* Fills every layer but LAYER_TEXT. Call once for each update of the scene. */
void stage_draw(stage *world, const scene *scene, const stage_look *look);
/* Only the stars and the planet, for screens with no match behind them. */
void stage_draw_backdrop(stage *world, double time);
/* The floor and walls of those `cells` of the map, small, filling `area` of LAYER_TEXT. */
void stage_draw_minimap(stage *world, rect cells, rect area, float opacity);

/* The size in pixels of a player's frame in a window of any shape. It holds the same cells in every
 * window, each a whole number of pixels wide. */
point stage_player_frame(const scene *scene, point window);
/* How many cells must fit the height of a frame, whose width is `shape` times that, for it to show
 * all that a player's does. */
float stage_usual_span(const scene *scene, float shape);

/* Between cells and pixels, as of the last stage_draw. */
point stage_to_screen(const stage *world, point cells);
point stage_to_cells(const stage *world, point pixels);
float stage_cell_size(const stage *world);

/* A character's paint: with no team one of its own. The player's team is always the cool one, as
 * its fire is. */
colour stage_paint(const scene *scene, entity_id id, int32_t side);

#endif
