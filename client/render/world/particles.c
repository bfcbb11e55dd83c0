#include "client/render/world/particles.h"

typedef struct particle_look {
    const char *sheet, *state;
    layer on;
    bool light;
    float fade;   /* The order of its ease-in to nothing: the higher, the longer it holds. */
    float length; /* Of its animation, in seconds, which is fitted to its life. */
    bool varies;  /* Its frames are variants. */
} particle_look;

/* Smoke and stains go under the bullets, which must never be hidden. */
static const particle_look LOOKS[PARTICLE_KIND_COUNT] = {
    [PARTICLE_SPARK] = {"particle", "spark", LAYER_FX, .light = true, .fade = 3},
    [PARTICLE_DOT] = {"particle", "dot", LAYER_FX, .light = true, .fade = 2},
    [PARTICLE_FLARE] = {"glow", "flare", LAYER_FX, .light = true, .fade = 1.5F},
    [PARTICLE_GLOW] = {"glow", "soft", LAYER_FX, .light = true, .fade = 0.8F},
    [PARTICLE_MUZZLE] = {"flash", "muzzle", LAYER_FX, .light = true, .fade = 6, .length = 0.1F},
    [PARTICLE_IMPACT] = {"flash", "impact", LAYER_FX, .light = true, .fade = 6, .length = 0.167F},
    [PARTICLE_RING] = {"ring", "shock", LAYER_FX, .light = true, .fade = 0.8F},
    [PARTICLE_FIRE] = {"explosion", "fire", LAYER_FX, .fade = 8, .length = 0.636F},
    [PARTICLE_SMOKE] = {"particle", "smoke", LAYER_BACKGROUND, .fade = 1, .varies = true},
    [PARTICLE_DEBRIS] = {"debris", "metal", LAYER_BONUS, .fade = 5, .varies = true},
    [PARTICLE_SHARD] = {"particle", "shard", LAYER_FX, .fade = 3},
    [PARTICLE_PLUS] = {"particle", "plus", LAYER_FX, .fade = 3},
    [PARTICLE_STAIN] = {"glow", "shadow", LAYER_BACKGROUND, .fade = 3},
    [PARTICLE_GHOST] = {.on = LAYER_BACKGROUND, .light = true, .fade = 1},
    [PARTICLE_LAMP] = {.fade = 0.6F},
    [PARTICLE_WAVE] = {.fade = 1},
};

void particles_add(const brush *art, particle added) {
    const particle_look *look = &LOOKS[added.kind];
    bool unaffordable =
        (added.kind == PARTICLE_GLOW || added.kind == PARTICLE_STAIN) && !art->budget.halos;
    if (unaffordable || art->dust->count >= art->budget.particles ||
        !camera_sees(art->camera, added.at, 2 + added.size + added.growth + added.travel))
        return;
    added.born = art->scene->time + added.delay;
    if (look->varies)
        added.picture =
            canvas_image(art->canvas, look->sheet, look->state, random_between(art->random, 0, 8));
    else if (look->sheet)
        added.picture = brush_still(art, look->sheet, look->state);
    art->dust->items[art->dust->count++] = added;
}

void particles_scatter(const brush *art, int count, float spread, particle model) {
    rng *random = art->random;
    /* The fuller the air, the thinner each burst, which leaves room for the flashes that matter. */
    float room = fminf(2 - 2.4F * (float)art->dust->count / (float)art->budget.particles, 1);
    for (int left = (int)ceilf((float)count * art->budget.plenty * room); left > 0; left--) {
        particle one = model;
        float size = random_between(random, 0.6F, 1.2F);
        one.size *= size;
        one.growth *= size;
        one.life *= random_between(random, 0.65F, 1.25F);
        one.travel *= random_between(random, 0.3F, 1);
        one.rise *= random_between(random, 0.4F, 1);
        one.delay *= random_between(random, 0, 1);
        one.heading += random_between(random, -spread, spread);
        one.spin *= random_between(random, -1, 1);
        particles_add(art, one);
    }
}

static void draw(brush *art, const particle *one, float age) {
    const particle_look *look = &LOOKS[one->kind];
    float left = 1 - age, settled = 1 - left * left * left;
    float opacity = 1 - animator_weight(&(animator){EASE_IN, look->fade, 0, 1}, age);
    float size = one->size + one->growth * settled;
    point at =
        point_below(point_ahead(one->at, one->heading, one->travel * settled), -one->rise * age);
    bool glares = look->light && (one->kind == PARTICLE_GLOW || one->kind == PARTICLE_FLARE);
    if (!art->flashes && (glares || one->kind == PARTICLE_LAMP))
        opacity *= 0.3F;

    if (one->kind == PARTICLE_FIRE && art->dust->fire_count < FIRES_MAX)
        art->dust->fires[art->dust->fire_count++] = (fireball){at, 0.3F + 1.1F * size};

    if (one->kind == PARTICLE_LAMP) {
        lighting_add(art->lighting, at, size, colour_faded(one->tint, opacity));
    } else if (one->kind == PARTICLE_WAVE) {
        brush_warp(art, (warp){at, size, fminf(1.3F / size, 1), one->tint.a * opacity / size});
    } else {
        if (one->kind == PARTICLE_DEBRIS) /* It is thrown up, and bounces. */
            at.y -= fabsf(sinf(age * 9)) * left * left * left * one->travel * 0.35F;
        const image *picture = look->length > 0 ? canvas_image(art->canvas, look->sheet,
                                                               look->state, age * look->length)
                                                : one->picture;
        brush_sprite(art, look->on,
                     (sprite){picture, at, size,
                              one->heading * (one->kind != PARTICLE_PLUS) + one->spin * settled,
                              colour_faded(one->tint, opacity), look->light,
                              one->kind == PARTICLE_SPARK ? 1.2F * left * left : 0});
    }
}

void particles_draw(brush *art) {
    particles *dust = art->dust;
    int kept = 0;
    dust->fire_count = 0;
    for (int i = 0; i < dust->count; i++) {
        const particle *one = &dust->items[i];
        float age = (float)(art->scene->time - one->born) / one->life;
        if (age >= 1)
            continue;
        if (age >= 0)
            draw(art, one, age);
        dust->items[kept++] = *one;
    }
    dust->count = kept;
}

bool particles_hide(const particles *dust, point at) {
    for (int i = 0; i < dust->fire_count; i++)
        if (point_distance(at, dust->fires[i].at) < dust->fires[i].radius)
            return true;
    return false;
}
