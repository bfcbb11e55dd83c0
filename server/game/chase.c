#include "server/game/chase.h"

#include "common/game/sweep.h"
#include "common/game/visibility.h"
#include "server/game/actions.h"
#include "server/game/character.h"
#include "server/game/timed_effects.h"

enum { WINDUP_REACH = 3 * FIXED_ONE };

/* Anyone can be followed, even when dead. A boss is too large to lay hands on. */
static bool is_valid_target(const entity *actor, action_id which, const entity *target) {
    if (!target || target == actor || entity_is(target, STATUS_OUT) ||
        (target->kind != KIND_CHARACTER && target->kind != KIND_ENEMY))
        return false;
    return !actions[which]->apply ||
           (entity_is_alive(target) && entity_opposes(actor, target) && !entity_is_boss(target));
}

/* In a fight, naming an id must not be a way to find someone. */
static bool is_known(const world *world, const entity *actor, const entity *target) {
    if (entity_is(target, STATUS_HIDDEN) && entity_opposes(actor, target))
        return false;
    if (world->mode->peaceful ||
        ((team_is_squad(actor->team) || entity_is(target, STATUS_DOWNED)) &&
         !entity_opposes(actor, target)))
        return true;
    viewpoint viewpoint = viewpoint_of_player(&world->rules, actor->pose.position);
    return viewpoint_sees(&viewpoint, target->pose.position);
}

static bool is_reachable(const world *world, const entity *actor, const entity *target) {
    return route_is_possible(&actor->route, world->terrain, cell_at(actor->pose.position),
                             cell_at(target->pose.position));
}

static bool is_in_reach(const world *world, const entity *actor, action_id which,
                        const entity *target) {
    vec2 from = actor->pose.position, to = target->pose.position;
    fixed reach = action_timing_of(which, CHARACTER_RULES(world, actor)).reach;
    return route_cells_touch(world_map(world), cell_at(from), cell_at(to)) ||
           (vec2_within(from, to, reach) && sweep_in_sight(world_map(world), from, to));
}

void chase_order(world *world, entity *actor, action_id which, entity_id target_id) {
    entity *target = world_find(world, target_id);
    if (entity_is(actor, STATUS_CHASING) && actor->target == target_id &&
        actor->character.action == (int32_t)which)
        return;
    if (!is_valid_target(actor, which, target) || !is_known(world, actor, target)) {
        character_report_refusal(world, actor, target_id, REFUSAL_NO_TARGET);
    } else if (actor->character.cooldowns[which] > 0) {
        character_report_refusal(world, actor, target_id, REFUSAL_COOLDOWN);
    } else if (!is_in_reach(world, actor, which, target) && !is_reachable(world, actor, target)) {
        character_report_refusal(world, actor, target_id, REFUSAL_NO_ROUTE);
    } else {
        body_halt(&actor->body);
        actor->body.status |= STATUS_CHASING;
        actor->character.action = (int32_t)which;
        actor->target = target_id;
        if (!actions[which]->apply && !action_is_allowed(world, which, actor, target))
            character_stop_chase(actor);
    }
}

static void land(world *world, entity *actor, entity *target) {
    character_stop_chase(actor);
    action_perform(world, (action_id)actor->character.action, actor, target);
}

static void wind_up(world *world, entity *actor, entity *target) {
    if (entity_is(target, STATUS_DASHING) ||
        !vec2_within(actor->pose.position, target->pose.position, WINDUP_REACH))
        character_abort_chase(world, actor, REFUSAL_COUNTERED);
    else if (count_down(&actor->character.windup_ticks))
        land(world, actor, target);
}

/* The cooldown starts here, so a kill that is countered is spent. */
static void reach(world *world, entity *actor, entity *target) {
    character *self = &actor->character;
    const rules *rules = CHARACTER_RULES(world, actor);
    action_timing timing = action_timing_of((action_id)self->action, rules);
    character_drop_shield(actor);
    self->cooldowns[self->action] =
        chassis_cooldown(actor->body.chassis, (action_id)self->action, rules);
    self->windup_ticks = timing.windup;
    if (timing.windup > 0)
        actor->body.status |= STATUS_WINDING_UP;
    else
        land(world, actor, target);
}

static bool can_land(action_id which, const entity *target) {
    return actions[which]->apply && !entity_is(target, STATUS_DASHING | STATUS_SHIELDED) &&
           (!actions[which]->immobilizes || effects_can_immobilize(target));
}

/* A chase sends the actor its goal, which would give away an opponent who is out of view. */
void chase_step(world *world, entity *actor) {
    if (!entity_is(actor, STATUS_CHASING)) {
        actor->target = 0;
        return;
    }
    action_id which = (action_id)actor->character.action;
    entity *target = world_find(world, actor->target);
    if (entity_is(actor, STATUS_HELPLESS) || !body_may_act(&actor->body, (int32_t)which)) {
        character_stop_chase(actor);
    } else if (!is_valid_target(actor, which, target) ||
               (entity_opposes(actor, target) && !is_known(world, actor, target))) {
        character_abort_chase(world, actor, REFUSAL_NO_TARGET);
    } else if (!entity_is(actor, STATUS_WINDING_UP) && can_land(which, target) &&
               is_in_reach(world, actor, which, target)) {
        reach(world, actor, target);
    } else if (!route_pursue(&actor->body.route, &actor->route, world->terrain,
                             actor->pose.position, cell_at(target->pose.position))) {
        character_abort_chase(world, actor, REFUSAL_NO_ROUTE);
    } else if (entity_is(actor, STATUS_WINDING_UP)) {
        wind_up(world, actor, target);
    }
}
