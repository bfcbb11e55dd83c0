/* All that a host can choose. One table drives the file, --set, the flags, the help, the example
 * file and the console. */
#ifndef SERVER_CONFIG_CONFIG_H
#define SERVER_CONFIG_CONFIG_H

#include "common/net/message.h"
#include "common/os/file.h"
#include "server/config/script_settings.h"
#include "server/config/web_settings.h"

enum {
    PLACES_MAX = 4000,
    SPARE_PEERS = 64, /* Connections beyond the places, for those on their way in. */
    SPECTATOR_DELAY_MAX = 120,
    CONFIG_AUTOMATIC = -1,
    CONFIG_ANY_MODE = MODE_COUNT,
    CONFIG_SCRIPT = MODE_COUNT, /* The `mode` is the one that `script` names. */
};

typedef struct rule_overrides {
    rules values; /* Only those that are `given` count. */
    bool given[RULE_COUNT];
} rule_overrides;

typedef struct server_config {
    char name[SERVER_NAME_SIZE], welcome[CHAT_SIZE];
    char password[PASSWORD_SIZE], admin_password[PASSWORD_SIZE];
    file_path map, tileset, walls, rotation;
    int tile_size, mode;
    file_path script;
    bool watch_maps, voting, lobby, daily;
    bool variety, kick_votes;
    double idle_time;
    int bots, fill, skill, npcs, seed;
    char bind[256];
    bool listed, upnp;
    char web[256], web_url[WEB_URL_SIZE];
    file_path web_proxy;
    int port, max_players, max_spectators, max_per_address, threads;
    double spectator_delay;
    bool lockstep, unpaced, record_inputs;
    double lockstep_timeout;
    file_path key, bans, stats, results, record, record_folder;
    int log_format;
    char http[256];
    double agones_idle_time;
    double duration;
    int rounds;

    rule_overrides rules[MODE_COUNT + 1]; /* For each mode, and then for CONFIG_ANY_MODE. */
    script_settings script_settings;
    file_path file; /* The settings were read from this, unless it is empty. */
} server_config;

typedef enum config_type {
    CONFIG_TEXT,
    CONFIG_PROSE,  /* In a settings file, a " # " in it starts no comment. */
    CONFIG_SECRET, /* It is never shown, and has no flag. */
    CONFIG_FILE,   /* In a settings file, it is relative to that. */
    CONFIG_MAP,    /* A file, or a shipped map's name. */
    CONFIG_LIST,   /* Its items have commas between them. Giving it again adds to it. */
    CONFIG_INTEGER,
    CONFIG_SECONDS,
    CONFIG_SWITCH,
    CONFIG_CHOICE,
    CONFIG_MODE,
} config_type;

typedef enum config_effect { EFFECT_AT_ONCE, EFFECT_NEXT_ROUND, EFFECT_RESTART } config_effect;

/* An administrator in the game has the run of the match, but not of the machine's files or secrets.
 */
typedef enum config_access { ACCESS_CONSOLE, ACCESS_ADMIN } config_access;

typedef struct config_key {
    const char *name;
    size_t offset, size;
    config_effect effect;
    config_access access; /* Who may change it while the server runs. */
    const char
        *usual; /* The default, as it would be typed. For a number, "" is CONFIG_AUTOMATIC. */
    const char *help;
    config_type type;
    int low, high;
    const void *choices; /* It has `high` rows, each of which begins with a name. */
    size_t choice_size;
} config_key;

extern const config_key config_keys[];
extern const int config_key_count;

server_config config_default(void);

/* What a key names: a setting or, if `row` is NULL, a rule. */
typedef struct config_target {
    const config_key *row;
    int rule, mode;
} config_target;

/* Reads KEY or MODE.KEY. Letter case, hyphens and underscores do not matter. The message for a
 * misspelt key may name a setting of `played`, which can be NULL. */
bool config_find_target(const char *key, const mode *played, config_target *target, problem *why);
/* Returns the setting that `key` names, or NULL if it names a rule or nothing. */
const config_key *config_find(const char *key);
/* Sets a setting or a rule. A failure changes nothing. */
bool config_set(server_config *config, const char *key, const char *value, problem *why);
/* Does as config_set does, from "KEY=VALUE". */
bool config_assign(server_config *config, const char *assignment, problem *why);
/* Checks that the settings agree with each other. */
bool config_check(const server_config *config, problem *why);

/* Each of these returns a mode that the caller holds, or NULL. The second is for the script that
 * KEY or NAME.KEY concerns, among those that the settings name or the catalogue lists. */
const mode *config_open_mode(const server_config *config, problem *why);
const mode *config_open_script_for(const server_config *config, const char *key);

/* What else the server plays, beside the round whose rules are wanted. */
typedef struct rotation_facts {
    bool has_other_modes;
    bool needs_an_end; /* Another round is waiting, or the rounds are being counted. */
} rotation_facts;

rules config_rules(const server_config *config, const mode *mode, rotation_facts rotation);
mode_settings config_mode_settings(const server_config *config, const mode *mode);

/* Of a round such as "MAP:MODE", this is MODE. It is empty if the round names none. */
static inline const char *config_mode_of_round(const char *round) {
    const char *colon = strrchr(round, ':');
    return colon ? colon + 1 + strspn(colon + 1, " ") : "";
}

/* There are only so many connections, and those of the players come first. */
int config_spectator_places(const server_config *config);

/* A match that the clock does not pace must not depend on how long a map takes to load. */
static inline bool config_waits_for_maps(const server_config *config) {
    return config->lockstep || config->unpaced;
}

static inline void *config_member(const server_config *config, const config_key *row) {
    return (char *)config + row->offset;
}

#endif
