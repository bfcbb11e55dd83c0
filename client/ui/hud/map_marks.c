#include "client/ui/hud/map_marks.h"

#include "client/render/world/areas.h"
#include "common/game/hazard.h"

enum { PIECES_MAX = 2 * FAR_PIECES_MAX, SHAPES_FROM = 7 };

static float beat(const hud_context *hud) {
    return hud->frontend->settings.flashes ? 0.5F + 0.5F * (float)sin(hud->gui->time * 6) : 0.5F;
}

static rect clipped(const map_frame *self, rect cells) {
    point from = map_frame_place(self, (point){cells.x, cells.y}),
          to = map_frame_place(self, (point){rect_right(cells), rect_bottom(cells)});
    from = (point){fmaxf(from.x, self->area.x), fmaxf(from.y, self->area.y)};
    to = (point){fminf(to.x, rect_right(self->area)), fminf(to.y, rect_bottom(self->area))};
    return to.x > from.x && to.y > from.y ? (rect){from.x, from.y, to.x - from.x, to.y - from.y}
                                          : (rect){0};
}

static colour hazard_colour(const hud_context *hud, const scene_entity *hazard) {
    if (piece_has_flag(hazard, PIECE_IDLE))
        return colour_faded(ALARM, piece_seconds_left(hazard) ? 0.3F + 0.25F * beat(hud) : 0);
    if (hazard->state.team != TEAM_NONE)
        return colour_faded(palette_piece(hud->scene, hazard->state.team), 0.45F);
    return piece_shown_look(hazard) == PIECE_LOOK_VACUUM ? (colour){0.3F, 0.03F, 0.36F, 0.72F}
                                                         : colour_faded(DANGER, 0.5F);
}

void map_marks_draw_hazards(const map_frame *self, const hud_context *hud) {
    for (int i = 0; i < int_min(hud->scene->pieces.count, PIECES_MAX); i++) {
        const scene_entity *piece = &hud->scene->pieces.items[i];
        if (piece->state.type == PIECE_HAZARD)
            gui_fill(hud->gui, clipped(self, area_of_piece(piece)), hazard_colour(hud, piece));
    }
}

void map_marks_draw_icon(const hud_context *hud, const scene_entity *piece, point at, float size,
                         colour tint) {
    const image *own = renderer_mode_sprite(hud->frontend->renderer, &piece->state);
    if (own)
        gui_sprite(hud->gui, own, at, size, 0, WHITE);
    else
        gui_image(hud->gui, "icon", piece_look_names[piece_shown_look(piece)], at, size, tint);
}

void map_marks_draw_objective(const hud_context *hud, const scene_entity *piece, point at,
                              float size) {
    gui_context gui = gui_faded(hud->gui, piece_has_flag(piece, PIECE_IDLE) ? 0.45F : 1);
    colour tint = hud_place_colour(hud, piece);
    bool is_moving =
        piece_has_flag(piece, PIECE_CONTESTED | PIECE_AWAY) || piece_progress(piece) > 0;
    if (is_moving)
        gui_marker(&gui, "disc", at, size * (1.3F + 0.3F * beat(hud)), 0,
                   piece_progress(piece) > 0 ? hud_team_colour(hud, piece->state.piece.rival)
                                             : GUI_WHITE);
    gui_marker(&gui, "disc", at, size * 1.12F, 0, colour_faded(GUI_NIGHT, 0.9F));
    /* A zone shows who holds it, which its sprite would not. */
    if (piece->state.type != PIECE_ZONE)
        map_marks_draw_icon(HUD_WITH(hud, &gui), piece, at, size, tint);
    else if (size < SHAPES_FROM)
        gui_marker(&gui, "disc", at, size * 0.9F, 0, piece->state.team ? tint : GUI_DIM);
    else if (is_player_team(piece->state.team))
        gui_marker(&gui, palette_team_shape(piece->state.team), at, size, 0, tint);
    else
        gui_image(&gui, "icon", "zone", at, size * 0.8F, tint);
}

/* Items go on top. */
void map_marks_draw_objectives(const map_frame *self, const hud_context *hud) {
    const scene *scene = hud->scene;
    int count = int_min(scene->pieces.count, PIECES_MAX), zones = 0;
    for (int i = 0; i < count; i++)
        zones += scene->pieces.items[i].state.type == PIECE_ZONE;
    float zone_size = fminf(
        self->mark, 0.4F * sqrtf(self->area.width * self->area.height / (float)int_max(zones, 1)));
    for (int i = 0; i < 2 * count; i++) {
        const scene_entity *piece = &scene->pieces.items[i % count];
        point at = map_frame_place(self, scene_piece_position(scene, piece));
        if (piece_kind_is_objective(piece->state.type) &&
            (piece->state.type == PIECE_ITEM) == (i >= count) && rect_contains(self->area, at))
            map_marks_draw_objective(hud, piece, at,
                                     piece->state.type == PIECE_ZONE ? zone_size : self->mark);
    }
}

void map_marks_draw_names(const map_frame *self, const hud_context *hud) {
    district each;
    const char *last = ""; /* The parts of a district follow each other, and share its name. */
    for (int cursor = 0, named = 0;
         named < PIECES_MAX && scene_next_district(hud->scene, &cursor, &each); named++) {
        float room = 2 * each.half_size.x * self->scale - 4;
        text_style style =
            bold(SDL_clamp(floorf(room / 6), 10, 15), colour_faded(GUI_WHITE, 0.9F), ALIGN_CENTRE);
        point at = map_frame_place(self, each.middle);
        at.y -= fminf(each.half_size.y * self->scale / 2, self->mark + 4);
        if (room > 4 * style.size && rect_contains(self->area, at) &&
            SDL_strcmp(each.name, last) != 0)
            gui_paragraph(hud->gui, at, style, room, each.name);
        last = each.name;
    }
}
