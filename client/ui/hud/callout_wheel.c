#include "client/ui/hud/callout_wheel.h"

#include "client/ui/hud/callout_marks.h"

enum { SLOTS = 8, HUB = 30, RADIUS = 94, BUTTON = 54, RIM = RADIUS + BUTTON / 2 + 24 };
static const double hold_seconds = 0.22;

/* They go clockwise from the top, and the first stands for whatever was aimed at. */
static const callout_kind slots[SLOTS] = {CALLOUT_PLACE, CALLOUT_HELLO, CALLOUT_YES, CALLOUT_THANKS,
                                          CALLOUT_HELP,  CALLOUT_GG,    CALLOUT_NO,  CALLOUT_LAUGH};

void callout_wheel_begin(callout_wheel *self, const frontend *frontend, callout aimed) {
    const gui_context *gui = &frontend->gui;
    bool on_mouse = devices_on_mouse(&frontend->devices);
    point at = on_mouse ? frontend_pointer(frontend) : rect_centre(gui_screen(gui));
    if (is_portrait(gui->size) && gui->compact)
        at.y = fmaxf(at.y, fminf(rect_bottom(gui->view) + RIM, gui->size.y - RIM - FINGER));
    *self = (callout_wheel){.began_at = gui->time,
                            .centre = {SDL_clamp(at.x, RIM, gui->size.x - RIM),
                                       SDL_clamp(at.y, RIM, gui->size.y - RIM)},
                            .aimed = aimed};
}

static int slot_towards(point way) {
    return ((int)lroundf(atan2f(way.x, -way.y) / TURN * SLOTS) + SLOTS) % SLOTS + 1;
}

bool callout_wheel_point(callout_wheel *self, point at) {
    point way = point_sub(at, self->centre);
    self->slot = point_length(way) > HUB ? slot_towards(way) : 0;
    return point_length(way) <= RIM;
}

/* A stick springs back before the button is let go, so it keeps its last choice. */
void callout_wheel_update(callout_wheel *self, const frontend *frontend) {
    const devices *devices = &frontend->devices;
    self->is_open |= self->is_held && frontend->gui.time > self->began_at + hold_seconds;
    if (!self->is_open || devices->on_touch)
        return;
    if (!devices->on_pad)
        callout_wheel_point(self, frontend_pointer(frontend));
    else if (point_length(devices->aim) > 0.5F)
        self->slot = slot_towards(devices->aim);
}

static callout callout_in(const callout_wheel *self, int slot) {
    return slot == 1 ? self->aimed : (callout){.kind = (int32_t)slots[slot - 1]};
}

bool callout_wheel_finish(callout_wheel *self, callout *chosen) {
    int slot = self->is_open ? self->slot : self->is_held;
    if (slot)
        *chosen = callout_in(self, slot);
    *self = (callout_wheel){0};
    return slot > 0;
}

void callout_wheel_draw(const callout_wheel *self, const hud_context *hud) {
    if (!self->is_open)
        return;
    float opened = gui_ease(hud->gui, self->began_at + (self->is_held ? hold_seconds : 0), 0.15);
    gui_context gui = gui_faded(hud->gui, opened);
    gui_round(&gui, "disc", self->centre, 2 * RIM, 0, colour_faded(GUI_NIGHT, 0.82F));
    gui_round(&gui, "rim", self->centre, 2 * HUB, 0, GUI_FAINT);
    gui_image(&gui, "glyph", "close", self->centre, 18, self->slot ? GUI_FAINT : GUI_WHITE);
    for (int slot = 1; slot <= SLOTS; slot++) {
        int32_t kind = callout_in(self, slot).kind;
        bool is_lit = slot == self->slot;
        float heading = TURN * ((float)(slot - 1) / SLOTS - 0.25F),
              size = BUTTON - (is_lit ? 0.0F : 8.0F);
        point at = point_add(self->centre, point_polar(heading, RADIUS * (0.8F + 0.2F * opened)));
        colour tint = callout_colour(kind);
        at.y -= 7;
        gui_round(&gui, "disc", at, size, 0, is_lit ? tint : colour_mix(GUI_NIGHT, tint, 0.14F));
        gui_round(&gui, "rim", at, size, 0, colour_faded(tint, is_lit ? 1 : 0.55F));
        gui_image(&gui, "callout", callout_names[kind], at, 0.62F * size,
                  is_lit ? GUI_NIGHT : tint);
        gui_text(&gui, (point){at.x, at.y + BUTTON / 2.0F + 6},
                 bold(12, is_lit ? tint : GUI_WHITE, ALIGN_CENTRE), "%s", callout_word(kind));
        if (is_lit)
            gui_marker(&gui, "arrow", point_add(self->centre, point_polar(heading, HUB + 8)), 16,
                       heading, tint);
    }
    if (hud->frontend->devices.on_touch && hud->scene->head.match.phase != PHASE_RESULTS)
        hud_tag(&gui, (point){self->centre.x, fminf(self->centre.y + RIM + 14, gui.size.y - 11)},
                GUI_NIGHT, "Or tap the map to ping it");
}
