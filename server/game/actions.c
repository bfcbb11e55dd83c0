#include "server/game/actions.h"

#include "server/game/combat.h"
#include "server/game/effects.h"

static const action follow_action = {.apply = NULL};

static void stun(world *world, entity *actor, entity *actee) {
    (void)actor;
    effects_seize(actee, world->rules.stun_time, &world->rules);
    actee->body.status |= STATUS_STUNNED;
}
static void unstun(entity *actee) {
    actee->body.status &= ~STATUS_STUNNED;
}
static const action stun_action = {.apply = stun, .revert = unstun, .seizes = true};

static void slow(world *world, entity *actor, entity *actee) {
    (void)world, (void)actor;
    actee->body.status |= STATUS_SLOWED;
}
static void unslow(entity *actee) {
    actee->body.status &= ~STATUS_SLOWED;
}
static const action slow_action = {.apply = slow, .revert = unslow};

static void slay(world *world, entity *actor, entity *actee) {
    damage_info hit = combat_damage(actor, actee, CAUSE_KILL, actee->health);
    combat_hurt(world, actee, &hit);
}
static const action kill_action = {.apply = slay};

static void drain(world *world, entity *actor, entity *actee) {
    damage_info hit = combat_damage(actor, actee, CAUSE_DRAIN, world->rules.drain_amount);
    int32_t taken = combat_hurt(world, actee, &hit);
    int32_t most = world->rules.health * 3 / 2;
    if (entity_is_alive(actor) && actor->health < most)
        actor->health = int_min(actor->health + taken, most);
}
static const action drain_action = {.apply = drain};

#define ROW(number, name, ...) &name##_action,
const action *const actions[ACTION_COUNT] = {ACTIONS(ROW)};

void action_perform(world *world, action_id which, entity *actor, entity *actee) {
    world_emit(world, (event){.type = EVENT_ACTION,
                              .position = actee->pose.position,
                              .actor = actor->id,
                              .subject = actee->id,
                              .detail = (int32_t)which});
    actee->action_ticks[which] =
        int_max(actee->action_ticks[which], action_timing_of(which, &world->rules).duration);
    actee->last_attacker = actor->id;
    actions[which]->apply(world, actor, actee);
}
