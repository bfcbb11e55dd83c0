#include "server/game/projectile_step.h"

#include "server/game/collision.h"
#include "server/game/combat.h"
#include "server/game/projectiles.h"

static damage_info damage_of_shot(const volley *volley, const rules *rules) {
    fixed charge = FIXED_ONE * volley->power / SHOT_POWER_FULL;
    switch (volley->kind) {
    case SHOT_BLASTER:
        return (damage_info){.cause = CAUSE_BLASTER, .damage = rules->blaster_damage};
    case SHOT_CHARGED:
        return (damage_info){.cause = CAUSE_CHARGED,
                             .damage =
                                 fixed_lerp(rules->blaster_damage, rules->charged_damage, charge)};
    case SHOT_RAPID: return (damage_info){.cause = CAUSE_RAPID, .damage = rules->rapid_damage};
    default: return (damage_info){.cause = CAUSE_ENEMY, .damage = rules->enemy_damage};
    }
}

/* Returns true if the shot stops. A charged one pierces, and hurts each victim as it enters. */
static bool strike(world *world, const projectile *shot, const collider *mover) {
    contact contacts[CONTACTS_MAX];
    int count = collision_sweep(world, mover, contacts);
    for (const contact *met = contacts; met < contacts + count; met++) {
        const volley *volley = world_volley(world, shot->volley);
        damage_info hit = damage_of_shot(volley, &world->rules);
        hit.attacker = shot->owner;
        hit.position = sweep_point(mover->from, mover->move, met->time);
        hit.direction = angle_of(shot->plan.velocity);
        if (volley->kind != SHOT_CHARGED) {
            hit.volley = shot->volley;
            hit.shot = shot->shot;
            hit.blocked = met->layer == HIT_ORB;
            combat_hurt(world, met->other, &hit);
            return true;
        }
        if (met->layer != HIT_ORB && (!met->already || world->tick == shot->birth + 1))
            combat_hurt(world, met->other, &hit);
    }
    return false;
}

/* Returns true if the shot's flight is over. */
static bool fly(world *world, const projectile *shot) {
    int32_t age = world->tick - shot->birth;
    if (age == 0)
        return false;
    vec2 from = projectile_position(shot, world->tick - 1);
    fixed reach =
        shot->half_size + int_max(int_abs(shot->plan.velocity.x), int_abs(shot->plan.velocity.y));
    if (collision_is_possible(world, from, reach)) {
        collider mover = {from,
                          vec2_sub(projectile_position(shot, world->tick), from),
                          shot->half_size,
                          HIT_SHOT,
                          shot->owner,
                          shot->team};
        if (strike(world, shot, &mover))
            return true;
    }
    return age >= shot->plan.life;
}

void projectiles_step(world *world) {
    for (int i = 0; i < world->projectile_count;) {
        projectile *shot = &world->projectiles[i];
        if (!fly(world, shot)) {
            i++;
            continue;
        }
        volley *volley = world_volley(world, shot->volley);
        volley->stopped |= 1 << shot->shot;
        if (volley->stopped == (1 << volley->count) - 1)
            id_pool_release(&world->volley_ids, volley->id);
        *shot = world->projectiles[--world->projectile_count];
    }
}
