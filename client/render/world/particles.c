#include "client/render/world/particles.h"

typedef struct particle_look {
    const char *sheet, *state;
    layer layer;
    bool light;
    float fade;   /* This is the order of its ease-in to nothing, so a higher one holds longer. */
    float length; /* Its animation lasts these seconds, and is fitted to the particle's life. */
    bool varies;  /* Its frames are variants to choose from, and not an animation. */
} particle_look;

/* Whatever is broad goes under the shots and the robots, which must never be hidden. */
static const particle_look LOOKS[PARTICLE_KIND_COUNT] = {
    [PARTICLE_SPARK] = {"particle", "spark", LAYER_FX, .light = true, .fade = 3},
    [PARTICLE_DOT] = {"particle", "dot", LAYER_FX, .light = true, .fade = 2},
    [PARTICLE_FLARE] = {"glow", "flare", LAYER_BULLETS, .light = true, .fade = 1.5F},
    [PARTICLE_GLOW] = {"glow", "soft", LAYER_BULLETS, .light = true, .fade = 0.8F},
    [PARTICLE_MUZZLE] = {"muzzle", NULL, LAYER_FX, .light = true, .fade = 6, .length = 0.1F},
    [PARTICLE_IMPACT] = {"flash", "impact", LAYER_FX, .light = true, .fade = 6, .length = 0.167F},
    [PARTICLE_RING] = {"ring", "shock", LAYER_BULLETS, .light = true, .fade = 0.8F},
    [PARTICLE_FIRE] = {"explosion", "fire", LAYER_BULLETS, .fade = 8, .length = 0.636F},
    [PARTICLE_SMOKE] = {"particle", "smoke", LAYER_BACKGROUND, .fade = 1, .varies = true},
    [PARTICLE_DEBRIS] = {"debris", "metal", LAYER_BULLETS, .fade = 5, .varies = true},
    [PARTICLE_SPLINTER] = {"debris", "splinter", LAYER_BULLETS, .fade = 5, .varies = true},
    [PARTICLE_SHARD] = {"particle", "shard", LAYER_FX, .fade = 3},
    [PARTICLE_PLUS] = {"particle", "plus", LAYER_FX, .fade = 3},
    [PARTICLE_STAIN] = {"glow", "shadow", LAYER_BACKGROUND, .fade = 3},
    [PARTICLE_GHOST] = {.layer = LAYER_BACKGROUND, .light = true, .fade = 1},
    [PARTICLE_LAMP] = {.fade = 0.6F},
    [PARTICLE_WAVE] = {.fade = 1},
    [PARTICLE_TRAIL] = {.fade = 0.8F},
};

void particles_add(const draw_context *context, particle particle) {
    const particle_look *look = &LOOKS[particle.kind];
    bool unaffordable = (particle.kind == PARTICLE_GLOW || particle.kind == PARTICLE_STAIN) &&
                        !context->budget.halos;
    if (unaffordable || context->particles->count >= context->budget.particles ||
        !camera_sees(context->camera, particle.at,
                     2 + particle.size + particle.growth + particle.travel))
        return;
    particle.born = context->scene->time + particle.delay;
    if (!particle.state)
        particle.state = look->state;
    if (look->varies)
        particle.picture = canvas_image(context->canvas, look->sheet, particle.state,
                                        random_between(context->rng, 0, 8));
    else if (look->sheet)
        particle.picture = draw_get_image(context, look->sheet, particle.state);
    context->particles->items[context->particles->count++] = particle;
}

void particles_scatter(const draw_context *context, int count, float spread, particle model) {
    rng *rng = context->rng;
    /* Bursts thin out as the budget fills, which leaves room for the flashes that matter. */
    float room =
        fminf(2 - 2.4F * (float)context->particles->count / (float)context->budget.particles, 1);
    for (int left = (int)ceilf((float)count * context->budget.particle_scale * room); left > 0;
         left--) {
        particle particle = model;
        float size = random_between(rng, 0.6F, 1.2F);
        particle.size *= size;
        particle.growth *= size;
        particle.life *= random_between(rng, 0.65F, 1.25F);
        particle.travel *= random_between(rng, 0.3F, 1);
        particle.rise *= random_between(rng, 0.4F, 1);
        particle.delay *= random_between(rng, 0, 1);
        particle.heading += random_between(rng, -spread, spread);
        particle.spin *= random_between(rng, -1, 1);
        particles_add(context, particle);
    }
}

static void draw(draw_context *context, const particle *particle, float age) {
    const particle_look *look = &LOOKS[particle->kind];
    float left = 1 - age, settled = 1 - left * left * left;
    float opacity = 1 - animator_weight(&(animator){EASE_IN, look->fade, 0, 1}, age);
    float size = particle->size + particle->growth * settled;
    point at = point_below(point_ahead(particle->at, particle->heading, particle->travel * settled),
                           -particle->rise * age);
    bool glares =
        look->light && (particle->kind == PARTICLE_GLOW || particle->kind == PARTICLE_FLARE);
    if (!context->flashes && (glares || particle->kind == PARTICLE_LAMP))
        opacity *= 0.3F;

    if (particle->kind == PARTICLE_LAMP) {
        lighting_add(context->lighting, at, size, colour_faded(particle->tint, opacity));
    } else if (particle->kind == PARTICLE_WAVE) {
        draw_warp(context,
                  (warp){at, size, fminf(1.3F / size, 1), particle->tint.a * opacity / size,
                         colour_faded(particle->tint, 2 * opacity * opacity)});
    } else if (particle->kind == PARTICLE_TRAIL) {
        float length = fminf(particle->growth * age * particle->life, particle->travel);
        draw_beam(context, LAYER_BULLETS, particle->at,
                  point_ahead(particle->at, particle->heading, length), particle->size * left,
                  colour_faded(particle->tint, opacity));
    } else {
        /* It is thrown up, and bounces. */
        if (particle->kind == PARTICLE_DEBRIS || particle->kind == PARTICLE_SPLINTER)
            at.y -= fabsf(sinf(age * 9)) * left * left * left * particle->travel * 0.35F;
        const image *picture = look->length > 0 ? canvas_image(context->canvas, look->sheet,
                                                               particle->state, age * look->length)
                                                : particle->picture;
        draw_sprite(context, look->layer,
                    (sprite){picture, at, size,
                             particle->heading * (particle->kind != PARTICLE_PLUS) +
                                 particle->spin * settled,
                             colour_faded(particle->tint, opacity), look->light,
                             particle->kind == PARTICLE_SPARK ? 1.2F * left * left : 0});
    }
}

void particles_draw(draw_context *context) {
    particles *particles = context->particles;
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        const particle *particle = &particles->items[i];
        float age = (float)(context->scene->time - particle->born) / particle->life;
        if (age >= 1)
            continue;
        if (age >= 0)
            draw(context, particle, age);
        particles->items[kept++] = *particle;
    }
    particles->count = kept;
}
