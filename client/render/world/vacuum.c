#include "client/render/world/vacuum.h"

#include "client/render/world/areas.h"
#include "client/render/world/breaches.h"
#include "client/render/world/entity_anim.h"

enum {
    SECTIONS_MAX = 64,
    LAST_SECONDS = 5,
    STRAIN_SECONDS = 20,
    WALLS_TO_AN_ALARM = 7,
    PLATES_TO_AN_ALARM = 120
};
#define REACH 4.0F
#define DIMMING_SECONDS 1.6F
#define FREEZING_SECONDS 7.0F
#define COLD ((colour){0.3F, 0.42F, 0.72F, 0.3F}) /* These two filter the ambient light. */
#define RED_ALERT ((colour){1.25F, 0.42F, 0.34F, 0.12F})
#define CURTAIN ((colour){1, 0.25F, 0.62F, 1})

typedef struct section {
    rect area;
    float vented_for; /* It is in seconds, and negative during the warning. */
    int seconds_left;
} section;

typedef struct sections {
    int count;
    section items[SECTIONS_MAX];
} sections;

static void find_sections(const draw_context *context, sections *found) {
    const scene *scene = context->scene;
    for (int i = 0; i < scene->pieces.count && found->count < SECTIONS_MAX; i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        bool idle = piece_has_flag(piece, PIECE_IDLE);
        if (piece_shown_look(piece) != PIECE_LOOK_VACUUM || (idle && !piece_seconds_left(piece)))
            continue;
        rect seen = area_in_view(context, area_of_piece(piece), REACH);
        double since = scene->time - entity_anims_get(context->anims, piece->state.id)->idled;
        if (seen.width > 0 && seen.height > 0)
            found->items[found->count++] =
                (section){area_of_piece(piece), idle ? -1 : (float)fmin(since, 600),
                          piece_seconds_left(piece)};
    }
}

/* Returns whether a place is in a section that is at least as far gone as `self`. */
static bool is_as_bad(const sections *all, const section *self, point at) {
    for (const section *other = all->items; other < all->items + all->count; other++)
        if ((other->vented_for >= 0 || self->vented_for < 0) && rect_contains(other->area, at))
            return true;
    return false;
}

static float strain_of(const section *self) {
    return 1 - (float)int_min(self->seconds_left, STRAIN_SECONDS) / (STRAIN_SECONDS + 1);
}

static float alarm_beat(const draw_context *context, const section *self) {
    return draw_pulse(context, self->seconds_left <= LAST_SECONDS ? 1.9 : 0.625);
}

/* The alarm reddens the light. At the blow-out it flares, stutters and dies. */
static void change_light(const draw_context *context, const section *self) {
    colour filter =
        colour_mix((colour){1, 1, 1, 0}, RED_ALERT,
                   (0.45F + 0.55F * strain_of(self)) * (0.55F + 0.45F * alarm_beat(context, self)));
    if (self->vented_for >= 0) {
        float left = fmaxf(1 - self->vented_for / DIMMING_SECONDS, 0);
        filter = colour_mix(COLD, (colour){1.3F, 1.4F, 1.5F, 0.5F},
                            left * left * (0.4F + 0.6F * draw_pulse(context, 2.5)));
    }
    if (context->lighting->density > 0)
        lighting_filter(context->lighting, self->area, filter);
    else if (self->vented_for >= 0)
        area_fill(context, self->area,
                  (colour){0.02F, 0.07F, 0.22F, 0.66F * fminf(self->vented_for, 1)});
    else
        area_fill(context, self->area, (colour){0.5F, 0.02F, 0.02F, 0.55F * (1 - filter.g)});
}

static void draw_alarm(const draw_context *context, const section *self, point at, float phase) {
    float heading =
        phase +
        (context->flashes ? draw_spin(context, self->seconds_left <= LAST_SECONDS ? 1 : 0.45) : 0);
    colour tint = colour_mix(DANGER, ALARM, 0.2F);
    for (int i = 0; i < 2; i++, heading += TURN / 2) {
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_image(context, "air", "sweep"),
                             point_ahead(at, heading, 1.85F), 1.3F, heading,
                             colour_faded(tint, 0.55F), .light = true});
        lighting_add(context->lighting, point_ahead(at, heading, 1.6F), 2.4F,
                     colour_faded(tint, 0.9F));
    }
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){draw_get_image(context, "piece", "alarm"), at, 1, .tint = WHITE});
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){draw_get_image(context, "piece_paint", "alarm"), at, 1, .tint = tint});
    draw_halo(context, LAYER_BACKGROUND, at, 0.8F, ALARM);
}

/* The same lamp is on its last charge afterwards. */
static void draw_dying_alarm(const draw_context *context, point at, float phase) {
    float glow =
        context->flashes ? powf(0.5F + 0.5F * sinf(draw_spin(context, 0.35) + phase), 5) : 0.3F;
    draw_sprite(
        context, LAYER_BACKGROUND,
        (sprite){draw_get_image(context, "piece", "alarm"), at, 1, .tint = {0.4F, 0.5F, 0.7F, 1}});
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){draw_get_image(context, "piece_paint", "alarm"), at, 1,
                         .tint = colour_mix(SHADE, DANGER, 0.3F + 0.7F * glow)});
    draw_halo(context, LAYER_BACKGROUND, at, 0.9F, colour_faded(DANGER, glow));
    lighting_add(context->lighting, at, 3, colour_faded(DANGER, 2.2F * glow));
}

static bool is_deck(const tilemap *map, cell at) {
    return !tilemap_blocks_walking(map, at);
}

/* Frost creeps out from all that blocks the way, which keeps it plain in the dark, and flowers here
 * and there in the open. */
static void draw_frost(const draw_context *context, cell at, float grown) {
    static const cell sides[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    rng rng = random_for_cell(at);
    point middle = point_of(cell_centre(at));
    bool in_the_open = true;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (is_deck(&context->scene->terrain->map, (cell){at.x + sides[i].x, at.y + sides[i].y}))
            continue;
        in_the_open = false;
        if (!context->budget.halos && (at.x + at.y) % 2)
            continue;
        float away = TURN / 4 * (float)i;
        const image *ferns = draw_get_variant(context, "frost", "edge", rng_below(&rng, 4));
        draw_sprite(
            context, LAYER_BACKGROUND,
            (sprite){ferns, point_ahead(middle, away, -0.5F), 1.05F, away,
                     colour_faded(WHITE, 0.8F * fminf(3 * grown, 1)),
                     .stretch =
                         grown * (1.15F + 0.55F * sinf(0.9F * middle.x + 1.3F * middle.y)) - 1});
    }
    if (!in_the_open || !context->budget.halos || rng_below(&rng, 20) > 0)
        return;
    sprite flower = {draw_get_variant(context, "frost", "patch", rng_below(&rng, 3)), middle,
                     .tint = colour_faded(WHITE, 0.42F)};
    flower.scale = grown * random_between(&rng, 0.8F, 1.7F);
    flower.rotation = random_between(&rng, 0, TURN);
    draw_sprite(context, LAYER_BACKGROUND, flower);
}

/* The lamps are on the faces of walls, and a few are set into the floor. */
static bool has_alarm(const tilemap *map, cell at, rng *rng) {
    rng_next(rng); /* The frost has used the first number. */
    if (tilemap_is_wall(map, at))
        return is_deck(map, (cell){at.x, at.y + 1}) && rng_below(rng, WALLS_TO_AN_ALARM) == 0;
    return tilemap_kind(map, at) == CELL_FLOOR && rng_below(rng, PLATES_TO_AN_ALARM) == 0;
}

static void decorate(draw_context *context, const section *self, const tile_cache *ground) {
    const tilemap *map = &context->scene->terrain->map;
    float grown = sqrtf(SDL_clamp(self->vented_for / FREEZING_SECONDS, 0, 1));
    cell_span span = area_cells_to_decorate(context, self->area, 1);
    for (cell at = span.first; at.y < span.end.y; at.y++)
        for (at.x = span.first.x; at.x < span.end.x; at.x++) {
            if (grown > 0 && is_deck(map, at))
                draw_frost(context, at, grown);
            rng rng = random_for_cell(at);
            if (!has_alarm(map, at, &rng) || tile_cache_cover(ground, at) == COVER_NONE)
                continue;
            if (self->vented_for < 0)
                draw_alarm(context, self, point_of(cell_centre(at)), random_between(&rng, 0, TURN));
            else
                draw_dying_alarm(context, point_of(cell_centre(at)), random_between(&rng, 0, TURN));
        }
}

/* The field that holds the air back hangs in folds, as an aurora does. */
static void draw_curtain(const draw_context *context, const edge_step *step, float raised) {
    const image *ray = draw_get_image(context, "air", "ray");
    int folds = context->budget.halos && area_is_close(context) ? 2 : 1;
    point along = point_polar(step->inward + TURN / 4, step->length / 2);
    for (int i = 0; i < folds; i++) {
        point foot = point_add(step->at, point_scale(along, (float)(2 * i + 1) / (float)folds - 1));
        float place = foot.x + foot.y;
        float swell = 0.5F + 0.3F * sinf(0.8F * place + draw_spin(context, 0.23)) +
                      0.2F * sinf(2.1F * place - draw_spin(context, 0.41));
        float length = raised * (1.2F + 3.6F * swell), width = 2.0F / (float)folds;
        colour hue = colour_mix((colour){0.75F, 0.12F, 1, 1}, (colour){0, 0.9F, 0.85F, 1},
                                0.5F + 0.5F * sinf(0.33F * place - draw_spin(context, 0.11)));
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){ray, point_ahead(foot, step->inward, 0.46F * length), width,
                             step->inward, colour_faded(hue, 0.15F + 0.85F * swell * swell),
                             .light = true, .stretch = length / 3 / width - 1});
    }
    point from = point_sub(step->at, along), to = point_add(step->at, along);
    draw_sprite(
        context, LAYER_BACKGROUND,
        (sprite){draw_get_image(context, "piece_tile", "field"),
                 point_ahead(step->at, step->inward, 0.5F), 1,
                 .tint = colour_faded(CURTAIN, 0.22F + 0.2F * sinf(1.3F * (from.x + from.y) +
                                                                   draw_spin(context, 0.6))),
                 .light = true});
    draw_beam(context, LAYER_BACKGROUND, from, to, 0.7F, colour_faded(CURTAIN, 0.8F));
    draw_beam(context, LAYER_BACKGROUND, from, to, 0.1F, WHITE);
    lighting_add(context->lighting, step->at, 2.2F, colour_faded(CURTAIN, 0.14F));
}

static void draw_warning_line(const draw_context *context, const section *self,
                              const edge_step *step) {
    float slid = draw_spin(context, 0.8) / TURN;
    area_stripe(context, step, colour_faded(ALARM, 0.7F + 0.3F * alarm_beat(context, self)));
    if ((int)(step->at.x + step->at.y) % 2 == 0)
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_image(context, "marker", "arrow"),
                             point_ahead(step->at, step->inward, 1.7F - 1.3F * slid), 0.5F,
                             step->inward + TURN / 2,
                             .tint = colour_faded(ALARM, sinf(slid * TURN / 2))});
}

/* An edge shows only where there is better ground beyond it. Stripes need a deck to lie on. */
static void draw_edges(const draw_context *context, const sections *all, const section *self,
                       const tile_cache *ground) {
    edge_step step;
    for (edge_walk walk = {.area = self->area}; area_next_step(context, &walk, &step);) {
        point outside = point_ahead(step.at, step.inward, -0.5F);
        cell beyond = cell_at(point_to_vec2(outside));
        if (!tilemap_contains(&context->scene->terrain->map, beyond) ||
            is_as_bad(all, self, outside))
            continue;
        if (self->vented_for >= 0)
            draw_curtain(context, &step, fminf(0.1F + self->vented_for, 1));
        else if (tile_cache_cover(ground, beyond) != COVER_NONE)
            draw_warning_line(context, self, &step);
    }
}

void vacuum_draw(draw_context *context, const tile_cache *ground) {
    sections all;
    breaches torn;
    all.count = torn.count = 0;
    find_sections(context, &all);
    for (const section *each = all.items; each < all.items + all.count; each++)
        change_light(context, each);
    for (const section *each = all.items; each < all.items + all.count; each++) {
        decorate(context, each, ground);
        breaches_find(&torn, context, each->area, each->vented_for, strain_of(each));
        if (each->vented_for < 0 && each->seconds_left <= 3 &&
            rect_contains(each->area, context->camera->focus))
            context->camera->shake =
                fmaxf(context->camera->shake, 0.5F - 0.08F * (float)each->seconds_left);
    }
    breaches_draw(&torn, context);
    for (const section *each = all.items; each < all.items + all.count; each++)
        draw_edges(context, &all, each, ground);
}
