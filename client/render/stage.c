#include "client/render/stage.h"

#include <string.h>

#include "client/render/world/backdrop.h"
#include "client/render/world/cast.h"
#include "client/render/world/figures.h"
#include "client/render/world/floor_plan.h"
#include "client/render/world/lightning.h"
#include "client/render/world/mosaic.h"
#include "client/render/world/particles.h"
#include "client/render/world/reactions.h"

enum { CROWD_LEAST = 40, CROWD_FULL = 100 }; /* Figures in view. */
#define GANTRY_FADED 0.28F
/* As the view grows from the first of these heights to the second, a plan replaces the picture. */
enum { CHART_FROM_CELLS = 116, CHART_ONLY_CELLS = 140 };
/* How far out of view something can be and still light what is in it. */
#define FIGURE_REACH 7.0F

static const detail DETAILS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.particles = 220, .plenty = 0.4F},
    [QUALITY_DEFAULT] =
        {.light_density = 3, .particles = 700, .warps = 3, .plenty = 1, .halos = true},
    [QUALITY_HIGH] = {.light_density = 6,
                      .particles = PARTICLES_MAX,
                      .warps = 12,
                      .plenty = 1.6F,
                      .halos = true},
};

struct stage {
    canvas *canvas;
    backdrop sky;
    rect_list gaps;
    rng random;
    lighting lighting;
    double camera_time;
    LIST(const scene_entity *) back_to_front;

    /* The rest belongs to one match. */
    int match;
    const tilemap *map;
    tile_painter tiles;
    mosaic deck, gantries;
    float gantry_opacity;
    floor_plan plan, chart;
    camera camera;
    cast actors;
    particles dust;
    lightning storm;
};

stage *stage_create(canvas *canvas) {
    stage *world = NEW(stage);
    world->canvas = canvas;
    world->sky = backdrop_load();
    world->gantries.overhead = true;
    world->camera.cell = 1;
    LIST_RESERVE(world->back_to_front, ENTITY_SLOTS_MAX);
    return world;
}

static void free_map(stage *world) {
    tile_painter_free(&world->tiles);
    mosaic_free(&world->deck);
    mosaic_free(&world->gantries);
    floor_plan_free(&world->plan);
    floor_plan_free(&world->chart);
}

void stage_destroy(stage *world) {
    if (!world)
        return;
    free_map(world);
    lighting_free(&world->lighting);
    backdrop_free(&world->sky);
    free(world->gaps.items);
    free(world->back_to_front.items);
    free(world);
}

static void forget_effects(stage *world) {
    world->dust.count = world->storm.count = 0;
    memset(&world->actors, 0, sizeof world->actors);
}

static void begin_match(stage *world, const scene *scene) {
    free_map(world);
    tile_painter_load(&world->tiles, &scene->terrain->map);
    world->match = scene->match;
    world->gantry_opacity = 1;
    world->camera = (camera){0};
    forget_effects(world);
}

static bool is_under_gantry(const stage *world, point at) {
    for (int i = 0; i < 9; i++) {
        cell near = {(int)floorf(at.x) + i % 3 - 1, (int)floorf(at.y) + i / 3 - 1};
        if (mosaic_cover(&world->gantries, near) != COVER_NONE)
            return true;
    }
    return false;
}

/* A designed map has its lamplight painted in. */
static void light_fitted_lamps(stage *world) {
    enum { REACH = 4 };
    cell_span seen = camera_cells(&world->camera);
    for (int y = seen.first.y - REACH; y < seen.end.y + REACH; y++)
        for (int x = seen.first.x - REACH; x < seen.end.x + REACH; x++) {
            uint32_t lamp = theme_lamp(&world->tiles.theme, (cell){x, y});
            if (lamp)
                lighting_add(&world->lighting, (point){(float)x + 0.5F, (float)y + 1.6F}, REACH - 1,
                             colour_faded(colour_of(lamp), 1.4F));
        }
}

static void draw_map(stage *world, const scene *scene) {
    const camera *camera = &world->camera;
    mosaic_update(&world->deck, &world->tiles, world->map, camera);
    mosaic_update(&world->gantries, &world->tiles, world->map, camera);
    point middle = camera_to_screen(
        camera, (point){(float)world->map->width / 2, (float)world->map->height / 2});
    mosaic_find_gaps(&world->deck, camera, &world->gaps);
    backdrop_draw(
        &world->sky, world->canvas, &world->gaps,
        point_scale(point_sub(point_scale(camera->frame, 0.5F), middle), 1 / camera->frame.y),
        scene->time);
    mosaic_draw(&world->deck, world->canvas, camera, 1, world->lighting.density > 0);

    if (world->tiles.fitted && world->lighting.density > 0)
        light_fitted_lamps(world);

    float wanted = is_under_gantry(world, camera->focus) ? GANTRY_FADED : 1;
    world->gantry_opacity = lerp(world->gantry_opacity, wanted, approach_weight(7, scene->elapsed));
    mosaic_draw(&world->gantries, world->canvas, camera, world->gantry_opacity, false);
}

/* The dead lie under everyone, and nobody hides the player. */
static float depth_of(const scene_entity *who) {
    if (who->own)
        return INFINITY;
    return who->position.y - (has_status(who, STATUS_DEAD) ? 2 * MAP_SIZE_MAX : 0);
}

/* By insertion, since qsort allocates. */
static void sort_figures(stage *world, const scene *scene) {
    world->back_to_front.count = 0;
    for (int i = 0; i < scene->entities.count; i++) {
        const scene_entity *who = &scene->entities.items[i];
        if (!camera_sees(&world->camera, who->position, FIGURE_REACH))
            continue;
        LIST_PUSH(world->back_to_front, who);
        const scene_entity **place = &world->back_to_front.items[world->back_to_front.count - 1];
        for (; place > world->back_to_front.items && depth_of(place[-1]) > depth_of(who); place--)
            place[0] = place[-1];
        *place = who;
    }
}

static void draw_figures(stage *world, brush *art) {
    static void (*const draws[KIND_COUNT])(brush *,
                                           const scene_entity *) = {[KIND_CHARACTER] = robot_draw,
                                                                    [KIND_ENEMY] = enemy_draw,
                                                                    [KIND_MISSILE] = missile_draw,
                                                                    [KIND_PICKUP] = pickup_draw};
    sort_figures(world, art->scene);
    float beyond_a_few =
        (float)(world->back_to_front.count - CROWD_LEAST) / (CROWD_FULL - CROWD_LEAST);
    art->crowding = art->scene->own ? SDL_clamp(beyond_a_few, 0, 1) : 0;
    for (int i = 0; i < world->back_to_front.count; i++)
        draws[world->back_to_front.items[i]->state.kind](art, world->back_to_front.items[i]);
}

/* It moves even while a replay stands still. */
static void move_camera(stage *world, const scene *now, const stage_look *look) {
    scene timed = *now;
    if (look->elapsed > 0) {
        timed.elapsed = look->elapsed;
        timed.time = world->camera_time + look->elapsed;
    }
    world->camera_time = timed.time;
    camera_follow(&world->camera, &timed, look, canvas_size(world->canvas));
}

static void draw_chart(stage *world, float opacity) {
    const camera *camera = &world->camera;
    canvas_fill(world->canvas, LAYER_TEXT, (rect){0, 0, camera->frame.x, camera->frame.y},
                (colour){0.015F, 0.025F, 0.055F, opacity});
    rect area = {camera->origin.x, camera->origin.y, (float)world->map->width * camera->cell,
                 (float)world->map->height * camera->cell};
    floor_plan_draw_whole(&world->chart, world->canvas, world->map, area, opacity);
}

void stage_draw(stage *world, const scene *scene, const stage_look *look) {
    if (!world->map || world->match != scene->match)
        begin_match(world, scene);
    if (scene->cut)
        forget_effects(world);
    world->map = &scene->terrain->map;
    brush art = {world->canvas, &world->camera,         &world->lighting,
                 &world->dust,  &world->actors,         &world->random,
                 scene,         DETAILS[look->quality], .flashes = look->flashes};
    move_camera(world, scene, look);
    float charted = (look->span - CHART_FROM_CELLS) / (CHART_ONLY_CELLS - CHART_FROM_CELLS);
    if (charted > 0)
        draw_chart(world, fminf(charted, 1));
    if (charted >= 1) {
        forget_effects(world);
        return;
    }
    lighting_begin(&world->lighting, &world->camera, art.budget.light_density);
    draw_map(world, scene);

    for (int i = 0; i < scene->entities.count; i++)
        cast_notice(&world->actors, scene, &scene->entities.items[i]);
    for (int i = 0; i < scene->event_count; i++)
        if (scene->events[i].type == EVENT_ZAP)
            lightning_strike(&world->storm, &art, &scene->events[i]);
        else
            reactions_show(&art, &scene->events[i]);

    draw_figures(world, &art);
    particles_draw(&art);
    shots_draw(&art);
    lightning_draw(&world->storm, &art);
    lighting_finish(&world->lighting, world->canvas, world->map, &world->camera);
}

void stage_draw_backdrop(stage *world, double time) {
    point frame = canvas_size(world->canvas);
    world->gaps.count = 0;
    LIST_PUSH(world->gaps, (rect){0, 0, frame.x, frame.y});
    backdrop_draw(&world->sky, world->canvas, &world->gaps, (point){0}, time);
}

void stage_draw_minimap(stage *world, rect cells, rect area, float opacity) {
    floor_plan_draw(&world->plan, world->canvas, world->map, cells, area, opacity);
}

point stage_to_screen(const stage *world, point cells) {
    return camera_to_screen(&world->camera, cells);
}

point stage_to_cells(const stage *world, point pixels) {
    return camera_to_cells(&world->camera, pixels);
}

float stage_cell_size(const stage *world) {
    return world->camera.cell;
}
