#include "server/game/projectiles.h"

#include "server/game/collision.h"
#include "server/game/combat.h"

void projectiles_fire(world *game, const entity *shooter, volley shape) {
    if (game->projectile_count + shape.count > game->max_projectiles)
        return;
    shape.id = id_pool_take(&game->volley_ids);
    if (shape.id == 0)
        return;
    shape.owner = shooter->id;
    shape.team = shooter->team;
    shape.birth = game->tick;
    shape.heading = angle_wrap(shape.heading);
    shape.life = int_clamp(shape.life, 1, SHOT_LIFE_MAX);
    *world_volley(game, shape.id) = shape;
    for (int i = 0; i < shape.count; i++)
        game->projectiles[game->projectile_count++] = (projectile){
            .origin = shape.origin,
            .plan = flight_plan(&shape, i, world_map(game)),
            .birth = shape.birth,
            .volley = shape.id,
            .owner = shape.owner,
            .half_size = (int16_t)flight_half_size(&shape),
            .team = (uint8_t)shape.team,
            .shot = (uint8_t)i,
        };
}

static damage_info blow_of(const volley *fired, const rules *all) {
    fixed charge = FIXED_ONE * fired->power / SHOT_POWER_FULL;
    switch (fired->kind) {
    case SHOT_BLASTER: return (damage_info){.cause = CAUSE_BLASTER, .damage = all->blaster_damage};
    case SHOT_CHARGED:
        return (damage_info){.cause = CAUSE_CHARGED,
                             .damage =
                                 fixed_lerp(all->blaster_damage, all->charged_damage, charge)};
    case SHOT_RAPID: return (damage_info){.cause = CAUSE_RAPID, .damage = all->rapid_damage};
    default: return (damage_info){.cause = CAUSE_ENEMY, .damage = all->enemy_damage};
    }
}

/* True if the shot stops. A charged one goes through everything, and hurts each as it enters. */
static bool strike(world *game, const projectile *shot, const collider *mover) {
    contact contacts[CONTACTS_MAX];
    int count = collision_sweep(game, mover, contacts);
    for (const contact *met = contacts; met < contacts + count; met++) {
        const volley *fired = world_volley(game, shot->volley);
        damage_info hit = blow_of(fired, &game->rules);
        hit.attacker = shot->owner;
        hit.position = sweep_point(mover->from, mover->move, met->time);
        hit.direction = angle_of(shot->plan.velocity);
        if (fired->kind != SHOT_CHARGED) {
            hit.volley = shot->volley;
            hit.shot = shot->shot;
            hit.blocked = met->layer == HIT_ORB;
            combat_hurt(game, met->other, &hit);
            return true;
        }
        if (met->layer != HIT_ORB && (!met->already || game->tick == shot->birth + 1))
            combat_hurt(game, met->other, &hit);
    }
    return false;
}

/* True if its flight is over. */
static bool fly(world *game, const projectile *shot) {
    int32_t age = game->tick - shot->birth;
    if (age == 0)
        return false;
    vec2 from = projectile_position(shot, game->tick - 1);
    fixed reach =
        shot->half_size + int_max(int_abs(shot->plan.velocity.x), int_abs(shot->plan.velocity.y));
    if (collision_is_possible(game, from, reach)) {
        collider mover = {from,
                          vec2_sub(projectile_position(shot, game->tick), from),
                          shot->half_size,
                          HIT_SHOT,
                          shot->owner,
                          shot->team};
        if (strike(game, shot, &mover))
            return true;
    }
    return age >= shot->plan.life;
}

void projectiles_fly(world *game) {
    for (int i = 0; i < game->projectile_count;) {
        projectile *shot = &game->projectiles[i];
        if (!fly(game, shot)) {
            i++;
            continue;
        }
        volley *fired = world_volley(game, shot->volley);
        fired->stopped |= 1 << shot->shot;
        if (fired->stopped == (1 << fired->count) - 1)
            id_pool_release(&game->volley_ids, fired->id);
        *shot = game->projectiles[--game->projectile_count];
    }
}
