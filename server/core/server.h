/* The server, less its process: it is handed a transport and the time, in seconds, so a test can
 * run it over a simulated link. */
#ifndef SERVER_CORE_SERVER_H
#define SERVER_CORE_SERVER_H

#include "server/config/sources.h"
#include "server/core/rounds/delayed_match.h"
#include "server/core/rounds/high_scores.h"
#include "server/core/rounds/recording.h"
#include "server/core/rounds/rotation.h"
#include "server/core/rounds/server_bots.h"
#include "server/core/sessions/addresses.h"
#include "server/core/sessions/bans.h"
#include "server/core/sessions/map_sender.h"
#include "server/core/sessions/passwords.h"
#include "server/core/sessions/session.h"

enum {
    RETURN_PLACES = 8, /* Beyond the limit, for players who come back to find their places taken. */
};

/* The server takes over the transport, the rotation, the bans and the recording. */
typedef struct server_def {
    transport *net;
    server_config config;
    rotation rotation;
    ban_list bans;
    recording replays;
    const config_sources *sources; /* To read the settings again. These three may be NULL. */
    const char *host_token;
    const char *high_scores; /* The file that keeps them. */
    int64_t (*date)(void);   /* Seconds since 1970. Without it, the time that ticks are given. */
} server_def;

typedef struct server_stats {
    int players_peak, spectators_peak, projectiles_peak;
    int64_t kills, rounds;
    int64_t refusals[DISCONNECT_COUNT],
        departures[DISCONNECT_COUNT]; /* Without a place, and with. */
} server_stats;

/* A connection that has been told why it is refused, and should now hang up. */
typedef struct pending_refusal {
    int peer;
    disconnect_reason reason;
    double deadline;
} pending_refusal;

typedef struct server {
    transport *net;
    server_config config;
    const config_sources *sources;
    const char *host_token;
    high_scores high_scores;
    int64_t (*date)(void);
    double now;
    bool closing; /* An administrator has asked it to stop. */

    rotation rotation;
    int round, next_round; /* In the rotation. The first is -1 for a round that is not in it. */
    unsigned modes_played; /* A bit for each. */
    bool chosen_by_vote;   /* A majority cut the last round short for this one. */
    double next_look;      /* At the maps' files. */

    match *match;
    server_bots bots;
    delayed_match *delayed; /* NULL unless spectators are delayed. */
    bool paused;
    const session *paused_by; /* NULL if it was an administrator. */
    lockstep turns;
    recording replays;

    session **by_peer;
    LIST(session *) sessions;
    int players, spectators;       /* Among the clients. */
    int beats[TICKS_PER_SNAPSHOT]; /* How many are sent their snapshots on each. */
    int64_t arrivals;
    addresses addresses;
    departures departed;
    password_queue passwords;
    LIST(pending_refusal) refusals;
    ban_list bans;
    uint64_t enforced_bans; /* The stamp that their file had then. */
    double next_ban_look, next_ban_retry;
    map_sender maps;
    rate_limit chat, quiet_chat, vote_news, log;
    int unlogged;
    server_stats stats;
} server;

server *server_create(const server_def *def);
/* Tells the clients, and saves any high score. */
void server_destroy(server *server);

/* Receives, steps the world unless it is paused or waits for a lockstep player, and sends. */
void server_tick(server *server, double now);

/* The only way to change the world between steps, so that its echo hears of it. `map` is the
 * map of a new ground, and otherwise NULL. */
entity *server_change_world(server *server, const world_change *change, hosted_map *map);

/* The name, with a number if another player or spectator has one like it. A name is kept for
 * someone in an outage, but not from that person's own address. */
player_name server_distinct_name(const server *server, player_name name, uint32_t address);

static inline int64_t server_date(const server *server) {
    return server->date ? server->date() : (int64_t)server->now;
}

/* The time as the players live it, which in lockstep is not the clock's. */
static inline double server_play_time(const server *server) {
    return server->config.lockstep ? (double)server->match->world->tick / TICK_HZ : server->now;
}

static inline match *server_match_for(const server *server, const session *session) {
    return session->spectator && server->delayed ? server->delayed->match : server->match;
}

#endif
