/* What to play or watch: a server to join, one to start, or a replay. */
#ifndef CLIENT_UI_PLATFORM_SESSION_DEF_H
#define CLIENT_UI_PLATFORM_SESSION_DEF_H

#include "client/servers/server_address.h"
#include "common/net/message.h"
#include "common/os/file_path.h"
#include "common/program/options.h"

/* The server's options, as text. NULL leaves one to the server, except that with neither `bind`
 * nor `port` the game is solo: on loopback and a free port. */
typedef struct hosted_def {
    const char *map, *mode, *bots, *skill, *npcs, *seed, *tileset, *tile_size, *bind, *port;
    text_list rules, walls;
    bool daily;   /* It plays the seed of the day. */
    bool variety; /* Other modes and maps are offered after each round. */
    bool lobby;   /* The players gather first, and `bots` give way to those who join. */
    bool web;     /* Browsers are served too, on the same port number, if that can be done. */
    char password[PASSWORD_SIZE]; /* If it is empty, the server takes the environment's. */
    char name[SERVER_NAME_SIZE];  /* If it is empty, the server keeps its usual one. */
} hosted_def;

static inline bool hosted_is_solo(const hosted_def *def) {
    return !def->bind && !def->port;
}

typedef struct playback_def {
    file_path file;        /* It is empty if there is no replay. */
    double start, speed;   /* `start` is in seconds, and a `speed` of 0 means 1. */
    bool exporting_frames; /* The frames go to a program, so no controls are drawn. */
} playback_def;

typedef struct session_def {
    char address[ADDRESS_SIZE]; /* If it is empty, the session starts a server. */
    hosted_def hosted;
    /* Unless it is NULL, the server runs in this thread with these settings, and not as a child. */
    const char *const *local_settings;
    bool spectator;
    const char *exec;        /* This shell command steers the character, unless it is NULL. */
    chassis_id exec_chassis; /* That program starts in this one, and not in the saved one. */
    /* It is sent to this address alone, and only if the server asks. */
    char password[PASSWORD_SIZE];
    bool has_password_key; /* The password was typed for a server that had asked for it. */
    net_key password_key;  /* This was the key of the server that asked. */
    bool accept_new_key;   /* Whichever key the server now has is trusted. */
    net_key approved_key;  /* This one new key is trusted. */
    const char *record;    /* The match is recorded in this file, unless it is NULL. */
    playback_def replay;   /* If it names a file, that is played and there is no server. */
} session_def;

/* Takes the address to join from what was typed, and the password too if that is a link with one.
 */
static inline bool session_def_set_address(session_def *def, const char *typed, problem *why) {
    server_address parsed;
    if (!server_address_parse(typed, &parsed, why))
        return false;
    text_format(def->address, ADDRESS_SIZE, "%s", server_address_to_keep(typed).text);
    if (*parsed.password)
        text_format(def->password, PASSWORD_SIZE, "%s", parsed.password);
    return true;
}

#endif
