#include "server/game/module_effects.h"

#include "server/game/blasts.h"
#include "server/game/combat.h"
#include "server/game/orbs/power.h"
#include "server/game/projectiles.h"
#include "server/game/targets.h"

enum {
    SPARK_SPEED = 22 * FIXED_ONE / TICK_HZ,
    ARC_TICKS = TICK_HZ / 2,
    ARC_JUMPS = 2,
    FROST_TICKS = 3 * TICK_HZ / 2,
    THORNS_TICKS = TICK_HZ / 2,
    TURRET_TICKS = TICK_HZ / 2,
    MEDIC_TICKS = 2 * TICK_HZ,
    ORB_GROWTH_TICKS = 8 * TICK_HZ,
    PHASE_TICKS = TICK_HZ / 2,
    DASH_PULSE_TICKS = 3,
};

/* Damage is reckoned in shots of the blaster, so that it follows a host's change to that rule. */
static int32_t shots_worth(const world *world, fixed shots) {
    return fixed_share(world->rules.blaster_damage, shots);
}

static void spark(world *world, const entity *owner, fixed range, volley shape) {
    shape.kind = SHOT_RAPID;
    shape.speed = SPARK_SPEED;
    shape.life = range / SPARK_SPEED;
    shape.spread = shape.spread ? shape.spread : angle_wrap(ANGLE_TURN / shape.count);
    projectiles_fire(world, owner, shape);
}

static void explode(world *world, const entity *owner, vec2 at, fixed radius, fixed shots) {
    blast_explode(world, &(blast){owner->id, owner->team, CAUSE_SHELL, at, radius,
                                  .damage = shots_worth(world, shots)});
}

void module_effects_fire(world *world, entity *self, const volley *shot) {
    vec2 at = self->pose.position;
    if (entity_has_module(self, MODULE_FORK))
        spark(world, self, FIXED(10),
              (volley){.origin = at,
                       .heading = self->pose.heading - DEGREES(9),
                       .spread = DEGREES(18),
                       .count = 2,
                       .damage = (shot->damage * shot->count + 1) * 2 / 5});
    if (entity_has_module(self, MODULE_NOVA) && shot->power == SHOT_POWER_FULL) {
        projectiles_wipe(world, self, FIXED(4.5));
        explode(world, self, at, FIXED(4.5), FIXED(4));
    }
}

static void run_turret(world *world, entity *self) {
    self->character.modules.turret_reload = TURRET_TICKS;
    const entity *target = targets_nearest(world, self, FIXED(9));
    if (!target)
        return;
    vec2 from = self->pose.position, to = target->pose.position;
    vec2 lead = vec2_times(target->pose.velocity, vec2_distance(from, to) / SPARK_SPEED);
    spark(world, self, FIXED(11),
          (volley){.origin = from,
                   .heading = angle_towards(from, vec2_add(to, lead)),
                   .count = 1,
                   .damage = shots_worth(world, FIXED_ONE)});
}

static void mend_allies(world *world, const entity *medic) {
    grid_search search =
        grid_within(&world->collider_grid, box_square(medic->pose.position, FIXED(4)));
    for (entity *near; (near = targets_next_inside(world, &search));)
        if (!entity_opposes(medic, near))
            combat_mend(world, near, medic->id, shots_worth(world, FIXED(0.6)));
}

static void grow_orb(entity *self) {
    module_state *modules = &self->character.modules;
    if (self->body.orb.kind != ORB_NONE)
        modules->orb_growth = ORB_GROWTH_TICKS;
    else if (modules->orb_growth == 0)
        self->body.orb = (orb){.kind = ORB_LIGHTNING, .bearing = self->pose.heading};
}

static void apply_dash_modules(world *world, entity *self) {
    if (entity_has_module(self, MODULE_PHASE))
        self->character.modules.guard_ticks =
            int_max(self->character.modules.guard_ticks, PHASE_TICKS);
    if (self->body.dash_ticks % DASH_PULSE_TICKS != 0)
        return;
    if (entity_has_module(self, MODULE_REPULSOR))
        projectiles_wipe(world, self, FIXED(3));
    if (entity_has_module(self, MODULE_AFTERBURNER))
        projectiles_ignite(world, self, 3 * TICK_HZ, shots_worth(world, FIXED_ONE));
}

static void run_timers(module_state *modules, const pose *pose) {
    count_down(&modules->guard_ticks);
    count_down(&modules->arc_reload);
    count_down(&modules->barrier_reload);
    count_down(&modules->thorns_reload);
    count_down(&modules->failsafe_reload);
    count_down(&modules->turret_reload);
    count_down(&modules->orb_growth);
    modules->still_ticks =
        vec2_is_zero(pose->velocity) ? int_min(modules->still_ticks + 1, TICK_HZ) : 0;
}

void module_effects_step(world *world, entity *self) {
    character *player = &self->character;
    run_timers(&player->modules, &self->pose);
    if (!entity_is_alive(self) || world->match.phase == PHASE_RESULTS)
        return;
    if (entity_is(self, STATUS_DASHING))
        apply_dash_modules(world, self);
    if (entity_has_module(self, MODULE_TURRET) && player->modules.turret_reload == 0)
        run_turret(world, self);
    if (entity_has_module(self, MODULE_MEDIC) && (world->tick + self->id) % MEDIC_TICKS == 0)
        mend_allies(world, self);
    if (entity_has_module(self, MODULE_DYNAMO))
        grow_orb(self);
    if (entity_has_module(self, MODULE_SILO)) {
        player->boosters = BOOSTERS_MAX;
        count_down(&player->missile_reload);
    }
}

/* The bolt is drawn from its owner, because the one who was hit may be gone. */
static void arc(world *world, entity *owner, const event *hit) {
    owner->character.modules.arc_reload = ARC_TICKS;
    event link = {.type = EVENT_ZAP, .position = hit->position, .subject = owner->id};
    for (int jump = 1; jump <= ARC_JUMPS; jump++) {
        target_search search = targets_near(world, owner, link.position, FIXED(4.5));
        entity *next = NULL;
        for (entity *other; (other = targets_next_exposed(&search));) {
            if (other->id == hit->subject || other->id == link.subject)
                continue;
            next = other;
            search.range = vec2_distance(search.from, other->pose.position);
        }
        if (!next)
            return;
        link = (event){EVENT_ZAP, .position = next->pose.position, .actor = link.subject,
                       .subject = next->id, .detail = jump};
        world_emit(world, link);
        damage_info zap =
            combat_damage(owner, next, CAUSE_LIGHTNING, shots_worth(world, FIXED_ONE));
        combat_hurt(world, next, &zap);
    }
}

static void answer_hit(world *world, entity *attacker, const event *hit) {
    entity *victim = world_find(world, hit->subject);
    if (entity_has_module(attacker, MODULE_FROST) && entity_is_alive(victim)) {
        victim->action_ticks[ACTION_SLOW] = int_max(victim->action_ticks[ACTION_SLOW], FROST_TICKS);
        victim->body.status |= STATUS_SLOWED;
    }
    if (entity_has_module(attacker, MODULE_ARC) && attacker->character.modules.arc_reload == 0)
        arc(world, attacker, hit);
    if (entity_has_module(victim, MODULE_THORNS) && victim->character.modules.thorns_reload == 0) {
        victim->character.modules.thorns_reload = THORNS_TICKS;
        spark(world, victim, FIXED(9),
              (volley){.origin = victim->pose.position,
                       .heading = hit->detail,
                       .count = 16,
                       .damage = shots_worth(world, FIXED(1.5))});
    }
}

static void answer_kill(world *world, entity *killer, const event *kill) {
    if (entity_has_module(killer, MODULE_SHRAPNEL))
        spark(world, killer, FIXED(5),
              (volley){.origin = kill->position,
                       .heading = rng_below(&world->rng, ANGLE_TURN),
                       .count = 7,
                       .damage = shots_worth(world, FIXED(1.2))});
    if (entity_has_module(killer, MODULE_DETONATOR))
        explode(world, killer, kill->position, FIXED(2), FIXED(1.3));
    if (entity_has_module(killer, MODULE_LEECH) && entity_is_alive(killer))
        combat_mend(world, killer, killer->id, shots_worth(world, FIXED(0.85)));
    if (entity_has_module(killer, MODULE_DYNAMO) && killer->body.orb.kind != ORB_NONE)
        killer->body.orb.spent = int_max(killer->body.orb.spent - ORB_ENERGY / 8, 0);
}

static void snap_cold(world *world, entity *self) {
    const fixed reach = FIXED(4.5);
    world_emit(world, (event){.type = EVENT_RELEASE,
                              .position = self->pose.position,
                              .actor = self->id,
                              .amount = reach,
                              .detail = ORB_CRYSTAL});
    crystal_orb.burst(world, self, reach);
}

/* A chain ends, because each link is a kill or waits for a reload. */
void module_effects_answer(world *world, int64_t first_event) {
    for (int64_t i = first_event; i < world->event_count; i++) {
        if (i < world->event_count - world->event_capacity)
            continue;
        event happened = *world_event(world, i);
        entity *actor = world_find(world, happened.actor);
        if (happened.type == EVENT_HIT && happened.amount > 0)
            answer_hit(world, actor, &happened);
        else if (happened.type == EVENT_EXPLOSION)
            answer_kill(world, actor, &happened);
        else if (happened.type == EVENT_DASH && entity_has_module(actor, MODULE_COLD_SNAP))
            snap_cold(world, actor);
    }
}
