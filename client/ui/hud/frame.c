#include "client/ui/hud/frame.h"

point hud_place(const hud_frame *hud, point cells) {
    return point_scale(stage_to_screen(hud->home->world, cells), 1 / hud->ink->unit);
}

float hud_cell_size(const hud_frame *hud) {
    return stage_cell_size(hud->home->world) / hud->ink->unit;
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

hud_person hud_person_of(const hud_frame *hud, entity_id id) {
    hud_person person = {.team = team_of(hud->scene, id)};
    bool side_unknown = mode_has_rival_teams(hud->scene->mode) && person.team == TEAM_NONE;
    person.paint = side_unknown ? INK_WHITE : hud_paint(hud, id, person.team);
    SDL_strlcpy(person.name, hud_name(hud, id), sizeof person.name);
    return person;
}

const char *hud_name(const hud_frame *hud, entity_id id) {
    const char *name = scene_name(hud->scene, id);
    return *name ? name : "Someone";
}

colour hud_paint(const hud_frame *hud, entity_id id, int32_t side) {
    return colour_mix(stage_paint(hud->scene, id, side), INK_WHITE, 0.25F);
}

colour hud_health_colour(float share) {
    return share > 0.6F ? INK_GREEN : share > 0.3F ? INK_GOLD : INK_RED;
}

void hud_slot(const pen *ink, rect slot, colour rim) {
    pen_panel(ink, "fill", slot, colour_faded(INK_NIGHT, 0.8F));
    pen_panel(ink, "frame", slot, rim);
}

void hud_slot_key(const hud_frame *hud, rect slot, command command) {
    pen_key(hud->ink, (point){slot.x + slot.width / 2, slot.y + slot.height + 8}, ALIGN_CENTRE,
            shell_key_label(hud->home, command));
}

float hud_hint(const hud_frame *hud, point at, command command, const char *text) {
    return pen_hint(hud->ink, at, shell_key_label(hud->home, command), text);
}
