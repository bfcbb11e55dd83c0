#include "client/render/world/bursts.h"

#define RING_RADIUS 0.95F /* This is the radius of the ring's picture, in cells. */
#define SOOT ((colour){0.2F, 0.2F, 0.23F, 0.6F})

void burst_lamp(const draw_context *context, point at, float radius, colour tint, float life) {
    particles_add(context, (particle){PARTICLE_LAMP, at, tint, life, .size = radius});
}

void burst_ring(const draw_context *context, point at, float from_radius, float to_radius,
                colour tint, float life) {
    particles_add(context,
                  (particle){PARTICLE_RING, at, tint, life, .size = from_radius / RING_RADIUS,
                             .growth = (to_radius - from_radius) / RING_RADIUS});
}

void burst_shock_wave(const draw_context *context, point at, float radius, colour glow) {
    particles_add(context,
                  (particle){PARTICLE_WAVE, at, colour_faded(glow, 0.4F), 0.3F + 0.06F * radius,
                             .size = 0.6F, .growth = radius - 0.6F});
}

void burst_impact(const draw_context *context, point at, float heading, float force, colour tint) {
    colour hot = colour_mix(tint, WHITE, 0.45F);
    particles_add(context, (particle){PARTICLE_IMPACT, at, hot, 0.18F, .size = 0.45F + 0.3F * force,
                                      .heading = heading});
    particles_scatter(context, 2 + (int)(3 * force), 0.95F,
                      (particle){PARTICLE_SPARK, at, hot, 0.3F, .size = 0.8F, .growth = -0.4F,
                                 .heading = heading, .travel = 0.9F + 0.6F * force});
    burst_lamp(context, at, 1.4F + 0.6F * force, colour_faded(tint, 0.6F + 0.6F * force), 0.18F);
}

static void add_fire(const draw_context *context, point at, float radius) {
    float life = 0.42F + 0.16F * radius;
    particles_scatter(context, (int)(2.6F * radius), ALL_ROUND,
                      (particle){PARTICLE_FIRE, at, WHITE, life, .size = 0.55F * sqrtf(radius),
                                 .growth = 0.15F, .travel = radius, .delay = 0.12F * radius});
    particles_add(context, (particle){PARTICLE_FIRE, at, WHITE, life, .size = 0.9F * radius,
                                      .growth = 0.25F * radius,
                                      .heading = random_between(context->rng, 0, TURN)});
    particles_add(context, (particle){PARTICLE_GLOW, at, WARM, 0.3F, .size = 2.4F * radius});
    particles_add(context, (particle){PARTICLE_FLARE, at, EMBER, 0.14F, .size = 2.2F * radius,
                                      .growth = radius});
    burst_lamp(context, at, 1.5F + 2.2F * radius, (colour){1, 0.5F, 0.18F, fminf(2 * radius, 4)},
               life);
}

void burst_wreckage(const draw_context *context, point at, float radius) {
    particles_add(context, (particle){PARTICLE_STAIN, point_below(at, 0.15F),
                                      colour_faded(SHADE, 0.5F), 5, .size = 1.7F * radius});
    particles_scatter(context, (int)(4 * radius), ALL_ROUND,
                      (particle){PARTICLE_SMOKE, at, SOOT, 1.3F, .size = 1.4F, .growth = 1.8F,
                                 .spin = 1.5F, .travel = 1.2F * radius, .rise = 0.5F,
                                 .delay = 0.2F});
    particles_scatter(context, (int)(7 * radius), ALL_ROUND,
                      (particle){PARTICLE_DEBRIS, at, WHITE, 1.3F, .size = 0.85F, .spin = 14,
                                 .travel = 1.4F + 1.2F * radius});
}

static void shake_from(const draw_context *context, point at, float radius) {
    float distance = point_distance(at, context->camera->focus);
    camera_shake(context->camera, 0.45F * radius * fmaxf(1 - distance / (9 + 3 * radius), 0));
}

void burst_explosion(const draw_context *context, point at, float radius, bool has_debris) {
    add_fire(context, at, radius);
    if (has_debris) {
        burst_wreckage(context, at, radius);
        burst_shock_wave(context, at, fminf(2.6F * radius, 6), EMBER);
    }
    particles_scatter(context, (int)(13 * radius), ALL_ROUND,
                      (particle){PARTICLE_SPARK, at, EMBER, 0.5F, .size = 1, .growth = -0.6F,
                                 .travel = 1 + 2 * radius});
    shake_from(context, at, radius);
}

void burst_blast(const draw_context *context, point at, float radius, bool hostile) {
    colour tint = palette_fire(hostile), hot = colour_mix(tint, WHITE, 0.4F);
    if (hostile) {
        add_fire(context, at, 0.7F * radius);
    } else {
        particles_add(context, (particle){PARTICLE_GLOW, at, tint, 0.35F, .size = 2.6F * radius});
        particles_scatter(context, 12, ALL_ROUND,
                          (particle){PARTICLE_FLARE, at, tint, 0.45F, .size = 1.7F, .growth = -0.8F,
                                     .travel = radius});
        particles_add(context, (particle){PARTICLE_FLARE, at, hot, 0.22F, .size = 1.6F * radius,
                                          .growth = radius});
        burst_ring(context, at, 0.1F, 0.6F * radius, hot, 0.45F);
        burst_lamp(context, at, 1.6F * radius, colour_faded(tint, 1.2F), 0.4F);
    }
    burst_ring(context, at, 0.5F * radius, radius, hot, 0.35F);
    particles_add(context,
                  (particle){PARTICLE_STAIN, at, colour_faded(SHADE, 0.35F), 2.5F, .size = radius});
    particles_scatter(context, (int)(8 * radius), ALL_ROUND,
                      (particle){PARTICLE_SPARK, at, hot, 0.4F, .size = 1, .growth = -0.5F,
                                 .travel = 1.1F * radius});
    shake_from(context, at, 0.35F * radius);
}
