#include "client/ui/hud/map_overlay.h"

#include "client/render/gl/canvas.h"
#include "client/ui/hud/map_marks.h"
#include "common/game/route.h"

enum { SMALL_CELL = 13, PATHS_MAX = 32, PATH_VISITS_MAX = 1 << 13 };

bool map_overlay_needs_markers(const hud_context *hud) {
    return hud_cell_size(hud) < SMALL_CELL;
}

static bool is_on_screen(const hud_context *hud, point cells) {
    return rect_contains(rect_grown(gui_screen(hud->gui), 40), hud_to_screen(hud, cells));
}

static void draw_mark(const hud_context *hud, const scene_entity *entity, float size) {
    const entity_state *state = &entity->state;
    point at = hud_to_screen(hud, entity->position);
    if (state->kind == KIND_ENEMY) {
        gui_marker(hud->gui, "disc", at, entity_state_is_boss(state) ? 2 * size : size / 2, 0,
                   GUI_RED);
    } else if (state->kind == KIND_CHARACTER && state->status & STATUS_DEAD) {
        gui_image(hud->gui, "icon", "skull", at, size * 0.8F, colour_faded(GUI_WHITE, 0.5F));
    } else if (state->kind == KIND_CHARACTER) {
        gui_marker(hud->gui, "disc", at, size, 0, colour_faded(GUI_NIGHT, 0.8F));
        bool has_shape = mode_has_rival_teams(hud->scene->mode) && is_player_team(state->team);
        gui_marker(hud->gui, has_shape ? palette_team_shape(state->team) : "disc", at,
                   size * (has_shape ? 1 : 0.7F), 0, hud_colour(hud, state->id, state->team));
    }
}

void map_overlay_draw_markers(const hud_context *hud) {
    const scene *scene = hud->scene;
    float size = SDL_clamp(hud_cell_size(hud) * 2.2F, 8, 15);
    map_frame plan = {gui_screen(hud->gui), hud_to_screen(hud, (point){0}), hud_cell_size(hud), 20};
    if (renderer_shows_plan(hud->frontend->renderer))
        map_marks_draw_hazards(&plan, hud);
    for (int i = map_overlay_needs_markers(hud) ? 0 : scene->entities.count; i < scene_total(scene);
         i++)
        if (is_on_screen(hud, scene_nth(scene, i)->position))
            draw_mark(hud, scene_nth(scene, i), size);
    if (map_overlay_needs_markers(hud)) {
        map_marks_draw_objectives(&plan, hud);
        map_marks_draw_names(&plan, hud);
    }
}

static void draw_line(const hud_context *hud, point from, point to, colour tint) {
    const gui_context *gui = hud->gui;
    canvas_beam(gui->canvas, LAYER_TEXT, canvas_image(gui->canvas, "glow", "soft", 0),
                renderer_to_screen(hud->frontend->renderer, from),
                renderer_to_screen(hud->frontend->renderer, to), fmaxf(7 * gui->unit, 4), tint);
}

static void draw_box(const hud_context *hud, point middle, float half_size, colour tint) {
    float side = 2 * half_size * hud_cell_size(hud), rule = 1.5F;
    rect edge = rect_around(hud_to_screen(hud, middle), side, side);
    gui_fill(hud->gui, (rect){edge.x, edge.y, side, rule}, tint);
    gui_fill(hud->gui, (rect){edge.x, edge.y + side - rule, side, rule}, tint);
    gui_fill(hud->gui, (rect){edge.x, edge.y, rule, side}, tint);
    gui_fill(hud->gui, (rect){edge.x + side - rule, edge.y, rule, side}, tint);
}

/* Only the goal is known, but the search is the server's own, so it finds as short a way. */
static void draw_path(const hud_context *hud, path_finder *finder, const scene_entity *entity,
                      colour tint) {
    const terrain *terrain = hud->scene->terrain;
    cell here = cell_at(point_to_vec2(entity->position)), goal = entity->intent.goal;
    if (!tilemap_contains(&terrain->map, here) || !tilemap_contains(&terrain->map, goal))
        return;
    path found =
        path_find(finder, terrain, &(path_query){here, goal, .max_visits = PATH_VISITS_MAX});
    point from = entity->position;
    for (int i = 1; i < found.count; i++) {
        point to = point_of(cell_centre(found.cells[i]));
        draw_line(hud, from, to, tint);
        from = to;
    }
    gui_marker(hud->gui, "goto", hud_to_screen(hud, point_of(cell_centre(goal))),
               hud_cell_size(hud), 0, tint);
}

static void draw_target(const hud_context *hud, const scene_entity *entity) {
    const scene_entity *target = scene_locate(hud->scene, entity->intent.target);
    if (!target)
        return;
    draw_line(hud, entity->position, target->position, GUI_RED);
    if (entity->state.kind == KIND_CHARACTER)
        gui_image(hud->gui, "icon", action_names[entity->intent.action],
                  hud_to_screen(hud, point_lerp(entity->position, target->position, 0.5F)), 20,
                  GUI_WHITE);
}

static fixed half_size_of(const scene_entity *entity) {
    if (entity->state.kind == KIND_CHARACTER)
        return CHARACTER_HALF_SIZE;
    return entity->state.kind == KIND_MISSILE ? MISSILE_HALF_SIZE : entity->intent.half_size;
}

void map_overlay_draw_intents(const hud_context *hud, path_finder *finder) {
    const scene *scene = hud->scene;
    for (int i = 0, paths = 0; i < scene->entities.count; i++) {
        const scene_entity *entity = &scene->entities.items[i];
        if (entity->state.status & STATUS_DEAD || !is_on_screen(hud, entity->position))
            continue;
        if (entity->intent.walking && paths++ < PATHS_MAX)
            draw_path(hud, finder, entity, hud_colour(hud, entity->state.id, entity->state.team));
        if (entity->intent.target)
            draw_target(hud, entity);
        if (half_size_of(entity) > 0)
            draw_box(hud, entity->position, cells_of(half_size_of(entity)), GUI_GREEN);
    }
}
