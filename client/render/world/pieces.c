#include "client/render/world/pieces.h"

#include "client/render/world/bursts.h"
#include "client/render/world/entity_anim.h"
#include "client/render/world/mode_sprites.h"
#include "client/render/world/places.h"

enum { PIECES_DRAWN_MAX = 96 };
#define REACH 4.0F /* A piece's light shows from this many cells outside its box. */

/* Draws a thing's body, and its paint in the colour of its team. */
static void draw_painted(const draw_context *context, layer layer, const scene_entity *piece,
                         sprite shape) {
    const char *state = piece_look_names[piece_shown_look(piece)];
    double time = piece_has_flag(piece, PIECE_IDLE) ? 0 : context->scene->time;
    colour paint = palette_piece(context->scene, piece->state.team);
    const image *own = mode_sprites_find(context->mode_sprites, &piece->state);
    if (own) {
        shape.image = own;
        draw_sprite(context, layer, shape);
        return;
    }
    shape.image = canvas_image(context->canvas, "piece", state, time);
    draw_sprite(context, layer, shape);
    shape.image = canvas_image(context->canvas, "piece_paint", state, time);
    shape.tint = (colour){paint.r * shape.tint.r, paint.g * shape.tint.g, paint.b * shape.tint.b,
                          shape.tint.a};
    draw_sprite(context, layer, shape);
}

/* Rings spread from whatever wants to be found. */
static void draw_ripples(const draw_context *context, point at, float radius, colour tint) {
    for (int i = 0; i < 2; i++) {
        float spread = fmodf(draw_spin(context, 0.6) / TURN + 0.5F * (float)i, 1);
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_image(context, "ring", "shock"), at,
                             radius * (0.3F + 0.7F * spread),
                             .tint = colour_faded(tint, 0.7F * (1 - spread)), .light = true});
    }
}

static void draw_gleam(const draw_context *context, const scene_entity *item, point at,
                       colour tint) {
    if (piece_shown_look(item) == PIECE_LOOK_CORE)
        draw_sprite(context, LAYER_BONUS,
                    (sprite){draw_get_image(context, "glow", "flare"), at,
                             1.7F + 0.5F * draw_pulse(context, 0.8), draw_spin(context, 0.1),
                             colour_mix(tint, WHITE, 0.5F), .light = true});
}

/* It rides behind its carrier's shoulder, so that it hides neither the robot nor its name. */
static void draw_carried(const draw_context *context, const scene_entity *item,
                         const scene_entity *carrier, colour tint) {
    point at = point_below(point_ahead(carrier->position, carrier->heading, -0.95F), -0.25F);
    draw_ripples(context, point_below(carrier->position, 0.2F), 1.7F, tint);
    if (has_status(carrier, STATUS_ESCORTED))
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_image(context, "ring", "target"),
                             point_below(carrier->position, 0.2F), 1.25F, draw_spin(context, 0.4),
                             colour_faded(MENDING, 0.7F), .light = true});
    lighting_add(context->lighting, at, 4, colour_faded(tint, 0.9F));
    draw_beam(context, LAYER_BULLETS, carrier->position, at, 0.5F, tint);
    draw_halo(context, LAYER_BULLETS, at, 1.1F, tint);
    draw_painted(context, LAYER_BONUS, item, (sprite){.at = at, .scale = 1.05F, .tint = WHITE});
    draw_gleam(context, item, at, tint);
}

static void draw_item(draw_context *context, const scene_entity *item) {
    entity_anim *self = entity_anims_get(context->anims, item->state.id);
    const scene_entity *carrier =
        piece_carrier(item) ? scene_find(context->scene, item->state.owner) : NULL;
    colour tint = palette_piece(context->scene, item->state.team);
    if (carrier) {
        self->trail = carrier->position;
        draw_carried(context, item, carrier, tint);
        return;
    }
    bool idle = piece_has_flag(item, PIECE_IDLE);
    float left = (float)piece_seconds_left(item) / (float)int_max(self->longest_wait, 1);
    if (left > 0)
        draw_dial(context, item->position, idle ? 1.5F : 0.95F, idle ? 1 - left : left, tint);
    if (idle) {
        draw_painted(context, LAYER_BULLETS, item,
                     (sprite){.at = point_below(item->position, -0.15F),
                              .scale = 0.95F,
                              .tint = {0.45F, 0.47F, 0.55F, 1}});
        return;
    }
    point at = point_below(item->position, -0.3F + 0.07F * sinf(draw_spin(context, 0.5)));
    while (entity_anim_extend_trail(self, item->position, 0.2F))
        particles_add(context, (particle){PARTICLE_FLARE, point_below(self->trail, -0.3F), tint,
                                          0.4F, .size = 1.1F, .growth = -0.9F});
    lighting_add(context->lighting, item->position, 4.5F,
                 colour_faded(tint, 0.6F + 0.3F * draw_pulse(context, 0.8)));
    draw_ripples(context, item->position, 2, tint);
    draw_shadow(context, point_below(item->position, 0.2F), 0.4F, 0.6F);
    draw_halo(context, LAYER_BULLETS, at, 1.1F, colour_faded(tint, 0.6F));
    draw_painted(context, LAYER_BONUS, item, (sprite){.at = at, .scale = 1.35F, .tint = WHITE});
    draw_gleam(context, item, at, tint);
}

static void draw_stand(draw_context *context, const scene_entity *stand) {
    const scene_entity *own = context->scene->own;
    colour tint = palette_piece(context->scene, stand->state.team);
    point half = point_of(stand->state.piece.half_size);
    float radius = SDL_clamp(fminf(half.x, half.y), 0.6F, 2);
    lighting_add(context->lighting, stand->position, 3 * radius, colour_faded(tint, 0.7F));
    draw_painted(
        context, LAYER_BACKGROUND, stand,
        (sprite){.at = stand->position, .scale = 1.7F * radius, .tint = {0.6F, 0.62F, 0.68F, 1}});
    if (own && has_status(own, STATUS_CARRYING) && !stand->hostile)
        draw_ripples(context, stand->position, 3 * radius, colour_mix(tint, WHITE, 0.4F));
}

static void draw_post(draw_context *context, const scene_entity *post) {
    draw_shadow(context, point_below(post->position, 0.2F), 0.35F, 0.6F);
    draw_painted(context, LAYER_BULLETS, post,
                 (sprite){.at = post->position, .scale = 1.1F, .tint = WHITE});
}

static void draw_beacon(draw_context *context, const scene_entity *beacon) {
    colour tint = beacon->state.team ? palette_piece(context->scene, beacon->state.team) : EMBER;
    draw_post(context, beacon);
    if (piece_has_flag(beacon, PIECE_IDLE))
        return;
    draw_ripples(context, beacon->position, 2, tint);
    lighting_add(context->lighting, beacon->position, 3.5F, colour_faded(tint, 1.3F));
    draw_sprite(context, LAYER_BULLETS,
                (sprite){draw_get_image(context, "air", "ray"),
                         point_below(beacon->position, -1.75F), 1, -TURN / 4, tint, .light = true});
}

static void (*const DRAWERS[PIECE_LOOK_COUNT])(draw_context *, const scene_entity *) = {
    [PIECE_LOOK_CORE] = draw_item,        [PIECE_LOOK_BALL] = draw_item,
    [PIECE_LOOK_KEY] = draw_item,         [PIECE_LOOK_FLAG] = draw_item,
    [PIECE_LOOK_STAND] = draw_stand,      [PIECE_LOOK_BEACON] = draw_beacon,
    [PIECE_LOOK_SIGN] = draw_post,        [PIECE_LOOK_ZONE] = places_draw_zone,
    [PIECE_LOOK_NET] = places_draw_net,   [PIECE_LOOK_DOOR] = places_draw_door,
    [PIECE_LOOK_BASE] = places_draw_base, [PIECE_LOOK_FIRE] = places_draw_fire,
};

/* A mode's own sprite is stretched over a place, and is faint while that is idle. */
static bool draw_own_sprite(const draw_context *context, const scene_entity *piece) {
    const image *own = mode_sprites_find(context->mode_sprites, &piece->state);
    point half = point_of(piece->state.piece.half_size);
    if (!own || DRAWERS[piece_shown_look(piece)] == draw_item)
        return false;
    float height = fmaxf(2 * half.y, 0.25F);
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){own, piece->position, height,
                         .tint = colour_faded(WHITE, piece_has_flag(piece, PIECE_IDLE) ? 0.35F : 1),
                         .stretch = fmaxf(2 * half.x, 0.25F) / height - 1});
    return true;
}

bool pieces_can_draw(piece_look look) {
    return DRAWERS[look] || look == PIECE_LOOK_VACUUM;
}

static bool is_in_view(const draw_context *context, const scene_entity *piece) {
    point half = point_of(piece->state.piece.half_size);
    return camera_sees(context->camera, piece->position, fmaxf(half.x, half.y) + REACH);
}

/* Hazards lie under places, and places under items. */
static int depth_of(const scene_entity *piece) {
    return piece->state.type == PIECE_HAZARD ? 0 : piece->state.type == PIECE_ITEM ? 2 : 1;
}

void pieces_draw(draw_context *context) {
    const scene *scene = context->scene;
    for (int depth = 0; depth <= 2; depth++)
        for (int i = 0, drawn = 0; i < scene->pieces.count && drawn < PIECES_DRAWN_MAX; i++) {
            const scene_entity *piece = &scene->pieces.items[i];
            piece_look look = piece_shown_look(piece);
            if (depth_of(piece) != depth || !DRAWERS[look] || !is_in_view(context, piece))
                continue;
            drawn++;
            if (!draw_own_sprite(context, piece))
                DRAWERS[look](context, piece);
            if (piece->state.type == PIECE_HAZARD && look != PIECE_LOOK_BASE)
                places_mark_hazard(context, piece);
        }
}

static void celebrate(const draw_context *context, point at, colour tint) {
    colour pale = colour_mix(tint, WHITE, 0.45F);
    burst_ring(context, at, 0.5F, 6, tint, 0.8F);
    burst_ring(context, at, 0.2F, 3.5F, pale, 1.1F);
    burst_lamp(context, at, 9, colour_faded(tint, 3.5F), 1.3F);
    burst_shock_wave(context, at, 6, tint);
    particles_add(context, (particle){PARTICLE_FLARE, at, pale, 0.5F, .size = 6, .growth = 3});
    particles_scatter(
        context, 36, ALL_ROUND,
        (particle){PARTICLE_SPARK, at, pale, 0.9F, .size = 1.3F, .growth = -0.7F, .travel = 6});
    particles_scatter(context, 22, ALL_ROUND,
                      (particle){PARTICLE_FLARE, at, tint, 1.3F, .size = 1, .spin = 4, .travel = 4,
                                 .rise = 2, .delay = 0.4F});
}

void pieces_show_change(const draw_context *context, const event *event) {
    const scene_entity *piece = scene_find_piece(context->scene, event->subject);
    point at = piece && event->detail == PIECE_TAKEN ? scene_piece_position(context->scene, piece)
                                                     : point_of(event->position);
    colour own = palette_piece(context->scene, piece ? piece->state.team : TEAM_NONE);
    if (piece && piece_shown_look(piece) == PIECE_LOOK_VACUUM)
        return; /* It blows out all over, and not only in its middle. */
    switch ((piece_change)event->detail) {
    case PIECE_SCORED:
    case PIECE_CAPTURED:
        celebrate(context, at, palette_piece(context->scene, event->amount));
        break;
    case PIECE_TAKEN:
    case PIECE_LOST: burst_ring(context, at, 2.4F, 0.3F, own, 0.4F); break;
    case PIECE_THROWN: burst_ring(context, at, 0.3F, 1.3F, own, 0.3F); break;
    case PIECE_DROPPED:
        burst_impact(context, at, -TURN / 4, 2.5F, own);
        burst_ring(context, at, 0.3F, 2.4F, own, 0.5F);
        break;
    case PIECE_RETURNED:
    case PIECE_OPENED:
    case PIECE_ACTIVATED:
    case PIECE_CHANGE_COUNT:
        burst_ring(context, at, 0.3F, 2.6F, own, 0.6F);
        particles_scatter(context, 12, ALL_ROUND,
                          (particle){PARTICLE_DOT, at, own, 0.8F, .size = 0.6F, .travel = 0.9F,
                                     .rise = 2.4F, .delay = 0.25F});
    }
    burst_lamp(context, at, 4, colour_faded(own, 2), 0.5F);
}
