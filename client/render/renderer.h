/* Draws a scene: the map, everything on it and its effects, through an eased camera. */
#ifndef CLIENT_RENDER_RENDERER_H
#define CLIENT_RENDER_RENDERER_H

#include "client/render/gl/canvas.h"
#include "client/render/world/render_options.h"
#include "client/scene/scene.h"

typedef struct renderer renderer;

renderer *renderer_create(canvas *canvas);
void renderer_destroy(renderer *renderer);

/* Fills every layer but LAYER_TEXT. Call once for each update of the scene. */
void renderer_draw(renderer *renderer, const scene *scene, const render_options *options);
/* Draws only the stars and the planet, for screens with no match behind them. */
void renderer_draw_backdrop(renderer *renderer, double time);
/* Draws a plan of those `cells` of the map, filling `area` of LAYER_TEXT. */
void renderer_draw_minimap(renderer *renderer, rect cells, rect area, float opacity);
/* Draws a larger plan of the whole map. */
void renderer_draw_plan(renderer *renderer, rect area, float opacity);
/* Returns whether the camera was so far out that the last renderer_draw drew a plan. */
bool renderer_shows_plan(const renderer *renderer);

/* Returns the sprite that the mode has given an entity, or NULL. It is 64 pixels wide. */
const image *renderer_mode_sprite(const renderer *renderer, const entity_state *state);

/* These convert between cells and pixels, as of the last renderer_draw. */
point renderer_to_screen(const renderer *renderer, point cells);
point renderer_to_cells(const renderer *renderer, point pixels);
float renderer_cell_size(const renderer *renderer);

#endif
