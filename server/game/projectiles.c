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
    if (shooter->kind == KIND_ENEMY)
        shape.damage = world->rules.enemy_damage;
    projectiles_add(world, shape);
}
