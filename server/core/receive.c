#include "server/core/receive.h"

#include "server/core/commands/commands.h"

/* A client sends 30 a second, or 170 while it fetches the map. The burst is what an outage may hold
 * back. */
static const rate packet_rate = {.a_second = 240, .burst = 600};
enum { EVENTS_A_PEER = 8 }; /* A tick takes no more, so that a flood cannot stop the clock. */
/* Nor more who connect, enter the world or leave, each of whom costs a look at all the others. */
enum { COMINGS_AND_GOINGS_MAX = 256 };

/* A FETCH or READY for the last match may still be on its way when the next begins. */
static bool take_loading_message(server *server, session *session, const message *received) {
    if (received->progress.first_tick != session->first_tick)
        return true;
    if (session->stage != SESSION_LOADING)
        return false;
    if (received->type == MESSAGE_FETCH)
        return map_sender_take_request(server->sessions, session, received->progress.offset);
    admission_ready(&server->admission, session);
    return true;
}

static void take_chat(server *server, session *speaker, const message_chat *said) {
    speaker->social.idle_ticks = 0;
    if (*said->text == '/')
        commands_run(server, speaker, said->text);
    else
        server->pacing->hooks->say(server->pacing, speaker, said);
}

/* False if no honest client would have sent it. */
static bool take_message(server *server, session *session, const transport_event *event) {
    message received;
    if (!message_read(event->data, event->size, &received) ||
        (received.type == MESSAGE_HELLO) == session->greeted)
        return false;
    if (session->greeted && session->stage == SESSION_GREETING)
        return true; /* It has no say until its password has been checked. */
    switch (received.type) {
    case MESSAGE_HELLO: admission_hello(&server->admission, session, &received.hello); return true;
    case MESSAGE_FETCH:
    case MESSAGE_READY: return take_loading_message(server, session, &received);
    case MESSAGE_SAY: take_chat(server, session, &received.chat); return true;
    case MESSAGE_ROLE:
        sessions_change_role(server->sessions, session, received.spectator);
        return true;
    case MESSAGE_ANSWER:
        return server->pacing->hooks->take_answer(server->pacing, session, &received);
    case MESSAGE_PAUSE: pause_request(&server->pause, session, received.paused); return true;
    case MESSAGE_SOCIAL: return social_receive(&server->social, session, &received);
    default: return false;
    }
}

/* False if no honest client would have sent it. */
static bool take_inputs(server *server, session *session, const transport_event *event) {
    input_packet packet;
    if (!input_packet_read(event->data, event->size, &packet))
        return false;
    if (session->stage == SESSION_PLAYING)
        session_take_inputs(session, sessions_match_for(server->sessions, session), &packet);
    return true;
}

static void take_packet(server *server, session *session, const transport_event *event) {
    const session_clock *clock = &server->sessions->clock;
    if (!rate_limit_allows(&session->packets, packet_rate, clock->packets)) {
        admission_drop(&server->admission, session, DISCONNECT_FLOODING);
    } else if (event->type == TRANSPORT_RECEIVED) {
        session->heard_at = clock->now;
        if (!(event->channel == CHANNEL_DATAGRAM ? take_inputs : take_message)(server, session,
                                                                               event))
            admission_drop(&server->admission, session, DISCONNECT_BAD_MESSAGE);
    }
}

/* A client that gives up on a dead connection says that it timed out, and may come back. */
static disconnect_reason reason_for(const transport_event *end) {
    if (end->explanation)
        return DISCONNECT_BAD_MESSAGE;
    return disconnect_code_reason(end->code) == DISCONNECT_TIMED_OUT ? DISCONNECT_TIMED_OUT
                                                                     : DISCONNECT_LEFT;
}

static bool is_coming_or_going(const session *session, const transport_event *event) {
    if (event->type != TRANSPORT_RECEIVED)
        return event->type != TRANSPORT_DISCARDED;
    return event->channel == CHANNEL_RELIABLE && session && session->stage == SESSION_LOADING;
}

void receive_all(server *server) {
    transport *net = server->net;
    transport_event event;
    int comings_and_goings = 0;
    for (int budget = EVENTS_A_PEER * net->peer_count;
         budget > 0 && comings_and_goings < COMINGS_AND_GOINGS_MAX &&
         net->poll(net, server->sessions->clock.now, &event);
         budget--) {
        session *session = server->sessions->by_peer[event.peer];
        comings_and_goings += is_coming_or_going(session, &event);
        if (event.type == TRANSPORT_CONNECTED)
            admission_connect(&server->admission, event.peer, event.code);
        else if (event.type == TRANSPORT_DISCONNECTED)
            admission_disconnected(&server->admission, event.peer, reason_for(&event));
        else if (session)
            take_packet(server, session, &event);
    }
}
