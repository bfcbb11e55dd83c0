#include "client/render/world/status_effects.h"

#include "client/render/world/entity_anim.h"

#define TETHER_SECONDS 0.6
#define TETHER_CELLS_MAX 24.0F
enum { ICICLES = 7, RECOVERY_MOTES = 3 };

void status_effects_draw_body(const draw_context *context, const scene_entity *entity,
                              sprite shape) {
    const entity_anim *self = entity_anims_get(context->anims, entity->state.id);
    bool frozen = has_status(entity, STATUS_FROZEN);
    /* A boss is hit all the time, so it flashes only faintly. */
    bool boss = entity_state_is_boss(&entity->state);
    float arriving = draw_fade(context, self->spawned, 0.3),
          hurt = draw_fade(context, self->hurt, 0.12) * (boss ? 0.15F : self->hurt_flash);
    shape.scale *= 1 + 0.1F * hurt + 0.3F * arriving * arriving;
    shape.stretch = -0.8F * arriving * arriving;
    if (frozen || has_status(entity, STATUS_SLOWED))
        shape.tint = colour_mix(shape.tint, (colour){0.3F, 0.6F, 1, 1}, frozen ? 0.85F : 0.35F);
    draw_sprite(context, LAYER_ENEMIES, shape);

    shape.light = true;
    if (frozen) {
        shape.tint = colour_faded(ICE, 0.7F);
        draw_sprite(context, LAYER_ENEMIES, shape);
    }
    float flash = fmaxf(hurt, arriving) * (context->flashes ? 0.55F : 0.25F) *
                  (entity->own ? 1 : 1 - 0.6F * context->crowding);
    /* Paint flashes in its own colour, so that a robot under fire still shows its team. */
    shape.tint = colour_faded(colour_mix(shape.tint, WHITE, 0.2F), flash);
    draw_sprite(context, LAYER_ENEMIES, shape);
}

static void draw_ice(const draw_context *context, const scene_entity *entity, float size) {
    lighting_add(context->lighting, entity->position, 1.8F * size, ICE);
    for (int i = 0; i < ICICLES; i++) {
        float across = (float)(i * 3 % ICICLES) / (ICICLES - 1) * 2 - 1;
        point at = {entity->position.x + 0.42F * size * across,
                    entity->position.y + size * (0.3F - 0.16F * across * across)};
        draw_sprite(context, LAYER_ENEMIES,
                    (sprite){draw_get_image(context, "particle", "shard"), at,
                             size * (i % 2 ? 1.0F : 1.35F), 0.6F * across - TURN / 4,
                             .tint = colour_faded(ICE, 0.9F)});
    }
}

/* The ring closes on the cells that the kill will reach. */
static void draw_wind_up(const draw_context *context, const scene_entity *entity) {
    double length = (double)context->scene->rules->kill_windup / TICK_HZ;
    float left =
        draw_fade(context, entity_anims_get(context->anims, entity->state.id)->wound_up, length);
    lighting_add(context->lighting, entity->position, 3.5F,
                 colour_faded(DANGER, 1.5F + 1.5F * draw_pulse(context, 8)));
    draw_sprite(context, LAYER_FX,
                (sprite){draw_get_image(context, "ring", "target"), entity->position,
                         1.3F + 0.9F * left, 2 * left, .tint = DANGER});
    draw_sprite(context, LAYER_FX,
                (sprite){draw_get_image(context, "icon", "skull"),
                         point_below(entity->position, -1.55F),
                         0.6F + 0.15F * draw_pulse(context, 8), .tint = DANGER});
}

/* A slow is a taut chain, and a drain a wavering stream of drops that flows to its actor. */
static void draw_tether(const draw_context *context, const scene_entity *subject) {
    const entity_anim *self = entity_anims_get(context->anims, subject->state.id);
    float left = draw_fade(context, self->tethered, TETHER_SECONDS);
    const scene_entity *actor = left > 0 ? scene_find(context->scene, self->tether_actor) : NULL;
    if (!actor || point_distance(subject->position, actor->position) > TETHER_CELLS_MAX)
        return;
    bool flows = self->tether_action == ACTION_DRAIN;
    colour tint = colour_faded(palette_action(self->tether_action), fminf(3 * left, 1)),
           pale = colour_mix(tint, colour_faded(WHITE, tint.a), 0.4F);
    point way = point_sub(actor->position, subject->position);
    float heading = point_heading(way), drift = flows ? draw_spin(context, 14) / TURN : 0.5F;
    draw_beam(context, LAYER_BULLETS, subject->position, actor->position, 0.7F,
              colour_faded(tint, 0.7F));
    int links = (int)(point_length(way) / 0.36F) + 1;
    for (int i = 0; i < links; i++) {
        float along = ((float)i + drift) / (float)links;
        float aside = flows ? 0.25F * sinf(1.5F * TURN * along + 9 * left)
                            : 0.5F * left * left * left * sinf(30 * left);
        point at = point_ahead(point_lerp(subject->position, actor->position, along),
                               heading + TURN / 4, aside * sinf(along * TURN / 2));
        draw_sprite(context, LAYER_BULLETS,
                    (sprite){draw_get_image(context, "line", flows ? "drop" : "link"), at, 1,
                             heading, .tint = pale});
    }
}

static void draw_recovery(const draw_context *context, const scene_entity *entity) {
    for (int i = 0; i < RECOVERY_MOTES; i++) {
        float risen = fmodf(draw_spin(context, 0.8) / TURN + (float)i / RECOVERY_MOTES, 1);
        point at = {entity->position.x + (i % 2 ? 0.55F : -0.5F) + 0.06F * (float)i,
                    entity->position.y + 0.2F - 0.9F * risen};
        draw_sprite(context, LAYER_FX,
                    (sprite){draw_get_image(context, "particle", "plus"), at, 0.6F,
                             .tint = colour_faded(MENDING, sinf(risen * TURN / 2))});
    }
}

void status_effects_draw_marks(const draw_context *context, const scene_entity *entity,
                               float size) {
    point middle = point_below(entity->position, entity->state.kind == KIND_CHARACTER ? -0.15F : 0);
    draw_tether(context, entity);
    if (has_status(entity, STATUS_RECOVERING))
        draw_recovery(context, entity);
    if (has_status(entity, STATUS_FROZEN))
        draw_ice(context, entity, size);
    if (has_status(entity, STATUS_SLOWED))
        draw_sprite(context, LAYER_FX,
                    (sprite){draw_get_animated(context, "status", "slowed"),
                             point_below(entity->position, 0.1F), 1.4F * size, .tint = WHITE});
    if (has_status(entity, STATUS_STUNNED)) {
        lighting_add(context->lighting, middle, 2,
                     colour_faded(EMBER, 0.5F + draw_pulse(context, 9)));
        draw_sprite(context, LAYER_FX,
                    (sprite){draw_get_animated(context, "status", "stunned"), middle, 1.4F * size,
                             .tint = WHITE});
    }
    if (has_status(entity, STATUS_PULLED))
        draw_sprite(context, LAYER_FX,
                    (sprite){draw_get_animated(context, "ring", "charge"), middle, 0.8F * size,
                             .tint = palette_pickup(ORB_MAGNETIC), .light = true});
    /* The ring is plain, because one with notches marks the target of an action. */
    if (has_status(entity, STATUS_IMMUNE))
        draw_sprite(context, LAYER_FX,
                    (sprite){draw_get_image(context, "ring", "shock"), middle, 0.85F * size,
                             .tint = colour_faded(WHITE, 0.9F)});
    if (has_status(entity, STATUS_SHIELDED)) {
        float struck =
            draw_fade(context, entity_anims_get(context->anims, entity->state.id)->blocked, 0.2);
        draw_sprite(
            context, LAYER_BULLETS,
            (sprite){draw_get_image(context, "ring", "shield"), middle, 0.85F * size,
                     .tint = colour_faded(ICE, 0.5F + 0.2F * draw_pulse(context, 2) + struck),
                     .light = true});
    }
    if (has_status(entity, STATUS_WINDING_UP))
        draw_wind_up(context, entity);
}
