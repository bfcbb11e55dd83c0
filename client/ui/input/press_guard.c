#include "client/ui/input/press_guard.h"

static const double quiet_seconds = 0.3;

bool press_guard_click(press_guard *self, double now) {
    bool is_meant = press_guard_has_shown(self, now) && now > self->pressed_at + quiet_seconds;
    self->pressed_at = now;
    return is_meant;
}

bool press_guard_tap(press_guard *self, const finger *finger, finger_phase phase, double now) {
    if (phase == FINGER_DOWN && press_guard_click(self, now))
        self->finger = finger;
    if (finger != self->finger || finger->down)
        return false;
    self->finger = NULL;
    return phase == FINGER_UP && !finger->dragged;
}
