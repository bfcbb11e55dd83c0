#include "server/game/orbs.h"

#include "common/motion/sweep.h"
#include "common/motion/walk.h"
#include "server/game/combat.h"
#include "server/game/projectiles.h"
#include "server/game/targets.h"

enum {
    PULSE_TICKS = TICK_HZ / 10,
    RAPID_TICKS = TICK_HZ / 20,
    CHAIN_MAX = 8,
    MAGNET_GRIP = FIXED_ONE * 3 / 2
};

/* An orb that is in or behind a wall acts from its owner. */
static vec2 source_of(const world *game, const entity *owner) {
    vec2 at = vec2_add(owner->pose.position, orb_offset(&owner->body.orb, &game->rules));
    return sweep_in_sight(world_map(game), owner->pose.position, at) ? at : owner->pose.position;
}

static bool is_due(const entity *owner, int32_t interval) {
    return owner->character.release_ticks % interval == 0;
}

typedef struct chain {
    entity_id links[CHAIN_MAX];
    int count;
} chain;

static bool is_linked(const chain *beam, entity_id id) {
    for (int i = 0; i < beam->count; i++)
        if (beam->links[i] == id)
            return true;
    return false;
}

/* The beam must be aimed at its first target, and finds the rest for itself. All are taken where
 * the owner saw them. Moves `end` to the one that it returns. */
static entity *next_link(const world *game, const entity *owner, const chain *beam, vec2 *end) {
    target_search search =
        targets_as_seen(game, owner, *end, game->rules.lightning_range / (beam->count ? 2 : 1),
                        owner->character.controls.rewind);
    entity *nearest = NULL;
    for (entity *other; (other = targets_next_exposed(&search));) {
        angle off_aim = angle_between(owner->pose.heading,
                                      angle_towards(owner->pose.position, search.found_at));
        if (beam->count ? is_linked(beam, other->id) : int_abs(off_aim) > DEGREES(25))
            continue;
        nearest = other;
        *end = search.found_at;
        search.range = vec2_distance(search.from, *end);
    }
    return nearest;
}

static void zap(world *game, entity *owner) {
    if (!is_due(owner, PULSE_TICKS))
        return;
    chain beam = {0};
    event link = {.type = EVENT_ZAP, .position = source_of(game, owner), .actor = owner->id};
    for (entity *struck; beam.count <= game->rules.lightning_jumps &&
                         (struck = next_link(game, owner, &beam, &link.position));) {
        link.subject = struck->id;
        link.detail = beam.count;
        world_emit(game, link);
        link.actor = beam.links[beam.count++] = struck->id;
        blow hit = combat_blow(owner, struck, CAUSE_LIGHTNING, game->rules.lightning_damage);
        combat_hurt(game, struck, &hit);
    }
    if (beam.count == 0) {
        vec2 reach = angle_vector(owner->pose.heading, game->rules.lightning_range);
        link.position =
            sweep_point(link.position, reach, sweep_walls(world_map(game), link.position, reach));
        world_emit(game, link);
    }
}

/* The stream converges on the line of the aim, wherever the orb is. */
static void stream(world *game, entity *owner) {
    if (!is_due(owner, RAPID_TICKS))
        return;
    const rules *all = &game->rules;
    vec2 from = source_of(game, owner);
    vec2 focus = vec2_add(owner->pose.position, angle_vector(owner->pose.heading, FIXED(8)));
    angle scatter = rng_range(&game->random, -DEGREES(2.5), DEGREES(2.5));
    projectiles_fire(game, owner,
                     (volley){.kind = SHOT_RAPID,
                              .origin = from,
                              .heading = angle_towards(from, focus) + scatter,
                              .speed = all->charged_speed,
                              .count = 1,
                              .life = all->blaster_range / all->charged_speed});
}

/* A dash breaks free of the pull. */
static void pull(world *game, entity *owner) {
    const rules *all = &game->rules;
    vec2 centre = source_of(game, owner);
    target_search search = targets_near(game, owner, centre, all->magnet_range);
    for (entity *held; (held = targets_next_exposed(&search));) {
        vec2 at = held->pose.position;
        if (!entity_is_boss(held) && !entity_is(held, STATUS_DASHING)) {
            held->pose.position = walk_step(
                world_map(game), at, vec2_sub(vec2_approach(at, centre, all->magnet_speed), at));
            held->body.status |= STATUS_PULLED;
            held->pulled_ticks = PULSE_TICKS;
        }
        if (is_due(owner, PULSE_TICKS) && vec2_within(at, centre, MAGNET_GRIP + held->half_size)) {
            blow hit = combat_blow(owner, held, CAUSE_MAGNETIC, all->magnet_damage);
            combat_hurt(game, held, &hit);
        }
    }
}

static void freeze(world *game, entity *owner, fixed reach) {
    target_search search = targets_near(game, owner, owner->pose.position, reach);
    for (entity *caught; (caught = targets_next_exposed(&search));) {
        int32_t factor = caught->kind == KIND_ENEMY && !entity_is_boss(caught) ? 3 : 1;
        caught->body.status |= STATUS_FROZEN;
        caught->frozen_ticks = int_max(caught->frozen_ticks, game->rules.freeze_time * factor);
    }
}

static fixed lightning_reach(const rules *all, fixed charge) {
    (void)charge;
    return all->lightning_range;
}
static fixed rapid_reach(const rules *all, fixed charge) {
    (void)charge;
    return all->blaster_range;
}
static fixed magnet_reach(const rules *all, fixed charge) {
    (void)charge;
    return all->magnet_range;
}
static fixed crystal_reach(const rules *all, fixed charge) {
    return fixed_lerp(all->crystal_range / 4, all->crystal_range, charge);
}

static const struct {
    fixed (*reach)(const rules *all, fixed charge);
    void (*burst)(world *game, entity *owner, fixed reach); /* Once, */
    void (*sustain)(world *game, entity *owner); /* or each tick, for longer with more charge. */
} powers[ORB_KIND_COUNT] = {
    [ORB_LIGHTNING] = {lightning_reach, .sustain = zap},
    [ORB_RAPID] = {rapid_reach, .sustain = stream},
    [ORB_MAGNETIC] = {magnet_reach, .sustain = pull},
    [ORB_CRYSTAL] = {crystal_reach, .burst = freeze},
};

void orbs_release(world *game, entity *owner, int32_t power) {
    int32_t kind = owner->body.orb.kind;
    if (kind == ORB_NONE)
        return;
    fixed charge = FIXED_ONE * power / SHOT_POWER_FULL,
          reach = powers[kind].reach(&game->rules, charge);
    world_emit(game, (event){.type = EVENT_RELEASE,
                             .position = owner->pose.position,
                             .actor = owner->id,
                             .amount = reach,
                             .detail = kind});
    if (powers[kind].burst)
        powers[kind].burst(game, owner, reach);
    if (powers[kind].sustain) {
        owner->character.release_ticks =
            int_max(fixed_mul(game->rules.orb_release, charge), PULSE_TICKS);
        owner->body.status |= STATUS_RELEASING;
    }
}

void orbs_step(world *game, entity *owner) {
    if (!entity_is(owner, STATUS_RELEASING))
        return;
    bool interrupted = entity_is(owner, STATUS_HELPLESS);
    if (!interrupted)
        powers[owner->body.orb.kind].sustain(game, owner);
    if (count_down(&owner->character.release_ticks) || interrupted)
        owner->body.status &= ~STATUS_RELEASING;
}
