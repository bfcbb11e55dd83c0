#include "client/render/world/camera.h"

#include <SDL.h>

#include "common/game/visibility.h"

#define ROUNDING 0.001F /* Keeps a whole number from being taken for its neighbour. */
#define LEAD_SHARE 0.055F
#define SPACE_BEYOND_MAP 2.5F
#define JUMP_CELLS 2.5F
#define GLIDE_SECONDS 0.4
#define SHAKE_CELLS 0.3F
/* A zoom paints the tiles again each time that it grows by this much. The director stays in one
 * tier. */
#define TIER 1.5F
#define FIRST_TIER 1.12F

static point within(point p, point limit) {
    return (point){SDL_clamp(p.x, -limit.x, limit.x), SDL_clamp(p.y, -limit.y, limit.y)};
}

/* Returns where to look so as not to waste the window on open space. */
static point over_the_map(point focus, const tilemap *map, point half_shown) {
    point middle = {(float)map->width / 2, (float)map->height / 2};
    point play = {fmaxf(middle.x + SPACE_BEYOND_MAP - half_shown.x, 0),
                  fmaxf(middle.y + SPACE_BEYOND_MAP - half_shown.y, 0)};
    return point_add(middle, within(point_sub(focus, middle), play));
}

/* The glide is an ease-in played backwards, which comes gently to rest. */
static point rest_of_jump(const camera *camera, double time) {
    return point_scale(camera->jump, animator_weight(&camera->glide, -time));
}

/* A respawn, or a spectator's next player, is a short glide however far away it is. */
static void notice_jump(camera *camera, const scene *scene, point focus, point view_size) {
    point moved = point_sub(focus, camera->focus);
    if (camera->placed && point_length(moved) > JUMP_CELLS + 24 * scene->elapsed) {
        camera->jump = within(point_sub(rest_of_jump(camera, scene->time), moved),
                              point_scale(view_size, 0.2F));
        camera->glide = (animator){EASE_IN, 3, -scene->time - GLIDE_SECONDS, GLIDE_SECONDS};
        camera->centre = point_add(camera->centre, moved);
    }
    camera->focus = focus;
}

static point shake_offset(camera *camera, const scene *scene) {
    camera->shake = fmaxf(camera->shake - 1.8F * scene->elapsed, 0);
    camera->kick = point_scale(camera->kick, 1 - approach_weight(16, scene->elapsed));
    point wobble = {(float)(sin(scene->time * 71) + sin(scene->time * 43)) / 2,
                    (float)(sin(scene->time * 59) + sin(scene->time * 83)) / 2};
    return point_add(camera->kick,
                     point_scale(wobble, SHAKE_CELLS * camera->shake * camera->shake));
}

/* Returns how many cells a player sees, across and down. */
static point player_cells(const scene *scene) {
    float shape = (float)SCREEN_ACROSS / SCREEN_DOWN;
    float rows =
        SCREEN_PERCENT / 100.0F *
        fminf(cells_of(scene->rules->view_height), cells_of(scene->rules->view_width) / shape);
    return (point){rows * shape, rows};
}

point camera_player_frame(const scene *scene, point window) {
    point cells = player_cells(scene);
    float side = fmaxf(floorf(fminf(window.x / cells.x, window.y / cells.y) + ROUNDING), 1);
    return (point){floorf(side * (cells.x + ROUNDING / 100)),
                   floorf(side * (cells.y + ROUNDING / 100))};
}

float camera_usual_span(const scene *scene, float shape) {
    point cells = player_cells(scene);
    return fmaxf(cells.y, cells.x / shape);
}

static void place_exactly(camera *camera, const scene *scene, const render_options *options) {
    float first =
        FIRST_TIER * camera->frame.y / camera_usual_span(scene, camera->frame.x / camera->frame.y);
    camera->cell = camera->frame.y / options->span;
    camera->cell_most = first * powf(TIER, ceilf(logf(camera->cell / first) / logf(TIER)));
    camera->cell_least = camera->cell_most / TIER;
    camera->focus = camera->centre = options->focus;
    point shown =
        point_add(options->focus, point_scale(shake_offset(camera, scene), options->shake));
    camera->origin = point_sub(point_scale(camera->frame, 0.5F), point_scale(shown, camera->cell));
}

void camera_follow(camera *camera, const scene *scene, const render_options *options, point frame) {
    point view_size = {cells_of(scene->rules->view_width), cells_of(scene->rules->view_height)};
    camera->frame = frame;
    if (options->span > 0) {
        place_exactly(camera, scene, options);
        return;
    }
    camera->cell = ceilf(
        fmaxf(frame.x / view_size.x, frame.y / view_size.y) / (SCREEN_PERCENT / 100.0F) - ROUNDING);
    camera->cell_least = camera->cell_most = camera->cell;
    point half_shown = point_scale(frame, 0.5F / camera->cell);
    point slack = point_sub(point_scale(view_size, 0.5F), half_shown);
    notice_jump(camera, scene, options->focus, view_size);

    point lead = {options->lead.x * view_size.x * LEAD_SHARE,
                  options->lead.y * view_size.y * LEAD_SHARE};
    camera->lead = point_lerp(camera->lead, lead, approach_weight(4, scene->elapsed));
    point wanted = point_add(options->focus, camera->lead);
    if (!options->centred)
        wanted = over_the_map(wanted, &scene->terrain->map, half_shown);
    wanted = point_add(options->focus, within(point_sub(wanted, options->focus), slack));
    camera->centre = camera->placed
                         ? point_lerp(camera->centre, wanted, approach_weight(11, scene->elapsed))
                         : wanted;
    camera->placed = true;

    point shaken =
        point_add(camera->centre, point_scale(shake_offset(camera, scene), options->shake));
    point shown = point_add(point_add(options->focus, rest_of_jump(camera, scene->time)),
                            within(point_sub(shaken, options->focus), slack));
    camera->origin = (point){roundf(frame.x / 2 - shown.x * camera->cell),
                             roundf(frame.y / 2 - shown.y * camera->cell)};
}

void camera_shake(camera *camera, float amount) {
    camera->shake = fminf(camera->shake + amount, 1);
}

void camera_kick(camera *camera, point by) {
    camera->kick = point_add(camera->kick, by);
}

cell_span camera_cells(const camera *camera) {
    point from = camera_to_cells(camera, (point){0.5F, 0.5F});
    point to = camera_to_cells(camera, point_sub(camera->frame, (point){0.5F, 0.5F}));
    return (cell_span){{(int)floorf(from.x), (int)floorf(from.y)},
                       {(int)floorf(to.x) + 1, (int)floorf(to.y) + 1}};
}
