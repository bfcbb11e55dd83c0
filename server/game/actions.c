#include "server/game/actions.h"

#include "server/game/combat.h"
#include "server/game/timed_effects.h"
#include "server/game/wounds.h"

static const action follow_action = {.apply = NULL};

static void stun(world *world, entity *actor, entity *target) {
    effects_immobilize(target, CHARACTER_RULES(world, actor)->stun_time, &world->rules);
    target->body.status |= STATUS_STUNNED;
}
static const action stun_action = {.apply = stun, .immobilizes = true};

static void slow(world *world, entity *actor, entity *target) {
    (void)world, (void)actor;
    target->body.status |= STATUS_SLOWED;
}
static const action slow_action = {.apply = slow};

static void kill_target(world *world, entity *actor, entity *target) {
    const rules *rules = CHARACTER_RULES(world, actor);
    damage_info hit = combat_damage(actor, target, CAUSE_KILL, rules->kill_damage);
    if (combat_hurt(world, target, &hit) > 0 && !entity_is_alive(target))
        combat_mend(world, actor, actor->id, rules->kill_salvage);
}
static const action kill_action = {.apply = kill_target};

static void drain(world *world, entity *actor, entity *target) {
    damage_info hit =
        combat_damage(actor, target, CAUSE_DRAIN, CHARACTER_RULES(world, actor)->drain_amount);
    int32_t taken = combat_hurt(world, target, &hit);
    int32_t most = entity_whole_health(actor, &world->rules) * 3 / 2;
    if (entity_is_alive(actor) && actor->health < most)
        actor->health = int_min(actor->health + taken, most);
}
static const action drain_action = {.apply = drain};

#define ROW(number, name, ...) &name##_action,
const action *const actions[ACTION_COUNT] = {ACTIONS(ROW)};

bool action_is_allowed(world *world, action_id which, entity *actor, entity *target) {
    return !world->mode->hooks.action || world->mode->hooks.action(world, actor, which, target);
}

void action_perform(world *world, action_id which, entity *actor, entity *target) {
    world_emit(world, (event){.type = EVENT_ACTION,
                              .position = target->pose.position,
                              .actor = actor->id,
                              .subject = target->id,
                              .detail = (int32_t)which});
    if (!action_is_allowed(world, which, actor, target) || !entity_is_alive(actor) ||
        !entity_is_alive(target))
        return;
    target->action_ticks[which] =
        int_max(target->action_ticks[which],
                action_timing_of(which, CHARACTER_RULES(world, actor)).duration);
    wounds_add_hindrance(world, target, actor->id);
    actions[which]->apply(world, actor, target);
}
