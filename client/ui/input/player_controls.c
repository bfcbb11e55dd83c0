#include "client/ui/input/player_controls.h"

#include "client/ui/input/targeting.h"

static const float pad_reach = 4;    /* A gamepad's pointer is this many cells ahead. */
static const float shortest_lob = 2; /* The lightest push of a stick lobs this many cells. */
_Static_assert(COMMAND_COUNT <= 64, "each command has a bit");
enum { WALK_BITS = 1 << COMMAND_UP | 1 << COMMAND_LEFT | 1 << COMMAND_DOWN | 1 << COMMAND_RIGHT };

player_controls player_controls_create(const scene *scene) {
    return (player_controls){.scene = scene, .aim = {1, 0}};
}

static const gun_def *next_gun(const player_controls *self) {
    const body *body = &self->scene->head.own.body;
    const chassis_def *chassis = chassis_defs[body->chassis];
    return body->weapon.charge ? &chassis->charged : &chassis->plain;
}

bool player_controls_lobs(const player_controls *self) {
    return body_is_armed(&self->scene->head.own.body) &&
           flight_motion((int32_t)next_gun(self)->kind) == MOTION_LOBBED;
}

/* Returns how far ahead a stick holds the pointer. */
static float stick_reach(const player_controls *self, float tilt) {
    if (!player_controls_lobs(self))
        return pad_reach;
    float longest = cells_of(gun_range(next_gun(self), SCENE_OWN_RULES(self->scene)));
    return lerp(fminf(shortest_lob, longest), longest, tilt > 0 ? tilt : 0.5F);
}

void player_controls_point(player_controls *self, const devices *devices, point mouse) {
    self->stick = devices->walk;
    self->on_pad = devices->on_pad;
    self->stick_muted &= point_length(devices->walk) > 0;
    if (!self->scene->own)
        return;
    point from = self->scene->own->position;
    point pad_aim = point_length(devices->aim) > 0 ? devices->aim : devices->walk;
    point towards = devices->on_pad ? pad_aim : point_sub(mouse, from);
    if (point_length(towards) > 0.01F)
        self->aim = point_scale(towards, 1 / point_length(towards));
    point ahead = point_scale(self->aim, stick_reach(self, point_length(devices->aim)));
    self->tilt = point_length(devices->aim);
    self->pointer = devices->on_pad ? point_add(from, ahead) : mouse;
}

static void resume_walk(player_controls *self) {
    self->held |= self->paused_walk;
    self->stick_muted &= !self->walk_is_paused;
    self->paused_walk = 0;
    self->walk_is_paused = false;
}

/* Steering cancels an order, so the walk that is held now stops counting until it is renewed. */
static void give_order(player_controls *self, input given) {
    input_copy_order(&self->once, &given);
    self->ordered_at = self->pointer;
    self->held &= ~(uint64_t)WALK_BITS;
    self->tapped &= ~(uint64_t)WALK_BITS;
    self->stick_muted = true;
    self->paused_walk = 0;
    self->armed = self->walk_is_paused = false;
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
    if (!body_may_act(&self->scene->head.own.body, (int32_t)chosen))
        return;
    self->armed = !self->armed || self->action != chosen;
    self->action = chosen;
    if (self->scene->head.own.cooldowns[chosen] > 0)
        refuse(self, REFUSAL_COOLDOWN);
}

/* Follow needs no aim while an ally close by needs it, because the aim is busy with the fight. The
 * mouse overrules that by pointing right at another ally, or at a carrier. */
static const scene_entity *ally_to_follow(const player_controls *self, action_id action) {
    const scene_entity *pointed = self->on_pad ? NULL : targeting_at(self->scene, self->pointer);
    bool is_overruled = pointed && (!pointed->hostile || pointed->state.status & STATUS_CARRYING);
    return action == ACTION_FOLLOW && !is_overruled ? targeting_ally_in_need(self->scene) : NULL;
}

const scene_entity *player_controls_default_target(const player_controls *self) {
    const scene_entity *ally = ally_to_follow(self, self->action);
    if (ally)
        return ally;
    const scene_entity *pointed = targeting_at(self->scene, self->pointer);
    return pointed ? pointed : targeting_nearest(self->scene, self->action != ACTION_FOLLOW);
}

const scene_entity *player_controls_cast_target(const player_controls *self, action_id action) {
    const scene_entity *ally = ally_to_follow(self, action);
    if (ally)
        return ally;
    return self->on_pad ? targeting_along(self->scene, self->aim, action)
                        : targeting_around(self->scene, self->pointer, action);
}

static void cast(player_controls *self, action_id chosen) {
    const scene_entity *target = player_controls_cast_target(self, chosen);
    self->action = chosen;
    if (self->scene->head.own.cooldowns[chosen] > 0) {
        refuse(self, REFUSAL_COOLDOWN);
        return;
    }
    if (!target) {
        refuse(self, REFUSAL_NO_TARGET);
        return;
    }
    uint64_t walk = (self->held & WALK_BITS) | self->paused_walk;
    act_on(self, target);
    self->paused_walk = walk;
    self->walk_is_paused = true;
    self->chase_has_begun = false;
    self->cast_from_afar = targeting_lands_at_once(self->scene, target, chosen);
    if (self->cast_from_afar)
        resume_walk(self);
}

void player_controls_watch_chase(player_controls *self) {
    const scene *scene = self->scene;
    const own_state *own = &scene->head.own;
    self->chase_has_begun |= own->target != 0;
    bool is_over = (self->chase_has_begun && !own->target) || own->body.status & STATUS_HELPLESS;
    for (int i = 0; i < scene->event_count; i++) {
        const event *event = &scene->events[i];
        bool has_landed = event->type == EVENT_ACTION && event->detail == (int32_t)self->action;
        is_over |= event->actor == own->standing.id && (has_landed || event->type == EVENT_REFUSED);
    }
    if (is_over)
        resume_walk(self);
}

static void choose_action(player_controls *self, action_id chosen, bool is_modern) {
    if (!body_may_act(&self->scene->head.own.body, (int32_t)chosen))
        return;
    if (is_modern && !(self->scene->own->state.status & STATUS_DEAD))
        cast(self, chosen);
    else if (!is_modern && self->armed && self->action == chosen)
        act_on(self, player_controls_default_target(self));
    else if (!is_modern)
        player_controls_arm(self, chosen);
}

void player_controls_on_key(void *context, const key_event *event) {
    player_controls *self = context;
    command command = event->command;
    uint64_t bit = UINT64_C(1) << command;
    if (event->edge == EDGE_UP) {
        self->held &= ~bit;
        self->paused_walk &= ~bit;
    }
    if (event->edge != EDGE_DOWN || !self->scene->own)
        return;
    bool is_modern = self->preset == PRESET_MODERN || key_is_pad(event->key);
    self->held |= bit;
    if (command == COMMAND_FIRE)
        self->trigger = is_modern ? BUTTON_AUTOFIRE : BUTTON_FIRE;
    else /* input_latch.c keeps quick presses of the trigger. */
        self->tapped |= bit;
    if (bit & WALK_BITS)
        resume_walk(self);

    if (command == COMMAND_GOTO)
        walk_to_pointer(self);
    else if (command == COMMAND_STOP)
        give_order(self, (input){.order = ORDER_STOP});
    else if (command == COMMAND_DASH)
        self->once.buttons |= BUTTON_DASH;
    else if (command >= COMMAND_FOLLOW && command <= COMMAND_DRAIN)
        choose_action(self, (action_id)(command - COMMAND_FOLLOW), is_modern);
}

static int32_t is_on(const player_controls *self, command command) {
    return (int32_t)((self->held | self->tapped) >> command & 1);
}

int32_t player_controls_range(const player_controls *self) {
    const scene_entity *own = self->scene->own;
    return own ? input_range((fixed)(point_distance(self->pointer, own->position) * FIXED_ONE)) : 0;
}

float player_controls_throw_reach(const player_controls *self) {
    float longest = cells_of(SCENE_OWN_RULES(self->scene)->throw_range);
    float aimed = !self->on_pad    ? point_distance(self->pointer, self->scene->own->position)
                  : self->tilt > 0 ? self->tilt * longest
                                   : longest;
    return fminf(fmaxf(aimed, shortest_lob), longest);
}

/* A stick's pointer stays close by, so a throw has a range of its own. */
static int32_t range_to_send(const player_controls *self) {
    const scene_entity *own = self->scene->own;
    bool throws =
        own && own->state.status & STATUS_CARRYING && self->on_pad && is_on(self, COMMAND_SWING);
    return throws ? input_range((fixed)(player_controls_throw_reach(self) * FIXED_ONE))
                  : player_controls_range(self);
}

input player_controls_take_input(player_controls *self) {
    input next = self->once;
    self->once = (input){0};
    next.aim = angle_of(point_to_vec2(point_scale(self->aim, 16)));
    next.buttons |= is_on(self, COMMAND_FIRE) * (int32_t)self->trigger |
                    is_on(self, COMMAND_CHARGE) * BUTTON_CHARGE |
                    is_on(self, COMMAND_SWING) * BUTTON_SWING;
    next.range = range_to_send(self);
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
