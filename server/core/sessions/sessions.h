/* All who are connected, the places that they hold, and their characters in the match. */
#ifndef SERVER_CORE_SESSIONS_SESSIONS_H
#define SERVER_CORE_SESSIONS_SESSIONS_H

#include "common/net/protocol.h"
#include "server/core/rounds/rounds.h"
#include "server/core/sessions/address_limits.h"
#include "server/core/sessions/session.h"

/* These are all in seconds. In real time they are one and the same. */
typedef struct session_clock {
    double now;     /* Deadlines go by this. */
    double play;    /* The time as the players live it, by which they earn chat and commands. */
    double packets; /* The time by which they earn packets. */
} session_clock;

typedef struct session_stats {
    int players_peak, spectators_peak;
    int64_t refusals[DISCONNECT_COUNT];   /* Connections that ended before they had a place. */
    int64_t departures[DISCONNECT_COUNT]; /* Connections that ended after they had one. */
} session_stats;

typedef struct sessions {
    transport *net;
    rounds *rounds;
    const server_config *config;
    session_clock clock;
    bool take_turns; /* The match waits for its players, whose number must then stay the same. */

    session **by_peer;
    LIST(session *) all;
    int phase_sizes[TICKS_PER_SNAPSHOT]; /* How many are sent their snapshots on each tick. */
    int32_t played_chapter,
        watched_chapter; /* Everyone has been welcomed to those that began then. */
    int64_t arrivals;
    addresses addresses;
    departures departures;

    rate_limit log_lines;
    int lines_left_out;
    int browser_players;
    session_stats stats;
} sessions;

/* The transport and the rounds must outlive the sessions. */
sessions *sessions_create(transport *net, rounds *rounds);
/* Every session must have been removed. */
void sessions_destroy(sessions *sessions);

/* A new connection. It holds no place until it is seated, so idle ones keep nobody out. */
session *sessions_add(sessions *sessions, int peer, const peer_quality *quality);
/* Frees a session that has left the world, and remembers it if it had a place. */
void sessions_remove(sessions *sessions, session *session, disconnect_reason reason);
/* If its ticket is that of someone in an outage, makes it that one again. */
void sessions_resume(sessions *sessions, session *session);

bool sessions_has_place_for(const sessions *sessions, const session *newcomer);
/* The player who must give way to a newcomer when the server is full, or NULL if nobody must. */
session *sessions_find_crowder(sessions *sessions, const session *newcomer);
/* Gives it a place, a number and a name of its own. */
void sessions_seat(sessions *sessions, session *session);
/* Changes between playing and watching, or tells it why it cannot. */
void sessions_change_role(sessions *sessions, session *session, bool spectator);

/* Tells it of its match. It keeps its character if that is the match that it was in. */
void sessions_welcome(const sessions *sessions, session *session);
/* Welcomes each whose match, or whose chapter of it, has changed since it was last welcomed. */
void sessions_catch_up(sessions *sessions);
/* Gives each character its input for the next tick. */
void sessions_steer(const sessions *sessions);
/* Call it after each step. People who are out of the round, with their whole squad, are shown what
 * spectators are until the next. Programs stay where they are, and see nothing. */
void sessions_sideline_those_out(sessions *sessions);
/* Puts a player's character in the world, and starts anyone's snapshots. */
void sessions_enter_world(sessions *sessions, session *session);
/* Takes its character out of the world, at the cost that combat_forfeit describes. */
void sessions_leave_world(sessions *sessions, session *session);
/* Parts it from its character, whose id it returns. The caller takes that out of the world later.
 */
entity_id sessions_disown_character(sessions *sessions, session *session);

/* Whether it has taken too long to load or been silent too long, and if so which. */
bool sessions_is_overdue(const sessions *sessions, session *session, bool paused,
                         disconnect_reason *reason);

/* Logs "ADDRESS #NUMBER 'NAME' WHAT". After a full server's worth of lines, it lets through a
 * trickle. */
void sessions_log(sessions *sessions, const session *session, const char *what);

static inline match *sessions_match_for(const sessions *sessions, const session *session) {
    return rounds_match_for(sessions->rounds, session_watches(session));
}

/* Whether it is sent only the views that it must answer. */
static inline bool sessions_takes_turns(const sessions *sessions, const session *session) {
    return sessions->take_turns && !session->spectator;
}

/* Whether it is a person who is being shown the results of the match that began at this tick. */
static inline bool sessions_shows_results(const sessions *sessions, const session *session,
                                          int32_t began) {
    const match *shown = sessions_match_for(sessions, session);
    return session->stage == SESSION_PLAYING && !session->bot && shown->began == began &&
           shown->world->match.phase == PHASE_RESULTS;
}

#endif
