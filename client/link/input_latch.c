#include "client/link/input_latch.h"

#include "common/game/module.h"

/* Each tick is shown one press or release of the trigger, so a click within a tick still fires.
 * `next` has the trigger's latest state, and an odd number of changes still to show means that this
 * tick sees the opposite. Past the limit, a press and its release are dropped together. */
enum { TRIGGER_CHANGES_MAX = 3 };

/* A negative coordinate cannot be sent, so it becomes the largest one, which is as unreachable. */
static int32_t sendable(int32_t coordinate) {
    return coordinate >= 0 && coordinate < MAP_SIZE_MAX ? coordinate : MAP_SIZE_MAX - 1;
}

void input_latch_set(input_latch *self, const input *controls) {
    input *next = &self->next;
    self->trigger_changes += (next->buttons ^ controls->buttons) & BUTTON_FIRE ? 1 : 0;
    if (self->trigger_changes > TRIGGER_CHANGES_MAX)
        self->trigger_changes -= 2;
    self->tapped |= controls->buttons & ~next->buttons & (BUTTON_AUTOFIRE | BUTTON_SWING);
    next->buttons = (controls->buttons & BUTTONS_ALL) | (next->buttons & BUTTON_DASH);
    next->move = (vec2){int_clamp(controls->move.x, -MOVE_FULL, MOVE_FULL),
                        int_clamp(controls->move.y, -MOVE_FULL, MOVE_FULL)};
    next->aim = angle_wrap(controls->aim);
    next->range = int_clamp(controls->range, 0, RANGE_MAX);
    next->chassis = int_clamp(controls->chassis, 0, CHASSIS_COUNT);
    next->module = int_clamp(controls->module, 0, MODULE_COUNT);
    if (controls->order == ORDER_NONE)
        return;
    next->order = int_clamp(controls->order, 0, ORDER_COUNT - 1);
    next->goal = (cell){sendable(controls->goal.x), sendable(controls->goal.y)};
    next->action = int_clamp(controls->action, 0, ACTION_COUNT - 1);
    next->target = int_clamp(controls->target, 0, ID_MAX);
}

input input_latch_take(input_latch *self) {
    input taken = self->next;
    self->next = input_held(&taken);
    taken.buttons |= self->tapped;
    self->tapped = 0;
    count_down(&self->trigger_changes);
    if (self->trigger_changes % 2)
        taken.buttons ^= BUTTON_FIRE;
    if (taken.order == ORDER_GOTO || taken.order == ORDER_ACTION)
        taken.move = (vec2){0}; /* A move would cancel the order. */
    return taken;
}
