#include "client/render/world/gear.h"

#include "client/render/gl/atlas.h"
#include "client/render/world/entity_anim.h"
#include "common/game/sweep.h"

#define GRIP_CELLS 0.22F
#define CHEVRON_SPACING 1.1F
enum { ORB_LOW_ENERGY = ORB_ENERGY / 3 };
enum { MAGNET_RINGS = 3, MAGNET_FILINGS = 40 };

static const image *gun_of(const draw_context *context, const scene_entity *owner) {
    return draw_get_image(context, "gun", chassis_names[owner->state.chassis]);
}

/* The gun's picture says how long it is. */
point gear_muzzle(const draw_context *context, const scene_entity *owner) {
    float length = gun_of(context, owner)->extent.right / ART_PIXELS_PER_CELL;
    return point_ahead(owner->position, owner->heading, GRIP_CELLS + length - 0.05F);
}

point gear_shot_end(const draw_context *context, const scene_entity *owner, float heading,
                    bool charged) {
    const chassis_def *chassis = chassis_defs[owner->state.chassis];
    angle aim = angle_of(point_to_vec2(point_polar(heading, 16)));
    fixed range =
        gun_reach(charged ? &chassis->charged : &chassis->plain, aim, context->scene->rules);
    vec2 from = point_to_vec2(owner->position),
         way = point_to_vec2(point_polar(heading, cells_of(range)));
    return point_of(sweep_point(from, way, sweep_walls(&context->scene->terrain->map, from, way)));
}

point gear_orb_position(const draw_context *context, const scene_entity *owner) {
    return point_ahead(owner->position, owner->orb_bearing,
                       cells_of(context->scene->rules->orb_distance));
}

static float charge_of(const scene_entity *owner) {
    return (float)owner->state.power / SHOT_POWER_FULL;
}

void gear_draw_held(const draw_context *context, const scene_entity *owner, bool behind,
                    float opacity) {
    colour tint = colour_faded(WHITE, opacity);
    for (int i = 0; i < owner->state.boosters && behind; i++) {
        point at = {owner->position.x + (i ? 0.52F : -0.52F),
                    owner->position.y - 0.5F +
                        0.05F * sinf(draw_spin(context, 0.9) + 2 * (float)i)};
        at = point_sub(at, point_scale(owner->velocity, 0.02F));
        draw_sprite(context, LAYER_ENEMIES,
                    (sprite){draw_get_image(context, "booster", "idle"), at, 0.9F, owner->heading,
                             .tint = tint});
    }
    bool aims_up = sinf(owner->heading) < -0.3F;
    if (aims_up != behind || has_status(owner, STATUS_NPC | STATUS_STUNNED | STATUS_UNARMED))
        return;
    float recoil =
        draw_fade(context, entity_anims_get(context->anims, owner->state.id)->fired, 0.14);
    point grip = point_ahead(owner->position, owner->heading, GRIP_CELLS - 0.16F * recoil * recoil);
    draw_sprite(context, LAYER_ENEMIES,
                (sprite){gun_of(context, owner), grip, 1, owner->heading, .tint = tint});
}

static void draw_charge(draw_context *context, const scene_entity *owner) {
    float charge = charge_of(owner), throb = charge == 1 ? draw_pulse(context, 9) : 0;
    colour tint = palette_fire(owner->hostile), hot = colour_mix(tint, WHITE, 0.5F);
    point muzzle = gear_muzzle(context, owner);
    draw_closing_warp(context, muzzle, 1.1F + 0.6F * charge, 2.4,
                      colour_faded(tint, 0.45F + 0.45F * charge));
    lighting_add(context->lighting, muzzle, 2 + charge, colour_faded(tint, 0.4F + 0.8F * charge));
    draw_halo(context, LAYER_BULLETS, muzzle, 0.35F + 0.4F * charge, tint);
    draw_sprite(context, LAYER_BULLETS,
                (sprite){draw_get_animated(context, "ring", "charge"), muzzle,
                         0.55F + 0.5F * charge, .tint = colour_faded(hot, 0.5F + charge),
                         .light = true});
    draw_sprite(context, LAYER_FX,
                (sprite){draw_get_image(context, "particle", "dot"), muzzle, 0.5F + 0.6F * charge,
                         .tint = hot, .light = true});
    draw_sprite(context, LAYER_FX,
                (sprite){draw_get_image(context, "glow", "flare"), muzzle,
                         0.4F + 0.5F * charge + 0.4F * throb, draw_spin(context, 0.4), .tint = hot,
                         .light = true});
}

/* It allows a margin, so that the warning comes before the player has walked into the line. */
static bool is_in_line(const scene_entity *player, point from, float heading, float length) {
    point to = point_sub(player->position, from), along = point_polar(heading, 1);
    float ahead = to.x * along.x + to.y * along.y;
    return !has_status(player, STATUS_DEAD) && ahead > 0 && ahead < length + 0.5F &&
           fabsf(to.y * along.x - to.x * along.y) < 0.9F;
}

/* A friend's line is a hair, and an opponent's is outlined. One that crosses the player becomes a
 * band, down which chevrons run. */
static void draw_warning_line(const draw_context *context, const scene_entity *owner) {
    point muzzle = gear_muzzle(context, owner),
          end = gear_shot_end(context, owner, owner->heading, owner->state.power > 0);
    float reach = point_distance(owner->position, end),
          length = reach - point_distance(owner->position, muzzle);
    if (length <= 0)
        return;
    const scene_entity *own = context->scene->own;
    bool threatens =
        owner->hostile && own && is_in_line(own, owner->position, owner->heading, reach);
    if (threatens)
        draw_line(context, "band", muzzle, end, 0.8F,
                  colour_faded(WHITE, 0.75F + 0.25F * draw_pulse(context, 6)));
    draw_line(context, palette_side(owner->hostile), muzzle, end,
              threatens ? 0.36F : 0.25F + 0.1F * charge_of(owner), WHITE);
    float run = CHEVRON_SPACING * draw_spin(context, 4) / TURN;
    for (int i = 0; threatens && run + CHEVRON_SPACING * (float)i < length; i++)
        draw_sprite(context, LAYER_BULLETS,
                    (sprite){draw_get_image(context, "line", "chevron"),
                             point_ahead(muzzle, owner->heading, run + CHEVRON_SPACING * (float)i),
                             1.2F, owner->heading, .tint = WHITE});
    draw_sprite(context, LAYER_BULLETS,
                (sprite){draw_get_image(context, "glow", "flare"), end, 0.6F,
                         .tint = owner->hostile ? DANGER : COOL, .light = true});
}

/* Rings and filings fall inwards, from as far as the magnet reaches. */
static void draw_magnet(draw_context *context, point at, colour tint) {
    float reach = cells_of(context->scene->rules->magnet_range);
    draw_closing_warp(context, at, 2.4F, 1.4, tint);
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
        draw_sprite(context, LAYER_BULLETS,
                    (sprite){draw_get_image(context, "particle", "spark"), filing, 0.9F,
                             bearing + TURN / 2, colour_faded(tint, 2 * fallen), true,
                             2.5F * fallen});
    }
}

/* The gauge shows a cell for as long as any energy is left. */
static void draw_gauge(const draw_context *context, const orb *orb, point at) {
    int32_t left = ORB_ENERGY - orb->spent;
    colour tint = left <= ORB_LOW_ENERGY
                      ? colour_mix(DANGER, WHITE, 0.15F + 0.5F * draw_pulse(context, 3))
                      : colour_mix(palette_pickup(orb->kind), WHITE, 0.35F);
    draw_sprite(
        context, LAYER_BONUS,
        (sprite){canvas_image(context->canvas, "gauge", "energy", (left - 0.5) / ORB_ENERGY), at,
                 0.9F, .tint = tint});
}

static void draw_orb(draw_context *context, const scene_entity *owner) {
    int32_t kind = owner->state.orb.kind;
    bool acting = has_status(owner, STATUS_RELEASING);
    float effort = acting ? 1 : charge_of(owner);
    float blocked =
        draw_fade(context, entity_anims_get(context->anims, owner->state.id)->blocked, 0.2);
    colour tint = palette_pickup(kind);
    point at = gear_orb_position(context, owner);
    draw_shadow(context, point_below(at, 0.42F), 0.24F, 0.5F);
    lighting_add(context->lighting, at, 1.8F + effort, colour_faded(tint, 0.5F + effort));
    at.y += 0.04F * sinf(draw_spin(context, 0.8));
    draw_halo(context, LAYER_BACKGROUND, at, 0.5F + 0.3F * effort,
              colour_faded(tint, 0.55F + 0.45F * effort));
    sprite shape = {draw_get_animated(context, "orb", pickup_names[kind]), at,
                    0.8F + 0.15F * fmaxf(effort, blocked), kind == ORB_RAPID ? owner->heading : 0,
                    .tint = WHITE};
    draw_sprite(context, LAYER_BONUS, shape);
    shape.light = true;
    shape.tint.a = fmaxf(blocked, effort * (0.15F + 0.3F * draw_pulse(context, 7)));
    draw_sprite(context, LAYER_BONUS, shape);
    draw_gauge(context, &owner->state.orb, at);
    if (acting && kind == ORB_MAGNETIC)
        draw_magnet(context, at, tint);
}

void gear_draw_powers(draw_context *context, const scene_entity *owner) {
    if (has_status(owner, STATUS_AIMING))
        draw_warning_line(context, owner);
    if (owner->state.power > 0)
        draw_charge(context, owner);
    if (has_status(owner, STATUS_DASHING) && chassis_defs[owner->state.chassis]->dash_shove)
        draw_sprite(context, LAYER_FX,
                    (sprite){draw_get_image(context, "ring", "bow"), owner->position, 1.4F,
                             point_heading(owner->velocity),
                             colour_mix(palette_fire(owner->hostile), WHITE, 0.3F), .light = true});
    if (owner->state.orb.kind != ORB_NONE)
        draw_orb(context, owner);
}
