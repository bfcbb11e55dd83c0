#include "server/env/renderer.h"

#include <math.h>

#include "common/ai/public_piece.h"
#include "common/game/sweep.h"
#include "common/game/visibility.h"
#include "common/picture/tile_painter.h"
#include "server/env/piece_painter.h"
#include "server/env/sprites.h"
#include "server/game/describe.h"

/* A picture of part of the map. */
typedef struct layer {
    bitmap picture;
    vec2 corner; /* The place at its top left. */
    int scale;   /* Pixels a cell. */
} layer;

enum { SHEET_CELL = 64, FACINGS = 8 };    /* A cell is 64 pixels wide in a sprite sheet. */
enum { ZONE_RADIUS = FIXED_ONE * 5 / 4 }; /* The discs of "landing" and "flame_bed" have it. */
#define PAINT_SHEET(number, name) #name "_paint",
static const char *const PAINT_SHEETS[CHASSIS_COUNT] = {CHASSIS(PAINT_SHEET)};
static const uint32_t OWN = 0x4dffb0, FRIEND = 0x339eff, FOE = 0xff5a30, BYSTANDER = 0xb8c0cc,
                      DANGER = 0xff2850;

struct env_renderer {
    const tilemap *map;
    tile_painter tiles;
    soft_sprites sprites;
    bitmap mode_sprites; /* It is empty unless the mode has brought its own. */
};

typedef struct painter {
    env_renderer *renderer;
    const layer *onto;
    const world *world;
    const entity *viewer;
    viewpoint viewpoint; /* It is the viewer's, if there is one. */
} painter;

static float pixels(const painter *painter, fixed length) {
    return (float)length * (float)painter->onto->scale / FIXED_ONE;
}

/* The caller gives the sprite's sheet, state, size and tint, and this places it. */
static void put(const painter *painter, soft_sprite sprite, vec2 position, angle heading) {
    sprite.time += (double)painter->world->tick / TICK_HZ;
    sprite.x = pixels(painter, position.x - painter->onto->corner.x);
    sprite.y = pixels(painter, position.y - painter->onto->corner.y);
    sprite.scale *= (float)painter->onto->scale / SHEET_CELL;
    sprite.turn = (float)heading * 2 * (float)M_PI / ANGLE_TURN;
    soft_sprites_draw(&painter->renderer->sprites, painter->onto->picture, sprite);
}

/* Stretches one of the mode's own sprites over `area`. False if it has none with that number. */
static bool put_mode_sprite(const painter *painter, int32_t number, box area, bool is_faint) {
    enum { FAINT = 90, SOLID = 255 };
    int side = painter->renderer->map->sprite_size;
    bitmap frame = number > 0
                       ? sprite_sheet_cut(&(sprite_sheet_data){.width = side, .height = side},
                                          painter->renderer->mode_sprites, number - 1)
                       : (bitmap){0};
    if (!frame.pixels)
        return false;
    vec2 corner = vec2_sub(area.min, painter->onto->corner), size = vec2_sub(area.max, area.min);
    soft_sprite_stretch(painter->onto->picture, frame,
                        (pixel_box){(int)pixels(painter, corner.x), (int)pixels(painter, corner.y),
                                    (int)pixels(painter, size.x), (int)pixels(painter, size.y)},
                        is_faint ? FAINT : SOLID);
    return true;
}

static bool is_hostile(const painter *painter, entity_id owner, int32_t team) {
    return painter->viewer ? are_opponents(painter->viewer->id, painter->viewer->team, owner, team)
                           : team != TEAM_A;
}

/* A picture of the whole map has no viewer to take sides with, so it tells the teams apart. */
static uint32_t paint_for(const painter *painter, entity_id id, int32_t team) {
    const uint32_t teams[] = {FRIEND,   FOE,      0xffd23c, 0xc070ff,
                              0x50e070, 0xff80c0, 0x40e0e0, 0xf0f0f0};
    if (!painter->viewer && team != TEAM_NONE)
        return teams[(team - TEAM_A) % COUNT_OF(teams)];
    return is_hostile(painter, id, team) ? FOE : FRIEND;
}

static const char *robot_state(const entity *self) {
    static const char *const walking[FACINGS] = {"right", "down_right", "down", "down_left",
                                                 "left",  "up_left",    "up",   "up_right"};
    if (entity_is(self, STATUS_DEAD | STATUS_STUNNED))
        return entity_is(self, STATUS_DEAD) ? "dead" : "stunned";
    return walking[angle_wrap(self->pose.heading + ANGLE_HALF / FACINGS) * FACINGS / ANGLE_TURN];
}

static void draw_health(const painter *painter, const entity *self, uint32_t paint) {
    vec2 start = vec2_sub(vec2_add(self->pose.position, (vec2){-FIXED(0.4), -FIXED(1.05)}),
                          painter->onto->corner);
    float left = pixels(painter, start.x), top = pixels(painter, start.y),
          span = pixels(painter, FIXED(0.8));
    float share =
        fminf((float)self->health / (float)entity_whole_health(self, &painter->world->rules), 1);
    bitmap_stroke(painter->onto->picture,
                  (capsule){left, top, left + span, top, span / 8, 0xc0000000});
    bitmap_stroke(painter->onto->picture,
                  (capsule){left, top, left + span * share, top, span / 14, 0xff000000 | paint});
}

static void draw_warning_line(const painter *painter, const entity *self, uint32_t paint) {
    vec2 at = self->pose.position,
         way = angle_vector(self->pose.heading, gun_range(&chassis_defs[self->body.chassis]->plain,
                                                          &painter->world->rules));
    vec2 end = sweep_point(at, way, sweep_walls(world_map(painter->world), at, way));
    vec2 from = vec2_sub(at, painter->onto->corner), to = vec2_sub(end, painter->onto->corner);
    bitmap_stroke(painter->onto->picture,
                  (capsule){pixels(painter, from.x), pixels(painter, from.y), pixels(painter, to.x),
                            pixels(painter, to.y), pixels(painter, FIXED(0.06)),
                            0xff000000 | paint});
}

static void draw_character(const painter *painter, const entity *self) {
    uint32_t paint = self == painter->viewer       ? OWN
                     : entity_is(self, STATUS_NPC) ? BYSTANDER
                                                   : paint_for(painter, self->id, self->team);
    vec2 at = self->pose.position;
    double still = -(double)painter->world->tick / TICK_HZ; /* Holds the first frame. */
    double time = !entity_is_alive(self) ? 60 : vec2_is_zero(self->pose.velocity) ? still : 0;
    const char *chassis = chassis_names[self->body.chassis];
    if (!entity_is_alive(self) && tilemap_kind(world_map(painter->world), cell_at(at)) == CELL_PIT)
        return;
    if (entity_is(self, STATUS_AIMING))
        draw_warning_line(painter, self, paint);
    if (!put_mode_sprite(painter, self->sprite, box_square(at, FIXED(0.7)),
                         !entity_is_alive(self))) {
        put(painter, (soft_sprite){chassis, robot_state(self), time, .scale = 1.1F}, at, 0);
        put(painter,
            (soft_sprite){PAINT_SHEETS[self->body.chassis], robot_state(self), time, .scale = 1.1F,
                          .tint = paint},
            at, 0);
    }
    if (!entity_is_alive(self))
        return;
    if (!entity_is(self, STATUS_NPC))
        put(painter, (soft_sprite){"gun", chassis, .scale = 1},
            vec2_add(at, angle_vector(self->pose.heading, FIXED(0.22))), self->pose.heading);
    if (self->body.orb.kind != ORB_NONE)
        put(painter, (soft_sprite){"orb", pickup_names[self->body.orb.kind], .scale = 1},
            vec2_add(at, orb_offset(&self->body.orb, &painter->world->rules)), 0);
    draw_health(painter, self, paint);
}

static const char *allegiance(const painter *painter, entity_id owner, int32_t team) {
    return is_hostile(painter, owner, team) ? "hostile" : "friendly";
}

static bool is_visible(const painter *painter, vec2 position) {
    return !painter->viewer || viewpoint_sees(&painter->viewpoint, position);
}

static bool is_known(const painter *painter, const entity_state *piece) {
    const entity *viewer = painter->viewer;
    if (!viewer)
        return !public_piece_is_withheld(piece);
    return !is_hidden_from(piece, viewer->id, viewer->team) &&
           (is_known_from_afar(piece, viewer->team) || is_visible(painter, piece->pose.position));
}

/* Draws either the items, or all the pieces that lie on the floor. */
static void draw_pieces(const painter *painter, bool items) {
    const layer *onto = painter->onto;
    for (int i = 0; i < painter->world->piece_count; i++) {
        entity_state piece = describe_entity(painter->world, world_piece(painter->world, i));
        if ((piece.type == PIECE_ITEM) != items || !is_known(painter, &piece))
            continue;
        box area = items ? box_square(piece_item_place(&piece), FIXED_ONE / 2) : piece_area(&piece);
        if (put_mode_sprite(painter, piece.sprite, area, piece.piece.flags & PIECE_IDLE))
            continue;
        int32_t taker = piece.piece.rival;
        piece.pose.position = vec2_sub(piece.pose.position, onto->corner);
        piece_paint(onto->picture, onto->scale, &piece,
                    piece.team != TEAM_NONE      ? paint_for(painter, 0, piece.team)
                    : piece.type == PIECE_HAZARD ? DANGER
                                                 : BYSTANDER,
                    taker != TEAM_NONE ? paint_for(painter, 0, taker) : BYSTANDER);
    }
}

static void draw_entity(const painter *painter, const entity *self) {
    const entity *viewer = painter->viewer;
    entity_state state = describe_entity(painter->world, self);
    if (self->kind == KIND_PIECE || entity_is(self, STATUS_OUT) ||
        !is_visible(painter, self->pose.position) ||
        (viewer && is_hidden_from(&state, viewer->id, viewer->team)))
        return;
    vec2 at = self->pose.position;
    angle heading = self->pose.heading;
    if (self->kind == KIND_CHARACTER) {
        draw_character(painter, self);
    } else if (self->kind == KIND_PICKUP) {
        put(painter, (soft_sprite){"pickup", pickup_names[self->type], .scale = 1}, at, 0);
    } else if (self->kind == KIND_MISSILE) {
        put(painter,
            (soft_sprite){"missile", allegiance(painter, self->owner, self->team), .scale = 1.15F},
            at, heading);
    } else if (entity_is_boss(self)) {
        put(painter, (soft_sprite){enemy_names[self->type], "hull_1", .scale = 1.15F}, at, heading);
        put(painter, (soft_sprite){enemy_names[self->type], "ring", .scale = 1.15F}, at, heading);
    } else {
        put(painter, (soft_sprite){"enemy", enemy_names[self->type], .scale = 1.15F}, at, heading);
    }
}

static void draw_shot(const painter *painter, shot_state shot) {
    if (!is_visible(painter, shot.position))
        return;
    const char *name = shot_names[shot.kind], *side = allegiance(painter, shot.owner, shot.team);
    shot_motion motion = flight_motion(shot.kind);
    if (motion == MOTION_LOBBED || motion == MOTION_LINGERS)
        put(painter,
            (soft_sprite){motion == MOTION_LOBBED ? "landing" : "flame_bed", side,
                          .scale = (float)shot.half_size / ZONE_RADIUS},
            shot.end, 0);
    soft_sprite sprite = {name, side, .scale = 1.1F};
    if (shot_defs[shot.kind].cause == CAUSE_ENEMY)
        sprite = (soft_sprite){"bullet", name, .scale = 1.1F};
    else if (shot.kind == SHOT_RAPID)
        sprite.sheet = shot_names[SHOT_BLASTER];
    put(painter, sprite, shot.position, angle_of(shot.velocity));
}

/* Draws either those that lie on the floor, or all the others. */
static void draw_shots(const painter *painter, bool lying) {
    const world *world = painter->world;
    for (int i = 0; i < world->projectile_count; i++) {
        shot_state shot = describe_shot(world, &world->projectiles[i]);
        if ((flight_motion(shot.kind) == MOTION_LINGERS) == lying)
            draw_shot(painter, shot);
    }
}

static void draw_entities(const painter *painter) {
    const world *world = painter->world;
    draw_pieces(painter, false);
    draw_shots(painter, true);
    for (int alive = 0; alive <= 1; alive++)
        for (int i = 0; i < world_entity_count(world); i++)
            if (entity_is_alive(world_entity(world, i)) == alive)
                draw_entity(painter, world_entity(world, i));
    draw_pieces(painter, true);
    draw_shots(painter, false);
}

env_renderer *env_renderer_create(const tilemap *map) {
    env_renderer *renderer = NEW(env_renderer);
    renderer->map = map;
    tile_painter_load(&renderer->tiles, map);
    if (map->sprite_size > 0)
        bitmap_decode(map->sprites_png, &renderer->mode_sprites, &(problem){""});
    return renderer;
}

void env_renderer_destroy(env_renderer *renderer) {
    if (!renderer)
        return;
    tile_painter_free(&renderer->tiles);
    soft_sprites_free(&renderer->sprites);
    free(renderer->mode_sprites.pixels);
    free(renderer);
}

/* A world's own map has no tiles. So each of its cells in `box` that differs from the renderer's
 * map, whether it was set or has broken, is laid over that map as a change. */
static void list_changes(const tilemap *loaded, const tilemap *now, cell_box box,
                         cell_changes *changes) {
    LIST(cell_change) found = {0};
    for (cell at = box.min; at.y <= box.max.y; at.y++)
        for (at.x = box.min.x; at.x <= box.max.x; at.x++)
            if (tilemap_kind(now, at) != tilemap_kind(loaded, at))
                LIST_PUSH(found, (cell_change){(int16_t)at.x, (int16_t)at.y,
                                               (int32_t)tilemap_kind(now, at), TILE_KEPT});
    *changes = (cell_changes){found.items, .count = found.count};
    cell_changes_refilter(changes);
}

static void draw_cell(env_renderer *renderer, const tilemap *map, cell at, bitmap square,
                      bitmap place) {
    if (tile_painter_paint(&renderer->tiles, map, at, false, square))
        bitmap_overlay(place, square);
}

/* Draws every cell that `area` touches. What hangs overhead is left out, since it would hide the
 * play. */
static layer draw_ground(env_renderer *renderer, const world *world, box area, int scale) {
    cell first = cell_at(area.min), last = cell_at(area.max);
    bitmap picture = bitmap_create((last.x - first.x + 1) * scale, (last.y - first.y + 1) * scale);
    bitmap square = bitmap_create(scale, scale);
    cell_changes changes;
    tilemap map = *renderer->map;
    list_changes(&map, world_map(world),
                 (cell_box){{first.x - 1, first.y - 1}, {last.x + 1, last.y + 1}}, &changes);
    map.changes = &changes;
    bitmap_fill(picture, THEME_SPACE);
    for (cell at = first; at.y <= last.y; at.y++)
        for (at.x = first.x; at.x <= last.x; at.x++)
            draw_cell(renderer, &map, at, square,
                      bitmap_part(picture, (pixel_box){(at.x - first.x) * scale,
                                                       (at.y - first.y) * scale, scale, scale}));
    free(changes.items);
    free(square.pixels);
    return (layer){picture, {first.x * FIXED_ONE, first.y * FIXED_ONE}, scale};
}

static int to_pixels(fixed length, double scale) {
    return (int)(length * scale / FIXED_ONE);
}

/* Draws at a whole number of pixels a cell, and brings that to size in the middle of `frame`. */
static void draw(env_renderer *renderer, const world *world, const entity *viewer, bitmap frame) {
    vec2 size = viewer
                    ? (vec2){world->rules.view_width, world->rules.view_height}
                    : (vec2){renderer->map->width * FIXED_ONE, renderer->map->height * FIXED_ONE};
    own_state own = viewer ? describe_own(viewer) : (own_state){0};
    vec2 centre = own.watched ? own.eye : own.pose.position;
    vec2 corner = viewer ? vec2_sub(centre, (vec2){size.x / 2, size.y / 2}) : (vec2){0};
    double fit = FIXED_ONE * fmin((double)frame.width / size.x, (double)frame.height / size.y);
    int scale = int_min((int)ceil(fit), THEME_TILE_SIZE);
    box area = {corner, vec2_add(corner, (vec2){size.x - 1, size.y - 1})};
    layer drawn = draw_ground(renderer, world, area, scale);
    draw_entities(
        &(painter){renderer, &drawn, world, viewer, viewpoint_of_own(&world->rules, &own)});

    pixel_box shown = {to_pixels(corner.x - drawn.corner.x, scale),
                       to_pixels(corner.y - drawn.corner.y, scale), to_pixels(size.x, scale),
                       to_pixels(size.y, scale)};
    int width = int_clamp(to_pixels(size.x + 1, fit), 1, frame.width);
    int height = int_clamp(to_pixels(size.y + 1, fit), 1, frame.height);
    pixel_box middle = {(frame.width - width) / 2, (frame.height - height) / 2, width, height};
    bitmap_fill(frame, THEME_SPACE);
    bitmap_resample(bitmap_part(frame, middle), bitmap_part(drawn.picture, shown));
    free(drawn.picture.pixels);
}

void env_renderer_draw(env_renderer *renderer, const world *world, const entity *viewer,
                       uint8_t *rgb, int width, int height) {
    bitmap frame = bitmap_create(width, height);
    draw(renderer, world, viewer, frame);
    for (int i = 0; i < width * height; i++)
        for (int channel = 0; channel < 3; channel++)
            *rgb++ = (uint8_t)(frame.pixels[i] >> (16 - 8 * channel));
    free(frame.pixels);
}
