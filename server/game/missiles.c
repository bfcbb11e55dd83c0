#include "server/game/missiles.h"

#include "server/game/collision.h"
#include "server/game/combat.h"
#include "server/game/cover.h"
#include "server/game/targets.h"

enum { LIFETIME = 2 * TICK_HZ, SEEK_INTERVAL = 8, SEEK_RANGE = 11 * FIXED_ONE };

void missiles_launch(world *world, entity *owner) {
    character *player = &owner->character;
    if (player->boosters == 0 || player->missile_reload > 0)
        return;
    player->missile_reload = world->rules.missile_reload;
    for (int i = 0; i < player->boosters; i++) {
        entity *launched = world_add(world, KIND_MISSILE, owner->pose.position);
        if (!launched)
            return;
        launched->owner = owner->id;
        launched->team = owner->team;
        launched->half_size = MISSILE_HALF_SIZE;
        launched->lifetime = LIFETIME;
        launched->pose.heading = angle_wrap(owner->pose.heading + (i ? -1 : 1) * DEGREES(25));
    }
}

/* It turns slowly enough that a dash, or a corner, shakes it off. */
static void steer(world *world, entity *self) {
    if (self->lifetime % SEEK_INTERVAL == 0 && !entity_is_alive(world_find(world, self->target))) {
        const entity *nearest = targets_nearest(world, self, SEEK_RANGE);
        self->target = nearest ? nearest->id : 0;
    }
    const entity *target = world_find(world, self->target);
    if (entity_is_alive(target) && !entity_is(target, STATUS_HIDDEN))
        self->pose.heading =
            angle_approach(self->pose.heading,
                           angle_towards(self->pose.position, target->pose.position), DEGREES(4.5));
}

void missile_act(world *world, entity *self) {
    steer(world, self);
    pose *pose = &self->pose;
    pose->velocity = angle_vector(pose->heading, world->rules.missile_speed);
    int32_t time = sweep_walls(world_map(world), pose->position, pose->velocity);
    pose->position = sweep_point(pose->position, pose->velocity, time);
    count_down(&self->lifetime);
    if (time == SWEEP_CLEAR)
        return;
    self->lifetime = 0;
    cover_strike(world, pose->position, pose->velocity, self->owner, self->team,
                 world->rules.missile_damage);
}

void missile_touch(world *world, entity *self) {
    collider shape = collider_of(self, HIT_MISSILE);
    contact contacts[CONTACTS_MAX];
    if (collision_sweep(world, &shape, contacts) > 0)
        combat_hurt(world, contacts[0].other,
                    &(damage_info){.attacker = self->owner,
                                   .cause = CAUSE_MISSILE,
                                   .damage = world->rules.missile_damage,
                                   .position = self->pose.position,
                                   .direction = self->pose.heading,
                                   .blocked = contacts[0].layer == HIT_ORB});
    else if (self->lifetime > 0)
        return;
    self->removed = true;
    world_emit(world, (event){.type = EVENT_EXPLOSION,
                              .position = self->pose.position,
                              .subject = self->id,
                              .amount = FIXED(0.5)});
}
