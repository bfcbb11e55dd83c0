#include "client/render/world/entities.h"

#include "client/render/world/enemies.h"
#include "client/render/world/entity_anim.h"
#include "client/render/world/particles.h"
#include "client/render/world/robots.h"

static void draw_missile(const draw_context *context, const scene_entity *entity) {
    entity_anim *self = entity_anims_get(context->anims, entity->state.id);
    colour tint = palette_fire(entity->hostile);
    point nozzle = point_ahead(entity->position, entity->heading, -0.35F);
    while (entity_anim_extend_trail(self, entity->position, 0.2F / context->budget.particle_scale))
        particles_scatter(context, 1, ALL_ROUND,
                          (particle){PARTICLE_SMOKE, self->trail,
                                     (colour){0.78F, 0.82F, 0.9F, 0.55F}, 0.7F, .size = 0.5F,
                                     .growth = 0.75F, .spin = 2, .travel = 0.15F, .delay = 0.04F});
    lighting_add(context->lighting, nozzle, 1.6F, colour_faded(tint, 0.7F));
    draw_halo(context, LAYER_BACKGROUND, nozzle, 0.4F, tint);
    draw_sprite(context, LAYER_BULLETS,
                (sprite){draw_get_animated(context, "missile", palette_side(entity->hostile)),
                         entity->position, 1.15F, entity->heading, .tint = WHITE});
}

static void draw_pickup(const draw_context *context, const scene_entity *entity) {
    colour tint = palette_pickup(entity->state.type);
    float bob = sinf(draw_spin(context, 0.6) + (float)(entity->state.id % 7)),
          ripple = draw_spin(context, 0.7) / TURN;
    point at = point_below(entity->position, -0.14F + 0.07F * bob),
          under = point_below(entity->position, 0.3F);
    lighting_add(context->lighting, entity->position, 2.6F, colour_faded(tint, 1 + 0.2F * bob));
    draw_shadow(context, under, 0.33F + 0.03F * bob, 0.55F);
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){draw_get_image(context, "ring", "shock"), under, 0.15F + 0.35F * ripple,
                         .tint = colour_faded(tint, 1 - ripple), .light = true, .stretch = 0.6F});
    draw_halo(context, LAYER_BACKGROUND, at, 0.8F, colour_faded(tint, 0.5F));
    draw_sprite(context, LAYER_BONUS,
                (sprite){draw_get_animated(context, "pickup", pickup_names[entity->state.type]), at,
                         1.12F, .tint = WHITE});
}

void entities_draw_one(draw_context *context, const scene_entity *entity) {
    switch (entity->state.kind) {
    case KIND_CHARACTER: robots_draw_one(context, entity); break;
    case KIND_ENEMY: enemies_draw_one(context, entity); break;
    case KIND_MISSILE: draw_missile(context, entity); break;
    case KIND_PICKUP: draw_pickup(context, entity); break;
    default: break;
    }
}
