/* The rounds that a server plays in turn, with their maps loaded. */
#ifndef SERVER_HOST_PLAYLIST_H
#define SERVER_HOST_PLAYLIST_H

#include "common/map/map_source.h"
#include "server/host/config/config.h"
#include "server/host/venue.h"

enum { PLAYLIST_ROUNDS_MAX = 256 };

typedef struct fixture {
    char name[MAP_TITLE_SIZE]; /* Its file's, less the folder and extension. */
    venue *place;
    int mode; /* Or CONFIG_AUTOMATIC, for the one in the settings. */
} fixture;

typedef struct playlist {
    LIST(fixture) fixtures;
    file_list files;            /* All that the maps were read from, */
    uint64_t loaded, last_seen; /* and their sizes and times, hashed. */
} playlist;

/* A failure leaves it empty. */
bool playlist_load(playlist *list, const server_config *config, problem *why);
/* Likewise, with only the round that "MAP" or "MAP:MODE" names. */
bool playlist_load_one(playlist *list, const server_config *config, const char *typed,
                       problem *why);
void playlist_free(playlist *list);

/* Whether the two settings name the same rounds. */
bool playlist_settings_agree(const server_config *a, const server_config *b);

/* True once for each change to its files, when they have stayed as they are for two calls. */
bool playlist_was_edited(playlist *list);

/* The first that "MAP" or "MAP:MODE" names, by its name or title; or -1. */
int playlist_find(const playlist *list, const server_config *config, const char *typed);

static inline mode_id fixture_mode(const fixture *round, const server_config *config) {
    return (mode_id)(round->mode == CONFIG_AUTOMATIC ? config->mode : round->mode);
}

#endif
