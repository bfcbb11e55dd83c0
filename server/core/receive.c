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
static bool load(server *server, session *session, const message *request) {
    if (request->progress.first_tick != session->first_tick)
        return true;
    if (session->stage != SESSION_LOADING)
        return false;
    if (request->type == MESSAGE_FETCH)
        return map_sender_take_order(server, session, request->progress.offset);
    admission_ready(server, session);
    return true;
}

static void hear(server *server, session *speaker, const message_chat *chat) {
    if (*chat->text == '/')
        commands_run(server, speaker, chat->text);
    else if (!lockstep_hold_chat(server, speaker, chat))
        chat_relay(server, speaker, chat);
}

/* These two are false if no honest client would have sent it. */
static bool take_message(server *server, session *session, const transport_event *event) {
    message request;
    if (!message_read(event->data, event->size, &request) ||
        (request.type == MESSAGE_HELLO) == session->greeted)
        return false;
    if (session->greeted && session->stage == SESSION_GREETING)
        return true; /* It has no say until its password has been checked. */
    switch (request.type) {
    case MESSAGE_HELLO: admission_hello(server, session, &request.hello); return true;
    case MESSAGE_FETCH:
    case MESSAGE_READY: return load(server, session, &request);
    case MESSAGE_SAY: hear(server, session, &request.chat); return true;
    case MESSAGE_ROLE: role_request(server, session, request.spectator); return true;
    case MESSAGE_ANSWER: return lockstep_take_answer(server, session, &request);
    case MESSAGE_PAUSE: pause_request(server, session, request.paused); return true;
    default: return false;
    }
}

static bool take_datagram(server *server, session *session, const transport_event *event) {
    input_packet packet;
    if (!input_packet_read(event->data, event->size, &packet))
        return false;
    if (session->stage == SESSION_PLAYING)
        session_take_inputs(session, server_match_for(server, session), &packet);
    return true;
}

static void take_packet(server *server, session *session, const transport_event *event) {
    /* In lockstep, the turns earn packets too. */
    double elapsed = server->now + (server->config.lockstep ? server_play_time(server) : 0);
    if (!rate_limit_allows(&session->packets, packet_rate, elapsed)) {
        admission_send_away(server, session, DISCONNECT_FLOODING);
    } else if (event->type == TRANSPORT_RECEIVED) {
        session->heard_at = server->now;
        if (!(event->channel == CHANNEL_DATAGRAM ? take_datagram : take_message)(server, session,
                                                                                 event))
            admission_send_away(server, session, DISCONNECT_BAD_MESSAGE);
    }
}

/* A client that gives up on a dead connection says that it timed out, and may come back. */
static disconnect_reason reason_for(const transport_event *end) {
    if (end->explanation)
        return DISCONNECT_BAD_MESSAGE;
    return disconnect_code_reason(end->code) == DISCONNECT_TIMED_OUT ? DISCONNECT_TIMED_OUT
                                                                     : DISCONNECT_LEFT;
}

static void answer(server *server, const transport_event *event) {
    session *session = server->by_peer[event->peer];
    if (event->type == TRANSPORT_CONNECTED || event->type == TRANSPORT_DISCONNECTED)
        admission_note_closed(server, event->peer);
    if (event->type == TRANSPORT_CONNECTED)
        admission_connect(server, event->peer, event->code);
    else if (session && event->type == TRANSPORT_DISCONNECTED)
        admission_forget(server, session, reason_for(event));
    else if (session)
        take_packet(server, session, event);
}

static void check_pulse(server *server, session *session) {
    if (session->stage != SESSION_PLAYING) {
        if (server->now > session->deadline)
            admission_send_away(server, session, DISCONNECT_TOO_SLOW);
    } else if (server->paused || server->config.lockstep) {
        session->heard_at = server->now;
    } else if (server->now > session->heard_at + SILENCE_SECONDS) {
        admission_send_away(server, session, DISCONNECT_TIMED_OUT);
    }
}

void receive_all(server *server) {
    transport *net = server->net;
    transport_event event;
    for (int budget = EVENTS_A_PEER * net->peer_count;
         budget > 0 && net->poll(net, server->now, &event); budget--)
        answer(server, &event);
    admission_attend(server);
    for (int i = server->sessions.count - 1; i >= 0; i--)
        check_pulse(server, server->sessions.items[i]);
}
