/* The sprites that a mode has brought with its map. */
#ifndef CLIENT_RENDER_WORLD_MODE_SPRITES_H
#define CLIENT_RENDER_WORLD_MODE_SPRITES_H

#include "client/render/gl/atlas.h"
#include "common/game/state.h"

/* All zero has none. It points into itself, and so must not be moved. */
typedef struct mode_sprites {
    texture texture;
    image images[SPRITES_MAX];
    int count;
} mode_sprites;

/* A sheet that is damaged leaves it with none. */
void mode_sprites_load(mode_sprites *self, const tilemap *map);
void mode_sprites_free(mode_sprites *self);

/* The entity's, which is one cell wide at a scale of 1. NULL if it has its usual look. */
static inline const image *mode_sprites_find(const mode_sprites *self, const entity_state *state) {
    return state->sprite > 0 && state->sprite <= self->count ? &self->images[state->sprite - 1]
                                                             : NULL;
}

#endif
