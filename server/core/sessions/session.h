/* One connection, from its greeting until it leaves. */
#ifndef SERVER_CORE_SESSIONS_SESSION_H
#define SERVER_CORE_SESSIONS_SESSION_H

#include "common/net/input_packet.h"
#include "common/net/message.h"
#include "common/net/protocol.h"
#include "server/core/pacing/lockstep.h"
#include "server/core/rounds/match.h"
#include "server/core/sessions/departures.h"
#include "server/core/sessions/input_queue.h"
#include "server/core/sessions/rate_limit.h"

enum { LOADING_SECONDS = 30 }; /* For each part of the map, and then to get ready. */

typedef enum session_stage { SESSION_GREETING, SESSION_LOADING, SESSION_PLAYING } session_stage;

typedef struct session {
    transport *net;
    int peer, index; /* In the transport, and in the server's list. */
    session_stage stage;
    int beat;            /* The tick of each pair on which it is sent a snapshot. */
    int32_t began;       /* Of the match that it was last welcomed to, */
    int32_t first_tick;  /* and of the chapter. */
    entity_id character; /* Or 0. */
    viewer *viewer;      /* While playing. */
    bool has_view;       /* Those have shown it something. */
    bool seated;         /* It has a place, which it keeps from match to match. */
    bool spectator, bot, hosts, returning;
    bool greeted;      /* It has sent its hello, and may be waiting for its password's turn. */
    bool carried_over; /* It was playing when the last round ended. */
    double deadline;   /* For its next step towards playing. */
    double heard_at;
    rate_limit packets;
    input_queue inputs;
    turn_taker turn;

    int64_t number; /* By which commands can name it. */
    player_name name;
    bool renamed; /* The name that it asked for was not acceptable. */
    uint32_t address;
    ticket ticket;
    departure past;           /* If it is returning. */
    player_record record;     /* If it is returning, or has been watching. */
    int32_t fetched, ordered; /* How much of the map it has been sent, and may be. */

    bool administers, muted;
    int vote; /* For a round, from 1; or 0. */
    rate_limit chat, commands, warnings, pauses, role_changes;
    ignore_list ignored;
} session;

/* Tells it of its match. It keeps its character if that is the one it was in. */
void session_welcome(const struct server *server, session *session);
/* Does that if the match or its chapter has changed since it was last told. */
void session_catch_up(const struct server *server, session *session);

void session_enter(struct server *server, session *session);
/* Starts its snapshots afresh, from this tick of its match. */
void session_open_eyes(session *session, const match *match);
/* Takes its character out of the match, at the cost that roster_forfeit describes. */
void session_leave(struct server *server, session *session);
/* After it has left the match. */
departure session_departure(const struct server *server, const session *session);
/* Makes it the one that its `past` describes. */
void session_resume(session *session);

void session_take_inputs(session *session, const match *match, const input_packet *packet);
void session_steer(session *session, match *match);
void session_send_snapshot(session *session, match *match);
/* For a snapshot that no other will follow if it is lost. */
void session_send_snapshot_reliably(session *session, match *match);

/* A line of chat from the server itself. */
void session_tell(const session *session, const char *format, ...) PRINTF_LIKE(2);

#endif
