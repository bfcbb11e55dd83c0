#include "client/render/world/entities.h"

#include "client/render/world/entity_anim.h"
#include "client/render/world/particles.h"
#include "client/render/world/robots.h"
#include "client/render/world/status_effects.h"

#define ENEMY_SCALE 1.15F

/* An enemy with no row is of the usual size, and hovers. */
static const struct enemy_look {
    float extra_scale;
    bool has_jet, heavy, blinks;
} ENEMY_LOOKS[ENEMY_TYPE_COUNT] = {
    [ENEMY_DART] = {.extra_scale = 0.1F, .has_jet = true},
    [ENEMY_GUNSHIP] = {.has_jet = true},
    [ENEMY_MINE] = {.extra_scale = 0.05F, .blinks = true},
    [ENEMY_HULK] = {.heavy = true},
};

/* The boss's heading is that of its ring of guns. Its jaws turn to the nearest character. */
static float turn_to_nearest(const draw_context *context, const scene_entity *entity) {
    entity_anim *self = entity_anims_get(context->anims, entity->state.id);
    float wanted = self->facing, nearest = INFINITY;
    for (int i = 0; i < context->scene->entities.count; i++) {
        const scene_entity *other = &context->scene->entities.items[i];
        point gap = point_sub(other->position, entity->position);
        if (other->state.kind == KIND_CHARACTER && !has_status(other, STATUS_DEAD) &&
            point_length(gap) < nearest) {
            nearest = point_length(gap);
            wanted = point_heading(gap);
        }
    }
    if (!has_status(entity, STATUS_FROZEN))
        self->facing += remainderf(wanted - self->facing, TURN) *
                        approach_weight(2.5F, context->scene->elapsed);
    return self->facing;
}

static void draw_boss(const draw_context *context, const scene_entity *entity) {
    static const char *const hulls[BOSS_PHASES] = {"hull_1", "hull_2", "hull_3"};
    int damage = int_clamp(context->scene->head.match.boss_phase, 1, BOSS_PHASES) - 1;
    float heat = 0.6F + 0.2F * (float)damage + 0.25F * draw_pulse(context, 1.2);
    draw_shadow(context, point_below(entity->position, 0.7F), 1.9F, 0.7F);
    lighting_add(context->lighting, entity->position, 6, colour_faded(DANGER, 1.3F * heat));
    status_effects_draw_body(context, entity,
                             (sprite){draw_get_image(context, "boss", "ring"), entity->position,
                                      ENEMY_SCALE, entity->heading, .tint = WHITE});
    status_effects_draw_body(context, entity,
                             (sprite){draw_get_image(context, "boss", hulls[damage]),
                                      entity->position, ENEMY_SCALE,
                                      turn_to_nearest(context, entity), .tint = WHITE});
    draw_halo(context, LAYER_ENEMIES, entity->position, heat, colour_faded(WARM, 0.7F));
    status_effects_draw_marks(context, entity, 3);
}

static void draw_enemy(const draw_context *context, const scene_entity *entity) {
    int32_t type = entity->state.type;
    if (type == ENEMY_BOSS) {
        draw_boss(context, entity);
        return;
    }
    const struct enemy_look *look = &ENEMY_LOOKS[type];
    bool frozen = has_status(entity, STATUS_FROZEN);
    float fired =
        draw_fade(context, entity_anims_get(context->anims, entity->state.id)->fired, 0.2);
    float hover = frozen || look->heavy
                      ? 0
                      : 0.05F * sinf(draw_spin(context, 0.7) + (float)(entity->state.id % 7));
    point at =
        point_ahead(point_below(entity->position, hover), entity->heading, -0.1F * fired * fired);
    draw_shadow(context, point_below(entity->position, look->heavy ? 0.2F : 0.45F),
                look->heavy ? 0.85F : 0.5F, 0.6F);
    lighting_add(context->lighting, at, 2,
                 colour_faded(DANGER, 0.35F + fired + (look->blinks ? draw_pulse(context, 2) : 0)));
    if (look->has_jet && !frozen)
        draw_sprite(context, LAYER_ENEMIES,
                    (sprite){draw_get_image(context, "particle", "spark"),
                             point_ahead(at, entity->heading, -0.55F),
                             1.5F + 0.3F * draw_pulse(context, 15), entity->heading, .tint = WARM,
                             .light = true});
    status_effects_draw_body(context, entity,
                             (sprite){canvas_image(context->canvas, "enemy", enemy_names[type],
                                                   frozen ? 0 : context->scene->time),
                                      at, ENEMY_SCALE + look->extra_scale, entity->heading,
                                      .tint = WHITE});
    status_effects_draw_marks(context, entity, look->heavy ? 1.5F : 1.1F);
}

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
    case KIND_ENEMY: draw_enemy(context, entity); break;
    case KIND_MISSILE: draw_missile(context, entity); break;
    case KIND_PICKUP: draw_pickup(context, entity); break;
    default: break;
    }
}
