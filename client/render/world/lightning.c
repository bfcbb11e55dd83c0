#include "client/render/world/lightning.h"

#include "client/render/world/gear.h"
#include "client/render/world/particles.h"

#define BOLT_SECONDS 0.16 /* The server renews a bolt every 0.1 seconds. */
#define BOLT_CELLS_MAX 24.0F
enum { STEPS_PER_CURVE = 5 };

typedef struct strand {
    float curve_length, stray, width; /* All three are in cells. */
    float whiteness, opacity;
    int shape; /* Strands with the same shape, length and stray lie on one another. */
} strand;

static const strand STRANDS[] = {
    {1.5F, 0.42F, 1.0F, 0, 0.75F, 0},
    {2.3F, 0.85F, 0.16F, 0.25F, 0.9F, 1},
    {1.0F, 0.5F, 0.13F, 0.45F, 1, 2},
    {1.5F, 0.42F, 0.22F, 0.9F, 1, 0},
};

void lightning_strike(lightning *lightning, const draw_context *context, const event *link) {
    const scene_entity *source = scene_find(context->scene, link->actor);
    if (!source)
        return;
    int index = 0;
    while (index < lightning->count && (lightning->bolts[index].link.actor != link->actor ||
                                        lightning->bolts[index].link.detail != link->detail))
        index++;
    if (index == BOLTS_MAX)
        return;
    /* A bolt that jumps on starts from the last victim, whose side is not the beam's. So it
     * takes its side from the bolt that struck that victim. */
    bool hostile = source->hostile;
    for (int i = 0; i < lightning->count && link->detail > 0; i++)
        if (lightning->bolts[i].link.subject == link->actor)
            hostile = lightning->bolts[i].hostile;
    lightning->count = int_max(lightning->count, index + 1);
    lightning->bolts[index] = (bolt){*link, context->scene->time, hostile};
}

static point bezier(const point control[4], float t) {
    point a = point_lerp(control[0], control[1], t), b = point_lerp(control[1], control[2], t),
          c = point_lerp(control[2], control[3], t);
    return point_lerp(point_lerp(a, b, t), point_lerp(b, c, t), t);
}

static point strayed(point from, point to, float along, float stray, rng *rng) {
    float heading = point_heading(point_sub(to, from)) + TURN / 4;
    return point_ahead(point_lerp(from, to, along), heading, random_between(rng, -stray, stray));
}

static void draw_strand(const draw_context *context, point from, point to, const strand *style,
                        colour tint, rng rng) {
    int curves = (int)(point_distance(from, to) / style->curve_length) + 1;
    float share = 1 / (float)curves;
    point control[4] = {[3] = from};
    for (int i = 0; i < curves; i++) {
        float along = (float)i * share;
        control[0] = control[3];
        control[1] = strayed(from, to, along + share / 3, style->stray, &rng);
        control[2] = strayed(from, to, along + share * 2 / 3, style->stray, &rng);
        control[3] =
            i + 1 < curves ? strayed(from, to, along + share, style->stray * 0.7F, &rng) : to;
        /* A wide strand would show its joints, so it takes each curve in one stride. */
        int steps = style->width > 0.5F ? 1 : STEPS_PER_CURVE;
        for (int step = 0; step < steps; step++)
            draw_beam(context, style->width > 0.2F ? LAYER_BULLETS : LAYER_FX,
                      bezier(control, (float)step / (float)steps),
                      bezier(control, (float)(step + 1) / (float)steps), style->width, tint);
    }
}

static void draw_bolt(const draw_context *context, const bolt *bolt, point from, point to) {
    colour tint = bolt->hostile ? (colour){1, 0.25F, 0.4F, 1} : (colour){0.48F, 0.4F, 1, 1};
    uint64_t flicker = (uint64_t)(int64_t)(context->scene->time * (context->flashes ? 24 : 3));
    for (int i = !context->budget.halos; i < COUNT_OF(STRANDS); i++) {
        const strand *style = &STRANDS[i];
        rng rng = {
            rng_mix(flicker << 32 ^ (uint64_t)bolt->link.actor << 2 ^ (uint64_t)style->shape)};
        draw_strand(context, from, to, style,
                    colour_faded(colour_mix(tint, WHITE, style->whiteness), style->opacity), rng);
    }
    int lamps = (int)(point_distance(from, to) / 1.5F) + 1;
    for (int i = 0; i <= lamps; i++)
        lighting_add(context->lighting, point_lerp(from, to, (float)i / (float)lamps), 2.8F,
                     colour_faded(tint, 0.7F + 0.4F * draw_pulse(context, 11)));
    draw_sprite(context, LAYER_BULLETS,
                (sprite){draw_get_image(context, "glow", "flare"), to,
                         1.3F + 0.6F * draw_pulse(context, 13), draw_spin(context, 1),
                         .tint = colour_mix(tint, WHITE, 0.5F), .light = true});
}

void lightning_draw(lightning *lightning, const draw_context *context) {
    for (int i = lightning->count - 1; i >= 0; i--) {
        const bolt *bolt = &lightning->bolts[i];
        const scene_entity *source = scene_find(context->scene, bolt->link.actor),
                           *target = scene_find(context->scene, bolt->link.subject);
        if (!source || draw_fade(context, bolt->struck, BOLT_SECONDS) <= 0) {
            lightning->bolts[i] = lightning->bolts[--lightning->count];
            continue;
        }
        point from = bolt->link.detail == 0 ? gear_orb_position(context, source) : source->position;
        point to = target ? target->position : point_of(bolt->link.position);
        if (point_distance(from, to) < BOLT_CELLS_MAX)
            draw_bolt(context, bolt, from, to);
    }
}
