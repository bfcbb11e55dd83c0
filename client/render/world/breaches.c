#include "client/render/world/breaches.h"

#include "client/render/world/areas.h"
#include "client/render/world/bursts.h"

/* Each block of the map has one breach at most, which is at least a cell inside it. */
enum { BLOCK_WIDTH = 12, BLOCK_HEIGHT = 9, TRIES = 36, VARIANTS = 3 };
#define DRAW_RADIUS 5.5F  /* The air of a whole-sized breach comes from this far. */
#define LATEST_BURST 1.1F /* They go one after another, within these seconds. */
#define AIR ((colour){0.78F, 0.9F, 1, 1})
#define FROSTED ((colour){0.45F, 0.68F, 1, 1})
#define NEBULA ((colour){0.04F, 0, 0.09F, 1})

static bool has_room(const tilemap *map, rect section, cell corner, cell size) {
    if ((float)corner.x < section.x || (float)(corner.x + size.x) > section.x + section.width ||
        (float)corner.y < section.y || (float)(corner.y + size.y) > section.y + section.height)
        return false;
    for (int i = 0; i < size.x * size.y; i++) {
        cell at = {corner.x + i % size.x, corner.y + i / size.x};
        if (!tilemap_contains(map, at) || map->kinds[tilemap_index(map, at)] != CELL_FLOOR)
            return false;
    }
    return true;
}

/* It takes the largest size that it finds room for. */
static bool place_in_block(const tilemap *map, rect section, cell block, breach *placed) {
    static const struct {
        cell size;
        float scale;
    } sizes[] = {{{6, 4}, 1.3F}, {{4, 6}, 1.3F},  {{5, 3}, 1},
                 {{3, 5}, 1},    {{3, 2}, 0.65F}, {{2, 3}, 0.65F}};
    rng rng = random_for_cell(block);
    for (int i = rng_below(&rng, 3) / 2 * TRIES * 2 / 3; i < TRIES; i++) {
        int choice = i * COUNT_OF(sizes) / TRIES;
        cell size = sizes[choice].size, corner = {block.x * BLOCK_WIDTH, block.y * BLOCK_HEIGHT};
        corner.x += rng_range(&rng, 1, BLOCK_WIDTH - 1 - size.x);
        corner.y += rng_range(&rng, 1, BLOCK_HEIGHT - 1 - size.y);
        if (!has_room(map, section, corner, size))
            continue;
        *placed =
            (breach){{(float)corner.x + (float)size.x / 2, (float)corner.y + (float)size.y / 2},
                     .scale = sizes[choice].scale};
        placed->rotation = (size.y > size.x ? TURN / 4 : 0) + random_between(&rng, -0.25F, 0.25F);
        placed->variant = rng_below(&rng, VARIANTS);
        placed->open_for = -random_between(&rng, 0.05F, LATEST_BURST);
        placed->seed = rng_next(&rng);
        return true;
    }
    return false;
}

void breaches_find(breaches *found, const draw_context *context, rect section, float vented_for,
                   float strain) {
    cell_span near = area_cells(context, section, DRAW_RADIUS);
    for (int y = int_max(near.first.y, 0) / BLOCK_HEIGHT; y * BLOCK_HEIGHT < near.end.y; y++)
        for (int x = int_max(near.first.x, 0) / BLOCK_WIDTH; x * BLOCK_WIDTH < near.end.x; x++) {
            breach *next = &found->items[found->count];
            if (found->count == BREACHES_MAX ||
                !place_in_block(&context->scene->terrain->map, section, (cell){x, y}, next) ||
                !camera_sees(context->camera, next->at, DRAW_RADIUS * next->scale))
                continue;
            next->open_for += vented_for;
            next->strain = strain;
            found->count++;
        }
}

static sprite shape_of(const draw_context *context, const breach *self, const char *state,
                       colour tint) {
    float torn = self->open_for < 0 ? 1 : fminf(0.35F + 5 * self->open_for, 1);
    return (sprite){draw_get_variant(context, "breach", state, self->variant), self->at,
                    self->scale * torn, self->rotation, .tint = tint};
}

/* Something that comes round again and again: how far it is through this turn, and random numbers
 * that last as long as the turn does. */
typedef struct cycle {
    float age;
    rng rng;
} cycle;

static cycle cycle_of(const draw_context *context, const breach *self, int number, double seconds) {
    rng own = {rng_mix(self->seed + (uint64_t)number)};
    double turns = context->scene->time / (seconds * random_between(&own, 0.75F, 1.25F));
    turns += random_between(&own, 0, 1);
    return (cycle){(float)fmod(turns, 1), {own.state + rng_mix((uint64_t)turns)}};
}

/* Cracks spread and glow, and jets of air whistle out of them. */
static void draw_straining(const draw_context *context, const breach *self) {
    float heat = self->strain * self->strain * (0.75F + 0.25F * draw_pulse(context, 5));
    sprite crack =
        shape_of(context, self, "crack",
                 colour_faded(colour_mix(WARM, WHITE, heat * heat), fminf(2.5F * self->strain, 1)));
    crack.scale *= 0.35F + 0.6F * self->strain;
    draw_sprite(context, LAYER_BACKGROUND, crack);
    lighting_add(context->lighting, self->at, 3 * self->scale, colour_faded(EMBER, 1.2F * heat));
    for (int i = 0; area_is_close(context) && i < (int)(9 * heat * context->budget.particle_scale);
         i++) {
        cycle jet = cycle_of(context, self, i, 0.7);
        float heading = random_between(&jet.rng, 0, TURN);
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_variant(context, "particle", "smoke", i),
                             point_ahead(self->at, heading, self->scale * (0.4F + 1.5F * jet.age)),
                             0.5F + 1.5F * jet.age, heading,
                             colour_faded(AIR, 0.5F * (1 - jet.age)), .stretch = 0.7F});
    }
}

static void burst(const draw_context *context, const breach *self) {
    float size = self->scale;
    burst_ring(context, self->at, 0.5F, 5.5F * size, AIR, 0.6F);
    burst_lamp(context, self->at, 7 * size, colour_faded(AIR, 4), 0.7F);
    burst_shock_wave(context, self->at, 5 * size, ICE);
    particles_add(context,
                  (particle){PARTICLE_FLARE, self->at, AIR, 0.3F, .size = 6 * size, .growth = 4});
    particles_scatter(context, 5, ALL_ROUND,
                      (particle){PARTICLE_FIRE, self->at, WHITE, 0.4F, .size = 0.8F * size,
                                 .travel = 2.2F * size});
    particles_scatter(context, 10, ALL_ROUND,
                      (particle){PARTICLE_SMOKE, self->at, colour_faded(AIR, 0.55F), 1.2F,
                                 .size = 2, .growth = 3, .spin = 2, .travel = 4 * size});
    particles_scatter(context, 12, ALL_ROUND,
                      (particle){PARTICLE_DEBRIS, self->at, WHITE, 1.5F, .size = 1.4F, .spin = 12,
                                 .travel = 6 * size});
    particles_scatter(context, 18, ALL_ROUND,
                      (particle){PARTICLE_SPARK, self->at, EMBER, 0.6F, .size = 1.2F,
                                 .growth = -0.7F, .travel = 6 * size});
    camera_shake(context->camera, camera_sees(context->camera, self->at, 0) ? 0.4F : 0.1F);
}

/* Everything falls in along the same spiral, faster and faster. Returns how far out it is. */
static float spiral_in(const breach *self, cycle *turn, sprite *thing) {
    float out = 1 - turn->age * turn->age;
    float bearing = random_between(&turn->rng, 0, TURN) - 0.9F * logf(0.15F + out);
    float radius = self->scale * (0.35F + DRAW_RADIUS * random_between(&turn->rng, 0.6F, 1) * out);
    thing->at = point_ahead(self->at, bearing, radius);
    thing->rotation = bearing + TURN / 2 - 0.62F;
    return out;
}

static void draw_air(const draw_context *context, const breach *self, float gale) {
    const image *wisp = draw_get_image(context, "air", "wisp");
    int count = (int)((2 + 14 * context->budget.particle_scale) * self->scale * (1 + gale));
    if (context->budget.halos && self->scale >= 1)
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_image(context, "air", "vortex"), self->at, 2.2F * self->scale,
                             draw_spin(context, 0.16) + (float)(self->seed % 7),
                             colour_faded(ICE, 0.42F + 0.4F * gale), .light = true});
    for (int i = 0; i < count; i++) {
        cycle turn = cycle_of(context, self, i, 1.7);
        sprite thread = {wisp, .light = true};
        float out = spiral_in(self, &turn, &thread);
        thread.scale = self->scale * (0.25F + 0.6F * out);
        thread.tint = colour_faded(AIR, (0.65F + 0.35F * gale) * sinf(turn.age * TURN / 2));
        draw_sprite(context, LAYER_BACKGROUND, thread);
    }
}

/* Scraps tumble in, and dwindle as they fall away. Snow glitters among them. */
static void draw_flotsam(const draw_context *context, const breach *self) {
    enum { FIRST = 100, FLAKES_A_SCRAP = 4 };
    for (int i = 0; i < (int)(22 * context->budget.particle_scale * self->scale); i++) {
        bool is_scrap = i % (FLAKES_A_SCRAP + 1) == 0;
        cycle turn = cycle_of(context, self, FIRST + i, is_scrap ? 4.5 : 2.6);
        sprite thing = {is_scrap
                            ? draw_get_variant(context, "debris", "metal", rng_below(&turn.rng, 8))
                            : draw_get_image(context, "glow", "flare"),
                        .light = !is_scrap};
        float out = spiral_in(self, &turn, &thing);
        thing.scale = (is_scrap ? 1 : 0.36F) * fminf(0.1F + 3 * out, 1);
        thing.rotation += random_between(&turn.rng, -14, 14) * turn.age;
        thing.tint = colour_faded(is_scrap ? FROSTED : AIR, fminf(6 * turn.age, 1));
        if (is_scrap && out > 0.4F)
            draw_shadow(context, point_below(thing.at, 0.45F), 0.2F, 0.5F * thing.tint.a);
        draw_sprite(context, LAYER_BACKGROUND, thing);
    }
}

/* A torn cable spits now and then, which is the only warm light left. */
static void draw_arcing(const draw_context *context, const breach *self) {
    cycle turn = cycle_of(context, self, -1, 2.3);
    float flash = context->flashes ? 1 - 7 * turn.age : 0;
    if (flash <= 0)
        return;
    point at = point_ahead(self->at, random_between(&turn.rng, 0, TURN), 1.3F * self->scale);
    lighting_add(context->lighting, at, 3, colour_faded(EMBER, 2 * flash));
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){canvas_image(context->canvas, "flash", "impact", 0.16 * (1 - flash)), at,
                         0.9F, .tint = EMBER, .light = true});
}

/* A few stars are bright enough to twinkle. They slide against the deck, as the sky does. */
static void draw_stars(const draw_context *context, const breach *self) {
    enum { FIRST = 200, STARS = 5 };
    point depth = point_scale(point_sub(context->camera->focus, self->at), 0.02F);
    for (int i = 0; i < STARS; i++) {
        cycle turn = cycle_of(context, self, FIRST + i, 3);
        float bearing = random_between(&turn.rng, 0, TURN);
        point at =
            point_ahead(self->at, bearing, self->scale * random_between(&turn.rng, 0.1F, 0.85F));
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_image(context, "glow", "flare"), point_add(at, depth),
                             0.55F * sinf(turn.age * TURN / 2),
                             .tint = colour_mix(WHITE, i % 2 ? VOID : ICE, 0.4F), .light = true});
    }
}

static void draw_open(const draw_context *context, const breach *self) {
    if (self->open_for < context->scene->elapsed)
        burst(context, self);
    if (area_is_close(context))
        draw_stars(context, self);
    draw_sprite(context, LAYER_BACKGROUND,
                shape_of(context, self, "rim", (colour){0.86F, 0.95F, 1, 1}));
    lighting_add(context->lighting, self->at, 5.2F * self->scale, (colour){0.25F, 0.6F, 1, 0.9F});
    if (!area_is_close(context))
        return;
    draw_air(context, self, expf(-self->open_for / 4));
    draw_flotsam(context, self);
    draw_arcing(context, self);
}

/* The holes are all drawn first, because they have a shader of their own. */
void breaches_draw(const breaches *all, const draw_context *context) {
    for (const breach *each = all->items; each < all->items + all->count; each++)
        if (each->open_for >= 0)
            draw_sky_sprite(context, shape_of(context, each, "hole", NEBULA));
    for (const breach *each = all->items; each < all->items + all->count; each++)
        if (each->open_for >= 0)
            draw_open(context, each);
        else
            draw_straining(context, each);
}
