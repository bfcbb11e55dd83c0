#include "server/game/enemy_specials.h"

#include "common/game/sweep.h"
#include "common/game/walk.h"
#include "server/game/character.h"
#include "server/game/cover.h"
#include "server/game/enemy.h"
#include "server/game/projectiles.h"

enum {
    WARNING_STATUSES = STATUS_AIMING | STATUS_RELEASING,
    LOCK_TICKS = TICK_HZ * 2 / 5, /* A line holds still for this long, so that it can be left. */
    CHARGE_SPEED = 14 * FIXED_ONE / TICK_HZ,
    CHARGE_TICKS = TICK_HZ,
    DAZE_TICKS = 3 * TICK_HZ / 2,
    BLINK_TRIES = 12,
    MEND_RANGE = 6 * FIXED_ONE,
    PATIENTS_MAX = 3,
};

void enemy_special_cancel(entity *self) {
    if (!entity_is(self, WARNING_STATUSES | STATUS_DASHING))
        return;
    self->body.status &= ~(WARNING_STATUSES | STATUS_DASHING);
    self->enemy.special_ticks = 0;
}

/* Returns true once the charge is over. */
static bool charge(world *world, entity *self, const special *move, int32_t ticks) {
    pose *pose = &self->pose;
    vec2 from = pose->position;
    self->body.status = (self->body.status & ~WARNING_STATUSES) | STATUS_DASHING;
    pose->velocity = angle_vector(pose->heading, CHARGE_SPEED);
    pose->position = walk_step(world_map(world), from, pose->velocity);
    if (move->burns && ticks % 8 == 0)
        projectiles_ignite(world, self, 5 * TICK_HZ, world->rules.enemy_damage / 2);
    bool has_crashed = vec2_within(from, pose->position, CHARGE_SPEED * 3 / 4);
    if (has_crashed) {
        self->action_ticks[ACTION_STUN] = DAZE_TICKS;
        self->body.status |= STATUS_STUNNED;
        blast crash = {self->id,
                       self->team,
                       CAUSE_ENEMY,
                       pose->position,
                       self->half_size + FIXED(0.8),
                       .damage = world->rules.enemy_damage};
        cover_blast(world, &crash);
        blast_explode(world, &crash);
    }
    return has_crashed || ticks >= CHARGE_TICKS;
}

static void blink(world *world, entity *self, vec2 target) {
    fixed least = FIXED(4) + self->half_size;
    for (int i = 0; i < BLINK_TRIES; i++) {
        vec2 place = cell_centre(
            regions_random_near(&world->terrain->regions, cell_at(target), 6, &world->rng));
        if (vec2_within(place, target, least) || !sweep_in_sight(world_map(world), place, target))
            continue;
        vec2 left = self->pose.position;
        entity_teleport(self, place);
        entity_report_teleport(world, self, left);
        return;
    }
}

/* Menders repair neither bosses nor each other, or a wave might never end. */
static void mend(world *world, const entity *self) {
    for (int i = 0, patients = 0; i < world_entity_count(world) && patients < PATIENTS_MAX; i++) {
        entity *other = world_entity(world, i);
        if (other->kind != KIND_ENEMY || !entity_is_alive(other) || other->type == self->type ||
            entity_is_boss(other) || other->health >= other->enemy.full_health ||
            !vec2_within(self->pose.position, other->pose.position, MEND_RANGE))
            continue;
        int32_t gained =
            int_min(other->enemy.full_health / 4 + 1, other->enemy.full_health - other->health);
        other->health += gained;
        patients++;
        world_emit(world, (event){.type = EVENT_MEND,
                                  .position = other->pose.position,
                                  .actor = self->id,
                                  .subject = other->id,
                                  .amount = gained});
    }
}

static void warn(entity *self, const special *move, vec2 target, int32_t ticks_left) {
    bool has_line = move->kind == SPECIAL_CHARGE || move->kind == SPECIAL_SNIPE;
    self->body.status |= has_line ? STATUS_AIMING : STATUS_RELEASING;
    self->pose.velocity = (vec2){0};
    if (has_line && ticks_left > LOCK_TICKS)
        self->pose.heading = angle_approach(self->pose.heading,
                                            angle_towards(self->pose.position, target), DEGREES(8));
}

bool enemy_special_step(world *world, entity *self, const entity *target, bool engaged) {
    const special *move = &enemy_defs[self->type]->specials[enemy_phase(self)];
    int32_t *ticks = &self->enemy.special_ticks;
    if (move->kind == SPECIAL_NONE)
        return false;
    if (!entity_is(self, WARNING_STATUSES | STATUS_DASHING)) {
        if (!engaged || ++*ticks < move->period)
            return false;
        *ticks = 0;
    }
    vec2 there = target->pose.position;
    int32_t past_warning = ++*ticks - move->warning;
    if (past_warning < 0) {
        warn(self, move, there, -past_warning);
        return true;
    }
    if (move->kind == SPECIAL_CHARGE && !charge(world, self, move, past_warning))
        return true;
    if (move->kind == SPECIAL_BLINK)
        blink(world, self, there);
    else if (move->kind == SPECIAL_MEND)
        mend(world, self);
    enemy_shoot(world, self, &move->finish, there);
    enemy_special_cancel(self);
    self->pose.velocity = (vec2){0};
    return true;
}
