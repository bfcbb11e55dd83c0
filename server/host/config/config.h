/* All that a host can choose. One table drives the file, --set, the flags, the help, the example
 * file and the console. */
#ifndef SERVER_HOST_CONFIG_CONFIG_H
#define SERVER_HOST_CONFIG_CONFIG_H

#include "common/base/file.h"
#include "common/motion/mode.h"
#include "common/net/message.h"

enum { PLACES_MAX = 4000, SPECTATOR_DELAY_MAX = 120, CONFIG_AUTOMATIC = -1 };

typedef struct server_config {
    char name[SERVER_NAME_SIZE], welcome[CHAT_SIZE];
    char password[PASSWORD_SIZE], admin_password[PASSWORD_SIZE];
    file_path map, tileset, walls, rotation;
    int tile_size, mode;
    bool watch_maps, voting;
    int bots, fill, skill, npcs, seed;
    char bind[256];
    bool listed;
    int port, max_players, max_spectators, max_per_address;
    double spectator_delay;
    bool lockstep;
    double lockstep_timeout;
    file_path key, bans, stats, record, record_folder;
    int log_format;
    char http[256];
    double agones_idle_time;
    double duration;

    rules rules; /* Only those that are `overridden`. The rest follow the mode. */
    bool overridden[RULE_COUNT];
    file_path file; /* That they were read from, or "". */
} server_config;

typedef enum config_type {
    CONFIG_TEXT,
    CONFIG_SECRET, /* It is never shown, and has no flag. */
    CONFIG_FILE,   /* In a settings file, it is relative to that. */
    CONFIG_LIST,   /* With commas between. Giving it again adds to it. */
    CONFIG_INTEGER,
    CONFIG_SECONDS,
    CONFIG_SWITCH,
    CONFIG_CHOICE,
} config_type;

typedef enum config_effect { EFFECT_AT_ONCE, EFFECT_NEXT_ROUND, EFFECT_RESTART } config_effect;

typedef struct config_key {
    const char *name;
    size_t offset, size;
    config_effect effect;
    const char
        *usual; /* The default, as it would be typed. For a number, "" is CONFIG_AUTOMATIC. */
    const char *help;
    config_type type;
    int low, high;
    const void *choices; /* `high` rows that each begin with a name. */
    size_t choice_size;
} config_key;

extern const config_key config_keys[];
extern const int config_key_count;

server_config config_default(void);

/* Numbers the settings and then the rules; -1 on failure. Letter case, hyphens and underscores do
 * not matter. */
int config_find_key(const char *key, problem *why);
/* NULL for a rule, or a mistake. */
const config_key *config_find(const char *key);
/* Sets a setting or a rule. A failure changes nothing. */
bool config_set(server_config *all, const char *key, const char *value, problem *why);
/* The same, from "KEY=VALUE". */
bool config_assign(server_config *all, const char *assignment, problem *why);
/* What must hold between settings. */
bool config_check(const server_config *all, problem *why);

rules config_rules(const server_config *all, mode_id played);

static inline void *config_member(const server_config *all, const config_key *row) {
    return (char *)all + row->offset;
}

#endif
