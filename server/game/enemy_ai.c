#include "server/game/enemy_ai.h"

#include "server/game/collision.h"
#include "server/game/combat.h"
#include "server/game/enemy.h"
#include "server/game/enemy_movement.h"
#include "server/game/enemy_specials.h"
#include "server/game/spawning.h"
#include "server/game/targets.h"

enum {
    WARNING_TICKS = TICK_HZ, /* An enemy waits this long after arriving before it attacks. */
    RETARGET_TICKS = TICK_HZ / 2,
    RAM_TICKS = TICK_HZ * 3 / 4,
    ATTACK_RANGE = 12 * FIXED_ONE, /* This keeps enemies from firing from off the screen. */
};

static bool can_reach(const world *world, const entity *self, const entity *target) {
    return route_is_possible(&self->route, world->terrain, cell_at(self->pose.position),
                             cell_at(target->pose.position));
}

/* An enemy that is walled off from all the living arrives again beside its target. Otherwise its
 * wave could be neither won nor lost. */
static const entity *find_reachable(world *world, entity *self, const entity *target) {
    for (int i = 0; i < world->match.players; i++)
        if (entity_is_alive(world_player(world, i)) &&
            can_reach(world, self, world_player(world, i)))
            return world_player(world, i);
    entity_place(self, spawning_find_near(world, target));
    route_cancel(&self->body.route);
    self->enemy.age = 0;
    world_emit(world,
               (event){.type = EVENT_SPAWN, .position = self->pose.position, .subject = self->id});
    return target;
}

/* Chooses the nearest opponent in sight, or else the current target, or else any living player. */
static const entity *choose_target(world *world, entity *self) {
    const entity *target = world_find(world, self->target);
    if (self->enemy.age % RETARGET_TICKS == 0) {
        const entity *nearest = targets_nearest(world, self, ATTACK_RANGE);
        target = nearest ? nearest : target;
    }
    if (!entity_is_alive(target) && world->match.players > 0)
        target = world_player(world, rng_below(&world->rng, world->match.players));
    if (entity_is_alive(target) && self->enemy.age % RETARGET_TICKS == 0 &&
        !can_reach(world, self, target))
        target = find_reachable(world, self, target);
    self->target = entity_is_alive(target) ? target->id : 0;
    return self->target ? target : NULL;
}

static void attack(world *world, const entity *self, const entity *target, bool in_sight) {
    enum { STAGGER = 17 }; /* A formation's members fire in turn. */
    int32_t beat = self->enemy.age + self->id % FORMATION_SIZE_MAX * STAGGER;
    const pattern *fans = enemy_defs[self->type]->attacks[enemy_phase(self)];
    for (const pattern *fan = fans; fan < fans + PATTERNS_MAX && fan->count > 0; fan++)
        if (beat % fan->period == 0 && (in_sight || fan->kind == SHOT_SHELL) &&
            (fan->rest == 0 || beat % (fan->burst + fan->rest) < fan->burst))
            enemy_shoot(world, self, fan, target->pose.position);
}

static void turn(entity *self, const entity *in_sight) {
    pose *pose = &self->pose;
    vec2 facing = in_sight ? vec2_sub(in_sight->pose.position, pose->position) : pose->velocity;
    if (self->spin)
        pose->heading = angle_wrap(pose->heading + self->spin);
    else if (!vec2_is_zero(facing))
        pose->heading = angle_approach(pose->heading, angle_of(facing),
                                       enemy_defs[self->type]->guard ? DEGREES(0.6) : DEGREES(6));
}

void enemy_act(world *world, entity *self) {
    count_down(&self->enemy.ram_cooldown);
    const entity *target = entity_is(self, STATUS_HELPLESS) ? NULL : choose_target(world, self);
    enemy_call_guards(world, self);
    if (!target) {
        enemy_special_cancel(self);
        self->pose.velocity = (vec2){0};
        return;
    }
    bool in_range = vec2_within(self->pose.position, target->pose.position, ATTACK_RANGE);
    bool engaged =
        in_range && sweep_in_sight(world_map(world), self->pose.position, target->pose.position);
    bool may_attack = ++self->enemy.age > WARNING_TICKS && world->match.phase == PHASE_PLAYING;
    if (enemy_special_step(world, self, target, engaged && may_attack))
        return;
    enemy_move(world, self, target->pose.position, engaged);
    turn(self, engaged ? target : NULL);
    if (may_attack && in_range)
        attack(world, self, target, engaged);
}

void enemy_touch(world *world, entity *self) {
    if (self->enemy.ram_cooldown > 0 || self->enemy.age <= WARNING_TICKS ||
        entity_is(self, STATUS_HELPLESS | STATUS_PULLED))
        return;
    collider shape = collider_of(self, HIT_ENEMY);
    contact contacts[CONTACTS_MAX];
    if (collision_sweep(world, &shape, contacts) == 0)
        return;
    self->enemy.ram_cooldown = RAM_TICKS;
    damage_info hit =
        combat_damage(self, contacts[0].other, CAUSE_ENEMY, world->rules.enemy_damage);
    if (entity_is(self, STATUS_DASHING)) {
        hit.damage *= entity_is_boss(self) ? 4 : 2;
        hit.shove = FIXED(2.5);
    }
    combat_hurt(world, contacts[0].other, &hit);
    if (enemy_defs[self->type]->death_burst.count > 0)
        enemy_die(world, self, 0);
}
