#include "client/render/world/gear.h"

#include "client/render/world/entity_anim.h"

#define GRIP_CELLS 0.22F
#define MUZZLE_CELLS 0.8F
enum { MAGNET_RINGS = 3, MAGNET_FILINGS = 40 };

point gear_muzzle(const scene_entity *owner) {
    return point_ahead(owner->position, owner->heading, MUZZLE_CELLS);
}

point gear_orb_position(const draw_context *context, const scene_entity *owner) {
    return point_ahead(owner->position, owner->orb_bearing,
                       cells_of(context->scene->rules->orb_distance));
}

static float charge_of(const scene_entity *owner) {
    return (float)owner->state.power / SHOT_POWER_FULL;
}

void gear_draw_held(const draw_context *context, const scene_entity *owner, bool behind) {
    for (int i = 0; i < owner->state.boosters && behind; i++) {
        point at = {owner->position.x + (i ? 0.52F : -0.52F),
                    owner->position.y - 0.5F +
                        0.05F * sinf(draw_spin(context, 0.9) + 2 * (float)i)};
        at = point_sub(at, point_scale(owner->velocity, 0.02F));
        draw_sprite(context, LAYER_ENEMIES,
                    (sprite){draw_get_image(context, "booster", "idle"), at, 0.9F, owner->heading,
                             .tint = WHITE});
    }
    bool aims_up = sinf(owner->heading) < -0.3F;
    if (aims_up != behind || has_status(owner, STATUS_NPC | STATUS_STUNNED))
        return;
    float recoil =
        draw_fade(context, entity_anims_get(context->anims, owner->state.id)->fired, 0.14);
    point grip = point_ahead(owner->position, owner->heading, GRIP_CELLS - 0.16F * recoil * recoil);
    draw_sprite(
        context, LAYER_ENEMIES,
        (sprite){draw_get_image(context, "gun", "idle"), grip, 1, owner->heading, .tint = WHITE});
}

static void draw_charge(draw_context *context, const scene_entity *owner) {
    float charge = charge_of(owner), throb = charge == 1 ? draw_pulse(context, 9) : 0;
    colour tint = palette_fire(owner->hostile), hot = colour_mix(tint, WHITE, 0.5F);
    point muzzle = gear_muzzle(owner);
    draw_warp(context,
              (warp){owner->position, 1.5F + 0.8F * charge, 0.75F,
                     (0.07F + 0.13F * charge) * (0.8F + 0.2F * sinf(draw_spin(context, 3)))});
    lighting_add(context->lighting, muzzle, 2 + 2 * charge,
                 colour_faded(tint, 0.5F + 1.3F * charge));
    draw_halo(context, LAYER_FX, muzzle, 0.35F + 0.45F * charge, tint);
    draw_sprite(context, LAYER_FX,
                (sprite){draw_get_animated(context, "ring", "charge"), muzzle,
                         0.55F + 0.5F * charge, .tint = colour_faded(hot, 0.5F + charge),
                         .light = true});
    draw_sprite(context, LAYER_FX,
                (sprite){draw_get_image(context, "particle", "dot"), muzzle, 0.6F + 0.9F * charge,
                         .tint = hot, .light = true});
    draw_sprite(context, LAYER_FX,
                (sprite){draw_get_image(context, "glow", "flare"), muzzle,
                         0.5F + charge + 0.6F * throb, draw_spin(context, 0.4), .tint = hot,
                         .light = true});
}

/* Rings and filings fall inwards, from as far as the magnet reaches. */
static void draw_magnet(draw_context *context, point at, colour tint) {
    float reach = cells_of(context->scene->rules->magnet_range);
    draw_warp(context, (warp){at, 2.4F, 0.85F, 0.22F});
    lighting_add(context->lighting, at, reach, tint);
    for (int i = 0; i < MAGNET_RINGS; i++) {
        float left = 1 - fmodf(draw_spin(context, 1.4) / TURN + (float)i / MAGNET_RINGS, 1);
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_image(context, "ring", "shock"), at, 0.3F + 2.2F * left,
                             .tint = colour_faded(tint, 1 - left), .light = true});
    }
    for (int i = 0; i < (int)(MAGNET_FILINGS * context->budget.particle_scale); i++) {
        double laps = context->scene->time * 1.7 + 0.618 * i;
        rng rng = {rng_mix((uint64_t)(int64_t)laps << 8 | (uint64_t)i)};
        float fallen = (float)(laps - floor(laps)),
              bearing = random_between(&rng, 0, TURN) + 0.5F * fallen;
        point filing =
            point_ahead(at, bearing, reach * (1 - fallen * fallen) * random_between(&rng, 0.5F, 1));
        draw_sprite(context, LAYER_FX,
                    (sprite){draw_get_image(context, "particle", "spark"), filing, 0.9F,
                             bearing + TURN / 2, colour_faded(tint, 2 * fallen), true,
                             2.5F * fallen});
    }
}

static void draw_orb(draw_context *context, const scene_entity *owner) {
    int32_t kind = owner->state.orb.kind;
    bool acting = has_status(owner, STATUS_RELEASING);
    float energy = acting ? 1 : charge_of(owner);
    float blocked =
        draw_fade(context, entity_anims_get(context->anims, owner->state.id)->blocked, 0.2);
    colour tint = palette_pickup(kind);
    point at = gear_orb_position(context, owner);
    draw_shadow(context, point_below(at, 0.42F), 0.24F, 0.5F);
    lighting_add(context->lighting, at, 1.8F + energy, colour_faded(tint, 0.5F + energy));
    at.y += 0.04F * sinf(draw_spin(context, 0.8));
    draw_halo(context, LAYER_BONUS, at, 0.6F + 0.4F * energy,
              colour_faded(tint, 0.55F + 0.45F * energy));
    sprite shape = {draw_get_animated(context, "orb", pickup_names[kind]), at,
                    0.9F + 0.2F * fmaxf(energy, blocked), kind == ORB_RAPID ? owner->heading : 0,
                    .tint = WHITE};
    draw_sprite(context, LAYER_BONUS, shape);
    shape.light = true;
    shape.tint.a = fmaxf(blocked, energy * (0.3F + 0.5F * draw_pulse(context, 7)));
    draw_sprite(context, LAYER_BONUS, shape);
    if (acting && kind == ORB_MAGNETIC)
        draw_magnet(context, at, tint);
}

void gear_draw_powers(draw_context *context, const scene_entity *owner) {
    if (owner->state.power > 0)
        draw_charge(context, owner);
    if (owner->state.orb.kind != ORB_NONE)
        draw_orb(context, owner);
}
