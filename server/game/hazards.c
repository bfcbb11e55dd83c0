#include "server/game/hazards.h"

#include "server/game/combat.h"
#include "server/game/targets.h"
#include "server/game/wounds.h"

enum { PULSES_A_SECOND = 4, PULSE_TICKS = TICK_HZ / PULSES_A_SECOND };

static cause cause_of(const entity *hazard) {
    switch (hazard->piece.state.look) {
    case PIECE_LOOK_VACUUM: return CAUSE_VACUUM;
    case PIECE_LOOK_BASE: return CAUSE_BASE;
    default: return CAUSE_HAZARD;
    }
}

/* These two follow their rules, which a host may change in mid-round. */
static int32_t damage_a_second(const world *world, const entity *hazard) {
    if (hazard->piece.damage)
        return hazard->piece.damage;
    cause cause = cause_of(hazard);
    return cause == CAUSE_VACUUM ? world->rules.vent_damage
           : cause == CAUSE_BASE ? world->rules.base_damage
                                 : 0;
}

/* On a tiny map, the bases may overlap. */
static bool is_at_home(const world *world, const entity *victim) {
    const entity *base = is_player_team(victim->team)
                             ? world_find(world, world->bases[victim->team - TEAM_A])
                             : NULL;
    return base && box_contains(piece_box(base), victim->pose.position);
}

/* The kill goes to whoever has lately hurt or slowed the victim. */
static void hurt(world *world, const entity *hazard, entity *victim, int32_t damage) {
    combat_hurt(
        world, victim,
        &(damage_info){.attacker = damage >= victim->health ? wounds_last_attacker(victim) : 0,
                       .cause = cause_of(hazard),
                       .damage = damage,
                       .position = victim->pose.position,
                       .direction = angle_towards(hazard->pose.position, victim->pose.position)});
}

static void move(const tilemap *map, pose *pose) {
    vec2 next = vec2_add(pose->position, pose->velocity);
    if (tilemap_contains(map, cell_at(next)))
        pose->position = next;
    else
        pose->velocity = (vec2){0};
}

void hazard_step(world *world, entity *hazard) {
    if (!vec2_is_zero(hazard->pose.velocity))
        move(world_map(world), &hazard->pose);
    if (world->tick % PULSE_TICKS != 0 || piece_is(hazard, PIECE_IDLE) ||
        world->match.phase == PHASE_RESULTS)
        return;
    int32_t whole = damage_a_second(world, hazard),
            pulse = world->tick / PULSE_TICKS % PULSES_A_SECOND;
    int32_t damage = whole * (pulse + 1) / PULSES_A_SECOND - whole * pulse / PULSES_A_SECOND;
    bool is_base = cause_of(hazard) == CAUSE_BASE;
    grid_search search = grid_within(&world->collider_grid, piece_box(hazard));
    for (entity *inside; (inside = targets_next_inside(world, &search));) {
        character *player = &inside->character;
        if (!is_base || !is_at_home(world, inside)) {
            if (damage > 0 && piece_harms(hazard, inside->team))
                hurt(world, hazard, inside, damage);
        } else if (player->shield_ticks > 0 && player->shelter_ticks > 0) {
            player->shield_ticks = int_max(player->shield_ticks, world->rules.spawn_shield);
        }
    }
}
