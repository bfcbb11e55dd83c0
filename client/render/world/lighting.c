#include "client/render/world/lighting.h"

#include <string.h>

#include "client/render/gl/canvas.h"
#include "client/render/gl/colour.h"

/* The ambient light of each look, in the middle of the frame and in its corners. */
static const struct {
    colour middle, corner;
} AMBIENTS[LOOK_COUNT] = {
    [LOOK_SHIPYARD] = {{0.92F, 0.95F, 1.03F, 0}, {0.5F, 0.53F, 0.66F, 0}},
    [LOOK_FOUNDRY] = {{1.0F, 0.94F, 0.9F, 0}, {0.68F, 0.5F, 0.46F, 0}},
    [LOOK_COMET] = {{0.92F, 0.93F, 1.04F, 0}, {0.54F, 0.48F, 0.72F, 0}},
    [LOOK_GARDEN] = {{0.94F, 0.98F, 0.92F, 0}, {0.44F, 0.58F, 0.56F, 0}},
};
#define BRIGHTEST 2.2F /* No amount of light adds more than this to the ambient light. */
#define HAZE 0.14F
#define WALL_SHARE 0.3F
#define TORCH_REACH 11.0F
#define TORCH_SLOPE 0.5F /* This is the slope of the cone's edge from its axis. */
enum { TORCH_RAYS = 48 };
enum { FINE_ROWS_MAX = 40 }; /* A view with more rows of cells has fewer samples to a cell. */

void lighting_free(lighting *lighting) {
    free(lighting->sums);
    free(lighting->filters);
    free(lighting->grid.pixels);
    texture_free(&lighting->texture);
    *lighting = (struct lighting){0};
}

void lighting_begin(lighting *lighting, const camera *camera, int density) {
    int rows = (int)(camera->frame.y / camera->cell_least) + 4;
    if (rows > FINE_ROWS_MAX && density > 0)
        density = int_max(density * FINE_ROWS_MAX / rows, 1);
    int width = ((int)(camera->frame.x / camera->cell_least) + 4) * density,
        height = rows * density;
    if (lighting->grid.width != width || lighting->grid.height != height) {
        lighting_free(lighting);
        if (density == 0)
            return;
        lighting->sums = NEW_ARRAY(colour, width * height);
        lighting->filters = NEW_ARRAY(colour, width * height);
        lighting->grid = bitmap_create(width, height);
        texture_resize(&lighting->texture, width, height);
        texture_clamp(&lighting->texture);
    }
    if (density == 0)
        return;
    cell_span seen = camera_cells(camera);
    lighting->density = density;
    lighting->is_filtered = false;
    lighting->first = (cell){seen.first.x - 1, seen.first.y - 1};
    memset(lighting->sums, 0, sizeof(colour) * (size_t)(width * height));
}

/* Converts cells to samples, with whole numbers at the samples' middles. */
static point on_grid(const lighting *lighting, point cells) {
    float density = (float)lighting->density;
    return (point){(cells.x - (float)lighting->first.x) * density - 0.5F,
                   (cells.y - (float)lighting->first.y) * density - 0.5F};
}

static cell_span samples_within(const lighting *lighting, point middle, float reach) {
    return (cell_span){
        {int_max((int)(middle.x - reach + 1), 0), int_max((int)(middle.y - reach + 1), 0)},
        {int_min((int)(middle.x + reach + 1), lighting->grid.width),
         int_min((int)(middle.y + reach + 1), lighting->grid.height)}};
}

static inline void shine(lighting *lighting, int x, int y, colour tint, float share) {
    float strength = share * tint.a;
    colour *sum = &lighting->sums[y * lighting->grid.width + x];
    *sum = (colour){sum->r + tint.r * strength, sum->g + tint.g * strength,
                    sum->b + tint.b * strength, sum->a + strength};
}

void lighting_add(lighting *lighting, point at, float radius, colour tint) {
    if (lighting->density == 0 || radius <= 0)
        return;
    point middle = on_grid(lighting, at);
    float reach = radius * (float)lighting->density, falloff = 1 / (reach * reach);
    cell_span lit = samples_within(lighting, middle, reach);
    for (int y = lit.first.y; y < lit.end.y; y++)
        for (int x = lit.first.x; x < lit.end.x; x++) {
            point gap = {(float)x - middle.x, (float)y - middle.y};
            float near = SDL_max(1 - (gap.x * gap.x + gap.y * gap.y) * falloff, 0);
            shine(lighting, x, y, tint, near * near * near);
        }
}

void lighting_filter(lighting *lighting, rect area, colour filter) {
    if (lighting->density == 0)
        return;
    int width = lighting->grid.width, height = lighting->grid.height;
    for (int i = 0; !lighting->is_filtered && i < width * height; i++)
        lighting->filters[i] = (colour){1, 1, 1, 0};
    lighting->is_filtered = true;
    point from = on_grid(lighting, (point){area.x, area.y}),
          to = on_grid(lighting, (point){area.x + area.width, area.y + area.height});
    for (int y = int_max((int)ceilf(from.y), 0); y < int_min((int)ceilf(to.y), height); y++)
        for (int x = int_max((int)ceilf(from.x), 0); x < int_min((int)ceilf(to.x), width); x++)
            lighting->filters[y * width + x] = filter;
}

static colour filtered(colour ambient, colour filter) {
    return (colour){ambient.r * filter.r, ambient.g * filter.g, ambient.b * filter.b, filter.a};
}

/* Returns the distance to the first wall, in multiples of `step`. */
static float depth_to_wall(const tilemap *map, point from, point step) {
    enum { STRIDES_A_STEP = 8 };
    int strides = 0;
    for (; (float)strides < TORCH_REACH * STRIDES_A_STEP; strides++) {
        point at = point_add(from, point_scale(step, (float)strides / STRIDES_A_STEP));
        if (tilemap_stops_shots(map, (cell){(int)floorf(at.x), (int)floorf(at.y)}))
            break;
    }
    return (float)strides / STRIDES_A_STEP;
}

/* Several rays, each of which reaches a little into its wall, give a shadow a soft edge. */
static float unshadowed(const float depths[TORCH_RAYS], float across, float depth) {
    enum { BLUR = 3 };
    int middle = (int)((across + 1) / 2 * TORCH_RAYS);
    float sum = 0;
    for (int i = middle - BLUR; i <= middle + BLUR; i++)
        sum += SDL_clamp(2 * (depths[int_clamp(i, 0, TORCH_RAYS - 1)] - depth) + 1.4F, 0, 1);
    return sum / (2 * BLUR + 1);
}

void lighting_add_torch(lighting *lighting, const tilemap *map, point at, float heading,
                        colour tint) {
    if (lighting->density == 0)
        return;
    point axis = point_polar(heading, 1), side = {-axis.y, axis.x}, origin = on_grid(lighting, at);
    float depths[TORCH_RAYS], density = (float)lighting->density;
    for (int i = 0; i < TORCH_RAYS; i++) {
        float across = (2 * (float)i + 1) / TORCH_RAYS - 1;
        depths[i] =
            depth_to_wall(map, at, point_add(axis, point_scale(side, across * TORCH_SLOPE)));
    }
    cell_span lit = samples_within(lighting, origin, TORCH_REACH * density);
    for (int y = lit.first.y; y < lit.end.y; y++)
        for (int x = lit.first.x; x < lit.end.x; x++) {
            point gap = {((float)x - origin.x) / density, ((float)y - origin.y) / density};
            float depth = gap.x * axis.x + gap.y * axis.y, offset = gap.x * side.x + gap.y * side.y;
            if (fabsf(offset) >= depth * TORCH_SLOPE)
                continue;
            float across = offset / (depth * TORCH_SLOPE);
            float near = SDL_max(1 - point_length(gap) / TORCH_REACH, 0);
            shine(lighting, x, y, tint,
                  near * (1 - across * across) * unshadowed(depths, across, depth));
        }
}

/* Bright light levels off with its hue intact, so that shots stand out against their own glow. */
static uint32_t expose(colour sum, float share, colour ambient) {
    float level = share / (1.5F + sum.a), gain = BRIGHTEST * level, quarter = 255.0F / 4;
    return (uint32_t)(255 * (HAZE * sum.a * level + ambient.a)) << 24 |
           (uint32_t)(quarter * (ambient.r + sum.r * gain)) << 16 |
           (uint32_t)(quarter * (ambient.g + sum.g * gain)) << 8 |
           (uint32_t)(quarter * (ambient.b + sum.b * gain));
}

void lighting_finish(lighting *lighting, canvas *canvas, const tilemap *map, const camera *camera,
                     theme_look look) {
    int density = lighting->density;
    if (density == 0)
        return;
    point corner = on_grid(lighting, camera_to_cells(camera, (point){0}));
    point size = point_scale(camera->frame, (float)density / camera->cell);
    for (int y = 0; y < lighting->grid.height; y++)
        for (int x = 0; x < lighting->grid.width; x++) {
            point out = {2 * ((float)x - corner.x) / size.x - 1,
                         2 * ((float)y - corner.y) / size.y - 1};
            colour ambient = colour_mix(AMBIENTS[look].middle, AMBIENTS[look].corner,
                                        SDL_min((out.x * out.x + out.y * out.y) / 2, 1));
            if (lighting->is_filtered)
                ambient = filtered(ambient, lighting->filters[y * lighting->grid.width + x]);
            bool wall = tilemap_is_wall(
                map, (cell){lighting->first.x + x / density, lighting->first.y + y / density});
            bitmap_row(lighting->grid, y)[x] = expose(lighting->sums[y * lighting->grid.width + x],
                                                      wall ? WALL_SHARE : 1, ambient);
        }
    texture_write(&lighting->texture, 0, 0, lighting->grid);
    canvas_set_light(canvas, &lighting->texture,
                     (rect){corner.x + 0.5F, corner.y + 0.5F, size.x, size.y});
}
