#include "client/ui/hud/piece_labels.h"

#include "client/render/world/areas.h"
#include "client/ui/frontend/control_names.h"
#include "common/game/hazard.h"

enum { LABELS_MAX = 24, ROOM = 260 };
static const float warning_reach = 9; /* A hazard within these cells has a label. */

/* Returns whether it was in view. */
static bool draw_plate(const hud_context *hud, point cells, const char *label, colour tint) {
    long_text words = control_names_fill(hud->frontend, label);
    const char *text = words.text;
    point at = hud_to_screen(hud, cells);
    if (!*text || !rect_contains(gui_screen(hud->gui), at) || !hud_is_in_view(hud, at))
        return false;
    text_style style = bold(hud->gui->compact ? 12 : TEXT_SMALL, tint, ALIGN_CENTRE);
    rect plate =
        rect_around(at, fminf(gui_width(hud->gui, style, text), ROOM) + 14, style.size + 6);
    gui_context gui = hud_faded_over(hud, rect_grown(plate, -4));
    gui_panel(&gui, "fill", plate, colour_faded(GUI_NIGHT, 0.65F));
    gui_text_within(&gui, at, style, ROOM, text);
    return true;
}

/* One who is inside a hazard has a warning instead. */
static const scene_entity *nearest_hazard(const scene *scene, const scene_entity *focus) {
    const scene_entity *nearest = NULL;
    float least = warning_reach;
    for (int i = 0; i < scene->pieces.count; i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        float gap = rect_distance(area_of_piece(piece), focus->position);
        if (hazard_level_of(&piece->state, focus->state.team) != HAZARD_NONE && gap < least) {
            nearest = piece;
            least = gap;
        }
    }
    return least > 0 ? nearest : NULL;
}

/* The label goes just inside the edge that is nearest to the character. */
static void label_nearest_hazard(const hud_context *hud) {
    const scene_entity *focus = hud_focus(hud),
                       *hazard = focus ? nearest_hazard(hud->scene, focus) : NULL;
    if (!hazard)
        return;
    rect area = area_of_piece(hazard);
    point inset = {fminf(area.width / 2, 3), fminf(area.height / 2, 1.5F)};
    point at = {SDL_clamp(focus->position.x, area.x + inset.x, rect_right(area) - inset.x),
                SDL_clamp(focus->position.y, area.y + inset.y, rect_bottom(area) - inset.y)};
    draw_plate(hud, at, ui_text_hazard(hud->scene, hazard).text,
               piece_seconds_left(hazard) ? GUI_GOLD : GUI_RED);
}

static bool label_piece(const hud_context *hud, const scene_entity *piece) {

    const char *label = scene_name(hud->scene, piece->state.id);
    int left = piece_seconds_left(piece);
    long_text words = {""};
    if (piece->state.type == PIECE_ITEM && left > 0)
        SDL_snprintf(words.text, sizeof words.text,
                     piece_has_flag(piece, PIECE_IDLE) ? "Ready in %d" : "Returns in %d", left);
    else if (left > 0)
        SDL_snprintf(words.text, sizeof words.text, "%s  %d", label, left);
    else if (piece_has_flag(piece, PIECE_CONTESTED))
        SDL_snprintf(words.text, sizeof words.text, "%s%sContested", label, *label ? " · " : "");
    else if (piece->state.type != PIECE_ITEM && piece->state.type != PIECE_GOAL)
        SDL_strlcpy(words.text, label, sizeof words.text);
    bool has_dial =
        piece->state.type == PIECE_ZONE || (left > 0 && piece_has_flag(piece, PIECE_IDLE));
    return draw_plate(hud, point_below(piece->position, has_dial ? 1.95F : 1.2F), words.text,
                      hud_place_colour(hud, piece));
}

void piece_labels_draw(const hud_context *hud) {
    const scene *scene = hud->scene;
    label_nearest_hazard(hud);
    for (int i = 0, drawn = 0; i < scene->pieces.count && drawn < LABELS_MAX; i++)
        if (piece_is_in_world(&scene->pieces.items[i]) &&
            scene->pieces.items[i].state.type != PIECE_HAZARD)
            drawn += label_piece(hud, &scene->pieces.items[i]);
}
