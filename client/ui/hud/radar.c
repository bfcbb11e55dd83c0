#include "client/ui/hud/radar.h"

enum { WIDTH_MAX = HUD_CORNER_WIDTH - 16, HEIGHT_MAX = 116, PADDING = 8, CROWD = 80 };

/* A spectator gets all of any map. A player, who knows only of those nearby, gets that part of a
 * large one. */
static rect cells_shown(const hud_frame *hud) {
    const tilemap *map = &hud->scene->terrain->map;
    if (!hud->scene->own)
        return (rect){0, 0, (float)map->width, (float)map->height};
    point middle =
        stage_to_cells(hud->home->world, point_scale(canvas_size(hud->ink->canvas), 0.5F));
    point size = {(float)int_min(map->width, WIDTH_MAX), (float)int_min(map->height, HEIGHT_MAX)};
    return (rect){SDL_clamp(middle.x - size.x / 2, 0, (float)map->width - size.x),
                  SDL_clamp(middle.y - size.y / 2, 0, (float)map->height - size.y), size.x, size.y};
}

static void draw_view(const hud_frame *hud, point first, rect area, float scale) {
    const stage *world = hud->home->world;
    point from = point_scale(point_sub(stage_to_cells(world, (point){0}), first), scale);
    point to =
        point_scale(point_sub(stage_to_cells(world, canvas_size(hud->ink->canvas)), first), scale);
    from = (point){fmaxf(from.x, 0), fmaxf(from.y, 0)};
    to = (point){fminf(to.x, area.width), fminf(to.y, area.height)};
    if (to.x > from.x)
        pen_fill(hud->ink, (rect){area.x + from.x, area.y + from.y, to.x - from.x, to.y - from.y},
                 colour_faded(INK_WHITE, 0.07F));
}

static void draw_blip(const hud_frame *hud, point at, const scene_entity *each) {
    bool is_crowded = !hud->scene->own && scene_total(hud->scene) > CROWD;
    const entity_state *what = &each->state;
    if (what->kind == KIND_PICKUP)
        pen_fill(hud->ink, rect_around(at, 3, 3), words_pickup_colour(what->type));
    else if (what->kind == KIND_ENEMY && what->type == ENEMY_BOSS)
        pen_image(hud->ink, "icon", "enemy", at, 15, INK_RED);
    else if (what->kind == KIND_ENEMY)
        pen_marker(hud->ink, "disc", at, 4, 0, INK_RED);
    else if (what->kind != KIND_CHARACTER || what->status & STATUS_DEAD)
        return;
    else if (is_crowded)
        pen_fill(hud->ink, rect_around(at, 1.5F, 1.5F), hud_paint(hud, what->id, what->team));
    else if (mode_has_rival_teams(hud->scene->mode))
        pen_marker(hud->ink, words_team_shape(what->team), at, 10, 0,
                   hud_paint(hud, what->id, what->team));
    else if (!hud->scene->own)
        pen_marker(hud->ink, "disc", at, 6, 0, hud_paint(hud, what->id, what->team));
    else
        pen_marker(hud->ink, "disc", at, 5, 0,
                   !mode_has_score(hud->scene->mode) ? INK_DIM
                   : each->hostile                   ? INK_RED
                                                     : INK_CYAN);
}

static void draw_map(const hud_frame *hud, rect cells, rect area, float scale) {
    const scene *scene = hud->scene;
    point corner = {area.x - cells.x * scale, area.y - cells.y * scale};
    stage_draw_minimap(hud->home->world, cells, pen_to_pixels(hud->ink, area), hud->ink->opacity);
    draw_view(hud, (point){cells.x, cells.y}, area, scale);
    for (int i = 0; i < scene_total(scene); i++) {
        const scene_entity *each = scene_nth(scene, i);
        point at = point_add(corner, point_scale(each->position, scale));
        if (each->state.id != hud->subject && rect_contains(area, at))
            draw_blip(hud, at, each);
    }
    const scene_entity *subject = scene_locate(scene, hud->subject);
    if (subject)
        pen_marker(hud->ink, "arrow", point_add(corner, point_scale(subject->position, scale)), 13,
                   subject->heading, INK_WHITE);
}

rect radar_draw(const hud_frame *hud) {
    rect shown = cells_shown(hud);
    point cells = {shown.width, shown.height};
    float scale = fminf(WIDTH_MAX / cells.x, HEIGHT_MAX / cells.y);
    rect plate = {HUD_MARGIN, HUD_MARGIN, WIDTH_MAX + 2 * PADDING, cells.y * scale + 2 * PADDING};
    const scene_entity *own = hud->scene->own;
    bool hides_player = own && rect_contains(rect_grown(plate, 40), hud_place(hud, own->position));
    pen ink = pen_faded(hud->ink, hides_player ? 0.3F : 0.95F);
    hud_frame faded = hud_with_pen(hud, &ink);
    pen_panel(&ink, "plate", plate, WHITE);
    draw_map(&faded, shown, rect_around(rect_centre(plate), cells.x * scale, cells.y * scale),
             scale);
    return plate;
}
