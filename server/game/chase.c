#include "server/game/chase.h"

#include "server/game/actions.h"
#include "server/game/character.h"
#include "server/game/effects.h"

enum { WINDUP_REACH = 3 * FIXED_ONE };

static void report_refusal(world *world, const entity *actor, entity_id target, refusal reason) {
    world_emit(world, (event){.type = EVENT_REFUSED,
                              .position = actor->pose.position,
                              .actor = actor->id,
                              .subject = target,
                              .detail = (int32_t)reason});
}

static void stop(entity *actor) {
    body_halt(&actor->body);
    actor->target = 0;
}

void chase_refuse(world *world, entity *actor, refusal reason) {
    report_refusal(world, actor, actor->target, reason);
    stop(actor);
}

/* Anyone can be followed, even when dead. The boss is too large to lay hands on. */
static bool is_valid_actee(const entity *actor, action_id which, const entity *actee) {
    if (!actee || actee == actor || (actee->kind != KIND_CHARACTER && actee->kind != KIND_ENEMY))
        return false;
    return !actions[which]->apply ||
           (entity_is_alive(actee) && entity_opposes(actor, actee) && !entity_is_boss(actee));
}

/* In a fight, naming an id must not be a way to find someone. */
static bool is_known(const world *world, const entity *actor, const entity *actee) {
    return world->mode->peaceful ||
           box_contains(rules_view_area(&world->rules, actor->pose.position), actee->pose.position);
}

static bool is_reachable(const world *world, const entity *actor, const entity *actee) {
    return regions_connected(&world->terrain->regions, cell_at(actor->pose.position),
                             cell_at(actee->pose.position));
}

void chase_order(world *world, entity *actor, action_id which, entity_id target) {
    const entity *actee = world_find(world, target);
    if (entity_is(actor, STATUS_CHASING) && actor->target == target &&
        actor->character.action == (int32_t)which)
        return;
    if (!is_valid_actee(actor, which, actee) || !is_known(world, actor, actee)) {
        report_refusal(world, actor, target, REFUSAL_NO_TARGET);
    } else if (actor->character.cooldowns[which] > 0) {
        report_refusal(world, actor, target, REFUSAL_COOLDOWN);
    } else if (!is_reachable(world, actor, actee)) {
        report_refusal(world, actor, target, REFUSAL_NO_ROUTE);
    } else {
        body_halt(&actor->body);
        actor->body.status |= STATUS_CHASING;
        actor->character.action = (int32_t)which;
        actor->target = target;
    }
}

static void land(world *world, entity *actor, entity *actee) {
    stop(actor);
    action_perform(world, (action_id)actor->character.action, actor, actee);
}

static void wind_up(world *world, entity *actor, entity *actee) {
    if (entity_is(actee, STATUS_DASHING) ||
        !vec2_within(actor->pose.position, actee->pose.position, WINDUP_REACH))
        chase_refuse(world, actor, REFUSAL_COUNTERED);
    else if (count_down(&actor->character.windup_ticks))
        land(world, actor, actee);
}

/* The cooldown starts here, so a kill that is countered is spent. */
static void reach(world *world, entity *actor, entity *actee) {
    character *self = &actor->character;
    action_timing timing = action_timing_of((action_id)self->action, &world->rules);
    character_drop_shield(actor);
    self->cooldowns[self->action] = timing.cooldown;
    self->windup_ticks = timing.windup;
    if (timing.windup > 0)
        actor->body.status |= STATUS_WINDING_UP;
    else
        land(world, actor, actee);
}

static bool can_land(action_id which, const entity *actee) {
    return actions[which]->apply && !entity_is(actee, STATUS_DASHING | STATUS_SHIELDED) &&
           (!actions[which]->seizes || effects_can_seize(actee));
}

/* A chase sends the actor its goal, which would give away an opponent who is out of view. */
void chase_step(world *world, entity *actor) {
    if (!entity_is(actor, STATUS_CHASING)) {
        actor->target = 0;
        return;
    }
    action_id which = (action_id)actor->character.action;
    entity *actee = world_find(world, actor->target);
    if (entity_is(actor, STATUS_HELPLESS)) {
        stop(actor);
    } else if (!is_valid_actee(actor, which, actee) ||
               (entity_opposes(actor, actee) && !is_known(world, actor, actee))) {
        chase_refuse(world, actor, REFUSAL_NO_TARGET);
    } else if (!route_pursue(&actor->body.route, &actor->route, world->terrain,
                             actor->pose.position, cell_at(actee->pose.position))) {
        chase_refuse(world, actor, REFUSAL_NO_ROUTE);
    } else if (entity_is(actor, STATUS_WINDING_UP)) {
        wind_up(world, actor, actee);
    } else if (can_land(which, actee) &&
               route_cells_touch(world_map(world), cell_at(actor->pose.position),
                                 cell_at(actee->pose.position))) {
        reach(world, actor, actee);
    }
}
