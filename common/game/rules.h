/* Every tunable number. A host can override each one, and clients are sent them all. */
#ifndef COMMON_GAME_RULES_H
#define COMMON_GAME_RULES_H

#include <stddef.h>

#include "common/base/angle.h"
#include "common/base/problem.h"

enum { TICK_HZ = 60, TICKS_PER_SNAPSHOT = 2 };

/* A row is a name, unit, lowest value, highest value, default and meaning. No character may cover
 * a whole cell in one tick, which bounds the speeds and the ratios that multiply them. */
// clang-format off
#define RULES(X) \
    X(view_width,       CELLS,   8,    96,    40,   "how wide an area a player is sent") \
    X(view_height,      CELLS,   8,    96,    24,   "how tall an area a player is sent") \
    X(health,           COUNT,   1,    10000, 100,  "a ranger's hit points; the other chassis go by its figures") \
    X(recovery_delay,   SECONDS, 0,    600,   3,    "out of combat before health returns") \
    X(recovery_time,    SECONDS, 0,    600,   6,    "for all of it to return; 0 for never") \
    X(walk_speed,       SPEED,   0.5,  24,    6,    "walking") \
    X(walk_ramp,        SECONDS, 0.02, 2,     0.08, "from standing to full speed") \
    X(stroll_ratio,     RATIO,   0.1,  1,     0.5,  "the pace of non-player characters") \
    X(chase_ratio,      RATIO,   0.1,  2,     1.3,  "the pace of a chase") \
    X(route_interval,   SECONDS, 0.05, 5,     0.15, "between one character's path searches") \
    X(dash_speed,       SPEED,   1,    48,    20,   "dashing") \
    X(dash_time,        SECONDS, 0.02, 1,     0.15, "the length of a dash") \
    X(dash_cooldown,    SECONDS, 0.1,  60,    1.4,  "between dashes") \
    X(blaster_reload,   SECONDS, 0.03, 5,     0.2,  "between shots") \
    X(blaster_damage,   COUNT,   0,    10000, 7,    "of one shot") \
    X(blaster_speed,    SPEED,   2,    120,   24,   "of one shot") \
    X(blaster_range,    CELLS,   1,    64,    16,   "of any shot") \
    X(charge_least,     SECONDS, 0.1,  10,    0.4,  "the shortest hold that charges a shot") \
    X(charge_full,      SECONDS, 0.1,  10,    1.2,  "the hold that charges it fully") \
    X(charge_pace,      RATIO,   0.1,  1,     0.7,  "the pace while charging, or aiming a lance") \
    X(charged_damage,   COUNT,   0,    10000, 36,   "of a fully charged shot") \
    X(charged_speed,    SPEED,   2,    120,   30,   "of a charged shot") \
    X(respawn_time,     SECONDS, 0.02, 600,   2.5,  "spent dead") \
    X(spawn_shield,     SECONDS, 0,    60,    2,    "of safety after a spawn, or until attacking") \
    X(stun_time,        SECONDS, 0.02, 600,   0.9,  "spent stunned") \
    X(stun_cooldown,    SECONDS, 0,    600,   10,   "between stuns") \
    X(immunity_time,    SECONDS, 0,    60,    2,    "of safety from stuns, crystals and magnets, after one") \
    X(slow_time,        SECONDS, 0.02, 600,   2.5,  "spent slowed") \
    X(slow_ratio,       RATIO,   0.05, 1,     0.5,  "the pace of the slowed") \
    X(slow_cooldown,    SECONDS, 0,    600,   8,    "between slows") \
    X(slow_reach,       CELLS,   0,    20,    6,    "of a slow; 0 for a touch") \
    X(kill_windup,      SECONDS, 0,    10,    0.6,  "the warning before a kill") \
    X(kill_damage,      COUNT,   0,    1e5,   55,   "the most hit points that a kill takes") \
    X(kill_salvage,     COUNT,   0,    10000, 60,   "hit points for one whose kill is fatal") \
    X(kill_cooldown,    SECONDS, 0,    600,   15,   "between kills") \
    X(drain_amount,     COUNT,   0,    10000, 13,   "hit points that a drain takes") \
    X(drain_cooldown,   SECONDS, 0,    600,   10,   "between drains") \
    X(drain_reach,      CELLS,   0,    20,    3.5,  "of a drain; 0 for a touch") \
    X(best_action_ratio,RATIO,   0.1,  1,     0.5,  "the cooldown of a chassis's best action") \
    X(orb_distance,     CELLS,   0.5,  3,     1.1,  "from a character to its orb") \
    X(orb_lap,          SECONDS, 0.2,  10,    0.9,  "to swing an orb all the way round") \
    X(orb_release,      SECONDS, 0.1,  10,    1.2,  "how long a fully charged orb acts") \
    X(orb_release_cost, COUNT,   0,    100,   34,   "of an orb's 100 energy, for a full charge") \
    X(orb_block_cost,   COUNT,   0,    100,   4,    "of its energy, for each shot that it stops") \
    X(lightning_range,  CELLS,   1,    20,    8,    "of the beam; each jump is half of it") \
    X(lightning_damage, COUNT,   0,    10000, 4,    "ten times a second") \
    X(lightning_jumps,  COUNT,   0,    7,     3,    "further targets that the beam reaches") \
    X(rapid_damage,     COUNT,   0,    10000, 3,    "of each of 20 shots a second") \
    X(magnet_range,     CELLS,   1,    20,    7,    "of the magnetic orb") \
    X(magnet_speed,     SPEED,   0.5,  48,    7,    "of its pull") \
    X(magnet_damage,    COUNT,   0,    10000, 3,    "ten times a second, to what it holds") \
    X(crystal_range,    CELLS,   1,    20,    7,    "of a fully charged crystal orb") \
    X(freeze_time,      SECONDS, 0.02, 60,    1.2,  "spent frozen; enemies take three times it") \
    X(missile_reload,   SECONDS, 0.2,  60,    2.4,  "between one booster's missiles") \
    X(missile_damage,   COUNT,   0,    10000, 5,    "of one missile") \
    X(missile_speed,    SPEED,   1,    48,    11,   "of a missile") \
    X(pickup_health,    COUNT,   0,    10000, 50,   "hit points in a repair kit") \
    X(pickup_time,      SECONDS, 0,    600,   16,   "until a spot is refilled; 0 for no pickups") \
    X(conveyor_speed,   SPEED,   0,    10,    3,    "of a conveyor") \
    X(crate_health,     COUNT,   1,    10000, 30,   "the damage that breaks a crate") \
    X(barrel_damage,    COUNT,   0,    10000, 45,   "at the middle of a barrel's blast") \
    X(barrel_range,     CELLS,   1,    6,     2.8,  "of that blast") \
    X(rebuild_time,     SECONDS, 0,    600,   25,   "until a crate or barrel comes back; 0 for never") \
    X(steam_range,      CELLS,   0,    20,    2.5,  "from which one who hides in steam is seen") \
    X(reveal_time,      SECONDS, 0,    60,    1.2,  "seen in steam after attacking or being hurt") \
    X(enemy_damage,     COUNT,   0,    10000, 10,   "of an enemy's bullet") \
    X(first_wave,       COUNT,   1,    999,   1,    "the wave that a round starts with") \
    X(last_wave,        COUNT,   0,    999,   0,    "the wave that wins the run; 0 for endless waves") \
    X(choice_time,      SECONDS, 0,    120,   15,   "to choose a module; 0 for no modules") \
    X(wave_break,       SECONDS, 0.1,  60,    4,    "between waves") \
    X(reserves,         COUNT,   0,    99,    3,    "respawns a player brings to the waves") \
    X(carry_ratio,      RATIO,   0.1,  1,     0.8,  "the pace of a carrier who has no escort") \
    X(throw_range,      CELLS,   1,    24,    8,    "of a thrown item") \
    X(return_time,      SECONDS, 1,    600,   15,   "until a dropped core goes home") \
    X(recharge_time,    SECONDS, 0,    600,   15,   "until a captured core is back") \
    X(zone_time,        SECONDS, 0.1,  600,   7,    "for one player to take a free zone") \
    X(base_damage,      COUNT,   0,    10000, 60,   "a second, in another team's base") \
    X(vent_damage,      COUNT,   0,    10000, 12,   "a second, in a vacuum") \
    X(vent_warning,     SECONDS, 1,    600,   20,   "before a district vents") \
    X(vent_time,        SECONDS, 0,    3600,  0,    "until the whole deck has vented; 0 to suit the map") \
    X(squad_size,       COUNT,   0,    4,     0,    "1 for everyone alone; 0 to suit the crowd") \
    X(downed_time,      SECONDS, 0,    600,   30,   "for which an ally can revive the fallen") \
    X(revive_time,      SECONDS, 0.1,  60,    2.5,  "to revive an ally by following it") \
    X(team_count,       COUNT,   0,    8,     2,    "the teams, at least two; 0 for as many as the map has bases") \
    X(warmup_time,      SECONDS, 0,    5,     4,    "before a round") \
    X(results_time,     SECONDS, 1,    600,   8,    "after a round") \
    X(score_limit,      COUNT,   0,    1e6,   20,   "the score that wins; 0 for none") \
    X(scaled_limit,     COUNT,   0,    1,     1,    "1 to raise that with the crowd; setting score_limit clears this") \
    X(time_limit,       SECONDS, 0,    86400, 480,  "the length of a round; 0 for none") \
    X(overtime,         SECONDS, 0,    600,   120,  "the most that a tie adds, up to half the round")
// clang-format on

/* The values are in the game's own units: ticks, `fixed` cells, and `fixed` cells a tick. */
typedef struct rules {
#define MEMBER(name, ...) int32_t name;
    RULES(MEMBER)
#undef MEMBER
} rules;

#define RULE_NUMBER(name) ((int)(offsetof(struct rules, name) / sizeof(int32_t)))
enum { RULE_COUNT = sizeof(rules) / sizeof(int32_t) };

rules rules_default(void);

/* Applies "name=value", with the value in seconds, cells or cells a second. A `score_limit` that is
 * given in this way is meant exactly, so it clears `scaled_limit`. */
bool rules_assign(rules *rules, const char *assignment, problem *why);
bool rules_in_range(const rules *rules);
/* The name and value of the rule with this number, in the units that rules_assign takes. */
const char *rules_name(int number);
double rules_value(const rules *rules, int number);
typedef struct rule_text {
    char text[128];
} rule_text;
/* A rule's value, as short as it can be typed. */
rule_text rules_show(const rules *rules, int number);
/* A rule's meaning, unit and range. */
rule_text rules_explain(int number);
/* A rule's value in the game's own units. Setting one that is out of range does nothing. */
int32_t rules_raw(const rules *rules, int number);
void rules_set_raw(rules *rules, int number, int32_t value);
void rules_copy_one(rules *to, const rules *from, int number);

/* Lists every rule on standard output. */
void rules_print(const rules *rules);

#endif
