/* One client's connection, from its greeting until it leaves: its inputs and its snapshots. */
#ifndef SERVER_CORE_SESSIONS_SESSION_H
#define SERVER_CORE_SESSIONS_SESSION_H

#include "common/base/rate_limit.h"
#include "common/net/input_packet.h"
#include "common/net/social_message.h"
#include "server/core/rounds/match.h"
#include "server/core/sessions/departures.h"
#include "server/core/sessions/input_queue.h"

enum {
    LOADING_SECONDS = 30
}; /* A client has this long for each part of the map, and to get ready. */

typedef enum session_stage { SESSION_GREETING, SESSION_LOADING, SESSION_PLAYING } session_stage;

/* A player's part in a lockstep match. Each welcome clears it. */
typedef struct session_turn {
    bool ready;           /* It is waiting to enter the match. */
    bool owes;            /* It has been sent a view, and is sent no other until it answers. */
    bool overdue;         /* The match has stopped waiting for that answer. */
    message_chat saying;  /* It is passed on when the next turn begins. */
    world_change command; /* One for the mode, unless it has no subject. */
} session_turn;

/* How long a player has kept a lockstep server waiting, since it joined. */
typedef struct session_thinking {
    int64_t answers;
    double seconds;  /* This leaves out the view that it still owes an answer to. */
    double asked_at; /* When it was sent its last view. */
} session_thinking;

/* Its part in what server/core/social does. */
typedef struct session_social {
    callout callout; /* With `is_calling`, this is passed on before the next step. */
    bool is_calling;
    rate_limit callouts, heard[2]; /* What it may send, and be sent of emotes and of pings. */
    int32_t kick_poll, kick_answer;
    int32_t idle_ticks;
    /* This is what it has been sent since its last welcome. The numbers are versions. */
    struct {
        bool report;
        int32_t ballot, deal, kick_poll;
        idle_notice idle;
    } told;
} session_social;

/* Every tick reads the first few members of every session, so they share a cache line or two. */
typedef struct session {
    session_stage stage;
    int peer;
    entity_id character; /* 0 unless it is in the world. */
    int32_t first_tick;  /* This names the chapter that it was last welcomed to. */
    viewer *viewer;      /* NULL unless it is playing or watching. */
    /* The viewer is told of this acknowledgement with its next snapshot, when it is in the cache.
     */
    int32_t acknowledged;
    int snapshot_phase; /* It is sent a snapshot on this tick of each pair. */
    double heard_at;
    bool seated; /* It has a place, which it keeps from match to match. */
    bool spectator, bot, is_browser;
    bool sidelined;      /* It is out of this round, and watches as a spectator does. */
    bool has_snapshot;   /* A snapshot from this viewer has reached it, or is sure to. */
    int32_t chassis;     /* It enters each round in the one that it last chose. */
    int32_t chosen_team; /* It chose this in the lobby, for all the rounds after. */
    rate_limit packets;
    input_queue inputs;

    transport *net;
    int index; /* Its place in the list of sessions. */
    uint32_t address;
    bool behind_proxy; /* Strangers may share its address, so what is done to it goes by name. */
    double deadline;   /* It must take its next step towards playing by then. */

    /* These members say who the client is. */
    int64_t number; /* Commands and the log name it by this. */
    player_name name;
    ticket ticket;
    bool greeted; /* It has said hello, and may be waiting for its password to be checked. */
    bool renamed; /* The name that it asked for was not acceptable. */
    livery livery;
    bool hosts; /* Its program started this server. */
    bool administers, muted;
    bool returning; /* It is back from an outage, and `past` says how it left. */
    departure past;
    ignore_list ignored;
    int vote; /* An entry of the rotation, counted from 1; or 0. */
    int32_t wins;
    session_social social;

    /* These are its part in the match. */
    int32_t began;        /* This names the match that it was last welcomed to. */
    bool carried_over;    /* It was playing when the last round ended. */
    bool was_watching;    /* It has asked to play, and has yet to enter the world. */
    player_record record; /* How it stood when it last left the world. */
    session_turn turn;
    session_thinking thinking;

    int32_t map_sent;    /* How many bytes of the map it has been sent. */
    int32_t map_allowed; /* How many it may be sent before it confirms more. */

    rate_limit chat, commands, warnings, pauses, role_changes;
} session;

/* Starts its snapshots afresh, from this tick of the match. */
void session_start_viewing(session *session, const match *match);
void session_stop_viewing(session *session);

void session_take_inputs(session *session, const match *match, const input_packet *packet);
/* Fetches what every tick reads of it. */
void session_prefetch(const session *session);
/* Gives its character the input for the next tick. */
void session_steer(session *session, match *match);

/* For a snapshot that no other will follow if it is lost. */
void session_send_snapshot_reliably(session *session, match *match);

/* A line of chat from the server itself. */
void session_tell(const session *session, const char *format, ...) PRINTF_LIKE(2);
/* The same for why it was not heard. These are rationed, so that no flood is answered by a flood.
 */
void session_warn(session *session, double now, const char *warning);

void session_send_social(const session *session, const social_message *news);

/* Whether it is shown what spectators are. */
static inline bool session_watches(const session *session) {
    return session->spectator || session->sidelined;
}

static inline bool session_is_player(const session *session) {
    return session->seated && !session->spectator;
}

static inline bool session_is_person_playing(const session *session) {
    return session_is_player(session) && !session->bot;
}

#endif
