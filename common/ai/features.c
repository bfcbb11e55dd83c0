#include "common/ai/features.h"

enum { WAVE_UNIT = 50, RESERVES_UNIT = 20, HIT_POINTS_UNIT = 100 };

/* The share that is left of a wait. A rule may have been shortened since the wait began. */
static float waiting(int32_t ticks, int32_t whole) {
    return features_ratio(ticks, int_max(int_max(ticks, whole), 1));
}

static inline float cooling(const view *view, action_id action, int32_t usual) {
    return waiting(view->own.cooldowns[action],
                   chassis_shorten(view->own.body.chassis, action, usual, view->rules));
}

void features_of_own(const view *view, orbyard_own_features *restrict features) {
    const own_state *own = &view->own;
    const body *self = &own->body;
    const rules *rules = view->rules;
    vec2 at = own->pose.position, aim = angle_vector(own->pose.heading, FIXED_ONE);
    vec2 bearing = self->orb.kind ? angle_vector(self->orb.bearing, FIXED_ONE) : (vec2){0};
    *features = (orbyard_own_features){
        .x = features_share(at.x, view->terrain->map.width * FIXED_ONE),
        .y = features_share(at.y, view->terrain->map.height * FIXED_ONE),
        .cell_x = features_ratio(at.x & (FIXED_ONE - 1), FIXED_ONE),
        .cell_y = features_ratio(at.y & (FIXED_ONE - 1), FIXED_ONE),
        .vx = features_speed(own->pose.velocity.x),
        .vy = features_speed(own->pose.velocity.y),
        .aim_x = features_ratio(aim.x, FIXED_ONE),
        .aim_y = features_ratio(aim.y, FIXED_ONE),
        .health = features_share(own->health, chassis_health(self->chassis, rules)),
        .dead = features_flag(self->status & STATUS_DEAD),
        .helpless = features_flag(self->status & STATUS_HELPLESS),
        .slowed = features_flag(self->status & STATUS_SLOWED),
        .shielded = features_flag(self->status & STATUS_SHIELDED),
        .dashing = features_flag(self->status & STATUS_DASHING),
        .chasing = features_flag(self->status & STATUS_CHASING),
        .trigger = features_flag(self->weapon.held),
        .charge = features_share(self->weapon.charge, rules->charge_full),
        .respawn = waiting(own->respawn_ticks, rules->respawn_time),
        .reload = waiting(self->weapon.reload, chassis_reload(self->chassis, rules)),
        .dash = waiting(self->dash_cooldown, rules->dash_cooldown),
        .stun = cooling(view, ACTION_STUN, rules->stun_cooldown),
        .slow = cooling(view, ACTION_SLOW, rules->slow_cooldown),
        .kill = cooling(view, ACTION_KILL, rules->kill_cooldown),
        .drain = cooling(view, ACTION_DRAIN, rules->drain_cooldown),
        .lightning = features_flag(self->orb.kind == ORB_LIGHTNING),
        .rapid = features_flag(self->orb.kind == ORB_RAPID),
        .magnetic = features_flag(self->orb.kind == ORB_MAGNETIC),
        .crystal = features_flag(self->orb.kind == ORB_CRYSTAL),
        .orb_x = features_ratio(bearing.x, FIXED_ONE),
        .orb_y = features_ratio(bearing.y, FIXED_ONE),
        .boosters = features_ratio(own->boosters, BOOSTERS_MAX),
    };
}

/* The warm-up and the results have clocks of their own, which are not the round's. */
static float time_left(const view *view) {
    int32_t time_limit = view->rules->time_limit;
    if (time_limit == 0 || view->match.phase == PHASE_WARMUP)
        return 1;
    if (view->match.phase == PHASE_RESULTS)
        return 0;
    return features_share(view->match.seconds_left * TICK_HZ, time_limit);
}

/* How far a team is ahead of the best of the others. */
static int32_t lead_of(const match_state *match, int32_t team, int team_count) {
    int own = int_clamp(team - TEAM_A, 0, TEAMS_MAX - 1);
    int32_t rival = 0;
    for (int i = 0; i < team_count; i++)
        rival = int_max(rival, i == own ? 0 : match->scores[i]);
    return match->scores[own] - rival;
}

void features_of_match(const view *view, orbyard_match_features *restrict features) {
    const match_state *match = &view->match;
    const standing *own = &view->own.standing;
    *features = (orbyard_match_features){
        .playing = features_flag(match->phase == PHASE_PLAYING),
        .time_left = time_left(view),
        .score = features_score(own->score, match),
        .lead = features_score(
            lead_of(match, own->team, int_clamp(view->mode->teams, 2, TEAMS_MAX)), match),
        .rank = features_share(view->own.rank - 1, int_max(match->players - 1, 0)),
        .wave = features_share(match->wave, WAVE_UNIT),
        .reserves = features_share(match->reserves, RESERVES_UNIT),
        .boss_health = features_ratio(match->boss_health, FIXED_ONE),
    };
}

orbyard_figure_features features_of_figure(const entity_state *other, const rules *rules) {
    vec2 aim = angle_vector(other->pose.heading, FIXED_ONE);
    return (orbyard_figure_features){
        .present = 1,
        .vx = features_speed(other->pose.velocity.x),
        .vy = features_speed(other->pose.velocity.y),
        .aim_x = features_ratio(aim.x, FIXED_ONE),
        .aim_y = features_ratio(aim.y, FIXED_ONE),
        .health = features_share(other->health, entity_full_health(other, rules)),
        .charge = features_ratio(other->power, SHOT_POWER_FULL),

        .shielded = features_flag(other->status & STATUS_SHIELDED),
        .helpless = features_flag(other->status & STATUS_HELPLESS),
        .winding_up = features_flag(other->status & (STATUS_WINDING_UP | STATUS_AIMING)),
        .enemy = features_flag(other->kind == KIND_ENEMY),
    };
}

orbyard_threat_features features_of_threat(const shot_state *shot) {
    return (orbyard_threat_features){
        .present = 1,
        .vx = features_speed(shot->velocity.x),
        .vy = features_speed(shot->velocity.y),
        .radius = features_share(shot->half_size, FIXED_ONE),
    };
}

orbyard_pickup_features features_of_pickup(const entity_state *pickup) {
    return (orbyard_pickup_features){
        .present = 1,
        .health = features_flag(pickup->type == PICKUP_HEALTH),
        .lightning = features_flag(pickup->type == ORB_LIGHTNING),
        .rapid = features_flag(pickup->type == ORB_RAPID),
        .magnetic = features_flag(pickup->type == ORB_MAGNETIC),
        .crystal = features_flag(pickup->type == ORB_CRYSTAL),
        .booster = features_flag(pickup->type == PICKUP_BOOSTER),
    };
}

_Static_assert((int)CHASSIS_COUNT <= (int)ORBYARD_CHASSIS_FLAGS &&
                   (int)TEAMS_MAX <= (int)ORBYARD_TEAM_FLAGS,
               "the layout cannot grow");

orbyard_status_features features_of_status(const entity_state *fighter) {
    int32_t status = fighter->status, orb = fighter->orb.kind;
    vec2 bearing = orb ? angle_vector(fighter->orb.bearing, FIXED_ONE) : (vec2){0};
    orbyard_status_features features = {
        .hit_points = features_ratio(fighter->health, fighter->health + HIT_POINTS_UNIT),
        .stunned = features_flag(status & STATUS_STUNNED),
        .frozen = features_flag(status & STATUS_FROZEN),
        .slowed = features_flag(status & STATUS_SLOWED),
        .immune = features_flag(status & STATUS_IMMUNE),
        .pulled = features_flag(status & STATUS_PULLED),
        .shoved = features_flag(status & STATUS_SHOVED),
        .dashing = features_flag(status & STATUS_DASHING),
        .chasing = features_flag(status & STATUS_CHASING),
        .aiming = features_flag(status & STATUS_AIMING),
        .recovering = features_flag(status & STATUS_RECOVERING),
        .hidden = features_flag(status & STATUS_HIDDEN),
        .carrying = features_flag(status & STATUS_CARRYING),
        .escorted = features_flag(status & STATUS_ESCORTED),
        .downed = features_flag(status & STATUS_DOWNED),
        .out = features_flag(status & STATUS_OUT),
        .npc = features_flag(status & STATUS_NPC),
        .lightning = features_flag(orb == ORB_LIGHTNING),
        .rapid = features_flag(orb == ORB_RAPID),
        .magnetic = features_flag(orb == ORB_MAGNETIC),
        .crystal = features_flag(orb == ORB_CRYSTAL),
        .orb_x = features_ratio(bearing.x, FIXED_ONE),
        .orb_y = features_ratio(bearing.y, FIXED_ONE),
        .boosters = features_ratio(fighter->boosters, BOOSTERS_MAX),
    };
    if (fighter->kind == KIND_CHARACTER)
        features.chassis[fighter->chassis] = 1;
    if (is_player_team(fighter->team))
        features.team[fighter->team - TEAM_A] = 1;
    return features;
}
