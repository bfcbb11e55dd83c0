#include "client/render/renderer.h"

#include <string.h>

#include "client/render/world/backdrop.h"
#include "client/render/world/entities.h"
#include "client/render/world/entity_anim.h"
#include "client/render/world/event_effects.h"
#include "client/render/world/floor_plan.h"
#include "client/render/world/lightning.h"
#include "client/render/world/live_cells.h"
#include "client/render/world/mode_sprites.h"
#include "client/render/world/particles.h"
#include "client/render/world/pieces.h"
#include "client/render/world/shots.h"
#include "client/render/world/tile_cache.h"
#include "client/render/world/vacuum.h"

/* Other robots start to dim with the first number of entities in view, and are dimmest with the
 * second. */
enum { CROWD_LEAST = 40, CROWD_FULL = 100 };
enum { DETAILS_MAX = 8000 };
#define OVERHEAD_FADED 0.28F
/* As the view grows from the first of these heights to the second, a plan replaces the picture. */
enum { OVERVIEW_FROM_CELLS = 116, OVERVIEW_ONLY_CELLS = 140 };
/* An entity this many cells out of view can still light what is in it. */
#define LIGHT_REACH 7.0F

static const effect_budget BUDGETS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.particles = 220, .particle_scale = 0.4F},
    [QUALITY_DEFAULT] =
        {.light_density = 3, .particles = 700, .warps = 3, .particle_scale = 1, .halos = true},
    [QUALITY_HIGH] = {.light_density = 6,
                      .particles = PARTICLES_MAX,
                      .warps = 12,
                      .particle_scale = 1.6F,
                      .halos = true},
};

struct renderer {
    canvas *canvas;
    backdrop backdrop;
    rect_list gaps;
    rng rng;
    lighting lighting;
    double camera_time;
    LIST(const scene_entity *) back_to_front;

    /* The members from here on belong to one match. */
    int match;
    const tilemap *map;
    tile_painter tiles;
    mode_sprites mode_sprites;
    tile_cache ground, overhead;
    float overhead_opacity;
    floor_plan minimap, overview;
    bool shows_plan;
    camera camera;
    entity_anims anims;
    particles particles;
    lightning lightning;
};

renderer *renderer_create(canvas *canvas) {
    renderer *renderer = NEW(struct renderer);
    renderer->canvas = canvas;
    renderer->backdrop = backdrop_load(LOOK_SHIPYARD);
    renderer->overhead.overhead = true;
    renderer->camera.cell = 1;
    LIST_RESERVE(renderer->back_to_front, ENTITY_SLOTS_MAX);
    return renderer;
}

static void free_map(renderer *renderer) {
    tile_painter_free(&renderer->tiles);
    mode_sprites_free(&renderer->mode_sprites);
    tile_cache_free(&renderer->ground);
    tile_cache_free(&renderer->overhead);
    floor_plan_free(&renderer->minimap);
    floor_plan_free(&renderer->overview);
}

void renderer_destroy(renderer *renderer) {
    if (!renderer)
        return;
    free_map(renderer);
    lighting_free(&renderer->lighting);
    backdrop_free(&renderer->backdrop);
    free(renderer->gaps.items);
    free(renderer->back_to_front.items);
    free(renderer);
}

static void forget_effects(renderer *renderer) {
    renderer->particles.count = renderer->lightning.count = 0;
    memset(&renderer->anims, 0, sizeof renderer->anims);
}

static void begin_match(renderer *renderer, const scene *scene) {
    free_map(renderer);
    tile_painter_load(&renderer->tiles, &scene->terrain->map);
    mode_sprites_load(&renderer->mode_sprites, &scene->terrain->map);
    renderer->tiles.cells.animated = true;
    backdrop_change(&renderer->backdrop, theme_look_of(&scene->terrain->map));
    renderer->match = scene->match;
    renderer->overhead_opacity = 1;
    renderer->camera = (camera){0};
    forget_effects(renderer);
}

static bool is_under_overhead(const renderer *renderer, point at) {
    for (int i = 0; i < 9; i++) {
        cell near = {(int)floorf(at.x) + i % 3 - 1, (int)floorf(at.y) + i / 3 - 1};
        if (tile_cache_cover(&renderer->overhead, near) != COVER_NONE)
            return true;
    }
    return false;
}

/* Lights the lamps of an automatically tiled map. A designed map has its lamplight painted in. */
static void light_fitted_lamps(renderer *renderer, const scene *scene) {
    enum { REACH = 4 };
    cell_span seen = camera_cells(&renderer->camera);
    for (int y = seen.first.y - REACH; y < seen.end.y + REACH; y++)
        for (int x = seen.first.x - REACH; x < seen.end.x + REACH; x++) {
            uint32_t lamp = theme_lamp(&renderer->tiles.theme, (cell){x, y});
            if (lamp && !scene_is_airless(scene, point_of(cell_centre((cell){x, y}))))
                lighting_add(&renderer->lighting, (point){(float)x + 0.5F, (float)y + 1.6F},
                             REACH - 1, colour_faded(colour_of(lamp), 1.4F));
        }
}

static void draw_map(renderer *renderer, const scene *scene) {
    const camera *camera = &renderer->camera;
    tile_cache_update(&renderer->ground, &renderer->tiles, renderer->map, camera);
    tile_cache_update(&renderer->overhead, &renderer->tiles, renderer->map, camera);
    point middle = camera_to_screen(
        camera, (point){(float)renderer->map->width / 2, (float)renderer->map->height / 2});
    tile_cache_find_gaps(&renderer->ground, camera, &renderer->gaps);
    backdrop_draw(
        &renderer->backdrop, renderer->canvas, &renderer->gaps,
        point_scale(point_sub(point_scale(camera->frame, 0.5F), middle), 1 / camera->frame.y),
        scene->time);
    backdrop_lend_sky(&renderer->backdrop, renderer->canvas, camera->origin, scene->time);
    tile_cache_draw(&renderer->ground, renderer->canvas, camera, 1, renderer->lighting.density > 0);

    if (renderer->tiles.fitted && renderer->lighting.density > 0)
        light_fitted_lamps(renderer, scene);

    float wanted = is_under_overhead(renderer, camera->focus) ? OVERHEAD_FADED : 1;
    renderer->overhead_opacity =
        lerp(renderer->overhead_opacity, wanted, approach_weight(7, scene->elapsed));
    tile_cache_draw(&renderer->overhead, renderer->canvas, camera, renderer->overhead_opacity,
                    false);
}

/* The dead lie under everyone, and nobody hides the player. */
static float depth_of(const scene_entity *entity) {
    if (entity->own)
        return INFINITY;
    return entity->position.y - (has_status(entity, STATUS_DEAD) ? 2 * MAP_SIZE_MAX : 0);
}

/* It sorts by insertion, because qsort allocates. */
static void sort_entities(renderer *renderer, const scene *scene) {
    renderer->back_to_front.count = 0;
    for (int i = 0; i < scene->entities.count; i++) {
        const scene_entity *entity = &scene->entities.items[i];
        if (has_status(entity, STATUS_OUT) ||
            !camera_sees(&renderer->camera, entity->position, LIGHT_REACH))
            continue;
        LIST_PUSH(renderer->back_to_front, entity);
        const scene_entity **place =
            &renderer->back_to_front.items[renderer->back_to_front.count - 1];
        for (; place > renderer->back_to_front.items && depth_of(place[-1]) > depth_of(entity);
             place--)
            place[0] = place[-1];
        *place = entity;
    }
}

static void draw_entities(renderer *renderer, draw_context *context) {
    sort_entities(renderer, context->scene);
    float beyond_a_few =
        (float)(renderer->back_to_front.count - CROWD_LEAST) / (CROWD_FULL - CROWD_LEAST);
    context->crowding = context->scene->own ? SDL_clamp(beyond_a_few, 0, 1) : 0;
    for (int i = 0; i < renderer->back_to_front.count; i++)
        entities_draw_one(context, renderer->back_to_front.items[i]);
}

/* The camera has a clock of its own, so that it moves even while a replay stands still. */
static void move_camera(renderer *renderer, const scene *now, const render_options *options) {
    scene timed = *now;
    if (options->elapsed > 0) {
        timed.elapsed = options->elapsed;
        timed.time = renderer->camera_time + options->elapsed;
    }
    renderer->camera_time = timed.time;
    camera_follow(&renderer->camera, &timed, options, canvas_size(renderer->canvas));
}

static void draw_overview(renderer *renderer, float opacity) {
    const camera *camera = &renderer->camera;
    canvas_fill(renderer->canvas, LAYER_TEXT, (rect){0, 0, camera->frame.x, camera->frame.y},
                (colour){0.015F, 0.025F, 0.055F, opacity});
    rect area = {camera->origin.x, camera->origin.y, (float)renderer->map->width * camera->cell,
                 (float)renderer->map->height * camera->cell};
    renderer_draw_plan(renderer, area, opacity);
    renderer->shows_plan = opacity > 0.5F;
}

void renderer_draw(renderer *renderer, const scene *scene, const render_options *options) {
    if (!renderer->map || renderer->match != scene->match)
        begin_match(renderer, scene);
    if (scene->cut)
        forget_effects(renderer);
    renderer->map = &scene->terrain->map;
    draw_context context = {renderer->canvas,
                            &renderer->camera,
                            &renderer->lighting,
                            &renderer->particles,
                            &renderer->anims,
                            &renderer->rng,
                            scene,
                            BUDGETS[options->quality],
                            .flashes = options->flashes,
                            .mode_sprites = &renderer->mode_sprites,
                            .details_left = DETAILS_MAX};
    move_camera(renderer, scene, options);
    float overview_opacity =
        (options->span - OVERVIEW_FROM_CELLS) / (OVERVIEW_ONLY_CELLS - OVERVIEW_FROM_CELLS);
    renderer->shows_plan = false;
    if (overview_opacity > 0)
        draw_overview(renderer, fminf(overview_opacity, 1));
    if (overview_opacity >= 1) {
        forget_effects(renderer);
        return;
    }
    lighting_begin(&renderer->lighting, &renderer->camera, context.budget.light_density);
    draw_map(renderer, scene);
    live_cells_draw(&context, renderer->map);

    for (int i = 0; i < scene->entities.count; i++)
        entity_anims_update(&renderer->anims, scene, &scene->entities.items[i]);
    for (int i = 0; i < scene->pieces.count; i++)
        entity_anims_update(&renderer->anims, scene, &scene->pieces.items[i]);
    vacuum_draw(&context, &renderer->ground);
    pieces_draw(&context);
    for (int i = 0; i < scene->event_count; i++)
        if (scene->events[i].type == EVENT_ZAP)
            lightning_strike(&renderer->lightning, &context, &scene->events[i]);
        else
            event_effects_show(&context, &scene->events[i]);

    draw_entities(renderer, &context);
    particles_draw(&context);
    shots_draw(&context);
    lightning_draw(&renderer->lightning, &context);
    lighting_finish(&renderer->lighting, renderer->canvas, renderer->map, &renderer->camera,
                    renderer->backdrop.look);
}

void renderer_draw_backdrop(renderer *renderer, double time) {
    point frame = canvas_size(renderer->canvas);
    renderer->gaps.count = 0;
    LIST_PUSH(renderer->gaps, (rect){0, 0, frame.x, frame.y});
    backdrop_draw(&renderer->backdrop, renderer->canvas, &renderer->gaps, (point){0}, time);
}

void renderer_draw_minimap(renderer *renderer, rect cells, rect area, float opacity) {
    floor_plan_draw(&renderer->minimap, renderer->canvas, renderer->map, cells, area, opacity);
}

void renderer_draw_plan(renderer *renderer, rect area, float opacity) {
    floor_plan_draw_whole(&renderer->overview, renderer->canvas, renderer->map, area, opacity);
}

const image *renderer_mode_sprite(const renderer *renderer, const entity_state *state) {
    return mode_sprites_find(&renderer->mode_sprites, state);
}

point renderer_to_screen(const renderer *renderer, point cells) {
    return camera_to_screen(&renderer->camera, cells);
}

point renderer_to_cells(const renderer *renderer, point pixels) {
    return camera_to_cells(&renderer->camera, pixels);
}

float renderer_cell_size(const renderer *renderer) {
    return renderer->camera.cell;
}

bool renderer_shows_plan(const renderer *renderer) {
    return renderer->shows_plan;
}
