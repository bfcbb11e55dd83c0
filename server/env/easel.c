#include "server/env/easel.h"

#include <math.h>

#include "common/picture/tile_painter.h"
#include "server/env/env.h"
#include "server/env/figures.h"

static const cell PATCH_WALL = {1, 1}, PATCH_FLOOR = {4, 1};

struct easel {
    tile_painter tiles;
    tilemap patch; /* A lone wall and open floor, for the cells that have been changed. */
    tile_painter patch_tiles;
    stamps sprites;
};

static easel *easel_create(const tilemap *map) {
    easel *kit = NEW(easel);
    tile_painter_load(&kit->tiles, map);
    kit->patch = tilemap_create(6, 3);
    kit->patch.wall[tilemap_index(&kit->patch, PATCH_WALL)] = true;
    tile_painter_load(&kit->patch_tiles, &kit->patch);
    return kit;
}

void easel_destroy(easel *kit) {
    if (!kit)
        return;
    tile_painter_free(&kit->tiles);
    tile_painter_free(&kit->patch_tiles);
    tilemap_free(&kit->patch);
    stamps_free(&kit->sprites);
    free(kit);
}

static void draw_cell(const orbyard_env *env, const world *world, cell at, bitmap square,
                      bitmap place) {
    easel *kit = env->easel;
    bool wall = tilemap_is_wall(world_map(world), at);
    bool changed = wall != tilemap_is_wall(&env->map, at);
    if (changed ? tile_painter_paint(&kit->patch_tiles, &kit->patch, PATCH_FLOOR, false, square)
                : tile_painter_paint(&kit->tiles, &env->map, at, false, square))
        bitmap_overlay(place, square);
    if (changed && wall &&
        tile_painter_paint(&kit->patch_tiles, &kit->patch, PATCH_WALL, false, square))
        bitmap_overlay(place, square);
}

/* Every cell that `area` touches. What hangs overhead is left out, since it would hide the play. */
static plate draw_ground(const orbyard_env *env, const world *world, box area, int scale) {
    cell first = cell_at(area.min), last = cell_at(area.max);
    bitmap picture = bitmap_create((last.x - first.x + 1) * scale, (last.y - first.y + 1) * scale);
    bitmap square = bitmap_create(scale, scale);
    bitmap_fill(picture, THEME_SPACE);
    for (cell at = first; at.y <= last.y; at.y++)
        for (at.x = first.x; at.x <= last.x; at.x++)
            draw_cell(env, world, at, square,
                      bitmap_part(picture, (pixel_box){(at.x - first.x) * scale,
                                                       (at.y - first.y) * scale, scale, scale}));
    free(square.pixels);
    return (plate){picture, {first.x * FIXED_ONE, first.y * FIXED_ONE}, scale};
}

static int pixels(fixed length, double scale) {
    return (int)(length * scale / FIXED_ONE);
}

/* Draws at a whole number of pixels a cell, and brings that to size in the middle of `frame`. */
static void draw(orbyard_env *env, const world *world, const entity *viewer, bitmap frame) {
    vec2 size = viewer ? (vec2){world->rules.view_width, world->rules.view_height}
                       : (vec2){env->map.width * FIXED_ONE, env->map.height * FIXED_ONE};
    vec2 corner =
        viewer ? vec2_sub(viewer->pose.position, (vec2){size.x / 2, size.y / 2}) : (vec2){0};
    double fit = FIXED_ONE * fmin((double)frame.width / size.x, (double)frame.height / size.y);
    int scale = int_min((int)ceil(fit), THEME_TILE_SIZE);
    box area = {corner, vec2_add(corner, (vec2){size.x - 1, size.y - 1})};
    plate drawn = draw_ground(env, world, area, scale);
    figures_draw(&env->easel->sprites, &drawn, world, viewer);

    pixel_box shown = {pixels(corner.x - drawn.corner.x, scale),
                       pixels(corner.y - drawn.corner.y, scale), pixels(size.x, scale),
                       pixels(size.y, scale)};
    int width = int_clamp(pixels(size.x + 1, fit), 1, frame.width);
    int height = int_clamp(pixels(size.y + 1, fit), 1, frame.height);
    pixel_box middle = {(frame.width - width) / 2, (frame.height - height) / 2, width, height};
    bitmap_fill(frame, THEME_SPACE);
    bitmap_resample(bitmap_part(frame, middle), bitmap_part(drawn.picture, shown));
    free(drawn.picture.pixels);
}

static bool is_side(int length) {
    return length >= 1 && length <= ORBYARD_PICTURE_SIDE_MAX;
}

bool orbyard_env_render(orbyard_env *env, int world_number, int agent, uint8_t *rgb, int width,
                        int height) {
    const episode *episode = env_episode(env, world_number);
    if (!episode || (agent != ORBYARD_WHOLE_MAP && !orbyard_env_agent_id(env, world_number, agent)))
        return false;
    if (!is_side(width) || !is_side(height))
        return FAIL(env_problem(), "the picture is %d by %d, and each side must be from 1 to %d",
                    width, height, ORBYARD_PICTURE_SIDE_MAX);
    if (!env->easel)
        env->easel = easel_create(&env->map);
    bitmap frame = bitmap_create(width, height);
    draw(env, episode->world, agent == ORBYARD_WHOLE_MAP ? NULL : episode_agent(episode, agent),
         frame);
    for (int i = 0; i < width * height; i++)
        for (int channel = 0; channel < 3; channel++)
            *rgb++ = (uint8_t)(frame.pixels[i] >> (16 - 8 * channel));
    free(frame.pixels);
    return true;
}
