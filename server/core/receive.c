#include "server/core/receive.h"

#include "server/core/admission.h"
#include "server/core/chat.h"
#include "server/core/commands/commands.h"
#include "server/core/pause.h"
#include "server/core/role.h"

/* A client sends 30 a second, or 170 while it fetches the map. The burst is what an outage may hold
 * back. */
static const rate packet_rate = {.a_second = 240, .burst = 600};
enum {
    EVENTS_A_PEER = 8, /* In one tick, so that a flood cannot stop the clock. */
    SILENCE_SECONDS = 10,
};

/* A FETCH or READY for the last match may still be on its way when the next begins. */
static bool load(server *host, session *visitor, const message *request) {
    if (request->progress.first_tick != visitor->first_tick)
        return true;
    if (visitor->stage != SESSION_LOADING)
        return false;
    if (request->type == MESSAGE_FETCH)
        return map_sender_take_order(host, visitor, request->progress.offset);
    admission_ready(host, visitor);
    return true;
}

static void hear(server *host, session *speaker, const message_chat *said) {
    if (*said->text == '/')
        commands_run(host, speaker, said->text);
    else if (!lockstep_hold_chat(host, speaker, said))
        chat_relay(host, speaker, said);
}

/* These two are false if no honest client would have sent it. */
static bool take_message(server *host, session *visitor, const transport_event *arrival) {
    message request;
    if (!message_read(arrival->data, arrival->size, &request) ||
        (request.type == MESSAGE_HELLO) == visitor->greeted)
        return false;
    if (visitor->greeted && visitor->stage == SESSION_GREETING)
        return true; /* It has no say until its password has been checked. */
    switch (request.type) {
    case MESSAGE_HELLO: admission_hello(host, visitor, &request.hello); return true;
    case MESSAGE_FETCH:
    case MESSAGE_READY: return load(host, visitor, &request);
    case MESSAGE_SAY: hear(host, visitor, &request.chat); return true;
    case MESSAGE_ROLE: role_request(host, visitor, request.spectator); return true;
    case MESSAGE_ANSWER: return lockstep_take_answer(host, visitor, &request);
    case MESSAGE_PAUSE: pause_request(host, visitor, request.paused); return true;
    default: return false;
    }
}

static bool take_datagram(server *host, session *visitor, const transport_event *arrival) {
    input_packet packet;
    if (!input_packet_read(arrival->data, arrival->size, &packet))
        return false;
    if (visitor->stage == SESSION_PLAYING)
        session_take_inputs(visitor, server_match_for(host, visitor), &packet);
    return true;
}

static void take_packet(server *host, session *visitor, const transport_event *arrival) {
    /* In lockstep, the turns earn packets too. */
    double elapsed = host->now + (host->config.lockstep ? server_play_time(host) : 0);
    if (!rate_limit_allows(&visitor->packets, packet_rate, elapsed)) {
        admission_send_away(host, visitor, DISCONNECT_FLOODING);
    } else if (arrival->type == TRANSPORT_RECEIVED) {
        visitor->heard_at = host->now;
        if (!(arrival->channel == CHANNEL_DATAGRAM ? take_datagram : take_message)(host, visitor,
                                                                                   arrival))
            admission_send_away(host, visitor, DISCONNECT_BAD_MESSAGE);
    }
}

/* A client that gives up on a dead connection says that it timed out, and may come back. */
static disconnect_reason reason_for(const transport_event *end) {
    if (end->explanation)
        return DISCONNECT_BAD_MESSAGE;
    return disconnect_code_reason(end->code) == DISCONNECT_TIMED_OUT ? DISCONNECT_TIMED_OUT
                                                                     : DISCONNECT_LEFT;
}

static void answer(server *host, const transport_event *arrival) {
    session *visitor = host->by_peer[arrival->peer];
    if (arrival->type == TRANSPORT_CONNECTED || arrival->type == TRANSPORT_DISCONNECTED)
        admission_note_closed(host, arrival->peer);
    if (arrival->type == TRANSPORT_CONNECTED)
        admission_connect(host, arrival->peer, arrival->code);
    else if (visitor && arrival->type == TRANSPORT_DISCONNECTED)
        admission_forget(host, visitor, reason_for(arrival));
    else if (visitor)
        take_packet(host, visitor, arrival);
}

static void check_pulse(server *host, session *visitor) {
    if (visitor->stage != SESSION_PLAYING) {
        if (host->now > visitor->deadline)
            admission_send_away(host, visitor, DISCONNECT_TOO_SLOW);
    } else if (host->paused || host->config.lockstep) {
        visitor->heard_at = host->now;
    } else if (host->now > visitor->heard_at + SILENCE_SECONDS) {
        admission_send_away(host, visitor, DISCONNECT_TIMED_OUT);
    }
}

void receive_all(server *host) {
    transport *net = host->net;
    transport_event arrival;
    for (int budget = EVENTS_A_PEER * net->peer_count;
         budget > 0 && net->poll(net, host->now, &arrival); budget--)
        answer(host, &arrival);
    admission_attend(host);
    for (int i = host->sessions.count - 1; i >= 0; i--)
        check_pulse(host, host->sessions.items[i]);
}
