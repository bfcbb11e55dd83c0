#include "client/ui/input/touch_controls.h"

static const float dead_zone = 0.2F;
static const float forgiveness = 8; /* A finger may miss a button by this much. */

static touch_control control_at(const touch_controls *self, point at) {
    touch_control found = TOUCH_COUNT;
    float least = forgiveness;
    for (touch_control each = TOUCH_WALK; each < TOUCH_COUNT; each++) {
        if (!touch_controls_shows(self, each))
            continue;
        float gap = rect_distance(touch_layout_area(self->size, each), at);
        if (each > TOUCH_AIM && gap < least) {
            found = each;
            least = gap;
        } else if (each <= TOUCH_AIM &&
                   rect_contains(touch_layout_stick_zone(self->size, each), at)) {
            found = each;
        }
    }
    return found;
}

static touch_control take(touch_controls *self, const finger *finger) {
    touch_control control = control_at(self, finger->at);
    if (control == TOUCH_COUNT || touch_controls_is_held(self, control))
        return TOUCH_COUNT;
    self->holds[control] = (touch_hold){finger, finger->at};
    self->used |= control == TOUCH_AIM;
    return control;
}

/* A stick trails a finger that runs well past its rim, so that turning back takes no longer. */
static void trail(touch_hold *hold) {
    float leash = 1.5F * STICK_TRAVEL, distance = point_distance(hold->finger->at, hold->origin);
    if (distance > leash)
        hold->origin = point_lerp(hold->finger->at, hold->origin, leash / distance);
}

touch_control touch_controls_handle(touch_controls *self, const finger *finger,
                                    finger_phase phase) {
    if (phase == FINGER_DOWN)
        return take(self, finger);
    touch_control control = TOUCH_WALK;
    while (control < TOUCH_COUNT && self->holds[control].finger != finger)
        control++;
    if (control < TOUCH_COUNT && phase != FINGER_MOVE)
        self->holds[control].finger = NULL;
    else if (control <= TOUCH_AIM)
        trail(&self->holds[control]);
    return control;
}

bool touch_controls_is_on(const touch_controls *self, touch_control control, const finger *finger) {
    return touch_controls_shows(self, control) &&
           rect_distance(touch_layout_area(self->size, control), finger->at) < 2 * forgiveness;
}

point touch_controls_tilt(const touch_controls *self, touch_control control) {
    const touch_hold *hold = &self->holds[control];
    if (!hold->finger || !touch_controls_shows(self, control))
        return (point){0};
    point moved = point_sub(hold->finger->at, hold->origin);
    float share = point_length(moved) / STICK_TRAVEL;
    if (share <= dead_zone)
        return (point){0};
    return point_scale(moved,
                       (fminf(share, 1) - dead_zone) / (1 - dead_zone) / point_length(moved));
}
