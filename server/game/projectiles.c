#include "server/game/projectiles.h"

void projectiles_add(world *world, volley shape) {
    if (world->projectile_count + shape.count > world->max_projectiles)
        return;
    shape.id = id_pool_take(&world->volley_ids);
    if (shape.id == 0)
        return;
    shape.birth = world->tick;
    shape.heading = angle_wrap(shape.heading);
    shape.life = int_clamp(shape.life, 1, SHOT_LIFE_MAX);
    *world_volley(world, shape.id) = shape;
    for (int i = 0; i < shape.count; i++)
        world->projectiles[world->projectile_count++] = (projectile){
            .origin = shape.origin,
            .plan = flight_plan(&shape, i, world_map(world)),
            .birth = shape.birth,
            .volley = shape.id,
            .owner = shape.owner,
            .half_size = (int16_t)flight_half_size(&shape),
            .team = (unsigned)shape.team & ((1U << PROJECTILE_TEAM_BITS) - 1),
            .shot = (unsigned)i & ((1U << PROJECTILE_SHOT_BITS) - 1),
        };
}

void projectiles_fire(world *world, const entity *shooter, volley shape) {
    shape.owner = shooter->id;
    shape.team = shooter->team;
    if (shooter->kind == KIND_ENEMY && shape.damage == 0)
        shape.damage = world->rules.enemy_damage;
    projectiles_add(world, shape);
}

void projectiles_ignite(world *world, const entity *owner, int32_t ticks, int32_t damage) {
    if (!tilemap_blocks_walking(world_map(world), cell_at(owner->pose.position)))
        projectiles_fire(world, owner,
                         (volley){.kind = SHOT_FLAME,
                                  .origin = owner->pose.position,
                                  .speed = 1,
                                  .count = 1,
                                  .life = ticks,
                                  .damage = damage});
}

void projectiles_remove(world *world, int index) {
    projectile *shot = &world->projectiles[index];
    volley *volley = world_volley(world, shot->volley);
    volley->stopped |= 1 << shot->shot;
    if (volley->stopped == (1 << volley->count) - 1)
        id_pool_release(&world->volley_ids, volley->id);
    *shot = world->projectiles[--world->projectile_count];
}

/* Each is reported as blocked, which is how clients learn that a shot has ended. */
void projectiles_wipe(world *world, const entity *self, fixed radius) {
    for (int i = world->projectile_count - 1; i >= 0; i--) {
        const projectile *shot = &world->projectiles[i];
        vec2 at = projectile_position(shot, world->tick);
        if (shot->plan.motion != MOTION_STOPS || !vec2_within(at, self->pose.position, radius) ||
            !are_opponents(self->id, self->team, shot->owner, shot->team))
            continue;
        world_emit(world, (event){.type = EVENT_BLOCK,
                                  .position = at,
                                  .actor = shot->owner,
                                  .subject = self->id,
                                  .detail = angle_of(shot->plan.velocity),
                                  .volley = shot->volley,
                                  .shot = shot->shot});
        projectiles_remove(world, i);
    }
}
