/* The rounds that a server plays in turn, with their maps loaded. Rounds on the same map share it.
 */
#ifndef SERVER_CORE_ROUNDS_ROTATION_H
#define SERVER_CORE_ROUNDS_ROTATION_H

#include "common/formats/map_source.h"
#include "server/config/config.h"
#include "server/core/rounds/hosted_map.h"

enum { ROTATION_ROUNDS_MAX = 256 };

typedef struct rotation_entry {
    char name[MAP_TITLE_SIZE]; /* The map file's name, without the folder and extension. */
    hosted_map *map;
    bool is_modes_own;  /* The host named no map, so the mode may have one generated instead. */
    bool is_offered;    /* It is no part of the settings; see server/core/social/offers.h. */
    int mode;           /* A mode_id, or CONFIG_AUTOMATIC for the mode in the settings. */
    const mode *script; /* Unless it is NULL, this is played instead. The entry holds it. */
} rotation_entry;

typedef struct rotation {
    LIST(rotation_entry) entries;
    hosted_map *lobby;          /* It is NULL unless the settings ask for a lobby. */
    file_list files;            /* Every file that the maps and scripts were read from. */
    uint64_t loaded, last_seen; /* These are hashes of those files' sizes and times. */
} rotation;

/* A failure leaves it empty. */
bool rotation_load(rotation *rotation, const server_config *config, problem *why);

typedef struct rotation_order {
    const server_config *config;
    const char *round;            /* Unless it is NULL, only this is loaded: "MAP" or "MAP:MODE". */
    hosted_map_list known;        /* These are shared, where a file holds the same map. */
    const atomic_bool *cancelled; /* It may be NULL. Once it is set, no more maps are begun. */
} rotation_order;
bool rotation_load_order(rotation *rotation, const rotation_order *order, problem *why);
void rotation_free(rotation *rotation);

/* Moves the entries of `offered` to the end. */
void rotation_take_offers(rotation *rotation, struct rotation *offered);
/* Drops those entries again, but for `kept`, which may be -1. Returns where that one now is. */
int rotation_drop_offers(rotation *rotation, int kept);

/* Whether the two settings name the same rounds. */
bool rotation_settings_agree(const server_config *a, const server_config *b);

/* True once for each change to its files, when they have stayed as they are for two calls. */
bool rotation_was_edited(rotation *rotation);

/* Returns the first entry that "MAP" or "MAP:MODE" names, by its name or title; or -1. */
int rotation_find(const rotation *rotation, const server_config *config, const char *typed);

static inline const mode *rotation_entry_mode(const rotation_entry *entry,
                                              const server_config *config) {
    return entry->script ? entry->script
                         : modes[entry->mode == CONFIG_AUTOMATIC ? config->mode : entry->mode];
}

#endif
