/* One function for each kind of entity. */
#ifndef CLIENT_RENDER_WORLD_FIGURES_H
#define CLIENT_RENDER_WORLD_FIGURES_H
#include "client/render/world/brush.h"

void robot_draw(brush *art, const scene_entity *who);
void enemy_draw(brush *art, const scene_entity *who);
void missile_draw(brush *art, const scene_entity *who);
void pickup_draw(brush *art, const scene_entity *who);

/* All the scene's shots. */
void shots_draw(const brush *art);

#endif
