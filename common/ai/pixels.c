#include "common/ai/pixels.h"

#include <string.h>

#include "common/ai/features.h"
#include "common/ai/shortlist.h"
#include "common/game/hazard.h"

/* A cell is a whole number of pixels, so a picture shows only about this many. It is the height of
 * a player's view. */
enum { CELLS_SHOWN = 28 };
enum { CELL_PIXELS_MAX = PIXELS_SIDE_MAX / CELLS_SHOWN + 1, RGB = 3 };

typedef struct colour {
    uint8_t red, green, blue;
} colour;

static const colour cell_colours[CELL_KIND_COUNT] = {[CELL_FLOOR] = {40, 40, 48},
                                                     [CELL_WALL] = {128, 128, 136},
                                                     [CELL_PIT] = {0, 0, 0},
                                                     [CELL_CRATE] = {152, 112, 64},
                                                     [CELL_BARREL] = {168, 72, 32},
                                                     [CELL_CONVEYOR_UP] = {40, 72, 48},
                                                     [CELL_CONVEYOR_RIGHT] = {72, 40, 48},
                                                     [CELL_CONVEYOR_DOWN] = {40, 40, 88},
                                                     [CELL_CONVEYOR_LEFT] = {72, 72, 40},
                                                     [CELL_STEAM] = {80, 96, 104},
                                                     [CELL_TELEPORTER] = {136, 64, 200},
                                                     [CELL_CRATE_CRACKED] = {120, 88, 56},
                                                     [CELL_CRATE_BROKEN] = {40, 40, 48},
                                                     [CELL_BARREL_LIT] = {255, 144, 0},
                                                     [CELL_BARREL_BROKEN] = {40, 40, 48},
                                                     [CELL_DOOR] = {168, 168, 96}};

static const colour own_colour = {255, 255, 255}, ally_colour = {64, 144, 255},
                    opponent_colour = {255, 48, 48}, enemy_colour = {255, 64, 200},
                    threat_colour = {255, 240, 64}, health_colour = {64, 255, 96},
                    orb_colour = {64, 255, 255}, neutral_colour = {200, 200, 160},
                    hazard_colour = {208, 80, 0};

typedef struct picture {
    uint8_t *rgb;
    int side, cell_pixels;
    cell corner; /* The top left pixel, counted from the map's. */
} picture;

static int32_t to_pixels(const picture *picture, fixed length) {
    return length * picture->cell_pixels >> FIXED_BITS;
}

/* Rounds down, also below zero. */
static int32_t cell_of(const picture *picture, int32_t pixel) {
    int32_t shift = picture->cell_pixels * PIXELS_SIDE_MAX;
    return (pixel + shift) / picture->cell_pixels - PIXELS_SIDE_MAX;
}

/* One row of one cell. It is copied whole, and the next cell overwrites the excess. */
typedef struct cell_strip {
    colour pixels[CELL_PIXELS_MAX];
} cell_strip;

static void paint_cell_row(colour *line, const picture *picture, const tilemap *map,
                           const cell_strip *strips, cell first, int count) {
    bool is_plain = first.y >= 0 && first.y < map->height && !tilemap_is_changed(map);
    int plain_first = is_plain ? int_clamp(-first.x, 0, count) : count;
    int plain_end = is_plain ? int_clamp(map->width - first.x, plain_first, count) : count;
    int step = picture->cell_pixels, i = 0;
    for (; i < plain_first; i++, line += step)
        memcpy(line, &strips[tilemap_kind(map, (cell){first.x + i, first.y})], sizeof *strips);
    for (int start = tilemap_index(map, first); i < plain_end; i++, line += step)
        memcpy(line, &strips[map->kinds[start + i]], sizeof *strips);
    for (; i < count; i++, line += step)
        memcpy(line, &strips[CELL_WALL], sizeof *strips);
}

static void paint_cells(const picture *picture, const tilemap *map) {
    cell_strip strips[CELL_KIND_COUNT] = {0};
    for (int kind = 0; kind < CELL_KIND_COUNT; kind++)
        for (int i = 0; i < picture->cell_pixels; i++)
            strips[kind].pixels[i] = cell_colours[kind];

    colour line[PIXELS_SIDE_MAX + 3 * CELL_PIXELS_MAX];
    int side = picture->side, step = picture->cell_pixels;
    cell at = {cell_of(picture, picture->corner.x), cell_of(picture, picture->corner.y)};
    int hidden_columns = picture->corner.x - at.x * step;
    for (int y = 0; y < side; at.y++) {
        paint_cell_row(line, picture, map, strips, at, (hidden_columns + side + step - 1) / step);
        for (int end = int_min((at.y + 1) * step - picture->corner.y, side); y < end; y++)
            memmove(picture->rgb + y * side * RGB, line + hidden_columns, (size_t)side * RGB);
    }
}

/* Clips a box of pixels, counted from the map's corner, and counts it from the picture's. */
static cell_box clipped(const picture *picture, cell_box pixels) {
    cell corner = picture->corner;
    int last = picture->side - 1;
    return (cell_box){
        {int_max(pixels.min.x - corner.x, 0), int_max(pixels.min.y - corner.y, 0)},
        {int_min(pixels.max.x - corner.x, last), int_min(pixels.max.y - corner.y, last)}};
}

static void fill_square(const picture *picture, vec2 centre, int size, colour paint) {
    cell first = {to_pixels(picture, centre.x) - size / 2, to_pixels(picture, centre.y) - size / 2};
    cell_box shown = clipped(picture, (cell_box){first, {first.x + size - 1, first.y + size - 1}});
    for (int y = shown.min.y; y <= shown.max.y; y++)
        for (int x = shown.min.x; x <= shown.max.x; x++)
            memcpy(picture->rgb + (y * picture->side + x) * RGB, &paint, RGB);
}

/* Adds a share of a colour. Sums do not depend on their order, as mixtures would. */
static void tint(const picture *picture, box area, colour paint, int divisor) {
    cell_box shown = clipped(
        picture,
        (cell_box){{to_pixels(picture, area.min.x), to_pixels(picture, area.min.y)},
                   {to_pixels(picture, area.max.x - 1), to_pixels(picture, area.max.y - 1)}});
    const int added[RGB] = {paint.red / divisor, paint.green / divisor, paint.blue / divisor};
    for (int y = shown.min.y; y <= shown.max.y; y++) {
        uint8_t *pixel = picture->rgb + (y * picture->side + shown.min.x) * RGB;
        for (int x = shown.min.x; x <= shown.max.x; x++)
            for (int part = 0; part < RGB; part++, pixel++)
                *pixel = (uint8_t)int_min(*pixel + added[part], UINT8_MAX);
    }
}

static colour colour_of_team(const view *view, int32_t team) {
    if (team == TEAM_NONE)
        return neutral_colour;
    return team == view->own.standing.team ? ally_colour : opponent_colour;
}

static void tint_piece(const picture *picture, const view *view, const entity_state *piece) {
    hazard_level level = hazard_level_of(piece, view->own.standing.team);
    if (level != HAZARD_NONE)
        tint(picture, piece_area(piece), hazard_colour, piece->piece.flags & PIECE_IDLE ? 5 : 2);
    else if (piece_kind_is_objective(piece->type) && piece->type != PIECE_DOOR)
        tint(picture, piece_area(piece), colour_of_team(view, piece->team),
             piece->type == PIECE_ITEM ? 1 : 4);
}

/* A fighter dims as it is hurt, and a dot in front of it shows its aim. */
static void draw_fighter(const picture *picture, pose pose, colour paint, fixed health, int cells) {
    fixed light = FIXED_HALF + int_min(health, FIXED_ONE) / 2;
    colour dimmed = {(uint8_t)fixed_mul(paint.red, light), (uint8_t)fixed_mul(paint.green, light),
                     (uint8_t)fixed_mul(paint.blue, light)};
    vec2 muzzle = angle_vector(pose.heading, cells * FIXED_HALF + FIXED_HALF);
    fill_square(picture, vec2_add(pose.position, muzzle), (picture->cell_pixels + 2) / 4, dimmed);
    fill_square(picture, pose.position, picture->cell_pixels * cells, dimmed);
}

static void draw_entity(const picture *picture, const view *view, const entity_state *other) {
    int small = (2 * picture->cell_pixels + 2) / 3;
    if (other->kind == KIND_PICKUP) {
        fill_square(picture, other->pose.position, small,
                    other->type == PICKUP_HEALTH ? health_colour : orb_colour);
    } else if (other->kind == KIND_MISSILE) {
        if (view_is_opponent(view, other->owner, other->team))
            fill_square(picture, other->pose.position, small, threat_colour);
    } else if (other->health > 0 || other->status & STATUS_DOWNED) {
        colour paint = other->kind == KIND_ENEMY                        ? enemy_colour
                       : view_is_opponent(view, other->id, other->team) ? opponent_colour
                                                                        : ally_colour;
        draw_fighter(picture, other->pose, paint,
                     int_min(other->health, INT32_MAX / FIXED_ONE) * FIXED_ONE /
                         entity_full_health(other, view->rules),
                     entity_state_is_boss(other) ? 3 : 1);
    }
}

/* The nearest is drawn last, so that what overlaps does not depend on the view's order. */
static void draw_entities(const picture *picture, const view *view, const viewpoint *viewpoint) {
    shortlist shown;
    shortlist_begin(&shown, ORBYARD_LIST_ROWS_MAX);
    fixed reach = (picture->side / picture->cell_pixels / 2 + 3) * FIXED_ONE;
    box near = box_square(viewpoint->centre, reach);
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        vec2 gap = vec2_sub(other->pose.position, viewpoint->centre);
        if (box_contains(near, other->pose.position) && view_knows(view, viewpoint, other))
            shortlist_consider(&shown, (candidate){other, .gap = gap, .tie = other->id});
    }
    for (int i = shown.count - 1; i >= 0; i--)
        draw_entity(picture, view, shown.items[i].state);
}

/* As in the features, only those that can hurt the player are shown. */
static void draw_shots(const picture *picture, const view *view, const viewpoint *viewpoint) {
    for (int i = 0; i < view->shots.count; i++) {
        const shot_state *shot = &view->shots.items[i];
        if (!features_is_area_shot(shot) && viewpoint_sees(viewpoint, shot->position) &&
            view_is_opponent(view, shot->owner, shot->team))
            fill_square(picture, shot->position,
                        int_max(to_pixels(picture, 2 * shot->half_size), 1), threat_colour);
    }
}

static void tint_ground(const picture *picture, const view *view, const viewpoint *viewpoint) {
    for (int i = 0; i < view->pieces.count; i++)
        if (view_knows(view, viewpoint, &view->pieces.items[i]))
            tint_piece(picture, view, &view->pieces.items[i]);
    for (int i = 0; i < view->shots.count; i++) {
        const shot_state *shot = &view->shots.items[i];
        if (features_is_area_shot(shot) && viewpoint_sees(viewpoint, shot->position) &&
            view_is_opponent(view, shot->owner, shot->team))
            tint(picture, box_square(shot->end, shot->half_size), threat_colour, 4);
    }
}

void pixels_draw(const view *view, const tilemap *map, int side, uint8_t *rgb) {
    const own_state *own = &view->own;
    viewpoint viewpoint = view_viewpoint(view);
    picture picture = {.side = side, .cell_pixels = (side + CELLS_SHOWN / 2) / CELLS_SHOWN};
    picture.rgb = rgb;
    picture.corner = (cell){to_pixels(&picture, viewpoint.centre.x) - side / 2,
                            to_pixels(&picture, viewpoint.centre.y) - side / 2};
    paint_cells(&picture, map);
    tint_ground(&picture, view, &viewpoint);
    draw_entities(&picture, view, &viewpoint);
    if (own->health > 0)
        draw_fighter(&picture, own->pose, own_colour,
                     own->health * FIXED_ONE / chassis_health(own->body.chassis, view->rules), 1);
    draw_shots(&picture, view, &viewpoint);
}
