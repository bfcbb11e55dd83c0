/* A way to play: a description for the clients, and hooks that the step calls. Each built-in mode
 * is a file in modes/ and a row in MODES. server/script makes others from Lua files. */
#ifndef SERVER_GAME_MODE_H
#define SERVER_GAME_MODE_H

#include <stdatomic.h>

#include "common/game/mode_info.h"
#include "server/game/entity.h"

/* modes/NAME.c defines NAME_mode. */
// clang-format off
#define MODES(X) \
    X(MODE_DEATHMATCH, deathmatch) \
    X(MODE_TEAMS,      teams) \
    X(MODE_CAPTURE,    capture) \
    X(MODE_CONTROL,    control) \
    X(MODE_ROYALE,     royale) \
    X(MODE_WAVES,      waves) \
    X(MODE_SANDBOX,    sandbox)
// clang-format on

typedef enum mode_id { MODES(CONTENT_NUMBER) MODE_COUNT } mode_id;

struct damage_info;
struct world;

/* Any hook may be NULL. A hook obeys the step's own rules: no I/O, clock or floating point, and no
 * state but the world's, in which `mode_memory` is the mode's own. roster.h has scores and teams,
 * scoring.h outcomes, spawning.h places, pieces.h objectives, hazards, counters and notices, and
 * squads.h and fallen.h what a round of one life needs.
 *
 * Hooks are called in the warm-up and the results too, so look at `match.phase`. Scores change only
 * in play, and everyone spawns afresh when that begins. */
typedef struct mode_hooks {
    /* Once, when the world has been made. It may change the world's copy of the description. */
    void (*begin)(struct world *world);
    /* Once, on the first tick of play, just before everyone spawns. */
    void (*start)(struct world *world);
    /* On every tick, before anything moves. */
    void (*tick)(struct world *world);
    /* When a player has joined, and is on the weakest team. One who is `returning` has been in this
     * round before, and has its old team and score. It spawns after its `respawn_ticks`. */
    void (*join)(struct world *world, entity *player, bool returning);
    /* Just before a player is taken out of the world. */
    void (*leave)(struct world *world, const entity *player);
    /* Where a character comes to life. Without this hook, it is somewhere safe. */
    vec2 (*spawn)(struct world *world, const entity *character);
    /* The hit points that an attack takes, in place of its own figure. */
    int32_t (*damage)(struct world *world, const entity *victim, const struct damage_info *attack);
    /* When a character has died, which may not be a player. It is back after its `respawn_ticks`,
     * or never if that is set to 0. */
    void (*death)(struct world *world, entity *victim, const struct damage_info *fatal);
    /* Just before an ally revives one who is downed. */
    void (*revive)(struct world *world, const entity *downed);
    /* On every tick on which a living player touches a pickup that it has a use for, a free item,
     * a goal, a door or a waypoint. It takes the first two unless this is false. */
    bool (*touch)(struct world *world, entity *player, entity *touched);
    /* When an action lands, or following begins. It has its usual effect unless this is false. */
    bool (*action)(struct world *world, entity *actor, action_id which, entity *target);
    /* When a character has fired its gun, with a `power` of 0 for a plain shot. */
    void (*fire)(struct world *world, entity *shooter, int32_t power);
    /* Between steps, when a player has typed the one of `commands` that has this number. */
    void (*command)(struct world *world, entity *player, int number, const char *text);
    /* At the end of every step, and after every change between steps, when nothing is half done. */
    void (*settle)(struct world *world);
    /* When something has befallen a piece. `actor` may be NULL. */
    void (*objective)(struct world *world, entity *piece, piece_change change, entity *actor);
    /* The score that should win among `most_players`, if that is above the rule's. */
    int32_t (*score_limit)(const struct world *world);
    /* On every tick of play, until it returns something other than OUTCOME_UNDECIDED. If it is
     * still undecided when time is up, the round just ends. A draw goes to overtime, in which time
     * counts as up. */
    outcome (*outcome)(const struct world *world, bool time_is_up);
} mode_hooks;

enum { MODE_SETTINGS_MAX = 16, MODE_COMMANDS_MAX = 16, MODE_WORD_SIZE = 24, MODE_TEXT_SIZE = 160 };

/* The values of the settings that a mode has declared, which only that mode reads. */
typedef struct mode_settings {
    double values[MODE_SETTINGS_MAX];
} mode_settings;

typedef struct mode {
    mode_info info;
    mode_hooks hooks;
    const char *const *rules; /* Its changes to the defaults, as "name=value". NULL ends them. */
    const char *map;          /* These three are defaults, the last for the Host menu. */
    int npcs, bots;
    /* With more players than this, a host who has named no map gets one that is generated to suit
     * them. With 0, the mode always has its own. */
    int map_players;
    bool gives_all_points; /* An enemy is worth nothing, unless the mode says so. */
    bool gathers;          /* Its warm-up waits for players who are still on their way. */
    bool picks_teams; /* It moves players with roster_set_team, so the teams are not kept even. */
    /* Its points are on the scale of kills, so where a server plays several modes, the host's
     * `score_limit` and `time_limit` hold in this one. */
    bool shares_limits;
    bool keeps_high_score; /* The server saves the match's `high_score` for each map. */
    /* It is no contest: it has no warm-up, no pickups but where the map marks them, and no hiding
     * from a chase. */
    bool peaceful;
    int spare_npcs, spare_props, props_a_player; /* It may add so many more than other modes do. */
    mode_settings settings;                      /* Their defaults. */
    char commands[MODE_COMMANDS_MAX][MODE_WORD_SIZE]; /* For the chat. Empty ones end them. */

    /* A mode that was loaded lasts while it is held. One that is built in has neither of these. */
    atomic_int *holders;
    void (*destroy)(const struct mode *mode);
} mode;

/* Any thread may call these two. They do nothing with NULL. */
const mode *mode_hold(const mode *mode);
void mode_release(const mode *mode);

extern const mode *const modes[MODE_COUNT];
extern const char *const mode_names[MODE_COUNT];

/* It is MODE_COUNT for one that is not built in. */
mode_id mode_id_of(const mode *mode);

/* How many teams a generated map should be laid out for; 0 if the mode has no rival teams. */
int mode_station_teams(const mode *mode, const rules *rules, int players);
rules mode_rules(const mode *mode);
/* Whether the rules differ from the mode's own only in when a round begins and ends. */
bool mode_rules_are_standard(const mode *mode, const rules *actual);

#endif
