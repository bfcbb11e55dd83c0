#include "client/ui/replay/projector.h"

#include "client/ui/replay/timeline.h"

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
    CONTROL_STEP_BACK, /* From here on they repeat. */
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

bool projector_open(projector *self, const projector_def *def, scene *scene, problem *why) {
    *self = (projector){playback_open(def->file.text, scene, why), def->speed > 0 ? def->speed : 1,
                        .wanted = def->start * TICK_HZ};
    if (self->reel)
        replay_survey(playback_get_status(self->reel)->source, self->slices, PROJECTOR_SLICES);
    return self->reel;
}

void projector_close(projector *self) {
    playback_close(self->reel);
    self->reel = NULL;
}

bool projector_has_ended(const projector *self) {
    const playback_status *state = playback_get_status(self->reel);
    return state->time >= state->last;
}

/* With any jump that is still to be made. */
static double time_of(const projector *self) {
    return self->wanted >= 0 ? self->wanted : playback_get_status(self->reel)->time;
}

static void jump(projector *self, double time) {
    self->wanted = fmax(fmin(time, playback_get_status(self->reel)->last), 0);
}

/* To a little before it. Going back passes over the one that has only just been shown. */
static void jump_to_kill(projector *self, int direction) {
    double length = (playback_get_status(self->reel)->last + 1.0) / PROJECTOR_SLICES;
    double now = time_of(self), margin = direction > 0 ? 1 : LEAD_IN_TICKS + TICK_HZ;
    for (int i = 0; i < PROJECTOR_SLICES; i++) {
        int slice = direction > 0 ? i : PROJECTOR_SLICES - 1 - i;
        double lead_in = slice * length - LEAD_IN_TICKS;
        if (self->slices[slice].kills && (lead_in - now) * direction > margin) {
            jump(self, lead_in);
            return;
        }
    }
}

static void toggle(projector *self) {
    bool again = self->wanted < 0 && projector_has_ended(self);
    self->paused = !self->paused && !again;
    if (again)
        jump(self, 0);
}

static void operate(projector *self, control asked) {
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

static bool click(projector *self, const shell *home) {
    timeline_layout parts = timeline_lay_out(&home->ink);
    point at = shell_pointer(home);
    self->dragging = rect_contains(parts.grip, at);
    if (rect_contains(parts.toggle, at))
        operate(self, CONTROL_PAUSE);
    else if (rect_contains(parts.slower, at))
        operate(self, CONTROL_SLOWER);
    else if (rect_contains(parts.faster, at))
        operate(self, CONTROL_FASTER);
    projector_point(self, home);
    return rect_contains(parts.whole, at);
}

bool projector_press(projector *self, const shell *home, key pressed, bool repeated) {
    if (pressed == KEY_MOUSE_LEFT)
        return click(self, home);
    if (bindings_match(&home->settings.keys[home->settings.controls], COMMAND_PAUSE, pressed) &&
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

void projector_release(projector *self, key released) {
    self->dragging &= released != KEY_MOUSE_LEFT;
}

void projector_point(projector *self, const shell *home) {
    if (self->dragging)
        jump(self, round(timeline_share_at(&home->ink, shell_pointer(home)) *
                         (double)playback_get_status(self->reel)->last));
}

void projector_update(projector *self, double now, bool held) {
    double elapsed = self->clock > 0 ? fmin(now - self->clock, longest_frame) : 0;
    double time = playback_get_status(self->reel)->time;
    if (self->wanted >= 0 && self->wanted != time)
        playback_seek(self->reel, self->wanted);
    else if (self->steps > 0)
        playback_advance(self->reel, floor(time) + self->steps - time);
    else if (self->paused || self->dragging || held)
        playback_advance(self->reel, 0);
    else
        playback_advance(self->reel, elapsed * self->speed * TICK_HZ);
    self->clock = now;
    self->wanted = -1;
    self->steps = 0;
}
