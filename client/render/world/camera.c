#include "client/render/world/camera.h"

#define SHOWN_SHARE 0.8F /* Of the view. The rest is room to lead the aim. */
#define PLAYER_SHAPE (16.0F / 9)
#define ROUNDING 0.001F /* Keeps a whole number from being taken for its neighbour. */
#define LEAD_SHARE 0.055F
#define SPACE_BEYOND_MAP 2.5F
#define JUMP_CELLS 2.5F
#define GLIDE_SECONDS 0.4
#define TREMOR_CELLS 0.3F
/* A zoom paints the tiles again each time that it grows by this much. The director stays in one
 * tier. */
#define TIER 1.5F
#define FIRST_TIER 1.12F

static point within(point p, point limit) {
    return (point){SDL_clamp(p.x, -limit.x, limit.x), SDL_clamp(p.y, -limit.y, limit.y)};
}

/* Where to look so as not to waste the window on open space. */
static point over_the_map(point focus, const tilemap *map, point half_shown) {
    point middle = {(float)map->width / 2, (float)map->height / 2};
    point play = {fmaxf(middle.x + SPACE_BEYOND_MAP - half_shown.x, 0),
                  fmaxf(middle.y + SPACE_BEYOND_MAP - half_shown.y, 0)};
    return point_add(middle, within(point_sub(focus, middle), play));
}

/* An ease-in played backwards, which comes gently to rest. */
static point rest_of_jump(const camera *eye, double time) {
    return point_scale(eye->jump, animator_weight(&eye->glide, -time));
}

/* A respawn, or a spectator's next player, is a short glide however far away it is. */
static void notice_jump(camera *eye, const scene *now, point focus, point view_size) {
    point moved = point_sub(focus, eye->focus);
    if (eye->placed && point_length(moved) > JUMP_CELLS + 24 * now->elapsed) {
        eye->jump =
            within(point_sub(rest_of_jump(eye, now->time), moved), point_scale(view_size, 0.2F));
        eye->glide = (animator){EASE_IN, 3, -now->time - GLIDE_SECONDS, GLIDE_SECONDS};
        eye->centre = point_add(eye->centre, moved);
    }
    eye->focus = focus;
}

static point shake_offset(camera *eye, const scene *now) {
    eye->tremor = fmaxf(eye->tremor - 1.8F * now->elapsed, 0);
    eye->kick = point_scale(eye->kick, 1 - approach_weight(16, now->elapsed));
    point wobble = {(float)(sin(now->time * 71) + sin(now->time * 43)) / 2,
                    (float)(sin(now->time * 59) + sin(now->time * 83)) / 2};
    return point_add(eye->kick, point_scale(wobble, TREMOR_CELLS * eye->tremor * eye->tremor));
}

/* The cells that a player sees. */
static point player_cells(const scene *now) {
    float rows = SHOWN_SHARE * fminf(cells_of(now->rules->view_height),
                                     cells_of(now->rules->view_width) / PLAYER_SHAPE);
    return (point){rows * PLAYER_SHAPE, rows};
}

point stage_player_frame(const scene *now, point window) {
    point cells = player_cells(now);
    float side = fmaxf(floorf(fminf(window.x / cells.x, window.y / cells.y) + ROUNDING), 1);
    return (point){floorf(side * (cells.x + ROUNDING / 100)),
                   floorf(side * (cells.y + ROUNDING / 100))};
}

float stage_usual_span(const scene *now, float shape) {
    point cells = player_cells(now);
    return fmaxf(cells.y, cells.x / shape);
}

static void place_exactly(camera *eye, const scene *now, const stage_look *look) {
    float first = FIRST_TIER * eye->frame.y / stage_usual_span(now, eye->frame.x / eye->frame.y);
    eye->cell = eye->frame.y / look->span;
    eye->cell_most = first * powf(TIER, ceilf(logf(eye->cell / first) / logf(TIER)));
    eye->cell_least = eye->cell_most / TIER;
    eye->focus = eye->centre = look->focus;
    point shown = point_add(look->focus, point_scale(shake_offset(eye, now), look->shake));
    eye->origin = point_sub(point_scale(eye->frame, 0.5F), point_scale(shown, eye->cell));
}

void camera_follow(camera *eye, const scene *now, const stage_look *look, point frame) {
    point view_size = {cells_of(now->rules->view_width), cells_of(now->rules->view_height)};
    eye->frame = frame;
    if (look->span > 0) {
        place_exactly(eye, now, look);
        return;
    }
    eye->cell = ceilf(fmaxf(frame.x / view_size.x, frame.y / view_size.y) / SHOWN_SHARE - ROUNDING);
    eye->cell_least = eye->cell_most = eye->cell;
    point half_shown = point_scale(frame, 0.5F / eye->cell);
    point slack = point_sub(point_scale(view_size, 0.5F), half_shown);
    notice_jump(eye, now, look->focus, view_size);

    point lead = {look->lead.x * view_size.x * LEAD_SHARE, look->lead.y * view_size.y * LEAD_SHARE};
    eye->lead = point_lerp(eye->lead, lead, approach_weight(4, now->elapsed));
    point wanted = over_the_map(point_add(look->focus, eye->lead), &now->ground->map, half_shown);
    wanted = point_add(look->focus, within(point_sub(wanted, look->focus), slack));
    eye->centre =
        eye->placed ? point_lerp(eye->centre, wanted, approach_weight(11, now->elapsed)) : wanted;
    eye->placed = true;

    point shaken = point_add(eye->centre, point_scale(shake_offset(eye, now), look->shake));
    point shown = point_add(point_add(look->focus, rest_of_jump(eye, now->time)),
                            within(point_sub(shaken, look->focus), slack));
    eye->origin = (point){roundf(frame.x / 2 - shown.x * eye->cell),
                          roundf(frame.y / 2 - shown.y * eye->cell)};
}

void camera_shake(camera *eye, float amount) {
    eye->tremor = fminf(eye->tremor + amount, 1);
}

void camera_kick(camera *eye, point by) {
    eye->kick = point_add(eye->kick, by);
}

cell_span camera_cells(const camera *eye) {
    point from = camera_to_cells(eye, (point){0.5F, 0.5F});
    point to = camera_to_cells(eye, point_sub(eye->frame, (point){0.5F, 0.5F}));
    return (cell_span){{(int)floorf(from.x), (int)floorf(from.y)},
                       {(int)floorf(to.x) + 1, (int)floorf(to.y) + 1}};
}
