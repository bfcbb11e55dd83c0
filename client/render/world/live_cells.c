#include "client/render/world/live_cells.h"

#include "client/render/gl/colour.h"
#include "common/map/teleporters.h"
#include "common/picture/cell_painter.h"

#define PUFF_SECONDS 4.6
#define FUSE_LIGHT ((colour){1, 0.55F, 0.16F, 1})
#define PAD_LIGHT ((colour){0.7F, 0.62F, 1, 0.7F})

static point middle_of(cell at) {
    return point_of(cell_centre(at));
}

/* An arrow crosses its cell at the belt's own speed, and the next cell's takes over from it. Where
 * the belt starts, ends or turns, it fades instead. */
static void draw_belt(const draw_context *context, const tilemap *map, cell at, cell_kind kind) {
    double speed = (double)context->scene->rules->conveyor_speed * TICK_HZ / FIXED_ONE;
    float along = (float)fmod(context->scene->time * speed + 0.5, 1) - 0.5F;
    cell push = cell_kinds[kind].push;
    int side = along < 0 ? -1 : 1;
    bool goes_on = tilemap_kind(map, (cell){at.x + side * push.x, at.y + side * push.y}) == kind;
    draw_sprite(
        context, LAYER_BACKGROUND,
        (sprite){draw_get_variant(context, "cells", "belt_arrow", cell_painter_variant(map, at)),
                 point_add(middle_of(at), (point){along * (float)push.x, along * (float)push.y}), 1,
                 .tint = colour_faded(WHITE, goes_on ? 1 : fminf(2 - 4 * fabsf(along), 1))});
}

/* Each cell gives off one puff after another, which swells, turns and thins as it rises. It is
 * drawn over the robots, so that one who stands in steam looks hidden. */
static void draw_steam(const draw_context *context, cell at) {
    rng rng = random_for_cell(at);
    double lives = context->scene->time / PUFF_SECONDS + random_between(&rng, 0, 1);
    float age = (float)fmod(lives, 1);
    rng.state += rng_mix((uint64_t)lives);
    point drift = {random_between(&rng, -0.25F, 0.05F) + 0.3F * age, 0.2F - 0.55F * age};
    draw_sprite(context, LAYER_FX,
                (sprite){draw_get_variant(context, "cells", "puff", rng_below(&rng, 8)),
                         point_add(middle_of(at), drift), 1.1F + 0.8F * age,
                         random_between(&rng, -0.9F, 0.9F) * (age - 0.5F),
                         .tint = colour_faded(WHITE, 1.45F * age * (1 - age))});
}

static void draw_teleporter(const draw_context *context, const tilemap *map, cell at) {
    const image *ring =
        draw_get_variant(context, "cells", "teleporter_ring", cell_painter_variant(map, at));
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){ring, middle_of(at), 1.3F, draw_spin(context, 0.45), .tint = WHITE});
    lighting_add(context->lighting, middle_of(at), 2.4F, PAD_LIGHT);
}

static void draw_fuse(const draw_context *context, cell at) {
    float pulse = 0.6F + 0.4F * draw_pulse(context, 3);
    draw_halo(context, LAYER_BULLETS, middle_of(at), 1.1F, colour_faded(FUSE_LIGHT, 0.6F * pulse));
    lighting_add(context->lighting, middle_of(at), 3.2F, colour_faded(FUSE_LIGHT, 2 * pulse));
}

void live_cells_draw(const draw_context *context, const tilemap *map) {
    enum { REACH = 2 }; /* A puff or a light shows from this many cells out of view. */
    cell_span seen = camera_cells(context->camera);
    teleporters pairs;
    teleporters_list(map, &pairs);
    for (cell at = {.y = seen.first.y - REACH}; at.y < seen.end.y + REACH; at.y++)
        for (at.x = seen.first.x - REACH; at.x < seen.end.x + REACH; at.x++) {
            cell_kind kind = tilemap_kind(map, at);
            if (cell_kind_is_conveyor(kind))
                draw_belt(context, map, at, kind);
            else if (kind == CELL_STEAM)
                draw_steam(context, at);
            else if (kind == CELL_TELEPORTER && !cell_equal(teleporters_exit(&pairs, at), at))
                draw_teleporter(context, map, at);
            else if (kind == CELL_BARREL_LIT)
                draw_fuse(context, at);
        }
}
