#include "client/ui/input/player_controls.h"

#include "client/ui/input/targeting.h"

static const float pad_reach = 4; /* A gamepad's pointer is this many cells ahead. */
enum { WALK_BITS = 1 << COMMAND_UP | 1 << COMMAND_LEFT | 1 << COMMAND_DOWN | 1 << COMMAND_RIGHT };

player_controls player_controls_create(const scene *scene) {
    return (player_controls){.scene = scene, .aim = {1, 0}};
}

void player_controls_point(player_controls *self, const devices *devices, point mouse) {
    self->stick = devices->walk;
    self->stick_muted &= point_length(devices->walk) > 0;
    if (!self->scene->own)
        return;
    point from = self->scene->own->position;
    point pad_aim = point_length(devices->aim) > 0 ? devices->aim : devices->walk;
    point towards = devices->on_pad ? pad_aim : point_sub(mouse, from);
    if (point_length(towards) > 0.01F)
        self->aim = point_scale(towards, 1 / point_length(towards));
    self->pointer = devices->on_pad ? point_add(from, point_scale(self->aim, pad_reach)) : mouse;
}

/* Steering cancels an order, so the walk that is held now stops counting until it is renewed. */
static void give_order(player_controls *self, input given) {
    input_copy_order(&self->once, &given);
    self->ordered_at = self->pointer;
    self->held &= ~(uint32_t)WALK_BITS;
    self->tapped &= ~(uint32_t)WALK_BITS;
    self->stick_muted = true;
    self->armed = false;
}

static void refuse(player_controls *self, refusal reason) {
    self->ordered_at = self->pointer;
    self->refused = true;
    self->refusal = reason;
    self->armed = false;
}

static void walk_to_pointer(player_controls *self) {
    const terrain *terrain = self->scene->terrain;
    cell goal = cell_at(point_to_vec2(self->pointer));
    if (regions_connected(&terrain->regions, cell_at(self->scene->head.own.pose.position), goal))
        give_order(self, (input){.order = ORDER_GOTO, .goal = goal});
    else
        refuse(self, REFUSAL_NO_ROUTE);
}

static void act_on(player_controls *self, const scene_entity *target) {
    if (target)
        give_order(self, (input){.order = ORDER_ACTION,
                                 .action = (int32_t)self->action,
                                 .target = target->state.id});
    else
        refuse(self, REFUSAL_NO_TARGET);
}

void player_controls_pick(player_controls *self) {
    act_on(self, targeting_at(self->scene, self->pointer));
}

void player_controls_arm(player_controls *self, action_id chosen) {
    self->armed = !self->armed || self->action != chosen;
    self->action = chosen;
    if (self->scene->head.own.cooldowns[chosen] > 0)
        refuse(self, REFUSAL_COOLDOWN);
}

const scene_entity *player_controls_default_target(const player_controls *self) {
    const scene_entity *pointed = targeting_at(self->scene, self->pointer);
    return pointed ? pointed : targeting_nearest(self->scene, self->action != ACTION_FOLLOW);
}

static void choose_action(player_controls *self, action_id chosen, bool on_pad) {
    if (!self->armed || self->action != chosen)
        player_controls_arm(self, chosen);
    else if (!on_pad)
        act_on(self, player_controls_default_target(self));
    if (self->armed && on_pad)
        act_on(self, targeting_along(self->scene, self->aim, chosen != ACTION_FOLLOW));
}

void player_controls_on_key(void *context, const key_event *event) {
    player_controls *self = context;
    command command = event->command;
    if (event->edge == EDGE_UP)
        self->held &= ~(1U << command);
    if (event->edge != EDGE_DOWN || !self->scene->own)
        return;
    self->held |= 1U << command;
    if (command != COMMAND_FIRE) /* input_latch.c keeps quick presses of the trigger. */
        self->tapped |= 1U << command;

    if (command == COMMAND_GOTO)
        walk_to_pointer(self);
    else if (command == COMMAND_STOP)
        give_order(self, (input){.order = ORDER_STOP});
    else if (command == COMMAND_DASH)
        self->once.buttons |= BUTTON_DASH;
    else if (command >= COMMAND_FOLLOW && command <= COMMAND_DRAIN)
        choose_action(self, (action_id)(command - COMMAND_FOLLOW), key_is_pad(event->key));
}

static int32_t is_on(const player_controls *self, command command) {
    return (int32_t)((self->held | self->tapped) >> command & 1);
}

input player_controls_take_input(player_controls *self) {
    input next = self->once;
    self->once = (input){0};
    next.aim = angle_of(point_to_vec2(point_scale(self->aim, 16)));
    next.buttons |=
        is_on(self, COMMAND_FIRE) * BUTTON_FIRE | is_on(self, COMMAND_SWING) * BUTTON_SWING;
    next.move = (vec2){(is_on(self, COMMAND_RIGHT) - is_on(self, COMMAND_LEFT)) * MOVE_FULL,
                       (is_on(self, COMMAND_DOWN) - is_on(self, COMMAND_UP)) * MOVE_FULL};
    if (vec2_is_zero(next.move) && !self->stick_muted)
        next.move = (vec2){(int32_t)lroundf(self->stick.x * MOVE_FULL),
                           (int32_t)lroundf(self->stick.y * MOVE_FULL)};
    return next;
}

void player_controls_ticked(player_controls *self) {
    self->tapped = 0;
}
