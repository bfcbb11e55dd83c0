#include "client/render/world/gear.h"

#include "client/render/world/cast.h"

#define GRIP_CELLS 0.22F
#define MUZZLE_CELLS 0.8F
enum { MAGNET_RINGS = 3, MAGNET_FILINGS = 40 };

point gear_muzzle(const scene_entity *owner) {
    return point_ahead(owner->position, owner->heading, MUZZLE_CELLS);
}

point gear_orb_position(const brush *art, const scene_entity *owner) {
    return point_ahead(owner->position, owner->orb_bearing,
                       cells_of(art->scene->rules->orb_distance));
}

static float charge_of(const scene_entity *owner) {
    return (float)owner->state.power / SHOT_POWER_FULL;
}

void gear_draw_held(const brush *art, const scene_entity *owner, bool behind) {
    for (int i = 0; i < owner->state.boosters && behind; i++) {
        point at = {owner->position.x + (i ? 0.52F : -0.52F),
                    owner->position.y - 0.5F + 0.05F * sinf(brush_spin(art, 0.9) + 2 * (float)i)};
        at = point_sub(at, point_scale(owner->velocity, 0.02F));
        brush_sprite(
            art, LAYER_ENEMIES,
            (sprite){brush_still(art, "booster", "idle"), at, 0.9F, owner->heading, .tint = WHITE});
    }
    bool aims_up = sinf(owner->heading) < -0.3F;
    if (aims_up != behind || has_status(owner, STATUS_NPC | STATUS_STUNNED))
        return;
    float recoil = brush_fading(art, cast_actor(art->actors, owner->state.id)->fired, 0.14);
    point grip = point_ahead(owner->position, owner->heading, GRIP_CELLS - 0.16F * recoil * recoil);
    brush_sprite(art, LAYER_ENEMIES,
                 (sprite){brush_still(art, "gun", "idle"), grip, 1, owner->heading, .tint = WHITE});
}

static void draw_charge(brush *art, const scene_entity *owner) {
    float charge = charge_of(owner), throb = charge == 1 ? brush_pulse(art, 9) : 0;
    colour tint = palette_fire(owner->hostile), hot = colour_mix(tint, WHITE, 0.5F);
    point muzzle = gear_muzzle(owner);
    brush_warp(art, (warp){owner->position, 1.5F + 0.8F * charge, 0.75F,
                           (0.07F + 0.13F * charge) * (0.8F + 0.2F * sinf(brush_spin(art, 3)))});
    lighting_add(art->lighting, muzzle, 2 + 2 * charge, colour_faded(tint, 0.5F + 1.3F * charge));
    brush_halo(art, LAYER_FX, muzzle, 0.35F + 0.45F * charge, tint);
    brush_sprite(art, LAYER_FX,
                 (sprite){brush_playing(art, "ring", "charge"), muzzle, 0.55F + 0.5F * charge,
                          .tint = colour_faded(hot, 0.5F + charge), .light = true});
    brush_sprite(art, LAYER_FX,
                 (sprite){brush_still(art, "particle", "dot"), muzzle, 0.6F + 0.9F * charge,
                          .tint = hot, .light = true});
    brush_sprite(art, LAYER_FX,
                 (sprite){brush_still(art, "glow", "flare"), muzzle, 0.5F + charge + 0.6F * throb,
                          brush_spin(art, 0.4), .tint = hot, .light = true});
}

/* Rings and filings fall inwards, from as far as it reaches. */
static void draw_magnet(brush *art, point at, colour tint) {
    float reach = cells_of(art->scene->rules->magnet_range);
    brush_warp(art, (warp){at, 2.4F, 0.85F, 0.22F});
    lighting_add(art->lighting, at, reach, tint);
    for (int i = 0; i < MAGNET_RINGS; i++) {
        float left = 1 - fmodf(brush_spin(art, 1.4) / TURN + (float)i / MAGNET_RINGS, 1);
        brush_sprite(art, LAYER_BACKGROUND,
                     (sprite){brush_still(art, "ring", "shock"), at, 0.3F + 2.2F * left,
                              .tint = colour_faded(tint, 1 - left), .light = true});
    }
    for (int i = 0; i < (int)(MAGNET_FILINGS * art->budget.plenty); i++) {
        double laps = art->scene->time * 1.7 + 0.618 * i;
        rng random = {rng_mix((uint64_t)(int64_t)laps << 8 | (uint64_t)i)};
        float fallen = (float)(laps - floor(laps)),
              bearing = random_between(&random, 0, TURN) + 0.5F * fallen;
        point filing = point_ahead(
            at, bearing, reach * (1 - fallen * fallen) * random_between(&random, 0.5F, 1));
        brush_sprite(art, LAYER_FX,
                     (sprite){brush_still(art, "particle", "spark"), filing, 0.9F,
                              bearing + TURN / 2, colour_faded(tint, 2 * fallen), true,
                              2.5F * fallen});
    }
}

static void draw_orb(brush *art, const scene_entity *owner) {
    int32_t kind = owner->state.orb.kind;
    bool acting = has_status(owner, STATUS_RELEASING);
    float energy = acting ? 1 : charge_of(owner);
    float blocked = brush_fading(art, cast_actor(art->actors, owner->state.id)->blocked, 0.2);
    colour tint = palette_pickup(kind);
    point at = gear_orb_position(art, owner);
    brush_shadow(art, point_below(at, 0.42F), 0.24F, 0.5F);
    lighting_add(art->lighting, at, 1.8F + energy, colour_faded(tint, 0.5F + energy));
    at.y += 0.04F * sinf(brush_spin(art, 0.8));
    brush_halo(art, LAYER_BONUS, at, 0.6F + 0.4F * energy,
               colour_faded(tint, 0.55F + 0.45F * energy));
    sprite shape = {brush_playing(art, "orb", pickup_names[kind]), at,
                    0.9F + 0.2F * fmaxf(energy, blocked), kind == ORB_RAPID ? owner->heading : 0,
                    .tint = WHITE};
    brush_sprite(art, LAYER_BONUS, shape);
    shape.light = true;
    shape.tint.a = fmaxf(blocked, energy * (0.3F + 0.5F * brush_pulse(art, 7)));
    brush_sprite(art, LAYER_BONUS, shape);
    if (acting && kind == ORB_MAGNETIC)
        draw_magnet(art, at, tint);
}

void gear_draw_powers(brush *art, const scene_entity *owner) {
    if (owner->state.power > 0)
        draw_charge(art, owner);
    if (owner->state.orb.kind != ORB_NONE)
        draw_orb(art, owner);
}
