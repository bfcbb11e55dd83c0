#include "client/ui/hud/minimap.h"

#include "client/ui/hud/callout_marks.h"
#include "client/ui/hud/map_marks.h"

enum { WIDTH_MAX = HUD_CORNER_WIDTH - 16, HEIGHT_MAX = 116, PADDING = 8, CROWD = 80, CAPTION = 14 };

static bool knows_of_far_places(const scene *scene) {
    for (int i = 0; i < scene->pieces.count; i++)
        if (piece_is_in_world(&scene->pieces.items[i]) &&
            !piece_has_flag(&scene->pieces.items[i], PIECE_NEARBY))
            return true;
    return false;
}

static point camera_middle(const hud_context *hud) {
    return renderer_to_cells(hud->frontend->renderer,
                             point_scale(canvas_size(hud->gui->canvas), 0.5F));
}

/* A spectator gets all of any map. A player who knows only of what is nearby gets that part of a
 * large one. */
static rect cells_shown(const hud_context *hud) {
    const tilemap *map = &hud->scene->terrain->map;
    if (!hud->scene->own || knows_of_far_places(hud->scene))
        return (rect){0, 0, (float)map->width, (float)map->height};
    point middle = camera_middle(hud);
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

static void draw_blip(const hud_context *hud, point at, float size, const scene_entity *entity) {
    bool is_crowded = scene_total(hud->scene) > CROWD;
    const entity_state *state = &entity->state;
    if (state->status & STATUS_DOWNED && hud->scene->own && !entity->hostile)
        gui_image(hud->gui, "icon", "health", at, 10, GUI_GREEN);
    else if (state->kind == KIND_PICKUP)
        gui_fill(hud->gui, rect_around(at, 3, 3), ui_text_pickup_colour(state->type));
    else if (entity_state_is_boss(state))
        gui_image(hud->gui, "icon", "enemy", at, 15, GUI_RED);
    else if (state->kind == KIND_ENEMY)
        gui_marker(hud->gui, "disc", at, 4, 0, GUI_RED);
    else if (state->kind != KIND_CHARACTER || state->status & STATUS_DEAD)
        return;
    else if (team_is_squad(state->team) && hud->scene->own && !entity->hostile)
        gui_marker(hud->gui, "team_c", at, 8, 0, GUI_CYAN);
    else if (is_crowded)
        gui_fill(hud->gui, rect_around(at, 1.5F, 1.5F), hud_colour(hud, state->id, state->team));
    else if (mode_has_rival_teams(hud->scene->mode))
        gui_marker(hud->gui, palette_team_shape(state->team), at, size, 0,
                   hud_colour(hud, state->id, state->team));
    else if (!hud->scene->own)
        gui_marker(hud->gui, "disc", at, 6, 0, hud_colour(hud, state->id, state->team));
    else
        gui_marker(hud->gui, "disc", at, 5, 0,
                   !mode_has_score(hud->scene->mode) ? GUI_DIM
                   : entity->hostile                 ? GUI_RED
                                                     : GUI_CYAN);
}

/* Robots are drawn smaller where there are objectives for them to hide. */
static void draw_contents(const hud_context *hud, const map_frame *plan) {
    const scene *scene = hud->scene;
    const scene_entity *focus = hud_focus(hud);
    float size = knows_of_far_places(scene) ? 0.55F * plan->mark : 10;
    map_marks_draw_hazards(plan, hud);
    draw_view(
        hud,
        point_scale(point_sub((point){plan->area.x, plan->area.y}, plan->corner), 1 / plan->scale),
        plan->area, plan->scale);
    for (int i = 0; i < scene_total(scene); i++) {
        const scene_entity *entity = scene_nth(scene, i);
        point at = map_frame_place(plan, entity->position);
        bool is_clutter = entity->state.kind == KIND_PICKUP && plan->scale < 0.6F;
        if (entity != focus && !is_clutter && rect_contains(plan->area, at))
            draw_blip(hud, at, size, entity);
    }
    map_marks_draw_objectives(plan, hud);
    callout_marks_draw_on_map(hud, plan);
    if (focus)
        gui_marker(hud->gui, "arrow", map_frame_place(plan, focus->position), plan->mark + 2,
                   focus->heading, GUI_WHITE);
}

/* It names the district that the camera is over. */
static void draw_caption(const hud_context *hud, rect plate, const char *name) {
    point at = {rect_centre(plate).x, rect_bottom(plate) - CAPTION / 2.0F - 5};
    gui_text_within(hud->gui, at, bold(12, GUI_WHITE, ALIGN_CENTRE), plate.width - 60, name);
    if (hud->scene->own && !hud->frontend->devices.on_pad)
        gui_text_within(hud->gui, (point){plate.x + 10, at.y}, bold(11, GUI_DIM, ALIGN_LEFT), 20,
                        frontend_key_label(hud->frontend, COMMAND_WHOLE_MAP));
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
    rect area = rect_around(rect_centre(plate), cells.x * scale, cells.y * scale);
    bool has_caption =
        !hud->gui->compact && scene_next_district(hud->scene, &(int){0}, &(district){0});
    plate.height += has_caption ? CAPTION : 0;
    gui_context gui = hud_faded_over(hud, plate);
    const hud_context *faded = HUD_WITH(hud, &gui);
    gui_panel(&gui, "plate", plate, WHITE);
    renderer_draw_minimap(hud->frontend->renderer, shown, gui_to_pixels(&gui, area), gui.opacity);
    draw_contents(faded, &(map_frame){area,
                                      {area.x - shown.x * scale, area.y - shown.y * scale},
                                      scale,
                                      gui.compact ? 9 : 11});
    if (has_caption)
        draw_caption(faded, plate, scene_district_at(hud->scene, camera_middle(hud)));
    return plate;
}

void minimap_draw_large(const hud_context *hud) {
    const tilemap *map = &hud->scene->terrain->map;
    const gui_context gui = *hud->gui;
    point room = gui.compact ? (point){gui.size.x - 24, gui.size.y - 24}
                             : (point){gui.size.x - 2 * (HUD_CORNER_WIDTH + 3 * HUD_MARGIN),
                                       gui.size.y - 3 * HUD_FOOT};
    float scale = fminf(room.x / (float)map->width, room.y / (float)map->height);
    rect area = rect_around(rect_centre(gui_screen(&gui)), (float)map->width * scale,
                            (float)map->height * scale);
    map_frame plan = {area, {area.x, area.y}, scale, gui.compact ? 13 : 18};
    gui_panel(&gui, "plate", rect_grown(area, PADDING), WHITE);
    renderer_draw_plan(hud->frontend->renderer, gui_to_pixels(&gui, area), gui.opacity);
    draw_contents(hud, &plan);
    map_marks_draw_names(&plan, hud);
}
