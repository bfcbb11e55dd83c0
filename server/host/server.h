/* The server, less its process: it is handed a transport and the time, in seconds, so a test can
 * run it over a simulated link. */
#ifndef SERVER_HOST_SERVER_H
#define SERVER_HOST_SERVER_H

#include "server/host/addresses.h"
#include "server/host/courier.h"
#include "server/host/guest.h"

enum {
    SPARE_PEERS = 64,  /* Connections beyond the places, for those on their way in. */
    RETURN_PLACES = 8, /* Beyond the limit, for players who come back to find their places taken. */
};

typedef struct server_def {
    transport *net;      /* The server takes it over. */
    const venue *venues; /* Played in turn. They must outlive the server. */
    int venue_count;
    mode_id mode;
    rules rules;
    uint64_t seed;
    int max_players, max_spectators; /* The server's own bots take no place. */
    int max_per_address;             /* 0 for no limit. */
    int bots, npcs;
    skill_level skill;
    bool lockstep;
    double lockstep_timeout;           /* 0 for none. */
    const char *password, *host_token; /* Or NULL. */
    const char *high_scores;           /* The file that keeps them, or NULL. */
} server_def;

typedef struct server_stats {
    int players_peak, spectators_peak, projectiles_peak;
    int64_t kills, rounds;
} server_stats;

typedef struct server {
    server_def def;
    double now;
    match *play;
    guest **by_peer;
    LIST(guest *) guests;
    int players, spectators;       /* Among the guests. */
    int beats[TICKS_PER_SNAPSHOT]; /* How many are sent their snapshots on each. */
    const guest *paused_by;
    lockstep turns;
    addresses callers;
    absentees absent;
    courier maps;
    rate_limit chat, log;
    int unlogged;
    server_stats stats;
} server;

server *server_create(const server_def *def);
/* Tells the guests, and saves any high score. */
void server_destroy(server *host);

/* Receives, steps the world unless it is paused or waits for a lockstep player, and sends. */
void server_tick(server *host, double now);
/* Ends this match, and welcomes everyone to the next. */
void server_begin_match(server *host);

/* The time as the players live it, which in lockstep is not the clock's. */
static inline double server_play_time(const server *host) {
    return host->def.lockstep ? (double)host->play->game->tick / TICK_HZ : host->now;
}

#endif
