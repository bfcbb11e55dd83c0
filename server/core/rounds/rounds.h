/* One round after another: the match that is being played, and all that follows it from its first
 * tick to its last. It knows how many clients there are, and nothing else about them. */
#ifndef SERVER_CORE_ROUNDS_ROUNDS_H
#define SERVER_CORE_ROUNDS_ROUNDS_H

#include "server/core/names.h"
#include "server/core/rounds/delayed_match.h"
#include "server/core/rounds/high_scores.h"
#include "server/core/rounds/player_stats.h"
#include "server/core/rounds/recording.h"
#include "server/core/rounds/results.h"
#include "server/core/rounds/rotation.h"
#include "server/core/rounds/server_bots.h"
#include "server/core/rounds/station_maker.h"

enum { USUAL_SPECTATOR_DELAY = 15 }; /* In seconds. */

/* These are beyond `max_players`, for those who come back from an outage to a full server. */
enum { RETURN_PLACES = 8 };

/* The rounds take over the rotation and the recording. */
typedef struct rounds_def {
    rotation rotation;
    recording recording;
    const char *high_scores; /* The file that keeps them, or NULL. */
    results_sink results;
    int64_t (*date)(void); /* The server fills it in from its own. */
} rounds_def;

typedef struct round_stats {
    int64_t begun, decided, kills;
    bool script_failed;
    int projectiles_peak;
} round_stats;

typedef struct bot_name {
    int number;    /* The name was chosen by this. */
    uint64_t look; /* The registry knows it by this. */
} bot_name;

/* A bot that has given way to a player, and keeps its score in case it is wanted again. */
typedef struct benched_bot {
    int number;
    standing standing;
    int32_t kills;
    module_set modules;
} benched_bot;

typedef struct rounds {
    const server_config *config;
    rotation rotation;
    int current, next;   /* Entries of the rotation. `current` is -1 in a round from outside it. */
    int rotation_number; /* It goes up whenever the rotation is loaded again. */
    char first_mode[MODE_WORD_SIZE];
    bool has_changed_mode;

    match *match;
    mode lobby; /* The lobby's mode, with a goal that names the round which follows it. */
    station_maker stations;
    int map_players;        /* The crowd that the map was chosen for, or 0 if the host named it. */
    delayed_match *delayed; /* NULL unless spectators see the match late. */
    server_bots bots;
    LIST(bot_name) bot_names; /* They are in the order of `bots`. */
    LIST(benched_bot) bench;
    name_registry names;     /* Those of the bots, and of the clients who have a place. */
    int players, spectators; /* How many clients have each kind of place. */
    int people_playing;      /* How many of those players are not bots. */

    recording recording;
    high_scores high_scores;
    results results;
    player_stats player_stats;
    round_stats stats;
    int64_t (*date)(void);
} rounds;

/* Begins the first round. `config` must outlive the rounds, and may change while they run. */
rounds *rounds_create(const server_config *config, const rounds_def *def);
/* Saves any high score, and finishes the recordings. */
void rounds_destroy(rounds *rounds);

/* Each of these ends the round and begins another. The clients must then be welcomed to it. */
void rounds_begin(rounds *rounds, int entry);
void rounds_begin_as(rounds *rounds, int entry, const mode *mode);
/* The rotation afterwards goes on from where it was. */
void rounds_begin_once(rounds *rounds, hosted_map *map, const mode *mode);

/* The mode of that entry of the rotation. */
const mode *rounds_mode_of(const rounds *rounds, int entry);
/* The lobby is followed by the round that was next. The rotation must have its map. */
void rounds_begin_lobby(rounds *rounds);
/* Takes over `fresh`. The round goes on, and is followed by the first entry. */
void rounds_replace_rotation(rounds *rounds, const rotation *fresh);
/* The same for the same entries, loaded again. If this round's map or script has changed, it
 * starts again. */
void rounds_refresh_rotation(rounds *rounds, const rotation *fresh);

/* How many would play in a round that began now. */
int rounds_crowd(const rounds *rounds);
/* Whether such a round would be played on a map that is generated for them. */
bool rounds_needs_station(const rounds *rounds, int entry, const mode *mode);
/* Returns whether such a round could begin now on a map that suits the crowd. If not, one is being
 * generated, and a round that begins meanwhile has the mode's designed map. */
bool rounds_prepare_map(rounds *rounds, int entry, const mode *mode);

/* Whether the server has been asked to play no round after this match's. */
bool rounds_is_last(const rounds *rounds, const match *match);

/* What the settings come to for a round of this mode, on this server. */
rules rounds_rules(const rounds *rounds, const mode *mode);

/* The only way to change the world between steps, so that the delayed match and the results hear of
 * it. */
entity *rounds_change_world(rounds *rounds, const world_change *change);

/* Adds or removes bots, to suit the settings and the number of players. */
void rounds_balance_bots(rounds *rounds);
/* At `place`, or with zero wherever is safe. False if this round has no room. */
bool rounds_add_bot(rounds *rounds, vec2 place);

/* Runs one tick. The players' controls must have been set. */
void rounds_step(rounds *rounds);

static inline world *rounds_world(const rounds *rounds) {
    return rounds->match->world;
}

static inline bool rounds_is_in_lobby(const rounds *rounds) {
    return rounds_world(rounds)->mode == &rounds->lobby;
}

/* The one that a player, or a spectator, is shown. */
static inline match *rounds_match_for(const rounds *rounds, bool spectator) {
    return spectator && rounds->delayed ? rounds->delayed->match : rounds->match;
}

#endif
