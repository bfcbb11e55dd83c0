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

entity *enemy_add_formation(world *game, enemy_type type, vec2 position, fixed toughness) {
    int index = 0;
    while (index < FORMATIONS_MAX && game->waves.formations[index].count > 0)
        index++;
    if (index == FORMATIONS_MAX)
        return NULL;
    formation *group = &game->waves.formations[index];
    const enemy_def *sort = enemy_defs[type];
    for (entity *added;
         group->count < sort->group && (added = world_add(game, KIND_ENEMY, position));) {
        added->type = (int32_t)type;
        added->team = TEAM_ENEMY;
        added->health = fixed_mul(sort->health, toughness);
        added->half_size = sort->half_size;
        added->spin = sort->spin;
        added->enemy =
            (enemy){.formation = index, .full_health = added->health, .orbit = index % 2 ? 1 : -1};
        group->members[group->count++] = added->id;
        game->match.enemies++;
    }
    if (group->count == 0)
        return NULL;
    world_emit(game,
               (event){.type = EVENT_SPAWN, .position = position, .subject = group->members[0]});
    return world_find(game, group->members[0]);
}

int enemy_phase(const entity *self) {
    int32_t lost = self->enemy.full_health - self->health;
    return entity_is_boss(self)
               ? int_min(lost * BOSS_PHASES / self->enemy.full_health, BOSS_PHASES - 1)
               : 0;
}

static bool can_reach(const world *game, const entity *self, const entity *prey) {
    return regions_connected(&game->ground->regions, cell_at(self->pose.position),
                             cell_at(prey->pose.position));
}

/* An enemy that is walled off from all the living arrives again beside its prey. Otherwise its wave
 * could be neither won nor lost. */
static const entity *find_reachable(world *game, entity *self, const entity *prey) {
    for (int i = 0; i < game->match.players; i++)
        if (entity_is_alive(world_player(game, i)) && can_reach(game, self, world_player(game, i)))
            return world_player(game, i);
    entity_place(self, spawning_find_near(game, prey));
    route_cancel(&self->body.route);
    self->enemy.age = 0;
    world_emit(game,
               (event){.type = EVENT_SPAWN, .position = self->pose.position, .subject = self->id});
    return prey;
}

/* The nearest in sight; else the one that it had; else any player who is alive. */
static const entity *choose_target(world *game, entity *self) {
    const entity *prey = world_find(game, self->target);
    if (self->enemy.age % RETARGET_TICKS == 0) {
        const entity *nearest = targets_nearest(game, self, ATTACK_RANGE);
        prey = nearest ? nearest : prey;
    }
    if (!entity_is_alive(prey) && game->match.players > 0)
        prey = world_player(game, rng_below(&game->random, game->match.players));
    if (game->mode->waves && entity_is_alive(prey) && self->enemy.age % RETARGET_TICKS == 0 &&
        !can_reach(game, self, prey))
        prey = find_reachable(game, self, prey);
    self->target = entity_is_alive(prey) ? prey->id : 0;
    return self->target ? prey : NULL;
}

static void shoot(world *game, const entity *self, const pattern *fan, angle at_target) {
    angle spread = fan->spread ? fan->spread : angle_wrap(ANGLE_TURN / fan->count);
    angle first = fan->aim == AIM_AT_TARGET   ? at_target - spread * (fan->count - 1) / 2
                  : fan->aim == AIM_WITH_SPIN ? self->pose.heading
                                              : -self->pose.heading;
    projectiles_fire(game, self,
                     (volley){.kind = (int32_t)fan->kind,
                              .origin = self->pose.position,
                              .heading = first,
                              .spread = spread,
                              .speed = fan->speed,
                              .count = fan->count,
                              .life = BULLET_RANGE / fan->speed});
}

static void attack(world *game, const entity *self, const entity *prey) {
    enum { STAGGER = 17 }; /* A formation's members fire in turn. */
    int32_t beat = self->enemy.age + self->id % FORMATION_SIZE_MAX * STAGGER;
    const pattern *fans = enemy_defs[self->type]->attacks[enemy_phase(self)];
    for (const pattern *fan = fans; fan < fans + PATTERNS_MAX && fan->count > 0; fan++)
        if (beat % fan->period == 0 &&
            (fan->rest == 0 || beat % (fan->burst + fan->rest) < fan->burst))
            shoot(game, self, fan, angle_towards(self->pose.position, prey->pose.position));
}

static void turn(entity *self, const entity *in_sight) {
    pose *place = &self->pose;
    vec2 facing = in_sight ? vec2_sub(in_sight->pose.position, place->position) : place->velocity;
    if (self->spin)
        place->heading = angle_wrap(place->heading + self->spin);
    else if (!vec2_is_zero(facing))
        place->heading = angle_approach(place->heading, angle_of(facing), DEGREES(6));
}

void enemy_act(world *game, entity *self) {
    count_down(&self->enemy.ram_cooldown);
    const entity *prey = entity_is(self, STATUS_HELPLESS) ? NULL : choose_target(game, self);
    if (!prey) {
        self->pose.velocity = (vec2){0};
        return;
    }
    bool engaged = vec2_within(self->pose.position, prey->pose.position, ATTACK_RANGE) &&
                   sweep_in_sight(world_map(game), self->pose.position, prey->pose.position);
    enemy_fly(game, self, prey->pose.position, engaged);
    turn(self, engaged ? prey : NULL);
    if (++self->enemy.age > WARNING_TICKS && engaged && game->match.phase == PHASE_PLAYING)
        attack(game, self, prey);
}

void enemy_touch(world *game, entity *self) {
    if (self->enemy.ram_cooldown > 0 || self->enemy.age <= WARNING_TICKS ||
        entity_is(self, STATUS_HELPLESS | STATUS_PULLED))
        return;
    collider shape = collider_of(self, HIT_ENEMY);
    contact contacts[CONTACTS_MAX];
    if (collision_sweep(game, &shape, contacts) == 0)
        return;
    self->enemy.ram_cooldown = RAM_TICKS;
    damage_info hit = combat_damage(self, contacts[0].other, CAUSE_ENEMY, game->rules.enemy_damage);
    combat_hurt(game, contacts[0].other, &hit);
    if (enemy_defs[self->type]->last_words.count > 0)
        enemy_die(game, self, 0);
}

bool enemy_withdraw(world *game, entity *self) {
    self->health = 0;
    self->removed = true;
    game->match.enemies--;
    formation *group = &game->waves.formations[self->enemy.formation];
    int kept = 0;
    for (int i = 0; i < group->count; i++)
        if (group->members[i] != self->id)
            group->members[kept++] = group->members[i];
    group->count = kept;
    return kept == 0;
}

void enemy_die(world *game, entity *self, entity_id killer) {
    const enemy_def *sort = enemy_defs[self->type];
    bool was_last = enemy_withdraw(game, self);
    roster_award(game, killer, sort->points);
    world_emit(game, (event){.type = EVENT_EXPLOSION,
                             .position = self->pose.position,
                             .actor = killer,
                             .subject = self->id,
                             .amount = self->half_size * 5 / 2});
    if (sort->last_words.count > 0)
        shoot(game, self, &sort->last_words, 0);
    if (was_last)
        pickups_drop(game, (int32_t)pickups_choose(&game->random), self->pose.position);
}
