#include "client/ui/watch/markings.h"

#include "client/render/pictures.h"
#include "common/game/route.h"

enum { SMALL_CELL = 13, PATHS_MAX = 32, PATH_VISITS_MAX = 1 << 13 };

bool markings_are_needed(const hud_frame *hud) {
    return hud_cell_size(hud) < SMALL_CELL;
}

static bool is_on_screen(const hud_frame *hud, point cells) {
    return rect_contains(rect_grown(pen_screen(hud->ink), 40), hud_place(hud, cells));
}

static void draw_mark(const hud_frame *hud, const scene_entity *each, float size) {
    const entity_state *who = &each->state;
    point at = hud_place(hud, each->position);
    if (who->kind == KIND_ENEMY) {
        pen_marker(hud->ink, "disc", at, who->type == ENEMY_BOSS ? 2 * size : size / 2, 0, INK_RED);
    } else if (who->kind == KIND_CHARACTER && who->status & STATUS_DEAD) {
        pen_image(hud->ink, "icon", "skull", at, size * 0.8F, colour_faded(INK_WHITE, 0.5F));
    } else if (who->kind == KIND_CHARACTER) {
        pen_marker(hud->ink, "disc", at, size, 0, colour_faded(INK_NIGHT, 0.8F));
        pen_marker(hud->ink, "disc", at, size * 0.7F, 0, hud_paint(hud, who->id, who->team));
    }
}

void markings_draw_figures(const hud_frame *hud) {
    const scene *scene = hud->scene;
    float size = SDL_clamp(hud_cell_size(hud) * 2.2F, 8, 15);
    for (int i = markings_are_needed(hud) ? 0 : scene->entities.count; i < scene_total(scene); i++)
        if (is_on_screen(hud, scene_nth(scene, i)->position))
            draw_mark(hud, scene_nth(scene, i), size);
}

static void draw_line(const hud_frame *hud, point from, point to, colour tint) {
    const pen *ink = hud->ink;
    canvas_beam(ink->canvas, LAYER_TEXT, canvas_image(ink->canvas, "glow", "soft", 0),
                stage_to_screen(hud->home->world, from), stage_to_screen(hud->home->world, to),
                fmaxf(7 * ink->unit, 4), tint);
}

static void draw_box(const hud_frame *hud, point middle, float half_size, colour tint) {
    float side = 2 * half_size * hud_cell_size(hud), rule = 1.5F;
    rect edge = rect_around(hud_place(hud, middle), side, side);
    pen_fill(hud->ink, (rect){edge.x, edge.y, side, rule}, tint);
    pen_fill(hud->ink, (rect){edge.x, edge.y + side - rule, side, rule}, tint);
    pen_fill(hud->ink, (rect){edge.x, edge.y, rule, side}, tint);
    pen_fill(hud->ink, (rect){edge.x + side - rule, edge.y, rule, side}, tint);
}

/* Only the goal is known, but the search is the server's own, so it finds as short a way. */
static void draw_path(const hud_frame *hud, const scene_entity *each, colour tint) {
    const terrain *terrain = hud->scene->terrain;
    cell here = cell_at(point_to_vec2(each->position)), goal = each->intent.goal;
    if (!tilemap_contains(&terrain->map, here) || !tilemap_contains(&terrain->map, goal))
        return;
    static path_finder finder; /* Only one thread draws. */
    path found =
        path_find(&finder, terrain, &(path_query){here, goal, .max_visits = PATH_VISITS_MAX});
    point from = each->position;
    for (int i = 1; i < found.count; i++) {
        point to = point_of(cell_centre(found.cells[i]));
        draw_line(hud, from, to, tint);
        from = to;
    }
    pen_marker(hud->ink, "goto", hud_place(hud, point_of(cell_centre(goal))), hud_cell_size(hud), 0,
               tint);
}

static void draw_target(const hud_frame *hud, const scene_entity *each) {
    const scene_entity *target = scene_locate(hud->scene, each->intent.target);
    if (!target)
        return;
    draw_line(hud, each->position, target->position, INK_RED);
    if (each->state.kind == KIND_CHARACTER)
        pen_image(hud->ink, "icon", action_names[each->intent.action],
                  hud_place(hud, point_lerp(each->position, target->position, 0.5F)), 20,
                  INK_WHITE);
}

static fixed half_size_of(const scene_entity *each) {
    if (each->state.kind == KIND_CHARACTER)
        return CHARACTER_HALF_SIZE;
    return each->state.kind == KIND_MISSILE ? MISSILE_HALF_SIZE : each->intent.half_size;
}

void markings_draw_intents(const hud_frame *hud) {
    const scene *scene = hud->scene;
    for (int i = 0, paths = 0; i < scene->entities.count; i++) {
        const scene_entity *each = &scene->entities.items[i];
        if (each->state.status & STATUS_DEAD || !is_on_screen(hud, each->position))
            continue;
        if (each->intent.walking && paths++ < PATHS_MAX)
            draw_path(hud, each, hud_paint(hud, each->state.id, each->state.team));
        if (each->intent.target)
            draw_target(hud, each);
        if (half_size_of(each) > 0)
            draw_box(hud, each->position, cells_of(half_size_of(each)), INK_GREEN);
    }
}
