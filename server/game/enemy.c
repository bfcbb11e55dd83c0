#include "server/game/enemy.h"

#include "server/game/collision.h"
#include "server/game/combat.h"
#include "server/game/enemy_defs.h"
#include "server/game/enemy_flight.h"
#include "server/game/pickups.h"
#include "server/game/projectiles.h"
#include "server/game/roster.h"
#include "server/game/spawning.h"
#include "server/game/targets.h"

enum {
    WARNING_TICKS = TICK_HZ, /* From arriving to attacking. */
    RETARGET_TICKS = TICK_HZ / 2,
    RAM_TICKS = TICK_HZ * 3 / 4,
    ATTACK_RANGE = 12 * FIXED_ONE, /* So that nothing fires from off the screen. */
    BULLET_RANGE = 18 * FIXED_ONE,
};

entity *enemy_add_formation(world *world, enemy_type type, vec2 position, fixed toughness) {
    int index = 0;
    while (index < FORMATIONS_MAX && world->formations[index].count > 0)
        index++;
    if (index == FORMATIONS_MAX)
        return NULL;
    formation *group = &world->formations[index];
    const enemy_def *def = enemy_defs[type];
    for (entity *added;
         group->count < def->group && (added = world_add(world, KIND_ENEMY, position));) {
        added->type = (int32_t)type;
        added->team = TEAM_ENEMY;
        added->health = fixed_mul(def->health, toughness);
        added->half_size = def->half_size;
        added->spin = def->spin;
        added->enemy =
            (enemy){.formation = index, .full_health = added->health, .orbit = index % 2 ? 1 : -1};
        group->members[group->count++] = added->id;
        world->match.enemies++;
    }
    if (group->count == 0)
        return NULL;
    world_emit(world,
               (event){.type = EVENT_SPAWN, .position = position, .subject = group->members[0]});
    return world_find(world, group->members[0]);
}

int enemy_phase(const entity *self) {
    int32_t lost = self->enemy.full_health - self->health;
    return entity_is_boss(self)
               ? int_min(lost * BOSS_PHASES / self->enemy.full_health, BOSS_PHASES - 1)
               : 0;
}

static bool can_reach(const world *world, const entity *self, const entity *prey) {
    return regions_connected(&world->terrain->regions, cell_at(self->pose.position),
                             cell_at(prey->pose.position));
}

/* An enemy that is walled off from all the living arrives again beside its prey. Otherwise its wave
 * could be neither won nor lost. */
static const entity *find_reachable(world *world, entity *self, const entity *prey) {
    for (int i = 0; i < world->match.players; i++)
        if (entity_is_alive(world_player(world, i)) &&
            can_reach(world, self, world_player(world, i)))
            return world_player(world, i);
    entity_place(self, spawning_find_near(world, prey));
    route_cancel(&self->body.route);
    self->enemy.age = 0;
    world_emit(world,
               (event){.type = EVENT_SPAWN, .position = self->pose.position, .subject = self->id});
    return prey;
}

/* The nearest in sight; else the one that it had; else any player who is alive. */
static const entity *choose_target(world *world, entity *self) {
    const entity *prey = world_find(world, self->target);
    if (self->enemy.age % RETARGET_TICKS == 0) {
        const entity *nearest = targets_nearest(world, self, ATTACK_RANGE);
        prey = nearest ? nearest : prey;
    }
    if (!entity_is_alive(prey) && world->match.players > 0)
        prey = world_player(world, rng_below(&world->random, world->match.players));
    if (entity_is_alive(prey) && self->enemy.age % RETARGET_TICKS == 0 &&
        !can_reach(world, self, prey))
        prey = find_reachable(world, self, prey);
    self->target = entity_is_alive(prey) ? prey->id : 0;
    return self->target ? prey : NULL;
}

static void shoot(world *world, const entity *self, const pattern *fan, angle at_target) {
    angle spread = fan->spread ? fan->spread : angle_wrap(ANGLE_TURN / fan->count);
    angle first = fan->aim == AIM_AT_TARGET   ? at_target - spread * (fan->count - 1) / 2
                  : fan->aim == AIM_WITH_SPIN ? self->pose.heading
                                              : -self->pose.heading;
    projectiles_fire(world, self,
                     (volley){.kind = (int32_t)fan->kind,
                              .origin = self->pose.position,
                              .heading = first,
                              .spread = spread,
                              .speed = fan->speed,
                              .count = fan->count,
                              .life = BULLET_RANGE / fan->speed});
}

static void attack(world *world, const entity *self, const entity *prey) {
    enum { STAGGER = 17 }; /* A formation's members fire in turn. */
    int32_t beat = self->enemy.age + self->id % FORMATION_SIZE_MAX * STAGGER;
    const pattern *fans = enemy_defs[self->type]->attacks[enemy_phase(self)];
    for (const pattern *fan = fans; fan < fans + PATTERNS_MAX && fan->count > 0; fan++)
        if (beat % fan->period == 0 &&
            (fan->rest == 0 || beat % (fan->burst + fan->rest) < fan->burst))
            shoot(world, self, fan, angle_towards(self->pose.position, prey->pose.position));
}

static void turn(entity *self, const entity *in_sight) {
    pose *pose = &self->pose;
    vec2 facing = in_sight ? vec2_sub(in_sight->pose.position, pose->position) : pose->velocity;
    if (self->spin)
        pose->heading = angle_wrap(pose->heading + self->spin);
    else if (!vec2_is_zero(facing))
        pose->heading = angle_approach(pose->heading, angle_of(facing), DEGREES(6));
}

void enemy_act(world *world, entity *self) {
    count_down(&self->enemy.ram_cooldown);
    const entity *prey = entity_is(self, STATUS_HELPLESS) ? NULL : choose_target(world, self);
    if (!prey) {
        self->pose.velocity = (vec2){0};
        return;
    }
    bool engaged = vec2_within(self->pose.position, prey->pose.position, ATTACK_RANGE) &&
                   sweep_in_sight(world_map(world), self->pose.position, prey->pose.position);
    enemy_fly(world, self, prey->pose.position, engaged);
    turn(self, engaged ? prey : NULL);
    if (++self->enemy.age > WARNING_TICKS && engaged && world->match.phase == PHASE_PLAYING)
        attack(world, self, prey);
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
    combat_hurt(world, contacts[0].other, &hit);
    if (enemy_defs[self->type]->last_words.count > 0)
        enemy_die(world, self, 0);
}

bool enemy_withdraw(world *world, entity *self) {
    self->health = 0;
    self->removed = true;
    world->match.enemies--;
    formation *group = &world->formations[self->enemy.formation];
    int kept = 0;
    for (int i = 0; i < group->count; i++)
        if (group->members[i] != self->id)
            group->members[kept++] = group->members[i];
    group->count = kept;
    return kept == 0;
}

void enemy_die(world *world, entity *self, entity_id killer) {
    const enemy_def *def = enemy_defs[self->type];
    bool was_last = enemy_withdraw(world, self);
    roster_award(world, killer, def->points);
    world_emit(world, (event){.type = EVENT_EXPLOSION,
                              .position = self->pose.position,
                              .actor = killer,
                              .subject = self->id,
                              .amount = self->half_size * 5 / 2});
    if (def->last_words.count > 0)
        shoot(world, self, &def->last_words, 0);
    if (was_last)
        pickups_drop(world, (int32_t)pickups_choose(&world->random), self->pose.position);
}
