#include "client/ui/replay/timeline.h"

#include "client/ui/words.h"

timeline_layout timeline_lay_out(const pen *ink) {
    rect whole = {0, ink->size.y - TIMELINE_HEIGHT, ink->size.x, TIMELINE_HEIGHT};
    float middle = whole.y + 19, right = whole.width;
    rect track = {116, middle - 2, right - 116 - 190, 4};
    return (timeline_layout){.whole = whole,
                             .toggle = rect_around((point){32, middle}, 32, 28),
                             .slower = rect_around((point){right - 110, middle}, 26, 24),
                             .faster = rect_around((point){right - 29, middle}, 26, 24),
                             .track = track,
                             .grip = {track.x - 8, whole.y, track.width + 16, 34}};
}

float timeline_share_at(const pen *ink, point at) {
    rect track = timeline_lay_out(ink).track;
    return SDL_clamp((at.x - track.x) / track.width, 0, 1);
}

static point draw_button(const shell *home, rect area) {
    bool pointed_at = rect_contains(area, shell_pointer(home));
    pen_panel(&home->ink, "fill", area, colour_faded(INK_FAINT, pointed_at ? 0.9F : 0.45F));
    return rect_centre(area);
}

static void draw_toggle(const projector *show, const shell *home, rect area) {
    const pen *ink = &home->ink;
    point at = draw_button(home, area);
    if (show->paused || projector_has_ended(show)) {
        int columns = (int)(12 * ink->unit);
        for (int i = 0; i < columns; i++) {
            float height = 14 * (1 - (float)i / (float)columns);
            pen_fill(ink,
                     (rect){at.x - 5 + (float)i / ink->unit, at.y - height / 2, 1.5F / ink->unit,
                            height},
                     INK_GOLD);
        }
    } else {
        pen_fill(ink, (rect){at.x - 6, at.y - 7, 4, 14}, INK_WHITE);
        pen_fill(ink, (rect){at.x + 2, at.y - 7, 4, 14}, INK_WHITE);
    }
}

static void draw_marks(const projector *show, const pen *ink, rect track, float played) {
    for (int i = 0; i < PROJECTOR_SLICES; i++) {
        float share = ((float)i + 0.5F) / PROJECTOR_SLICES, x = track.x + share * track.width;
        float height = 5 + 2 * (float)int_min(show->slices[i].kills, 4);
        if (show->slices[i].kills)
            pen_fill(ink, (rect){x - 1, track.y - 2 - height, 2, height},
                     colour_faded(INK_RED, share <= played ? 1 : 0.7F));
        if (show->slices[i].chapters && i > 0)
            pen_fill(ink, (rect){x - 1, track.y - 1, 2, 11}, INK_GOLD);
    }
}

static void draw_pointed_time(const shell *home, rect grip, int32_t last) {
    const pen *ink = &home->ink;
    float share = timeline_share_at(ink, shell_pointer(home));
    rect track = timeline_lay_out(ink).track;
    point at = {track.x + share * track.width, grip.y - 16};
    pen_fill(ink, (rect){at.x - 0.5F, grip.y - 4, 1, 32}, INK_DIM);
    pen_panel(ink, "plate", rect_around(at, 62, 26), INK_WHITE);
    pen_text(ink, at, bold(TEXT_SMALL, INK_WHITE, ALIGN_CENTRE), "%s",
             words_clock((int)(share * (float)last) / TICK_HZ).text);
}

static void draw_track(const projector *show, const shell *home, const timeline_layout *parts) {
    const pen *ink = &home->ink;
    const playback_status *state = playback_get_status(show->reel);
    rect track = parts->track;
    float played = (float)(state->time / int_max(state->last, 1)), middle = rect_centre(track).y;
    pen_text(ink, (point){track.x - 14, middle}, bold(TEXT_BODY, INK_WHITE, ALIGN_RIGHT), "%s",
             words_clock((int)state->time / TICK_HZ).text);
    pen_text(ink, (point){track.x + track.width + 14, middle},
             plain(TEXT_SMALL, INK_DIM, ALIGN_LEFT), "%s", words_clock(state->last / TICK_HZ).text);
    pen_fill(ink, track, INK_FAINT);
    pen_fill(ink, (rect){track.x, track.y, track.width * played, track.height}, INK_CYAN);
    draw_marks(show, ink, track, played);
    if (show->dragging ||
        (rect_contains(parts->grip, shell_pointer(home)) && !home->devices.on_pad))
        draw_pointed_time(home, parts->grip, state->last);
    pen_fill(ink, rect_around((point){track.x + track.width * played, middle}, 5, 18), INK_WHITE);
}

static void draw_speed(const projector *show, const shell *home, const timeline_layout *parts) {
    const pen *ink = &home->ink;
    point slower = draw_button(home, parts->slower), faster = draw_button(home, parts->faster);
    pen_fill(ink, rect_around(slower, 10, 2), show->speed > SPEED_LEAST ? INK_WHITE : INK_FAINT);
    pen_fill(ink, rect_around(faster, 10, 2), show->speed < SPEED_MOST ? INK_WHITE : INK_FAINT);
    pen_fill(ink, rect_around(faster, 2, 10), show->speed < SPEED_MOST ? INK_WHITE : INK_FAINT);
    pen_text(ink, point_lerp(slower, faster, 0.5F),
             bold(TEXT_SMALL, show->speed == 1 ? INK_WHITE : INK_GOLD, ALIGN_CENTRE), "%.3g×",
             show->speed);
}

static void draw_hint(const pen *ink, point *at, key first, key second, const char *text) {
    at->x += pen_text(ink, *at, bold(12, INK_WHITE, ALIGN_LEFT), "%s", key_label(first)) + 7;
    if (second != KEY_NONE)
        at->x += pen_text(ink, *at, bold(12, INK_WHITE, ALIGN_LEFT), "%s", key_label(second)) + 7;
    at->x += pen_text(ink, *at, plain(12, INK_DIM, ALIGN_LEFT), "%s", text) + 22;
}

static void draw_hints(const shell *home, point at) {
    const pen *ink = &home->ink;
    if (home->devices.on_pad) {
        draw_hint(ink, &at, KEY_PAD_A, KEY_NONE, "Pause");
        draw_hint(ink, &at, KEY_PAD_X, KEY_PAD_Y, "Speed");
        draw_hint(ink, &at, KEY_PAD_LEFT_BUMPER, KEY_PAD_RIGHT_BUMPER, "5 seconds");
        return;
    }
    draw_hint(ink, &at, SDL_SCANCODE_SPACE, KEY_NONE, "Pause");
    draw_hint(ink, &at, SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD, "Step");
    draw_hint(ink, &at, SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_RIGHTBRACKET, "Speed");
    draw_hint(ink, &at, SDL_SCANCODE_J, SDL_SCANCODE_L, "5 seconds");
    draw_hint(ink, &at, SDL_SCANCODE_PAGEUP, SDL_SCANCODE_PAGEDOWN, "Kills");
}

void timeline_draw(const projector *show, const shell *home) {
    const pen *ink = &home->ink;
    const playback_status *state = playback_get_status(show->reel);
    timeline_layout parts = timeline_lay_out(ink);
    pen_fill(ink, parts.whole, colour_faded(INK_NIGHT, 0.94F));
    pen_fill(ink, (rect){0, parts.whole.y, parts.whole.width, 1}, INK_FAINT);
    draw_toggle(show, home, parts.toggle);
    draw_track(show, home, &parts);
    draw_speed(show, home, &parts);
    point foot = {parts.track.x, ink->size.y - 13};
    draw_hints(home, foot);
    pen_text(ink, (point){16, foot.y}, bold(12, INK_CYAN, ALIGN_LEFT), "REPLAY");
    const char *flaw = *state->damage.text                          ? "Damaged: a part was skipped"
                       : !replay_summarize(state->source)->complete ? "Incomplete recording"
                                                                    : "";
    pen_text(ink, (point){ink->size.x - 16, foot.y}, bold(12, INK_GOLD, ALIGN_RIGHT), "%s", flaw);
}
