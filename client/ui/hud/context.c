#include "client/ui/hud/context.h"

#include "client/ui/gui/ui_text.h"

point hud_to_screen(const hud_context *hud, point cells) {
    point in_view =
        point_scale(renderer_to_screen(hud->frontend->renderer, cells), 1 / hud->gui->unit);
    return point_add(in_view, (point){hud->gui->view.x, hud->gui->view.y});
}

float hud_cell_size(const hud_context *hud) {
    return renderer_cell_size(hud->frontend->renderer) / hud->gui->unit;
}

static hud_character describe(const scene *scene, entity_id id) {
    const scene_entity *seen = scene_locate(scene, id);
    if (seen)
        return (hud_character){.team = seen->state.team,
                               .has_chassis = seen->state.kind == KIND_CHARACTER,
                               .chassis = seen->state.chassis};
    for (const standing *row = scene->head.standings; row < scene->head.standings + STANDINGS_MAX;
         row++)
        if (id && row->id == id)
            return (hud_character){.team = row->team, .has_chassis = true, .chassis = row->chassis};
    return (hud_character){.team = TEAM_NONE};
}

hud_character hud_character_of(const hud_context *hud, entity_id id) {
    return hud_character_in(hud, id, TEAM_NONE);
}

hud_character hud_character_in(const hud_context *hud, entity_id id, int32_t team) {
    hud_character person = describe(hud->scene, id);
    person.team = person.team == TEAM_NONE ? team : person.team;
    bool has_sides =
        mode_has_rival_teams(hud->scene->mode) || team_is_squad(hud->scene->head.standings[0].team);
    bool side_unknown = has_sides && person.team == TEAM_NONE;
    person.has_shape = mode_has_rival_teams(hud->scene->mode) && is_player_team(person.team);
    person.paint = side_unknown ? GUI_WHITE : hud_colour(hud, id, person.team);
    SDL_strlcpy(person.name, hud_name(hud, id), sizeof person.name);
    return person;
}

const char *hud_name(const hud_context *hud, entity_id id) {
    return ui_text_player_name(hud->scene, id);
}

colour hud_colour(const hud_context *hud, entity_id id, int32_t team) {
    return colour_mix(palette_character(hud->scene, id, team), GUI_WHITE, 0.25F);
}

colour hud_team_colour(const hud_context *hud, int32_t team) {
    return colour_mix(palette_piece(hud->scene, team), GUI_WHITE, 0.2F);
}

colour hud_place_colour(const hud_context *hud, const scene_entity *place) {
    return colour_mix(palette_place(hud->scene, place), GUI_WHITE, 0.2F);
}

/* Returns about how many cells its picture reaches from its middle, or 0 if it need not be seen. */
static float extent_of(const entity_state *state) {
    if (state->kind == KIND_ENEMY)
        return enemy_type_is_boss(state->type) ? 2.3F : 0.5F;
    return state->kind == KIND_CHARACTER && !(state->status & STATUS_DEAD) ? 0.6F : 0;
}

/* The fade goes by distance alone, so it is as smooth as the motion and needs no state. */
static gui_context fade_for(const hud_context *hud, rect area, const scene_entity entities[],
                            int count) {
    static const float least_opacity = 0.25F, fade_cells = 0.7F, least_cell_size = 10;
    float side = hud_cell_size(hud), clear = fade_cells;
    if (side < least_cell_size)
        return *hud->gui;
    point origin = hud_to_screen(hud, (point){0});
    for (int i = 0; i < count; i++) {
        const scene_entity *entity = &entities[i];
        point at = point_add(origin, point_scale(entity->position, side));
        if (extent_of(&entity->state) > 0 && hud_is_in_view(hud, at))
            clear = fminf(clear, rect_distance(area, at) / side - extent_of(&entity->state) +
                                     fade_cells / 2);
    }
    return gui_faded(hud->gui, lerp(least_opacity, 1, fmaxf(clear, 0) / fade_cells));
}

gui_context hud_faded_over(const hud_context *hud, rect area) {
    return fade_for(hud, area, hud->scene->entities.items, hud->scene->entities.count);
}

gui_context hud_faded_for(const hud_context *hud, rect area, entity_id id) {
    const scene_entity *entity = scene_find(hud->scene, id);
    return fade_for(hud, area, entity, entity ? 1 : 0);
}

static rect draw_notice(const hud_context *hud, float least_opacity, rect room, const char *title,
                        colour tint, const char *detail) {
    if (hud->gui->opacity <= 0)
        return (rect){0};
    gui_context gui = hud_faded_over(hud, gui_notice_area(hud->gui, room, detail));
    gui.opacity = fmaxf(gui.opacity, least_opacity * hud->gui->opacity);
    return gui_notice(&gui, room, title, tint, detail);
}

rect hud_notice(const hud_context *hud, rect room, const char *title, colour tint,
                const char *detail) {
    return draw_notice(hud, 0, room, title, tint, detail);
}

rect hud_urgent_notice(const hud_context *hud, rect room, const char *title, colour tint,
                       const char *detail) {
    return draw_notice(hud, 0.75F, room, title, tint, detail);
}

colour hud_health_colour(float share) {
    return share > 0.6F ? GUI_GREEN : share > 0.3F ? GUI_GOLD : GUI_RED;
}

void hud_slot(const gui_context *gui, rect slot, colour rim) {
    gui_panel(gui, "fill", slot, colour_faded(GUI_NIGHT, 0.8F));
    gui_panel(gui, "frame", slot, rim);
}

void hud_slot_key(const hud_context *hud, rect slot, command command) {
    gui_key(hud->gui, (point){slot.x + slot.width / 2, slot.y + slot.height + 8}, ALIGN_CENTRE,
            frontend_key_label(hud->frontend, command));
}

float hud_hint(const hud_context *hud, point at, command command, const char *text) {
    return gui_hint(hud->gui, at, frontend_key_label(hud->frontend, command), text);
}
