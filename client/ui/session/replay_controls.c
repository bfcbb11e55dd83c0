#include "client/ui/session/replay_controls.h"

#include "client/ui/gui/ui_text.h"

enum { SKIP_TICKS = 5 * TICK_HZ, LEAD_IN_TICKS = 2 * TICK_HZ };
static const double longest_frame = 0.25;

typedef enum control {
    CONTROL_PAUSE,
    CONTROL_SLOWER,
    CONTROL_FASTER,
    CONTROL_START,
    CONTROL_END,
    CONTROL_LAST_KILL,
    CONTROL_NEXT_KILL,
    CONTROL_STEP_BACK, /* The controls from here on repeat while their key is held. */
    CONTROL_STEP,
    CONTROL_SKIP_BACK,
    CONTROL_SKIP,
    CONTROL_COUNT
} control;

static const key control_keys[CONTROL_COUNT][2] = {
    [CONTROL_PAUSE] = {SDL_SCANCODE_SPACE, KEY_PAD_A},
    [CONTROL_SLOWER] = {SDL_SCANCODE_LEFTBRACKET, KEY_PAD_X},
    [CONTROL_FASTER] = {SDL_SCANCODE_RIGHTBRACKET, KEY_PAD_Y},
    [CONTROL_START] = {SDL_SCANCODE_HOME},
    [CONTROL_END] = {SDL_SCANCODE_END},
    [CONTROL_LAST_KILL] = {SDL_SCANCODE_PAGEUP},
    [CONTROL_NEXT_KILL] = {SDL_SCANCODE_PAGEDOWN},
    [CONTROL_STEP_BACK] = {SDL_SCANCODE_COMMA},
    [CONTROL_STEP] = {SDL_SCANCODE_PERIOD},
    [CONTROL_SKIP_BACK] = {SDL_SCANCODE_J, KEY_PAD_LEFT_BUMPER},
    [CONTROL_SKIP] = {SDL_SCANCODE_L, KEY_PAD_RIGHT_BUMPER},
};

bool replay_controls_open(replay_controls *self, const playback_def *def, scene *scene,
                          problem *why) {
    *self = (replay_controls){playback_open(def->file.text, scene, why),
                              def->speed > 0 ? def->speed : 1, .wanted = def->start * TICK_HZ};
    if (self->playback)
        replay_timeline(playback_get_status(self->playback)->source, self->slices, TIMELINE_SLICES);
    return self->playback;
}

void replay_controls_close(replay_controls *self) {
    playback_close(self->playback);
    self->playback = NULL;
}

bool replay_controls_has_ended(const replay_controls *self) {
    const playback_status *status = playback_get_status(self->playback);
    return status->time >= status->last;
}

/* Returns the time, counting any jump that is still to be made. */
static double time_of(const replay_controls *self) {
    return self->wanted >= 0 ? self->wanted : playback_get_status(self->playback)->time;
}

static void jump(replay_controls *self, double time) {
    self->wanted = fmax(fmin(time, playback_get_status(self->playback)->last), 0);
}

/* Jumps to a little before the next or the previous kill or capture. Going back passes over one
 * that has only just been shown. */
static void jump_to_kill(replay_controls *self, int direction) {
    double length = (playback_get_status(self->playback)->last + 1.0) / TIMELINE_SLICES;
    double now = time_of(self), margin = direction > 0 ? 1 : LEAD_IN_TICKS + TICK_HZ;
    for (int i = 0; i < TIMELINE_SLICES; i++) {
        int slice = direction > 0 ? i : TIMELINE_SLICES - 1 - i;
        double lead_in = slice * length - LEAD_IN_TICKS;
        if ((self->slices[slice].kills || self->slices[slice].captures) &&
            (lead_in - now) * direction > margin) {
            jump(self, lead_in);
            return;
        }
    }
}

static void toggle(replay_controls *self) {
    bool again = self->wanted < 0 && replay_controls_has_ended(self);
    self->paused = !self->paused && !again;
    if (again)
        jump(self, 0);
}

static void operate(replay_controls *self, control asked) {
    self->paused |= asked == CONTROL_STEP || asked == CONTROL_STEP_BACK;
    switch (asked) {
    case CONTROL_PAUSE: toggle(self); break;
    case CONTROL_SLOWER: self->speed = fmax(self->speed / 2, SPEED_LEAST); break;
    case CONTROL_FASTER: self->speed = fmin(self->speed * 2, SPEED_MOST); break;
    case CONTROL_START: jump(self, 0); break;
    case CONTROL_END: jump(self, INFINITY); break;
    case CONTROL_LAST_KILL: jump_to_kill(self, -1); break;
    case CONTROL_NEXT_KILL: jump_to_kill(self, 1); break;
    case CONTROL_STEP_BACK: jump(self, ceil(time_of(self)) - 1); break;
    case CONTROL_STEP: self->steps++; break;
    case CONTROL_SKIP_BACK: jump(self, time_of(self) - SKIP_TICKS); break;
    case CONTROL_SKIP: jump(self, time_of(self) + SKIP_TICKS); break;
    case CONTROL_COUNT: break;
    }
}

typedef struct timeline_layout {
    rect whole, toggle, slower, faster;
    rect track, grip; /* `track` is the line, and `grip` the room round it that takes a click. */
} timeline_layout;

static timeline_layout timeline_lay_out(const gui_context *gui) {
    rect whole = {0, gui->size.y - TIMELINE_HEIGHT, gui->size.x, TIMELINE_HEIGHT};
    float middle = whole.y + 19, right = whole.width;
    if (gui->compact) {
        rect line = {68, whole.y + 22, right - 68 - 150, 4};
        middle = rect_centre(whole).y;
        return (timeline_layout){.whole = whole,
                                 .toggle = rect_around((point){28, middle}, FINGER, FINGER),
                                 .slower =
                                     rect_around((point){right - 112, middle}, FINGER, FINGER),
                                 .faster = rect_around((point){right - 28, middle}, FINGER, FINGER),
                                 .track = line,
                                 .grip = {line.x - 14, whole.y, line.width + 28, whole.height}};
    }
    rect track = {116, middle - 2, right - 116 - 190, 4};
    return (timeline_layout){.whole = whole,
                             .toggle = rect_around((point){32, middle}, 32, 28),
                             .slower = rect_around((point){right - 110, middle}, 26, 24),
                             .faster = rect_around((point){right - 29, middle}, 26, 24),
                             .track = track,
                             .grip = {track.x - 8, whole.y, track.width + 16, 34}};
}

/* Returns how far along the replay a point is, from 0 to 1. */
static float timeline_share_at(const gui_context *gui, point at) {
    rect track = timeline_lay_out(gui).track;
    return SDL_clamp((at.x - track.x) / track.width, 0, 1);
}

static void scrub(replay_controls *self, const gui_context *gui, point at) {
    if (self->dragging)
        jump(self,
             round(timeline_share_at(gui, at) * (double)playback_get_status(self->playback)->last));
}

static bool click(replay_controls *self, const frontend *frontend, point at) {
    timeline_layout parts = timeline_lay_out(&frontend->gui);
    self->dragging = rect_contains(parts.grip, at);
    if (rect_contains(parts.toggle, at))
        operate(self, CONTROL_PAUSE);
    else if (rect_contains(parts.slower, at))
        operate(self, CONTROL_SLOWER);
    else if (rect_contains(parts.faster, at))
        operate(self, CONTROL_FASTER);
    scrub(self, &frontend->gui, at);
    return rect_contains(parts.whole, at);
}

bool replay_controls_touch(replay_controls *self, const frontend *frontend, const finger *finger,
                           finger_phase phase) {
    timeline_layout parts = timeline_lay_out(&frontend->gui);
    if (rect_contains(parts.grip, finger->start)) {
        self->dragging = phase != FINGER_CANCEL;
        scrub(self, &frontend->gui, finger->at);
        self->dragging = finger->down;
    } else if (phase == FINGER_UP && !finger->dragged) {
        click(self, frontend, finger->start);
    }
    return rect_contains(parts.whole, finger->start);
}

bool replay_controls_press(replay_controls *self, const frontend *frontend, key pressed,
                           bool repeated) {
    if (pressed == KEY_MOUSE_LEFT)
        return click(self, frontend, frontend_pointer(frontend));
    if (bindings_match(frontend_keys(frontend), COMMAND_PAUSE, pressed) &&
        pressed != commands[COMMAND_PAUSE].pad)
        pressed = control_keys[CONTROL_PAUSE][0];
    for (control each = 0; each < CONTROL_COUNT; each++) {
        if (pressed != control_keys[each][0] && pressed != control_keys[each][1])
            continue;
        if (!repeated || each >= CONTROL_STEP_BACK)
            operate(self, each);
        return true;
    }
    return false;
}

void replay_controls_release(replay_controls *self, key released) {
    self->dragging &= released != KEY_MOUSE_LEFT;
}

void replay_controls_point(replay_controls *self, const frontend *frontend) {
    scrub(self, &frontend->gui, frontend_pointer(frontend));
}

void replay_controls_update(replay_controls *self, double now, bool held) {
    double elapsed = self->clock > 0 ? fmin(now - self->clock, longest_frame) : 0;
    double time = playback_get_status(self->playback)->time;
    if (self->wanted >= 0 && self->wanted != time)
        playback_seek(self->playback, self->wanted);
    else if (self->steps > 0)
        playback_advance(self->playback, floor(time) + self->steps - time);
    else if (self->paused || self->dragging || held)
        playback_advance(self->playback, 0);
    else
        playback_advance(self->playback, elapsed * self->speed * TICK_HZ);
    self->clock = now;
    self->wanted = -1;
    self->steps = 0;
}

static point draw_button(const frontend *frontend, rect area) {
    bool pointed_at =
        !frontend->devices.on_touch && rect_contains(area, frontend_pointer(frontend));
    gui_panel(&frontend->gui, "fill", area, colour_faded(GUI_FAINT, pointed_at ? 0.9F : 0.45F));
    return rect_centre(area);
}

static void draw_toggle(const replay_controls *self, const frontend *frontend, rect area) {
    const gui_context *gui = &frontend->gui;
    point at = draw_button(frontend, area);
    if (self->paused || replay_controls_has_ended(self)) {
        int columns = (int)(12 * gui->unit);
        for (int i = 0; i < columns; i++) {
            float height = 14 * (1 - (float)i / (float)columns);
            gui_fill(gui,
                     (rect){at.x - 5 + (float)i / gui->unit, at.y - height / 2, 1.5F / gui->unit,
                            height},
                     GUI_GOLD);
        }
    } else {
        gui_fill(gui, (rect){at.x - 6, at.y - 7, 4, 14}, GUI_WHITE);
        gui_fill(gui, (rect){at.x + 2, at.y - 7, 4, 14}, GUI_WHITE);
    }
}

static void draw_marks(const replay_controls *self, const gui_context *gui, rect track,
                       float played) {
    for (int i = 0; i < TIMELINE_SLICES; i++) {
        float share = ((float)i + 0.5F) / TIMELINE_SLICES, x = track.x + share * track.width;
        float height = 5 + 2 * (float)int_min(self->slices[i].kills, 4);
        if (self->slices[i].kills)
            gui_fill(gui, (rect){x - 1, track.y - 2 - height, 2, height},
                     colour_faded(GUI_RED, share <= played ? 1 : 0.7F));
        if (self->slices[i].captures)
            gui_marker(gui, "team_b", (point){x, track.y + 9}, 11, 0, GUI_GREEN);
        if (self->slices[i].chapters && i > 0)
            gui_fill(gui, (rect){x - 1, track.y - 1, 2, 11}, GUI_GOLD);
    }
}

static void draw_pointed_time(const frontend *frontend, rect grip, int32_t last) {
    const gui_context *gui = &frontend->gui;
    float share = timeline_share_at(gui, frontend_pointer(frontend));
    rect track = timeline_lay_out(gui).track;
    point at = {track.x + share * track.width, grip.y - 16};
    gui_fill(gui, (rect){at.x - 0.5F, grip.y - 4, 1, 32}, GUI_DIM);
    gui_panel(gui, "plate", rect_around(at, 62, 26), GUI_WHITE);
    gui_text(gui, at, bold(TEXT_SMALL, GUI_WHITE, ALIGN_CENTRE), "%s",
             ui_text_clock((int)(share * (float)last) / TICK_HZ).text);
}

static void draw_track(const replay_controls *self, const frontend *frontend,
                       const timeline_layout *parts) {
    const gui_context *gui = &frontend->gui;
    const playback_status *status = playback_get_status(self->playback);
    rect track = parts->track;
    float played = (float)(status->time / int_max(status->last, 1)), middle = rect_centre(track).y;
    short_text now = ui_text_clock((int)status->time / TICK_HZ),
               end = ui_text_clock(status->last / TICK_HZ);
    if (gui->compact) {
        gui_text(gui, (point){track.x, middle + 20}, bold(13, GUI_WHITE, ALIGN_LEFT), "%s",
                 now.text);
        gui_text(gui, (point){rect_right(track), middle + 20}, plain(13, GUI_DIM, ALIGN_RIGHT),
                 "%s", end.text);
    } else {
        gui_text(gui, (point){track.x - 14, middle}, bold(TEXT_BODY, GUI_WHITE, ALIGN_RIGHT), "%s",
                 now.text);
        gui_text(gui, (point){rect_right(track) + 14, middle},
                 plain(TEXT_SMALL, GUI_DIM, ALIGN_LEFT), "%s", end.text);
    }
    gui_fill(gui, track, GUI_FAINT);
    gui_fill(gui, (rect){track.x, track.y, track.width * played, track.height}, GUI_CYAN);
    draw_marks(self, gui, track, played);
    if (gui->compact)
        gui_round(gui, "disc", (point){track.x + track.width * played, middle},
                  self->dragging ? 26 : 18, 0, GUI_WHITE);
    else if (self->dragging ||
             (rect_contains(parts->grip, frontend_pointer(frontend)) && !frontend->devices.on_pad))
        draw_pointed_time(frontend, parts->grip, status->last);
    gui_fill(gui, rect_around((point){track.x + track.width * played, middle}, 5, 18), GUI_WHITE);
}

static void draw_speed(const replay_controls *self, const frontend *frontend,
                       const timeline_layout *parts) {
    const gui_context *gui = &frontend->gui;
    point slower = draw_button(frontend, parts->slower),
          faster = draw_button(frontend, parts->faster);
    gui_fill(gui, rect_around(slower, 10, 2), self->speed > SPEED_LEAST ? GUI_WHITE : GUI_FAINT);
    gui_fill(gui, rect_around(faster, 10, 2), self->speed < SPEED_MOST ? GUI_WHITE : GUI_FAINT);
    gui_fill(gui, rect_around(faster, 2, 10), self->speed < SPEED_MOST ? GUI_WHITE : GUI_FAINT);
    gui_text(gui, point_lerp(slower, faster, 0.5F),
             bold(TEXT_SMALL, self->speed == 1 ? GUI_WHITE : GUI_GOLD, ALIGN_CENTRE), "%.3g×",
             self->speed);
}

static void draw_hint(const gui_context *gui, point *at, key first, key second, const char *text) {
    at->x += gui_text(gui, *at, bold(12, GUI_WHITE, ALIGN_LEFT), "%s", key_label(first)) + 7;
    if (second != KEY_NONE)
        at->x += gui_text(gui, *at, bold(12, GUI_WHITE, ALIGN_LEFT), "%s", key_label(second)) + 7;
    at->x += gui_text(gui, *at, plain(12, GUI_DIM, ALIGN_LEFT), "%s", text) + 22;
}

static void draw_hints(const frontend *frontend, point at) {
    const gui_context *gui = &frontend->gui;
    if (frontend->devices.on_pad) {
        draw_hint(gui, &at, KEY_PAD_A, KEY_NONE, "Pause");
        draw_hint(gui, &at, KEY_PAD_X, KEY_PAD_Y, "Speed");
        draw_hint(gui, &at, KEY_PAD_LEFT_BUMPER, KEY_PAD_RIGHT_BUMPER, "5 seconds");
        return;
    }
    draw_hint(gui, &at, SDL_SCANCODE_SPACE, KEY_NONE, "Pause");
    draw_hint(gui, &at, SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD, "Step");
    draw_hint(gui, &at, SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_RIGHTBRACKET, "Speed");
    draw_hint(gui, &at, SDL_SCANCODE_J, SDL_SCANCODE_L, "5 seconds");
    draw_hint(gui, &at, SDL_SCANCODE_PAGEUP, SDL_SCANCODE_PAGEDOWN, "Kills and captures");
}

void replay_controls_draw(const replay_controls *self, const frontend *frontend) {
    const gui_context *gui = &frontend->gui;
    const playback_status *status = playback_get_status(self->playback);
    timeline_layout parts = timeline_lay_out(gui);
    gui_fill(gui, parts.whole, colour_faded(GUI_NIGHT, 0.94F));
    gui_fill(gui, (rect){0, parts.whole.y, parts.whole.width, 1}, GUI_FAINT);
    draw_toggle(self, frontend, parts.toggle);
    draw_track(self, frontend, &parts);
    draw_speed(self, frontend, &parts);
    point foot = {parts.track.x, gui->size.y - 13};
    const char *flaw = *status->damage.text                          ? "Damaged: a part was skipped"
                       : !replay_summarize(status->source)->complete ? "Incomplete recording"
                                                                     : "";
    if (gui->compact) {
        gui_text_within(gui, (point){rect_centre(parts.track).x, foot.y},
                        bold(12, GUI_GOLD, ALIGN_CENTRE), parts.track.width - 84, flaw);
        return;
    }
    draw_hints(frontend, foot);
    gui_text(gui, (point){16, foot.y}, bold(12, GUI_CYAN, ALIGN_LEFT), "REPLAY");
    gui_text(gui, (point){gui->size.x - 16, foot.y}, bold(12, GUI_GOLD, ALIGN_RIGHT), "%s", flaw);
}
