#include "server/game/enemy.h"

#include "server/game/pickups.h"
#include "server/game/projectiles.h"
#include "server/game/roster.h"

enum {
    BULLET_RANGE = 18 * FIXED_ONE,
    SHELL_TICKS = 5 * TICK_HZ / 4,
    SHELL_SCATTER = 7 * FIXED_ONE / 2,
    ENEMY_HEALTH_MAX = 1000000,
};

entity *enemy_add_formation(world *world, enemy_type type, vec2 position, fixed toughness) {
    return enemy_add_group(world, type, position, toughness, enemy_defs[type]->group);
}

entity *enemy_add_group(world *world, enemy_type type, vec2 position, fixed toughness, int size) {
    int index = 0;
    while (index < FORMATIONS_MAX && world->formations[index].count > 0)
        index++;
    if (index == FORMATIONS_MAX)
        return NULL;
    formation *group = &world->formations[index];
    const enemy_def *def = enemy_defs[type];
    for (entity *added; group->count < size && world->match.enemies < ENEMIES_MAX &&
                        (added = world_add(world, KIND_ENEMY, position));) {
        added->type = (int32_t)type;
        added->team = TEAM_ENEMY;
        added->health = int_clamp(fixed_mul(def->health, toughness), 1, ENEMY_HEALTH_MAX);
        added->half_size = def->half_size;
        added->spin = def->spin;
        added->enemy = (enemy){.formation = index,
                               .full_health = added->health,
                               .orbit = (index + group->count) % 2 ? 1 : -1,
                               .special_ticks = -group->count * TICK_HZ * 2 / 3};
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
               ? int_clamp(lost * BOSS_PHASES / self->enemy.full_health, 0, BOSS_PHASES - 1)
               : 0;
}

fixed enemy_boss_health(const world *world) {
    const entity *boss = world_find(world, world->boss);
    return boss ? (fixed)((int64_t)boss->health * FIXED_ONE / boss->enemy.full_health) : 0;
}

bool enemy_deflects(const entity *self, angle direction) {
    return !entity_is(self, STATUS_HELPLESS) &&
           int_abs(angle_between(self->pose.heading, direction + ANGLE_HALF)) <
               enemy_defs[self->type]->guard;
}

static void lob(world *world, const entity *self, const pattern *salvo, vec2 target) {
    for (int i = 0; i < salvo->count; i++) {
        vec2 scatter = angle_vector(rng_below(&world->rng, ANGLE_TURN), i ? SHELL_SCATTER : 0);
        vec2 way = vec2_sub(vec2_add(target, scatter), self->pose.position);
        projectiles_fire(world, self,
                         (volley){.kind = SHOT_SHELL,
                                  .power = salvo->is_charged ? SHOT_POWER_FULL * 2 / 3 : 0,
                                  .origin = self->pose.position,
                                  .heading = angle_of(way),
                                  .speed = int_max(vec2_length(way) / SHELL_TICKS, 1),
                                  .count = 1,
                                  .life = SHELL_TICKS,
                                  .damage = 2 * world->rules.enemy_damage});
    }
}

void enemy_shoot(world *world, const entity *self, const pattern *fan, vec2 target) {
    if (fan->count == 0)
        return;
    if (fan->kind == SHOT_SHELL) {
        lob(world, self, fan, target);
        return;
    }
    angle spread = fan->spread ? fan->spread : angle_wrap(ANGLE_TURN / fan->count);
    angle first = fan->aim == AIM_AT_TARGET
                      ? angle_towards(self->pose.position, target) - spread * (fan->count - 1) / 2
                  : fan->aim == AIM_WITH_SPIN ? self->pose.heading
                                              : -self->pose.heading;
    bool is_chilled = entity_is(self, STATUS_SLOWED) && !entity_is_boss(self);
    fixed speed = is_chilled ? fan->speed * 2 / 3 : fan->speed;
    projectiles_fire(
        world, self,
        (volley){.kind = (int32_t)fan->kind,
                 .origin = self->pose.position,
                 .heading = first,
                 .spread = spread,
                 .speed = speed,
                 .count = fan->count,
                 .life = BULLET_RANGE / fan->speed,
                 .damage = world->rules.enemy_damage * (fan->kind == SHOT_LANCE ? 5 : 2) / 2});
}

/* They are as much tougher than usual as their parent is. */
static const entity *add_brood(world *world, const entity *parent) {
    const enemy_def *def = enemy_defs[parent->type];
    fixed toughness = (fixed)((int64_t)parent->enemy.full_health * FIXED_ONE / def->health);
    return enemy_add_formation(world, (enemy_type)(def->brood - 1), parent->pose.position,
                               toughness);
}

void enemy_call_guards(world *world, entity *self) {
    if (!entity_is_boss(self) || !enemy_defs[self->type]->brood ||
        self->enemy.phases_begun > enemy_phase(self))
        return;
    self->enemy.phases_begun = enemy_phase(self) + 1;
    const entity *leader = add_brood(world, self);
    if (!leader)
        return;
    const formation *group = &world->formations[leader->enemy.formation];
    for (int i = 0; i < group->count; i++)
        world_find(world, group->members[i])->enemy.ward = self->id;
    self->enemy.guards += group->count;
    self->body.status |= STATUS_SHIELDED;
}

bool enemy_remove(world *world, entity *self) {
    self->health = 0;
    self->removed = true;
    world->match.enemies--;
    entity *ward = world_find(world, self->enemy.ward);
    if (ward && --ward->enemy.guards == 0)
        ward->body.status &= ~STATUS_SHIELDED;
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
    bool was_last = enemy_remove(world, self);
    roster_award(world, killer, def->points);
    world_emit(world, (event){.type = EVENT_EXPLOSION,
                              .position = self->pose.position,
                              .actor = killer,
                              .subject = self->id,
                              .amount = self->half_size * 5 / 2});
    enemy_shoot(world, self, &def->death_burst, self->pose.position);
    if (def->brood && !entity_is_boss(self))
        add_brood(world, self);
    if (was_last && self->type != ENEMY_MITE)
        pickups_drop(world, (int32_t)pickups_choose(&world->rng), self->pose.position);
}
