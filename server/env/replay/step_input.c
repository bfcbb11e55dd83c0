#include "server/env/replay/step_input.h"

void step_input_begin(step_input *self, const view *seen, const policy_targets *targets) {
    self->targets = *targets;
    self->pose = seen->own.pose;
    self->body = seen->own.body;
    self->rules = *seen->rules;
    self->gathered = (input){0};
    self->is_empty = true;
}

/* An action can neither walk to a cell nor chase any but the nearest opponent, so these become the
 * direction in which the character really went. */
static input as_steered(step_input *self, const player_in_frame *rows) {
    const replay_entity *character = rows->entity;
    input controls = rows->input->controls;
    controls.aim = angle_wrap(controls.aim + character->state.pose.heading);
    if (controls.order == ORDER_GOTO || controls.order == ORDER_ACTION)
        self->walks = controls.order == ORDER_GOTO || controls.target != self->targets.nearest;
    if (self->walks || controls.order != ORDER_ACTION)
        controls.order = ORDER_NONE;
    if (self->walks && character->intent.walking && vec2_is_zero(controls.move))
        controls.move = character->state.pose.velocity;
    return controls;
}

void step_input_add(step_input *self, const player_in_frame *rows) {
    input controls = as_steered(self, rows), *all = &self->gathered;
    bool is_first_press = controls.buttons & BUTTONS_TRIGGER && !(all->buttons & BUTTONS_TRIGGER);
    if (self->is_empty || is_first_press) {
        all->aim = controls.aim;
        all->range = controls.range;
    }
    all->buttons |= controls.buttons & (is_first_press ? BUTTONS_ALL : ~BUTTONS_TRIGGER);
    if (controls.order == ORDER_ACTION && vec2_is_zero(controls.move)) {
        input_copy_order(all, &controls);
        all->move = (vec2){0};
    } else if (all->order == ORDER_NONE && vec2_is_zero(all->move)) {
        all->move = controls.move;
    }
    self->is_empty = false;
}

orbyard_action step_input_action(const step_input *self, action_set set) {
    return action_encode(&self->gathered, &(action_context){set, &self->targets, &self->pose,
                                                            &self->body, &self->rules});
}
