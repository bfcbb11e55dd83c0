/* The sprites that a robot is put together from, in the world and in the interface alike. */
#ifndef CLIENT_RENDER_WORLD_OUTFIT_H
#define CLIENT_RENDER_WORLD_OUTFIT_H
#include "client/render/world/palette.h"

typedef struct outfit {
    colour armour, trim; /* The trim is the paint on its head. */
    int32_t head;
} outfit;

/* Where there are sides, the armour is the side's colour and the head has its owner's paint. */
outfit outfit_of(const scene *scene, entity_id id, int32_t team);
/* Returns how one with no side looks. */
outfit outfit_of_livery(livery livery);

enum { OUTFIT_SPRITES_MAX = 4, HEAD_SPRITES = 2 };

typedef struct robot_pose {
    int32_t chassis;
    const char *state;
    double time;
} robot_pose;

/* Gives the body, its paint, and any head and its paint, in the place and tint of `shape`. At a
 * scale of 1, `pixel` is the length of one of the art's pixels. Returns how many there are. */
int outfit_sprites(const canvas *canvas, outfit outfit, robot_pose pose, sprite shape, float pixel,
                   sprite sprites[OUTFIT_SPRITES_MAX]);
/* Gives the head alone, facing as a walking state of that name does. */
void outfit_head_sprites(const canvas *canvas, outfit outfit, const char *facing, sprite shape,
                         sprite sprites[HEAD_SPRITES]);

#endif
