#include "server/game/enemy.h"

#include "server/game/pickups.h"
#include "server/game/projectiles.h"
#include "server/game/roster.h"

enum { BULLET_RANGE = 18 * FIXED_ONE };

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
    for (entity *added;
         group->count < size && (added = world_add(world, KIND_ENEMY, position));) {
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

fixed enemy_boss_health(const world *world) {
    const entity *boss = world_find(world, world->boss);
    return boss ? (fixed)((int64_t)boss->health * FIXED_ONE / boss->enemy.full_health) : 0;
}

void enemy_shoot(world *world, const entity *self, const pattern *fan, angle at_target) {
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

bool enemy_remove(world *world, entity *self) {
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
    bool was_last = enemy_remove(world, self);
    roster_award(world, killer, def->points);
    world_emit(world, (event){.type = EVENT_EXPLOSION,
                              .position = self->pose.position,
                              .actor = killer,
                              .subject = self->id,
                              .amount = self->half_size * 5 / 2});
    if (def->death_burst.count > 0)
        enemy_shoot(world, self, &def->death_burst, 0);
    if (was_last)
        pickups_drop(world, (int32_t)pickups_choose(&world->rng), self->pose.position);
}
