#include "client/ui/hud/minimap.h"

enum { WIDTH_MAX = HUD_CORNER_WIDTH - 16, HEIGHT_MAX = 116, PADDING = 8, CROWD = 80 };

/* A spectator gets all of any map. A player, who knows only of those nearby, gets that part of a
 * large one. */
static rect cells_shown(const hud_context *hud) {
    const tilemap *map = &hud->scene->terrain->map;
    if (!hud->scene->own)
        return (rect){0, 0, (float)map->width, (float)map->height};
    point middle = renderer_to_cells(hud->frontend->renderer,
                                     point_scale(canvas_size(hud->gui->canvas), 0.5F));
    point size = {(float)int_min(map->width, WIDTH_MAX), (float)int_min(map->height, HEIGHT_MAX)};
    return (rect){SDL_clamp(middle.x - size.x / 2, 0, (float)map->width - size.x),
                  SDL_clamp(middle.y - size.y / 2, 0, (float)map->height - size.y), size.x, size.y};
}

static void draw_view(const hud_context *hud, point first, rect area, float scale) {
    const renderer *renderer = hud->frontend->renderer;
    point from = point_scale(point_sub(renderer_to_cells(renderer, (point){0}), first), scale);
    point to = point_scale(
        point_sub(renderer_to_cells(renderer, canvas_size(hud->gui->canvas)), first), scale);
    from = (point){fmaxf(from.x, 0), fmaxf(from.y, 0)};
    to = (point){fminf(to.x, area.width), fminf(to.y, area.height)};
    if (to.x > from.x)
        gui_fill(hud->gui, (rect){area.x + from.x, area.y + from.y, to.x - from.x, to.y - from.y},
                 colour_faded(GUI_WHITE, 0.07F));
}

static void draw_blip(const hud_context *hud, point at, const scene_entity *entity) {
    bool is_crowded = !hud->scene->own && scene_total(hud->scene) > CROWD;
    const entity_state *state = &entity->state;
    if (state->kind == KIND_PICKUP)
        gui_fill(hud->gui, rect_around(at, 3, 3), ui_text_pickup_colour(state->type));
    else if (state->kind == KIND_ENEMY && state->type == ENEMY_BOSS)
        gui_image(hud->gui, "icon", "enemy", at, 15, GUI_RED);
    else if (state->kind == KIND_ENEMY)
        gui_marker(hud->gui, "disc", at, 4, 0, GUI_RED);
    else if (state->kind != KIND_CHARACTER || state->status & STATUS_DEAD)
        return;
    else if (is_crowded)
        gui_fill(hud->gui, rect_around(at, 1.5F, 1.5F), hud_colour(hud, state->id, state->team));
    else if (mode_has_rival_teams(hud->scene->mode))
        gui_marker(hud->gui, palette_team_shape(state->team), at, 10, 0,
                   hud_colour(hud, state->id, state->team));
    else if (!hud->scene->own)
        gui_marker(hud->gui, "disc", at, 6, 0, hud_colour(hud, state->id, state->team));
    else
        gui_marker(hud->gui, "disc", at, 5, 0,
                   !mode_has_score(hud->scene->mode) ? GUI_DIM
                   : entity->hostile                 ? GUI_RED
                                                     : GUI_CYAN);
}

static void draw_map(const hud_context *hud, rect cells, rect area, float scale) {
    const scene *scene = hud->scene;
    point corner = {area.x - cells.x * scale, area.y - cells.y * scale};
    renderer_draw_minimap(hud->frontend->renderer, cells, gui_to_pixels(hud->gui, area),
                          hud->gui->opacity);
    draw_view(hud, (point){cells.x, cells.y}, area, scale);
    for (int i = 0; i < scene_total(scene); i++) {
        const scene_entity *entity = scene_nth(scene, i);
        point at = point_add(corner, point_scale(entity->position, scale));
        if (entity->state.id != hud->subject && rect_contains(area, at))
            draw_blip(hud, at, entity);
    }
    const scene_entity *subject = scene_locate(scene, hud->subject);
    if (subject)
        gui_marker(hud->gui, "arrow", point_add(corner, point_scale(subject->position, scale)), 13,
                   subject->heading, GUI_WHITE);
}

rect minimap_draw(const hud_context *hud) {
    rect shown = cells_shown(hud);
    point cells = {shown.width, shown.height};
    float scale = fminf(WIDTH_MAX / cells.x, HEIGHT_MAX / cells.y);
    rect plate = {HUD_MARGIN, HUD_MARGIN, WIDTH_MAX + 2 * PADDING, cells.y * scale + 2 * PADDING};
    if (hud->gui->compact) {
        plate = hud_compact_layout(hud).minimap;
        if (plate.height == 0)
            return plate;
        scale = fminf((plate.width - 12) / cells.x, (plate.height - 12) / cells.y);
        plate = (rect){plate.x, plate.y, cells.x * scale + 12, cells.y * scale + 12};
    }
    gui_context gui = hud_yielding(hud, plate);
    hud_context faded = hud_with_gui(hud, &gui);
    gui_panel(&gui, "plate", plate, WHITE);
    draw_map(&faded, shown, rect_around(rect_centre(plate), cells.x * scale, cells.y * scale),
             scale);
    return plate;
}
