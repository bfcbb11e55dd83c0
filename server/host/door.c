#include "server/host/door.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "common/base/log.h"
#include "server/host/chat.h"
#include "server/host/pause.h"

enum {
    GREETING_SECONDS = 5,
    PACKETS_A_SECOND = 240, /* A client sends 30, and up to 60 more while it fetches the map. */
    PACKET_BURST = 600,     /* What an outage may hold back. */
    EVENTS_A_PEER = 8,      /* In one tick, so that a flood cannot stop the clock. */
};

static const char *const partings[FAREWELL_COUNT] = {
    [FAREWELL_TIMED_OUT] = "timed out",
    [FAREWELL_LEFT] = "left",
    [FAREWELL_BAD_MESSAGE] = "was dropped for a malformed message",
    [FAREWELL_TOO_SLOW] = "was dropped for taking too long to load",
    [FAREWELL_FLOODING] = "was dropped for flooding",
};

static void forget(server *host, guest *visitor, farewell reason) {
    if (visitor->stage != GUEST_GREETING) {
        if (partings[reason])
            log_info("'%s' %s", visitor->name, partings[reason]);
        --*(visitor->spectator ? &host->spectators : &host->players);
    }
    guest_leave(visitor, host->play);
    int index = 0;
    while (host->guests.items[index] != visitor)
        index++;
    LIST_REMOVE(host->guests, index);
    host->by_peer[visitor->peer] = NULL;
    if (host->paused_by == visitor)
        pause_request(host, visitor, false);
    free(visitor);
}

void door_send_away(server *host, guest *visitor, farewell reason) {
    visitor->net->disconnect(visitor->net, visitor->peer, farewell_code(reason));
    forget(host, visitor, reason);
}

static void greet(server *host, int peer, uint32_t greeting) {
    transport *net = host->def.net;
    if (host->by_peer[peer])
        forget(host, host->by_peer[peer], FAREWELL_TIMED_OUT);
    if (greeting != PROTOCOL_GREETING) {
        net->disconnect(net, peer, farewell_code(FAREWELL_WRONG_VERSION));
        return;
    }
    guest *visitor = host->by_peer[peer] = NEW(guest);
    visitor->net = net;
    visitor->peer = peer;
    visitor->deadline = host->now + GREETING_SECONDS;
    LIST_PUSH(host->guests, visitor);
}

static bool is_host_token(const server *host, const char offered[HOST_TOKEN_SIZE]) {
    const char *token = host->def.host_token;
    size_t length = token ? strlen(token) : 0;
    return length > 0 && length < HOST_TOKEN_SIZE && sodium_memcmp(token, offered, length + 1) == 0;
}

static void admit(server *host, guest *visitor, const message_hello *hello) {
    int *present = hello->spectator ? &host->spectators : &host->players;
    if (*present >= (hello->spectator ? host->def.max_spectators : host->def.max_players)) {
        door_send_away(host, visitor, FAREWELL_FULL);
        return;
    }
    ++*present;
    host->stats.players_peak = int_max(host->stats.players_peak, host->players);
    host->stats.spectators_peak = int_max(host->stats.spectators_peak, host->spectators);
    snprintf(visitor->name, NAME_SIZE, "%s", hello->name[0] ? hello->name : "Player");
    visitor->spectator = hello->spectator;
    visitor->bot = hello->bot;
    visitor->hosts = is_host_token(host, hello->host_token);
    log_info("'%s' joined%s", visitor->name, visitor->spectator ? " to watch" : "");
    guest_welcome(visitor, host->play, host->now);
}

/* A FETCH or READY for the last match may still be on its way when the next begins. */
static bool load(server *host, guest *visitor, const message *request) {
    if (request->progress.first_tick != host->play->first_tick)
        return true;
    if (visitor->stage != GUEST_LOADING)
        return false;
    if (request->type == MESSAGE_FETCH)
        return guest_send_map(visitor, host->play, request->progress.offset, host->now);
    guest_enter(visitor, host->play);
    pause_meet(host, visitor);
    return true;
}

/* These two are false if no honest client would have sent it. */
static bool take_message(server *host, guest *visitor, const transport_event *arrival) {
    message request;
    if (!message_read(arrival->data, arrival->size, &request) ||
        (request.type == MESSAGE_HELLO) != (visitor->stage == GUEST_GREETING))
        return false;
    switch (request.type) {
    case MESSAGE_HELLO: admit(host, visitor, &request.hello); return true;
    case MESSAGE_FETCH:
    case MESSAGE_READY: return load(host, visitor, &request);
    case MESSAGE_SAY: chat_relay(host, visitor, &request.chat); return true;
    case MESSAGE_PAUSE: pause_request(host, visitor, request.paused); return true;
    default: return false;
    }
}

static bool take_datagram(server *host, guest *visitor, const transport_event *arrival) {
    input_packet packet;
    if (!input_packet_read(arrival->data, arrival->size, &packet))
        return false;
    if (visitor->stage == GUEST_PLAYING)
        guest_take_inputs(visitor, host->play, &packet);
    return true;
}

static void answer(server *host, const transport_event *arrival) {
    guest *visitor = host->by_peer[arrival->peer];
    if (arrival->type == TRANSPORT_CONNECTED)
        greet(host, arrival->peer, arrival->code);
    else if (!visitor)
        return;
    else if (arrival->type == TRANSPORT_DISCONNECTED)
        forget(host, visitor, arrival->code ? FAREWELL_LEFT : FAREWELL_TIMED_OUT);
    else if (!rate_limit_allows(&visitor->packets, host->now, PACKETS_A_SECOND, PACKET_BURST))
        door_send_away(host, visitor, FAREWELL_FLOODING);
    else if (!(arrival->channel == CHANNEL_DATAGRAM ? take_datagram : take_message)(host, visitor,
                                                                                    arrival))
        door_send_away(host, visitor, FAREWELL_BAD_MESSAGE);
}

void door_attend(server *host) {
    transport *net = host->def.net;
    transport_event arrival;
    for (int budget = EVENTS_A_PEER * net->peer_count;
         budget > 0 && net->poll(net, host->now, &arrival); budget--)
        answer(host, &arrival);
    for (int i = host->guests.count - 1; i >= 0; i--) {
        guest *visitor = host->guests.items[i];
        if (visitor->stage != GUEST_PLAYING && host->now > visitor->deadline)
            door_send_away(host, visitor, FAREWELL_TOO_SLOW);
    }
}
