/* The server, less its process: it is handed a transport and the time, in seconds, so a test can
 * run it over a simulated link. */
#ifndef SERVER_HOST_SERVER_H
#define SERVER_HOST_SERVER_H

#include "server/host/admin/bans.h"
#include "server/host/config/sources.h"
#include "server/host/echo.h"
#include "server/host/guests/addresses.h"
#include "server/host/guests/courier.h"
#include "server/host/guests/guest.h"
#include "server/host/guests/passwords.h"
#include "server/host/high_scores.h"
#include "server/host/house_bots.h"
#include "server/host/playlist.h"
#include "server/host/recording.h"

enum {
    RETURN_PLACES = 8, /* Beyond the limit, for players who come back to find their places taken. */
};

/* The server takes over the transport, the playlist, the bans and the recording. */
typedef struct server_def {
    transport *net;
    server_config config;
    playlist rounds;
    ban_list banned;
    recording replays;
    const config_sources *sources; /* To read the settings again. These three may be NULL. */
    const char *host_token;
    const char *high_scores; /* The file that keeps them. */
    int64_t (*date)(void);   /* Seconds since 1970. Without it, the time that ticks are given. */
} server_def;

typedef struct server_stats {
    int players_peak, spectators_peak, projectiles_peak;
    int64_t kills, rounds;
    int64_t refusals[FAREWELL_COUNT], departures[FAREWELL_COUNT]; /* Without a place, and with. */
} server_stats;

/* A connection that has been told why it is refused, and should now hang up. */
typedef struct pending_refusal {
    int peer;
    farewell reason;
    double deadline;
} pending_refusal;

typedef struct server {
    transport *net;
    server_config config;
    const config_sources *sources;
    const char *host_token;
    high_scores records;
    int64_t (*date)(void);
    double now;
    bool closing; /* An administrator has asked it to stop. */

    playlist rounds;
    int round, next_round; /* In the playlist. The first is -1 for a round that is not in it. */
    unsigned modes_played; /* A bit for each. */
    bool chosen_by_vote;   /* A majority cut the last round short for this one. */
    double next_look;      /* At the maps' files. */

    match *play;
    house_bots bots;
    echo *late; /* NULL unless spectators are delayed. */
    bool paused;
    const guest *paused_by; /* NULL if it was an administrator. */
    lockstep turns;
    recording replays;

    guest **by_peer;
    LIST(guest *) guests;
    int players, spectators;       /* Among the guests. */
    int beats[TICKS_PER_SNAPSHOT]; /* How many are sent their snapshots on each. */
    int64_t arrivals;
    addresses callers;
    departures departed;
    password_queue passwords;
    LIST(pending_refusal) refusals;
    ban_list banned;
    uint64_t enforced_bans; /* The stamp that their file had then. */
    double next_ban_look, next_ban_retry;
    courier maps;
    rate_limit chat, quiet_chat, vote_news, log;
    int unlogged;
    server_stats stats;
} server;

server *server_create(const server_def *def);
/* Tells the guests, and saves any high score. */
void server_destroy(server *host);

/* Receives, steps the world unless it is paused or waits for a lockstep player, and sends. */
void server_tick(server *host, double now);

/* The only way to change the world between steps, so that its echo hears of it. `place` is the
 * venue of a new ground, and otherwise NULL. */
entity *server_decree(server *host, const edict *ruling, venue *place);

/* The name, with a number if another player or spectator has one like it. A name is kept for
 * someone in an outage, but not from that person's own address. */
player_name server_distinct_name(const server *host, player_name name, uint32_t address);

static inline int64_t server_date(const server *host) {
    return host->date ? host->date() : (int64_t)host->now;
}

/* The time as the players live it, which in lockstep is not the clock's. */
static inline double server_play_time(const server *host) {
    return host->config.lockstep ? (double)host->play->game->tick / TICK_HZ : host->now;
}

static inline match *server_match_for(const server *host, const guest *visitor) {
    return visitor->spectator && host->late ? host->late->play : host->play;
}

#endif
