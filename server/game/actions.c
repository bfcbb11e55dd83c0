#include "server/game/actions.h"

#include "server/game/combat.h"

static action_timing follow_timing(const rules *all) {
    (void)all;
    return (action_timing){0};
}

static action_timing stun_timing(const rules *all) {
    return (action_timing){.duration = all->stun_time, .cooldown = all->stun_cooldown};
}
static void stun(world *game, entity *actor, entity *actee) {
    (void)game, (void)actor;
    actee->body.status |= STATUS_STUNNED;
}
static void unstun(entity *actee) {
    actee->body.status &= ~STATUS_STUNNED;
}

static action_timing slow_timing(const rules *all) {
    return (action_timing){.duration = all->slow_time, .cooldown = all->slow_cooldown};
}
static void slow(world *game, entity *actor, entity *actee) {
    (void)game, (void)actor;
    actee->body.status |= STATUS_SLOWED;
}
static void unslow(entity *actee) {
    actee->body.status &= ~STATUS_SLOWED;
}

static action_timing kill_timing(const rules *all) {
    return (action_timing){.windup = all->kill_windup, .cooldown = all->kill_cooldown};
}
static void slay(world *game, entity *actor, entity *actee) {
    blow hit = combat_blow(actor, actee, CAUSE_KILL, actee->health);
    combat_hurt(game, actee, &hit);
}

static action_timing drain_timing(const rules *all) {
    return (action_timing){.cooldown = all->drain_cooldown};
}
static void drain(world *game, entity *actor, entity *actee) {
    blow hit = combat_blow(actor, actee, CAUSE_DRAIN, game->rules.drain_amount);
    int32_t taken = combat_hurt(game, actee, &hit);
    if (entity_is_alive(actor))
        actor->health = int_min(actor->health + taken, game->rules.health * 3 / 2);
}

const action actions[ACTION_COUNT] = {
    [ACTION_FOLLOW] = {follow_timing, NULL, NULL}, [ACTION_STUN] = {stun_timing, stun, unstun},
    [ACTION_SLOW] = {slow_timing, slow, unslow},   [ACTION_KILL] = {kill_timing, slay, NULL},
    [ACTION_DRAIN] = {drain_timing, drain, NULL},
};

void action_perform(world *game, action_id which, entity *actor, entity *actee) {
    world_emit(game, (event){.type = EVENT_ACTION,
                             .position = actee->pose.position,
                             .actor = actor->id,
                             .subject = actee->id,
                             .detail = (int32_t)which});
    actee->action_ticks[which] =
        int_max(actee->action_ticks[which], actions[which].timing(&game->rules).duration);
    actions[which].apply(game, actor, actee);
}
