#include "common/net/state_fields.h"

#include "common/net/schema_code.h"

enum { TIMER_MAX = 600 * TICK_HZ, HEALTH_MAX = (1 << 20) - 1 };

#define TIMER(member) STEPPED(member, 0, TIMER_MAX, 6)
/* For a timer that its rule keeps short. */
#define BRIEF_TIMER(member, seconds) STEPPED(member, 0, (seconds)*TICK_HZ, 4)
#define HEALTH(member) STEPPED(member, 0, HEALTH_MAX, 8)
#define CHOICE(member, count) NUMBER(member, 0, (count)-1)
#define TEAM(member) STEPPED(member, 0, TEAM_LAST, 4)
#define HEADING(member) STEPPED(member, 0, ANGLE_TURN - 1, 7)
#define CELL(member) CHOICE(member.x, MAP_SIZE_MAX), CHOICE(member.y, MAP_SIZE_MAX)
#define SPEED(member) STEPPED(member, 1 - FIXED_ONE, FIXED_ONE - 1, 6)
#define POSE(member)                                                                               \
    POINT(member.position, 7), SPEED(member.velocity.x), SPEED(member.velocity.y),                 \
        HEADING(member.heading)

// clang-format off
#define RECORD entity_state
static const field character_fields[] = {
    POSE(pose),
    STEPPED(orb.bearing, 0, ANGLE_TURN - 1, 9),
    HEALTH(health),
    NUMBER(status, 0, STATUS_ALL),
    NUMBER(power, 0, SHOT_POWER_FULL),
    NUMBER(spawn_count, 0, SPAWN_COUNT_MASK),
    CHOICE(orb.kind, ORB_KIND_COUNT),
    NUMBER(orb.spent, 0, ORB_ENERGY),
    TEAM(team),
    NUMBER(modules, 0, MODULES_ALL),
    NUMBER(boosters, 0, BOOSTERS_MAX),
    CHOICE(chassis, CHASSIS_COUNT),
    NUMBER(sprite, 0, SPRITES_MAX),
    NUMBER(own_health, 0, INT16_MAX),
};
static const field enemy_fields[] = {
    CHOICE(type, ENEMY_TYPE_COUNT),
    POSE(pose),
    TEAM(team),
    HEALTH(health),
    NUMBER(status, 0, STATUS_ALL),
    NUMBER(spawn_count, 0, SPAWN_COUNT_MASK),
};
static const field missile_fields[] = {POSE(pose), TEAM(team), ID(owner)};
static const field pickup_fields[] = {CHOICE(type, PICKUP_TYPE_COUNT), POINT(pose.position, 0)};
static const field piece_fields[] = {
    CHOICE(type, PIECE_KIND_COUNT),
    CHOICE(piece.look, PIECE_LOOK_COUNT),
    NUMBER(piece.flags, 0, PIECE_FLAGS_ALL),
    POINT(pose.position, 7),
    SPEED(pose.velocity.x),
    SPEED(pose.velocity.y),
    POINT(piece.half_size, 0),
    STEPPED(piece.value, -PIECE_VALUE_MAX, PIECE_VALUE_MAX, 5),
    CHOICE(piece.rival, TEAM_ENEMY),
    TEAM(team),
    NUMBER(status, 0, STATUS_HIDDEN),
    NUMBER(spawn_count, 0, SPAWN_COUNT_MASK),
    ID(owner),
    NUMBER(sprite, 0, SPRITES_MAX),
};
#undef RECORD

#define RECORD standing
static const field standing_fields[] = {
    ID(id),
    NUMBER(team, 0, TEAM_LAST),
    NUMBER(status, 0, STANDING_STATUS),
    STEPPED(score, 0, SCORE_MAX, 6),
    NUMBER(deaths, 0, DEATHS_MAX),
    NUMBER(assists, 0, ASSISTS_MAX),
    CHOICE(chassis, CHASSIS_COUNT),
};
#undef RECORD

/* The body's timers run no higher than their rules allow, because the head has no bits to spare. */
#define RECORD own_state
/* Following has no cooldown, and so takes one bit. */
#define COOLDOWN(action, ...) \
    STEPPED(cooldowns[action], 0, (action) == ACTION_FOLLOW ? 1 : TIMER_MAX, (action) == ACTION_FOLLOW ? 0 : 6),
#define OWN_RULE(index) \
    CHOICE(rules.items[index].number, RULE_COUNT), NUMBER(rules.items[index].value, 0, OWN_RULE_VALUE_MAX)
_Static_assert(OWN_RULES_MAX == 6, "send each of a character's own rules");
static const field own_fields[] = {
    POSE(pose),
    BRIEF_TIMER(body.weapon.reload, 30),

    NUMBER(body.weapon.held, 0, BUTTONS_ALL),
    STEPPED(body.weapon.shots, 0, SHOT_NUMBER_MAX, 2),
    BRIEF_TIMER(body.weapon.charge, 10),
    BRIEF_TIMER(body.dash_cooldown, 60),
    STEPPED(body.orb.bearing, 0, ANGLE_TURN - 1, 9),
    STEPPED(rank, 0, ENTITY_SLOTS_MAX, 4),

    ACTIONS(COOLDOWN)
    TIMER(respawn_ticks),

    HEALTH(health),
    NUMBER(body.status, 0, STATUS_ALL),
    BRIEF_TIMER(body.route.cooldown, 5),
    BRIEF_TIMER(body.dash_ticks, 1),
    FLAG(body.weapon.queued),
    FLAG(body.weapon.released),

    CELL(body.route.goal),
    CELL(body.route.from),
    CELL(body.route.to),

    FLAG(body.route.wanted),
    FLAG(body.route.active),
    NUMBER(body.route.next, 0, ROUTE_WAYPOINTS_MAX),
    CHOICE(action, ACTION_COUNT),
    ID(target),
    BRIEF_TIMER(body.weapon.aiming, 1),

    SPEED(body.shove.x),
    SPEED(body.shove.y),
    CHOICE(body.orb.kind, ORB_KIND_COUNT),
    NUMBER(body.orb.spent, 0, ORB_ENERGY),
    POINT(eye, 9),

    ID(standing.id),
    TEAM(standing.team),
    NUMBER(standing.status, 0, STANDING_STATUS),
    STEPPED(standing.score, 0, SCORE_MAX, 6),
    NUMBER(standing.deaths, 0, DEATHS_MAX),
    NUMBER(standing.assists, 0, ASSISTS_MAX),
    CHOICE(standing.chassis, CHASSIS_COUNT),
    CHOICE(next_chassis, CHASSIS_COUNT),
    CHOICE(body.chassis, CHASSIS_COUNT),
    NUMBER(spawn_count, 0, SPAWN_COUNT_MASK),
    NUMBER(boosters, 0, BOOSTERS_MAX),
    NUMBER(modules, 0, MODULES_ALL),
    NUMBER(offer.cards[0], 0, MODULE_COUNT),
    NUMBER(offer.cards[1], 0, MODULE_COUNT),
    NUMBER(offer.cards[2], 0, MODULE_COUNT),
    NUMBER(offer.seconds, 0, CHOICE_SECONDS_MAX),
    ID(watched),
    NUMBER(revival, 0, SHOT_POWER_FULL),
    CHOICE(body.forbidden, 1 << ABILITY_COUNT),
    NUMBER(sprite, 0, SPRITES_MAX),
    OWN_RULE(0), OWN_RULE(1), OWN_RULE(2), OWN_RULE(3), OWN_RULE(4), OWN_RULE(5),
    STEPPED(reward, 0, REWARD_MASK, 12),
};
#undef RECORD

#define RECORD match_state
#define SCORE(index) STEPPED(scores[index], 0, SCORE_MAX, 8)
_Static_assert(TEAMS_MAX == 8, "send each team's score");
static const field match_fields[] = {
    CHOICE(phase, PHASE_COUNT),
    STEPPED(seconds_left, 0, 86400, 3),
    FLAG(overtime),
    NUMBER(score_limit, 0, SCORE_MAX),
    NUMBER(players, 0, ENTITY_SLOTS_MAX),
    SCORE(0), SCORE(1), SCORE(2), SCORE(3), SCORE(4), SCORE(5), SCORE(6), SCORE(7),
    NUMBER(wave, 0, WAVE_MAX),
    NUMBER(enemies, 0, ENTITY_SLOTS_MAX),
    NUMBER(reserves, 0, SCORE_MAX),
    NUMBER(high_score, 0, SCORE_MAX),
    NUMBER(boss_phase, 0, BOSS_PHASES),
    NUMBER(boss_health, 0, FIXED_ONE),
    CHOICE(outcome.kind, OUTCOME_KIND_COUNT),
    TEAM(outcome.team),
    ID(outcome.player),
    FLAG(altered),
    NUMBER(people, 0, PEOPLE_TOLD_MAX),
};
#undef RECORD

#define RECORD volley
static const field volley_fields[] = {
    STEPPED(id, 1, ID_MAX, 10),
    ID(owner),
    NUMBER(number, 0, SHOT_NUMBER_MAX),
    POINT(origin, 16),
    CHOICE(heading, ANGLE_TURN),
    STEPPED(birth, 0, TICK_MAX, 3),
    CHOICE(kind, SHOT_KIND_COUNT),
    NUMBER(power, 0, SHOT_POWER_FULL),
    NUMBER(speed, 1, SHOT_SPEED_MAX),
    NUMBER(life, 1, SHOT_LIFE_MAX),
    CHOICE(stopped, 1 << VOLLEY_SHOTS_MAX),
    TEAM(team),
    CHOICE(spread, ANGLE_TURN),
    NUMBER(count, 1, VOLLEY_SHOTS_MAX),
};
#undef RECORD

#define RECORD event
static const field event_fields[] = {
    CHOICE(type, EVENT_TYPE_COUNT),
    TICK(tick),
    POINT(position, 16),
    ID(actor),
    ID(subject),
    HEALTH(amount),
    CHOICE(detail, ANGLE_TURN),
    ID(volley),
    CHOICE(shot, VOLLEY_SHOTS_MAX),
    TEAM(actor_team),
    TEAM(subject_team),
};
#undef RECORD

#define RECORD sent_cell
static const field cell_fields[] = {
    STEPPED(at.x, 0, MAP_SIZE_MAX - 1, 5),
    STEPPED(at.y, 0, MAP_SIZE_MAX - 1, 5),
    NUMBER(kind, 0, CELL_KIND_COUNT - 1),
    NUMBER(ground, 0, TILE_BITS_MAX),
};
#undef RECORD

#define RECORD name_tag
static const field name_fields[] = {ID(id), TEXT(text), CHOICE(livery.paint, PAINT_COUNT), CHOICE(livery.head, HEAD_COUNT)};
#undef RECORD

#define RECORD input
static const field input_fields[] = {
    NUMBER(move.x, -MOVE_FULL, MOVE_FULL),
    NUMBER(move.y, -MOVE_FULL, MOVE_FULL),
    HEADING(aim),
    NUMBER(buttons, 0, BUTTONS_ALL),
    NUMBER(rewind, 0, REWIND_TICKS_MAX),
    NUMBER(range, 0, RANGE_MAX),
    CHOICE(order, ORDER_COUNT),
    CELL(goal),
    CHOICE(action, ACTION_COUNT),
    ID(target),
    NUMBER(chassis, 0, CHASSIS_COUNT),
    NUMBER(module, 0, MODULE_COUNT),
};
#undef RECORD

COMPILE_FIELDS(character_fields)
COMPILE_FIELDS(own_fields)
COMPILE_FIELDS(volley_fields)
COMPILE_FIELDS(event_fields)
COMPILE_FIELDS(input_fields)
// clang-format on

const schema entity_schemas[KIND_COUNT] = {
    [KIND_CHARACTER] = COMPILED_SCHEMA(character_fields),
    [KIND_ENEMY] = SCHEMA(enemy_fields),
    [KIND_MISSILE] = SCHEMA(missile_fields),
    [KIND_PICKUP] = SCHEMA(pickup_fields),
    [KIND_PIECE] = SCHEMA(piece_fields),
};
const schema own_schema = COMPILED_SCHEMA(own_fields);
const schema match_schema = SCHEMA(match_fields);
const schema standing_schema = SCHEMA(standing_fields);
const schema volley_schema = COMPILED_SCHEMA(volley_fields);
const schema event_schema = COMPILED_SCHEMA(event_fields);
const schema cell_schema = SCHEMA(cell_fields);
const schema name_schema = SCHEMA(name_fields);
const schema input_schema = COMPILED_SCHEMA(input_fields);
