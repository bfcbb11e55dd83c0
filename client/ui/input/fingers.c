#include "client/ui/input/fingers.h"

static const float tap_slop = 10;

bool fingers_is_event(const SDL_Event *event) {
    if (event->type != SDL_FINGERDOWN && event->type != SDL_FINGERMOTION &&
        event->type != SDL_FINGERUP)
        return false;
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event->tfinger.touchId);
    return type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static finger *find(fingers *self, const SDL_TouchFingerEvent *event) {
    for (finger *each = self->all; each < self->all + FINGERS_MAX; each++)
        if (each->down && each->screen == event->touchId && each->id == event->fingerId)
            return each;
    return NULL;
}

static void end(fingers *self, finger *finger, finger_phase phase) {
    finger->down = false;
    self->on_finger(self->context, finger, phase);
}

static void begin(fingers *self, const SDL_TouchFingerEvent *event, point at) {
    for (finger *each = self->all; each < self->all + FINGERS_MAX; each++) {
        if (!each->down) {
            *each = (finger){true, event->touchId, event->fingerId, at, at, at, false};
            self->on_finger(self->context, each, FINGER_DOWN);
            return;
        }
    }
}

void fingers_handle(fingers *self, const SDL_TouchFingerEvent *event) {
    point at = {event->x * self->size.x, event->y * self->size.y};
    finger *finger = find(self, event);
    if (event->type == SDL_FINGERDOWN) {
        if (finger) /* Its lifting was never reported. */
            end(self, finger, FINGER_CANCEL);
        begin(self, event, at);
    } else if (finger) {
        finger->before = finger->at;
        finger->at = at;
        finger->dragged |= point_distance(at, finger->start) > tap_slop;
        if (event->type == SDL_FINGERUP)
            end(self, finger, FINGER_UP);
        else
            self->on_finger(self->context, finger, FINGER_MOVE);
    }
}

void fingers_cancel(fingers *self) {
    for (finger *each = self->all; each < self->all + FINGERS_MAX; each++)
        if (each->down)
            end(self, each, FINGER_CANCEL);
}

int fingers_count(const fingers *self) {
    int count = 0;
    for (int i = 0; i < FINGERS_MAX; i++)
        count += self->all[i].down;
    return count;
}

const finger *fingers_other(const fingers *self, const finger *one) {
    for (const finger *each = self->all; each < self->all + FINGERS_MAX; each++)
        if (each->down && each != one)
            return each;
    return NULL;
}
