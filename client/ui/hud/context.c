#include "client/ui/hud/context.h"

#include "client/ui/ui_text.h"

point hud_to_screen(const hud_context *hud, point cells) {
    point in_view =
        point_scale(renderer_to_screen(hud->frontend->renderer, cells), 1 / hud->gui->unit);
    return point_add(in_view, (point){hud->gui->view.x, hud->gui->view.y});
}

float hud_cell_size(const hud_context *hud) {
    return renderer_cell_size(hud->frontend->renderer) / hud->gui->unit;
}

static int32_t team_of(const scene *scene, entity_id id) {
    const scene_entity *seen = scene_locate(scene, id);
    if (seen)
        return seen->state.team;
    for (int i = 0; i < STANDINGS_MAX; i++)
        if (scene->head.standings[i].id == id)
            return scene->head.standings[i].team;
    return TEAM_NONE;
}

hud_character hud_character_of(const hud_context *hud, entity_id id) {
    hud_character person = {.team = team_of(hud->scene, id)};
    bool side_unknown = mode_has_rival_teams(hud->scene->mode) && person.team == TEAM_NONE;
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
