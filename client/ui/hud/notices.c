#include "client/ui/hud/notices.h"

#include "client/ui/frontend/control_names.h"

/* A notice stays for the first time, or only for the second if others are waiting. */
static const double usual_seconds = 4, hurried_seconds = 1.5;

static void remove_line(notices *self, int index) {
    self->count--;
    memmove(&self->lines[index], &self->lines[index + 1],
            (size_t)(self->count - index) * sizeof *self->lines);
}

/* A phone has less room. */
static int most_shown(const hud_context *hud) {
    return gui_is_phone(hud->gui) ? 1 : NOTICES_SHOWN;
}

void notices_update(notices *self, const hud_context *hud) {
    double now = hud->gui->time;
    for (const scene_entity *piece; (piece = notice_watch_next(&self->watch, hud->scene));) {
        if (self->count == NOTICES_MAX) /* The stalest of those that wait makes way. */
            remove_line(self, most_shown(hud));
        notice_line *line = &self->lines[self->count++];
        *line = (notice_line){.look = piece_shown_look(piece), .team = piece->state.team};
        long_text words =
            control_names_fill(hud->frontend, scene_name(hud->scene, piece->state.id));
        SDL_utf8strlcpy(line->text, words.text, sizeof line->text);
    }
    while (self->count > 0 && self->lines[0].shown_at > 0 &&
           now > self->lines[0].shown_at +
                     (self->count > most_shown(hud) ? hurried_seconds : usual_seconds))
        remove_line(self, 0);
    for (int i = 0; i < int_min(self->count, most_shown(hud)); i++)
        if (self->lines[i].shown_at == 0)
            self->lines[i].shown_at = now;
}

static colour tint_of(const hud_context *hud, const notice_line *line) {
    if (line->team != TEAM_NONE)
        return hud_team_colour(hud, line->team);
    return line->look == PIECE_LOOK_ALARM || line->look == PIECE_LOOK_OVERTIME ? GUI_GOLD
                                                                               : GUI_WHITE;
}

static float draw_line(const hud_context *hud, const notice_line *line, rect room) {
    bool is_great = line->look == PIECE_LOOK_SCORED || line->look == PIECE_LOOK_OVERTIME;
    colour tint = tint_of(hud, line);
    text_style style = bold(hud->gui->compact ? 14
                            : is_great        ? TEXT_LARGE
                                              : TEXT_BODY,
                            tint, ALIGN_CENTRE);
    room.height = style.size + 11;
    gui_context gui = gui_timed(hud->gui, line->shown_at, usual_seconds);
    point at = rect_centre(room);
    float width = fminf(gui_width(&gui, style, line->text), room.width - 56);
    gui.opacity *= fmaxf(hud_faded_over(hud, rect_around(at, width, room.height)).opacity, 0.55F);
    gui_ribbon(&gui, rect_around(at, fminf(1.5F * width + 120, room.width), room.height),
               colour_faded(GUI_NIGHT, 0.82F));
    gui_ribbon(&gui,
               rect_around((point){at.x, rect_bottom(room)},
                           (width + 80) * gui_ease(&gui, line->shown_at, 0.4), 1),
               tint);
    gui_text_within(&gui, at, style, width, line->text);
    at.x -= width / 2 + style.size;
    if (is_player_team(line->team))
        gui_marker(&gui, palette_team_shape(line->team), at, style.size + 1, 0, tint);
    else if (line->look == PIECE_LOOK_ALARM)
        gui_image(&gui, "icon", "hazard", at, style.size + 1, tint);
    return room.height + 4;
}

float notices_draw(const notices *self, const hud_context *hud, rect room) {
    float top = room.y;
    for (int i = 0; i < self->count && self->lines[i].shown_at > 0; i++)
        room.y += draw_line(hud, &self->lines[i], room);
    return room.y - top;
}
