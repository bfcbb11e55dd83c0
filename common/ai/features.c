#include "common/ai/features.h"

#include <math.h>

#include "common/motion/sweep.h"

enum { UNLIMITED_SCORE = 100, WAVE_UNIT = 50, RESERVES_UNIT = 20 };

static float share(int32_t part, int32_t whole) {
    return (float)int_clamp(part, -whole, whole) / (float)int_max(whole, 1);
}

static float distance(fixed length) {
    return share(length, ORBYARD_DISTANCE_UNIT * FIXED_ONE);
}

static float speed(fixed a_tick) {
    return share(a_tick * TICK_HZ, ORBYARD_SPEED_UNIT * FIXED_ONE);
}

static float flag(int32_t value) {
    return (float)(value != 0);
}

orbyard_own_features features_of_own(const view *seen) {
    const own_state *own = &seen->own;
    const body *self = &own->body;
    const rules *all = seen->rules;
    vec2 at = own->pose.position, aim = angle_vector(own->pose.heading, FIXED_ONE);
    vec2 bearing = self->orb.kind ? angle_vector(self->orb.bearing, FIXED_ONE) : (vec2){0};
    return (orbyard_own_features){
        .x = share(at.x, seen->ground->map.width * FIXED_ONE),
        .y = share(at.y, seen->ground->map.height * FIXED_ONE),
        .cell_x = share(at.x & (FIXED_ONE - 1), FIXED_ONE),
        .cell_y = share(at.y & (FIXED_ONE - 1), FIXED_ONE),
        .vx = speed(own->pose.velocity.x),
        .vy = speed(own->pose.velocity.y),
        .aim_x = share(aim.x, FIXED_ONE),
        .aim_y = share(aim.y, FIXED_ONE),
        .health = share(own->health, all->health),
        .dead = flag(self->status & STATUS_DEAD),
        .helpless = flag(self->status & STATUS_HELPLESS),
        .slowed = flag(self->status & STATUS_SLOWED),
        .shielded = flag(self->status & STATUS_SHIELDED),
        .dashing = flag(self->status & STATUS_DASHING),
        .chasing = flag(self->status & STATUS_CHASING),
        .trigger = flag(self->gun.held),
        .charge = share(self->gun.charge, all->charge_full),
        .respawn = share(own->respawn_ticks, all->respawn_time),
        .reload = share(self->gun.reload, all->blaster_reload),
        .dash = share(self->dash_cooldown, all->dash_cooldown),
        .stun = share(own->cooldowns[ACTION_STUN], all->stun_cooldown),
        .slow = share(own->cooldowns[ACTION_SLOW], all->slow_cooldown),
        .kill = share(own->cooldowns[ACTION_KILL], all->kill_cooldown),
        .drain = share(own->cooldowns[ACTION_DRAIN], all->drain_cooldown),
        .lightning = flag(self->orb.kind == ORB_LIGHTNING),
        .rapid = flag(self->orb.kind == ORB_RAPID),
        .magnetic = flag(self->orb.kind == ORB_MAGNETIC),
        .crystal = flag(self->orb.kind == ORB_CRYSTAL),
        .orb_x = share(bearing.x, FIXED_ONE),
        .orb_y = share(bearing.y, FIXED_ONE),
        .boosters = share(own->boosters, BOOSTERS_MAX),
    };
}

orbyard_match_features features_of_match(const view *seen) {
    const match_state *match = &seen->match;
    const standing *own = &seen->own.standing;
    int32_t time_limit = seen->mode->fights ? seen->rules->time_limit : 0;
    int32_t goal = seen->rules->score_limit ? seen->rules->score_limit : UNLIMITED_SCORE;
    int32_t lead = match->scores[0] - match->scores[1];
    return (orbyard_match_features){
        .playing = flag(match->phase == PHASE_PLAYING),
        .time_left = time_limit ? share(match->seconds_left * TICK_HZ, time_limit) : 1,
        .score = share(own->score, goal),
        .lead = share(own->team == TEAM_B ? -lead : lead, goal),
        .rank = share(seen->own.rank - 1, int_max(match->players - 1, 0)),
        .wave = share(match->wave, WAVE_UNIT),
        .reserves = share(match->reserves, RESERVES_UNIT),
        .boss_health = share(match->boss_health, FIXED_ONE),
    };
}

orbyard_figure_features features_of_figure(const view *seen, const entity_state *other) {
    vec2 from = seen->own.pose.position, gap = vec2_sub(other->pose.position, from);
    vec2 aim = angle_vector(other->pose.heading, FIXED_ONE);
    float length = sqrtf((float)vec2_dot(gap, gap)), divisor = length > 0 ? length : 1;
    return (orbyard_figure_features){
        .present = 1,
        .x = distance(gap.x),
        .y = distance(gap.y),
        .distance = distance((fixed)length),
        .towards_x = (float)gap.x / divisor,
        .towards_y = (float)gap.y / divisor,
        .vx = speed(other->pose.velocity.x),
        .vy = speed(other->pose.velocity.y),
        .aim_x = share(aim.x, FIXED_ONE),
        .aim_y = share(aim.y, FIXED_ONE),
        .health = share(other->health, seen->rules->health),
        .charge = share(other->power, SHOT_POWER_FULL),
        .in_sight = flag(sweep_in_sight(&seen->ground->map, from, other->pose.position)),
        .shielded = flag(other->status & STATUS_SHIELDED),
        .helpless = flag(other->status & STATUS_HELPLESS),
        .winding_up = flag(other->status & STATUS_WINDING_UP),
        .enemy = flag(other->kind == KIND_ENEMY),
    };
}

orbyard_threat_features features_of_threat(const view *seen, const shot_state *shot) {
    vec2 gap = vec2_sub(shot->position, seen->own.pose.position);
    return (orbyard_threat_features){
        .present = 1,
        .x = distance(gap.x),
        .y = distance(gap.y),
        .vx = speed(shot->velocity.x),
        .vy = speed(shot->velocity.y),
        .radius = share(shot->half_size, FIXED_ONE),
    };
}

orbyard_pickup_features features_of_pickup(const view *seen, const entity_state *pickup) {
    vec2 gap = vec2_sub(pickup->pose.position, seen->own.pose.position);
    return (orbyard_pickup_features){
        .present = 1,
        .x = distance(gap.x),
        .y = distance(gap.y),
        .health = flag(pickup->type == PICKUP_HEALTH),
        .lightning = flag(pickup->type == ORB_LIGHTNING),
        .rapid = flag(pickup->type == ORB_RAPID),
        .magnetic = flag(pickup->type == ORB_MAGNETIC),
        .crystal = flag(pickup->type == ORB_CRYSTAL),
        .booster = flag(pickup->type == PICKUP_BOOSTER),
    };
}
