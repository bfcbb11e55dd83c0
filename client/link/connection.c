#include "client/link/connection.h"

#include <math.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "client/link/disconnect_text.h"
#include "common/base/text.h"

enum {
    SERVER = 0,
    ANSWER_SECONDS = 5,
    WELCOME_SECONDS = 15,
    SILENCE_SECONDS = 5, /* Then a new call is likelier to get through than the old one. */
    BETWEEN_CALLS_SECONDS = 1,
};
static const double meter_seconds = 0.25;

static void call(connection *self) {
    self->answered = self->greeted = false;
    self->called_at = self->metered_at = self->now;
    self->metered_in = self->metered_out = 0;
    self->net = self->server->call(self->server, &self->status->reason);
}

/* Without a `code`, the server is not told: it knows. */
static void hang_up(connection *self, uint32_t code) {
    if (self->net && code)
        self->net->disconnect(self->net, SERVER, code);
    if (self->net)
        self->net->destroy(self->net);
    self->net = NULL;
    self->greeted = false;
    self->status->download = self->status->upload = 0;
}

void connection_close(connection *self, disconnect_reason reason) {
    hang_up(self, disconnect_code(reason));
    self->status->stage = NET_CLIENT_CLOSED;
}

void connection_open(connection *self, const net_client_def *def, net_client_status *status,
                     double now) {
    *self = (connection){.server = def->server,
                         .hello = {.spectator = def->spectator, .bot = def->bot},
                         .reconnects = def->reconnects,
                         .status = status,
                         .now = now};
    text_clean(self->address, sizeof self->address, def->address);
    self->address[strcspn(self->address, "#")] = 0; /* Messages leave out a pinned key. */
    text_clean(self->hello.name, NAME_SIZE, def->name);
    text_clean(self->hello.host_token, HOST_TOKEN_SIZE, def->host_token ? def->host_token : "");
    snprintf(self->password, PASSWORD_SIZE, "%s", def->password ? def->password : "");
    randombytes_buf(&self->hello.ticket, sizeof self->hello.ticket);
    call(self);
    if (!self->net)
        status->stage = NET_CLIENT_CLOSED;
}

/* After a failure that may pass. Only a server that has once been reached is called again. */
static void lose(connection *self) {
    net_client_status *status = self->status;
    hang_up(self, disconnect_code(DISCONNECT_TIMED_OUT));
    if (!self->reconnects || status->matches == 0) {
        status->stage = NET_CLIENT_CLOSED;
        return;
    }
    if (self->give_up_at == 0)
        self->give_up_at = self->now + RECONNECT_SECONDS;
    self->hello.returning = true;
    status->stage = NET_CLIENT_RECONNECTING;
    status->paused = false;
}

/* The server may still be counting the connection that was lost. */
static bool may_pass(uint32_t code) {
    return code == 0 || code == disconnect_code(DISCONNECT_TIMED_OUT) ||
           code == disconnect_code(DISCONNECT_TOO_SLOW) ||
           code == disconnect_code(DISCONNECT_TOO_MANY);
}

static bool has_asked(const connection *self) {
    return self->server->has_asker &&
           memcmp(&self->server->asker, &self->key, sizeof self->key) == 0;
}

static void greet(connection *self) {
    message greeting = {MESSAGE_HELLO, .hello = self->hello};
    self->greeted = true;
    self->key = self->server->key;
    self->sent_password = *self->password && has_asked(self);
    if (self->sent_password)
        memcpy(greeting.hello.password, self->password, PASSWORD_SIZE);
    connection_send_message(self, &greeting);
}

/* Only a server that has proved its key, and has been greeted, can ask for a password. */
static net_client_refusal refusal_of(const connection *self, const transport_event *end) {
    if (end->explanation)
        return self->server->key_changed ? NET_CLIENT_KEY_CHANGED : NET_CLIENT_OTHER_REASON;
    if (end->code != disconnect_code(DISCONNECT_PASSWORD) || !self->greeted)
        return NET_CLIENT_OTHER_REASON;
    return self->sent_password ? NET_CLIENT_WRONG_PASSWORD : NET_CLIENT_NEEDS_PASSWORD;
}

/* Calls again, to greet with the password. False if there is none that this server may have. */
static bool call_with_password(connection *self) {
    net_client_status *status = self->status;
    if (!*self->password ||
        (status->stage != NET_CLIENT_CONNECTING && status->stage != NET_CLIENT_RECONNECTING))
        return false;
    if (self->server->has_asker && !has_asked(self))
        return FAIL(&status->reason,
                    "the server at %s has changed its key since it asked for the password, so "
                    "the password was not sent to it",
                    self->address);
    self->server->has_asker = true;
    self->server->asker = self->key;
    hang_up(self, 0);
    call(self);
    return self->net != NULL;
}

static void take_disconnect(connection *self, const transport_event *end) {
    net_client_status *status = self->status;
    if (end->explanation)
        problem_set(&status->reason, "cannot play on the server at %s: %s", self->address,
                    end->explanation);
    else
        disconnect_explain(&status->reason, self->address, end->code, self->answered);
    net_client_refusal refused = refusal_of(self, end);
    if (refused == NET_CLIENT_NEEDS_PASSWORD && call_with_password(self))
        return;
    if (refused == NET_CLIENT_NEEDS_PASSWORD)
        text_append(status->reason.text, sizeof status->reason.text, ". Its key is %s",
                    key_to_text(&self->key).text);
    status->refusal = refused;
    hang_up(self, 0);
    if (may_pass(end->code))
        lose(self);
    else
        status->stage = NET_CLIENT_CLOSED;
}

bool connection_poll(connection *self, transport_event *packet) {
    if (!self->net || !self->net->poll(self->net, self->now, packet))
        return false;
    if (packet->type == TRANSPORT_DISCONNECTED) {
        take_disconnect(self, packet);
        return false;
    }
    self->answered = true;
    if (packet->type == TRANSPORT_CONNECTED) {
        greet(self);
    } else if (packet->type == TRANSPORT_RECEIVED) {
        self->status->silence = 0;
    }
    return true;
}

/* A stall of this program is no silence of the server's, and a server that waits has nothing to
 * say. */
void connection_set_time(connection *self, double now) {
    static const double longest_frame = 0.25;
    self->called_at += fmax(now - self->now - longest_frame, 0);
    if (!self->status->paused && !self->status->lockstep &&
        self->status->stage != NET_CLIENT_LOADING)
        self->status->silence += (float)fmin(now - self->now, longest_frame);
    self->now = now;
}

static void read_meters(connection *self) {
    net_client_status *status = self->status;
    const transport *net = self->net;
    if (self->greeted)
        status->round_trip = (float)net->quality(net, SERVER).round_trip;
    double elapsed = self->now - self->metered_at;
    if (elapsed < meter_seconds)
        return;
    status->download = (float)((double)(net->bytes_in - self->metered_in) / elapsed);
    status->upload = (float)((double)(net->bytes_out - self->metered_out) / elapsed);
    self->metered_at = self->now;
    self->metered_in = net->bytes_in;
    self->metered_out = net->bytes_out;
}

/* Without a second call to make, it waits for as long as the transport does. */
static bool has_waited_enough(const connection *self) {
    switch (self->status->stage) {
    case NET_CLIENT_CONNECTING:
    case NET_CLIENT_RECONNECTING:
        return self->now - self->called_at >= (self->answered ? WELCOME_SECONDS : ANSWER_SECONDS);
    case NET_CLIENT_PLAYING: return self->reconnects && self->status->silence >= SILENCE_SECONDS;
    default: return false;
    }
}

static void keep_calling(connection *self) {
    net_client_status *status = self->status;
    status->patience = (float)fmax(self->give_up_at - self->now, 0);
    if (status->patience == 0) {
        disconnect_explain(&status->reason, self->address, 0, true);
        connection_close(self, DISCONNECT_TIMED_OUT);
    } else if (!self->net && self->now - self->called_at >= BETWEEN_CALLS_SECONDS) {
        call(self);
    }
}

void connection_supervise(connection *self) {
    if (self->net)
        read_meters(self);
    if (self->net && has_waited_enough(self)) {
        disconnect_explain(&self->status->reason, self->address, 0, self->answered);
        lose(self);
    }
    if (self->status->stage == NET_CLIENT_RECONNECTING)
        keep_calling(self);
    else if (self->status->stage == NET_CLIENT_PLAYING)
        self->give_up_at = 0;
}

void connection_send_message(connection *self, const message *sent) {
    if (!self->greeted)
        return;
    message_send(self->net, SERVER, sent);
    self->net->flush(self->net);
}

void connection_send_datagram(connection *self, const uint8_t *data, size_t size) {
    if (!self->greeted)
        return;
    self->net->send(self->net, SERVER, CHANNEL_DATAGRAM, data, size);
    self->net->flush(self->net);
}
