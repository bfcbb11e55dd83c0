#include "client/render/world/places.h"

#include "client/render/world/areas.h"
#include "client/render/world/entity_anim.h"
#include "common/game/hazard.h"

/* Lays a tile on each cell of a piece that is not a wall or a pit. */
static void pave(draw_context *context, const scene_entity *piece, const char *state, colour tint) {
    const image *tile = draw_get_image(context, "piece_tile", state);
    cell_span span = area_cells_to_decorate(context, area_of_piece(piece), 1);
    for (cell at = span.first; at.y < span.end.y; at.y++)
        for (at.x = span.first.x; at.x < span.end.x; at.x++) {
            cell_kind kind = tilemap_kind(&context->scene->terrain->map, at);
            point middle = point_of(cell_centre(at));
            float ripple =
                sinf(0.9F * point_distance(middle, piece->position) - draw_spin(context, 0.4));
            if (kind != CELL_WALL && kind != CELL_PIT)
                draw_sprite(context, LAYER_BACKGROUND,
                            (sprite){tile, middle, 1,
                                     .tint = colour_faded(tint, 0.7F + 0.3F * ripple),
                                     .light = true});
        }
}

static void draw_emblem(const draw_context *context, const scene_entity *piece, float size,
                        colour tint) {
    int32_t team = piece_shown_team(context->scene, piece);
    if (is_player_team(team))
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_image(context, "marker", palette_team_shape(team)),
                             piece->position, size, .tint = tint});
}

static void draw_brackets(const draw_context *context, rect area, colour tint) {
    float arm = fminf(fminf(area.width, area.height) / 4, 1.2F), width = 0.16F;
    for (int corner = 0; corner < 4; corner++) {
        float right = (float)(corner & 1), lower = (float)(corner >> 1);
        area_fill(context,
                  (rect){area.x + right * (area.width - arm),
                         area.y + lower * (area.height - width), arm, width},
                  tint);
        area_fill(context,
                  (rect){area.x + right * (area.width - width),
                         area.y + lower * (area.height - arm), width, arm},
                  tint);
    }
}

/* The taker's colour runs round the edge as it does round the dial, which a crowd may hide. */
static void draw_taking(const draw_context *context, const scene_entity *zone, float progress,
                        colour taker) {
    bool contested = piece_has_flag(zone, PIECE_CONTESTED);
    colour quarrel = colour_faded(WHITE, 0.35F + 0.6F * draw_pulse(context, 2));
    edge_step step;
    for (edge_walk walk = {.area = area_of_piece(zone)}; area_next_step(context, &walk, &step);) {
        if (step.round < progress) {
            area_stripe(context, &step, taker);
            lighting_add(context->lighting, step.at, 1.4F, colour_faded(taker, 0.6F));
        } else if (contested) {
            area_stripe(context, &step, quarrel);
        }
    }
}

void places_draw_zone(draw_context *context, const scene_entity *zone) {
    rect area = area_of_piece(zone);
    colour holder = palette_place(context->scene, zone),
           taker = palette_piece(context->scene, zone->state.piece.rival);
    if (piece_has_flag(zone, PIECE_IDLE)) {
        draw_brackets(context, area, colour_faded(holder, 0.35F));
        return;
    }
    bool held = zone->state.team != TEAM_NONE;
    float progress = entity_anims_get(context->anims, zone->state.id)->progress;
    float radius = SDL_clamp(fminf(area.width, area.height) / 4, 0.5F, 1.6F);
    area_fill(context, area, colour_faded(holder, held ? 0.18F : 0.07F));
    area_outline(context, area, 0.06F, colour_faded(holder, 0.85F));
    draw_brackets(context, area, holder);
    draw_taking(context, zone, progress, taker);
    lighting_add(context->lighting, zone->position, 3.5F * radius,
                 colour_faded(holder, held ? 1 : 0.4F));
    draw_dial(context, zone->position, radius, progress, taker);
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){draw_get_image(context, "touch", "rim"), zone->position, radius / 1.8F,
                         .tint = colour_faded(holder, 0.8F)});
    draw_emblem(context, zone, 1.15F * radius, colour_faded(holder, 0.85F));
    if (!held)
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_image(context, "icon", "zone"), zone->position, radius,
                             .tint = colour_faded(holder, 0.6F)});
}

void places_draw_net(draw_context *context, const scene_entity *net) {
    colour tint = palette_place(context->scene, net);
    area_fill(context, area_of_piece(net), colour_faded(colour_mix(tint, SHADE, 0.6F), 0.5F));
    pave(context, net, "net", colour_faded(WHITE, 0.55F));
    area_outline(context, area_of_piece(net), 0.14F, tint);
    draw_emblem(context, net, 1, tint);
}

void places_draw_door(draw_context *context, const scene_entity *door) {
    bool open = piece_has_flag(door, PIECE_IDLE);
    rect area = area_of_piece(door);
    const image *tile = draw_get_image(context, "piece_tile", open ? "door_open" : "door");
    colour lamp = open               ? MENDING
                  : door->state.team ? palette_piece(context->scene, door->state.team)
                                     : DANGER;
    cell_span span = area_cells_to_decorate(context, area, 1);
    if (!open)
        area_fill(context, area, (colour){0.4F, 0.45F, 0.54F, 1});
    for (cell at = span.first; at.y < span.end.y; at.y++)
        for (at.x = span.first.x; at.x < span.end.x; at.x++)
            draw_sprite(context, LAYER_BACKGROUND,
                        (sprite){tile, point_of(cell_centre(at)), 1,
                                 area.width > area.height ? TURN / 4 : 0, .tint = WHITE});
    area_outline(context, area, 0.05F, colour_faded(lamp, open ? 0.5F : 1));
    lighting_add(context->lighting, door->position, 2.5F, colour_faded(lamp, 0.7F));
}

static hazard_level threat_of(const draw_context *context, const scene_entity *piece) {
    return hazard_level_of(&piece->state, context->scene->head.own.standing.team);
}

void places_mark_hazard(const draw_context *context, const scene_entity *hazard) {
    hazard_level level = threat_of(context, hazard);
    colour tint = level == HAZARD_ACTIVE
                      ? DANGER
                      : colour_faded(ALARM, 0.5F + 0.5F * draw_pulse(context, 1.5));
    edge_step step;
    for (edge_walk walk = {.area = area_of_piece(hazard)};
         level != HAZARD_NONE && area_next_step(context, &walk, &step);)
        area_stripe(context, &step, tint);
}

static void draw_tongue(const draw_context *context, point at, bool hostile, float scale) {
    draw_sprite(context, LAYER_BULLETS,
                (sprite){canvas_image(context->canvas, "flame", palette_side(hostile),
                                      context->scene->time + 0.37 * at.x + 0.61 * at.y + 9),
                         at, scale, .tint = WHITE});
}

/* To its own team, and to a spectator, it is a calm field. To the rest it is fenced with fire. */
void places_draw_base(draw_context *context, const scene_entity *base) {
    rect area = area_of_piece(base);
    colour tint = palette_piece(context->scene, base->state.team);
    bool burns = context->scene->own && threat_of(context, base) == HAZARD_ACTIVE;
    area_fill(context, area,
              burns ? (colour){0.5F, 0.03F, 0.02F, 0.28F} : colour_faded(tint, 0.1F));
    pave(context, base, "field",
         colour_faded(burns ? colour_mix(DANGER, WARM, 0.4F) : tint, burns ? 0.4F : 0.22F));
    draw_emblem(context, base, SDL_clamp(fminf(area.width, area.height) / 2, 0.5F, 3),
                colour_faded(tint, 0.45F));
    area_outline(context, area, 0.07F, tint);
    edge_step step;
    for (edge_walk walk = {.area = area}; area_next_step(context, &walk, &step);) {
        point inside = point_ahead(step.at, step.inward, 0.35F);
        if (tilemap_blocks_walking(&context->scene->terrain->map, cell_at(point_to_vec2(inside))))
            continue;
        lighting_add(context->lighting, inside, 1.8F, colour_faded(burns ? WARM : tint, 0.5F));
        if (burns || !context->scene->own)
            area_stripe(context, &step, burns ? DANGER : tint);
        if (burns)
            draw_tongue(context, point_below(inside, 0.1F), true, 0.95F);
    }
}

void places_draw_fire(draw_context *context, const scene_entity *fire) {
    rect area = area_of_piece(fire);
    bool hostile = fire->state.team == TEAM_NONE || fire->hostile;
    if (piece_has_flag(fire, PIECE_IDLE)) {
        area_fill(context, area,
                  piece_seconds_left(fire)
                      ? colour_faded(ALARM, 0.08F + 0.12F * draw_pulse(context, 1.5))
                      : colour_faded(SHADE, 0.25F));
        return;
    }
    area_fill(context, area, colour_faded(colour_mix(palette_fire(hostile), SHADE, 0.45F), 0.45F));
    lighting_filter(context->lighting, area,
                    hostile ? (colour){1.6F, 1.1F, 0.7F, 0.2F} : (colour){0.8F, 1.2F, 1.6F, 0.2F});
    cell_span span = area_cells_to_decorate(context, area, 1);
    for (cell at = span.first; at.y < span.end.y; at.y++)
        for (at.x = span.first.x; at.x < span.end.x; at.x++) {
            rng rng = random_for_cell(at);
            point foot = {(float)at.x + random_between(&rng, 0.25F, 0.75F),
                          (float)at.y + random_between(&rng, 0.5F, 0.9F)};
            if (!tilemap_blocks_walking(&context->scene->terrain->map, at))
                draw_tongue(context, foot, hostile, random_between(&rng, 0.8F, 1.4F));
        }
}
