/* One connection, from its greeting until it leaves. */
#ifndef SERVER_HOST_GUESTS_GUEST_H
#define SERVER_HOST_GUESTS_GUEST_H

#include "common/net/input_packet.h"
#include "common/net/message.h"
#include "common/net/protocol.h"
#include "server/host/guests/departures.h"
#include "server/host/guests/input_queue.h"
#include "server/host/guests/rate_limit.h"
#include "server/host/lockstep.h"
#include "server/host/match.h"

enum { LOADING_SECONDS = 30 }; /* For each part of the map, and then to get ready. */

typedef enum guest_stage { GUEST_GREETING, GUEST_LOADING, GUEST_PLAYING } guest_stage;

typedef struct guest {
    transport *net;
    int peer, index; /* In the transport, and in the server's list. */
    guest_stage stage;
    int beat;            /* The tick of each pair on which it is sent a snapshot. */
    int32_t began;       /* Of the match that it was last welcomed to, */
    int32_t first_tick;  /* and of the chapter. */
    entity_id character; /* Or 0. */
    viewer *eyes;        /* While playing. */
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
    ticket claim;
    departure past;           /* If it is returning. */
    player_record record;     /* If it is returning, or has been watching. */
    int32_t fetched, ordered; /* How much of the map it has been sent, and may be. */

    bool administers, muted;
    int vote; /* For a round, from 1; or 0. */
    rate_limit chat, commands, warnings, pauses, role_changes;
    ignore_list ignored;
} guest;

/* Tells it of its match. It keeps its character if that is the one it was in. */
void guest_welcome(const struct server *host, guest *visitor);
/* Does that if the match or its chapter has changed since it was last told. */
void guest_catch_up(const struct server *host, guest *visitor);

void guest_enter(struct server *host, guest *visitor);
/* Starts its snapshots afresh, from this tick of its match. */
void guest_open_eyes(guest *visitor, const match *play);
/* Takes its character out of the match, at the cost that roster_forfeit describes. */
void guest_leave(struct server *host, guest *visitor);
/* After it has left the match. */
departure guest_departure(const struct server *host, const guest *visitor);
/* Makes it the one that its `past` describes. */
void guest_resume(guest *visitor);

void guest_take_inputs(guest *visitor, const match *play, const input_packet *packet);
void guest_steer(guest *visitor, match *play);
void guest_send_snapshot(guest *visitor, match *play);
/* For a snapshot that no other will follow if it is lost. */
void guest_send_snapshot_reliably(guest *visitor, match *play);

/* A line of chat from the server itself. */
void guest_tell(const guest *visitor, const char *format, ...) PRINTF_LIKE(2);

#endif
