/* A server's parts, put together. It has no socket, clock or signal of its own: it is handed a
 * transport, and tick.h is handed the time. So it can run in a test, or in a client's own thread.
 *
 * Each part uses only those that are listed before it. */
#ifndef SERVER_CORE_SERVER_H
#define SERVER_CORE_SERVER_H

#include "server/config/sources.h"
#include "server/core/admission/admission.h"
#include "server/core/command_queue.h"
#include "server/core/gathering.h"
#include "server/core/rounds/map_loader.h"
#include "server/core/sessions/map_sender.h"
#include "server/core/social/social.h"
#include "server/core/votes.h"

/* The server takes over the transport, the bans, and what the rounds take over. */
typedef struct server_def {
    transport *net;
    server_config config;
    const config_sources *sources; /* A reload reads these. It may be NULL. */
    rounds_def rounds;
    ban_list bans;
    const char *host_token; /* These two are for admission. */
    int64_t (*date)(void);
    bool (*should_stop)(void); /* It ends a wait for a map. It may be NULL. */
} server_def;

/* What the maps that are being loaded are for. */
typedef enum reload_purpose {
    RELOAD_NOTHING,
    RELOAD_SETTINGS,
    RELOAD_EVERYTHING,
    RELOAD_EDITED_MAPS,
    RELOAD_ONE_ROUND,
} reload_purpose;

typedef struct server {
    transport *net;
    server_config config;
    const config_sources *sources;

    rounds *rounds;
    map_loader *map_loader;
    sessions *sessions;
    snapshot_sender *snapshot_sender;
    map_sender map_sender;
    chat_room chat;
    pause_state pause;
    votes votes;
    gathering gathering;
    pacing *pacing;
    admission admission;
    social social;
    command_queue commands;

    reload_purpose reloading;
    /* No tick runs while a map loads. Otherwise a run that is not paced by the clock would depend
     * on how long that took. */
    bool waits_for_maps;
    bool (*should_stop)(void);

    int32_t
        followed_match;   /* The votes and any pause belong to the match that began at this tick. */
    double next_map_look; /* When `watch_maps` will next look at the files. */
    bool asked_to_stop;
} server;

server *server_create(const server_def *def);
/* Tells the clients, saves any high score, and finishes the recordings. */
void server_destroy(server *server);

/* Call after anything that may have begun a round or a chapter. It welcomes the clients to that,
 * and ends the votes and any pause of the last round. */
void server_follow_match(server *server);

/* Whether an administrator has stopped it, or it has played all the rounds that it was asked to. */
bool server_is_done(const server *server);

#endif
