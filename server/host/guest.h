/* One connection, from its greeting until it leaves. */
#ifndef SERVER_HOST_GUEST_H
#define SERVER_HOST_GUEST_H

#include "common/net/message.h"
#include "common/net/protocol.h"
#include "server/host/absentees.h"
#include "server/host/input_queue.h"
#include "server/host/lockstep.h"
#include "server/host/match.h"
#include "server/host/rate_limit.h"

enum { LOADING_SECONDS = 30 }; /* For each part of the map, and then to get ready. */

typedef enum guest_stage { GUEST_GREETING, GUEST_LOADING, GUEST_PLAYING } guest_stage;

typedef struct guest {
    transport *net;
    int peer, index; /* In the transport, and in the server's list. */
    uint32_t address;
    guest_stage stage;
    double deadline; /* For its next step towards playing. */
    double heard_at;
    bool seated; /* It has a place, which it keeps from match to match. */
    int beat;    /* The tick of each pair on which it is sent a snapshot. */
    char name[NAME_SIZE];
    bool spectator, bot, hosts, returning;
    ticket claim;
    absentee past;            /* If it is returning. */
    int32_t fetched, ordered; /* How much of the map it has been sent, and may be. */
    viewer *eyes;             /* While playing. */
    rate_limit packets, chat;
    input_queue inputs;
    turn_taker turn;
} guest;

/* Takes it out of its last match, if any, and tells it of this one. */
void guest_welcome(guest *visitor, const match *play, double now);

void guest_enter(guest *visitor, match *play);
void guest_leave(guest *visitor, match *play);

void guest_take_inputs(guest *visitor, const match *play, const input_packet *packet);
void guest_steer(guest *visitor, match *play);
/* Returns its size. */
size_t guest_write_snapshot(guest *visitor, match *play, snapshot_writer *writer);
void guest_send_snapshot(guest *visitor, match *play);

/* 0 unless it has a character. */
static inline entity_id guest_character(const guest *visitor) {
    return visitor->eyes ? visitor->eyes->character : 0;
}

#endif
