#include "server/game/projectile_step.h"

#include "server/game/blasts.h"
#include "server/game/collision.h"
#include "server/game/combat.h"
#include "server/game/cover.h"
#include "server/game/projectiles.h"

enum { FLAME_PULSE_TICKS = TICK_HZ / 4, FLAME_TICKS_MAX = 4 * TICK_HZ };

static cause cause_of(const volley *volley) {
    return volley->team == TEAM_ENEMY ? CAUSE_ENEMY : shot_defs[volley->kind].cause;
}

/* Returns true if the shot stops. One that pierces hurts each victim as it enters. */
static bool strike(world *world, const projectile *shot, const collider *mover) {
    contact contacts[CONTACTS_MAX];
    int count = collision_sweep(world, mover, contacts);
    for (const contact *met = contacts; met < contacts + count; met++) {
        volley *volley = world_volley(world, shot->volley);
        damage_info hit = {.attacker = shot->owner,
                           .cause = cause_of(volley),
                           .damage = volley->damage,
                           .position = sweep_point(mover->from, mover->move, met->time),
                           .direction = angle_of(shot->plan.velocity),
                           .shove = volley->shove};
        if (flight_motion(volley->kind) == MOTION_STOPS) {
            hit.volley = shot->volley;
            hit.shot = shot->shot;
            hit.blocked = met->layer == HIT_ORB;
            combat_hurt(world, met->other, &hit);
            return true;
        }
        if (met->layer == HIT_ORB || met->other->id == volley->pierced ||
            (met->already && world->tick != shot->birth + 1))
            continue;
        volley->pierced = met->other->id;
        combat_hurt(world, met->other, &hit);
    }
    return false;
}

static blast blast_of(const world *world, const projectile *shot) {
    const volley *volley = world_volley(world, shot->volley);
    return (blast){.owner = shot->owner,
                   .team = shot->team,
                   .cause = cause_of(volley),
                   .centre = shot->plan.end,
                   .radius = shot->half_size,
                   .damage = volley->damage};
}

/* A charged shell leaves a flame, which is larger and lasts longer with more power. */
static void burst(world *world, const projectile *shot) {
    int32_t power = world_volley(world, shot->volley)->power;
    blast blast = blast_of(world, shot);
    blast.mending = blast.damage / 2;
    cover_blast(world, &blast);
    blast_explode(world, &blast);
    if (power > 0 && !tilemap_blocks_walking(world_map(world), cell_at(blast.centre)))
        projectiles_add(world, (volley){.owner = shot->owner,
                                        .team = shot->team,
                                        .kind = SHOT_FLAME,
                                        .power = power,
                                        .origin = shot->plan.end,
                                        .speed = 1,
                                        .count = 1,
                                        .life = FLAME_TICKS_MAX * power / SHOT_POWER_FULL,
                                        .damage = (world->rules.blaster_damage + 1) / 2});
}

static void cover_area(world *world, const projectile *shot, int32_t age) {
    if (shot->plan.motion == MOTION_LOBBED && age >= shot->plan.life) {
        burst(world, shot);
    } else if (shot->plan.motion == MOTION_LINGERS && age % FLAME_PULSE_TICKS == 0) {
        blast pulse = blast_of(world, shot);
        blast_hurt(world, &pulse);
    }
}

/* Returns true if the shot's flight is over. */
static bool fly(world *world, const projectile *shot) {
    int32_t age = world->tick - shot->birth;
    if (age == 0)
        return false;
    if (shot->plan.motion >= MOTION_LOBBED) {
        cover_area(world, shot, age);
        return age >= shot->plan.life;
    }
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
    if (age < shot->plan.life)
        return false;
    if (shot->plan.hits_wall)
        cover_strike(world, shot->plan.end, shot->plan.velocity, shot->owner, shot->team,
                     world_volley(world, shot->volley)->damage);
    return true;
}

void projectiles_step(world *world) {
    for (int i = 0; i < world->projectile_count;) {
        if (fly(world, &world->projectiles[i]))
            projectiles_remove(world, i);
        else
            i++;
    }
}
