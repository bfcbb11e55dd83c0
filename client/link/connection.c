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
    SILENCE_SECONDS = 5, /* After this long, a new connection is likelier to work. */
    RETRY_SECONDS = 1,
};
static const double meter_seconds = 0.25;

static void start_attempt(connection *self) {
    self->answered = self->sent_hello = false;
    self->started_at = self->metered_at = self->now;
    self->metered_in = self->metered_out = 0;
    self->transport = self->connector->call(self->connector, &self->status->reason);
}

/* With a `code` of 0 nothing is sent, which is for when the server has disconnected first. */
static void disconnect(connection *self, uint32_t code) {
    if (self->transport && code)
        self->transport->disconnect(self->transport, SERVER, code);
    if (self->transport)
        self->transport->destroy(self->transport);
    self->transport = NULL;
    self->sent_hello = false;
    self->status->download = self->status->upload = 0;
}

void connection_close(connection *self, disconnect_reason reason) {
    disconnect(self, disconnect_code(reason));
    self->status->stage = NET_CLIENT_CLOSED;
}

void connection_open(connection *self, const net_client_def *def, net_client_status *status,
                     double now) {
    *self = (connection){
        .connector = def->server,
        .hello = {.spectator = def->spectator, .bot = def->bot, .chassis = (int32_t)def->chassis},
        .reconnects = def->reconnects,
        .status = status,
        .now = now};
    text_clean(self->address, sizeof self->address, def->address);
    self->address[strcspn(self->address, "#")] = 0; /* Messages leave out a pinned key. */
    self->hello.livery = def->livery;
    text_clean(self->hello.name, NAME_SIZE, def->name);
    text_clean(self->hello.host_token, HOST_TOKEN_SIZE, def->host_token ? def->host_token : "");
    snprintf(self->password, PASSWORD_SIZE, "%s", def->password ? def->password : "");
    if (sodium_init() < 0)
        abort();
    randombytes_buf(&self->hello.ticket, sizeof self->hello.ticket);
    start_attempt(self);
    if (!self->transport)
        status->stage = NET_CLIENT_CLOSED;
}

/* Handles a failure that may be temporary. The client reconnects only to a server that has welcomed
 * it before. */
static void handle_outage(connection *self) {
    net_client_status *status = self->status;
    disconnect(self, disconnect_code(DISCONNECT_TIMED_OUT));
    if (!self->reconnects || status->matches == 0) {
        status->stage = NET_CLIENT_CLOSED;
        return;
    }
    if (self->reconnect_deadline == 0)
        self->reconnect_deadline = self->now + RECONNECT_SECONDS;
    self->hello.returning = true;
    status->stage = NET_CLIENT_RECONNECTING;
    status->paused = false;
}

/* DISCONNECT_TOO_MANY counts because the server may not yet have noticed that the old connection is
 * gone. */
static bool is_temporary(uint32_t code) {
    return code == 0 || code == disconnect_code(DISCONNECT_TIMED_OUT) ||
           code == disconnect_code(DISCONNECT_TOO_SLOW) ||
           code == disconnect_code(DISCONNECT_TOO_MANY);
}

static bool has_asked_for_password(const connection *self) {
    return self->connector->has_password_key &&
           memcmp(&self->connector->password_key, &self->key, sizeof self->key) == 0;
}

static void send_hello(connection *self) {
    message hello = {MESSAGE_HELLO, .hello = self->hello};
    self->sent_hello = true;
    self->key = self->connector->key;
    self->sent_password = *self->password && has_asked_for_password(self);
    if (self->sent_password)
        memcpy(hello.hello.password, self->password, PASSWORD_SIZE);
    connection_send_message(self, &hello);
}

/* Only a server that has proved its key, and has been sent the hello, can ask for a password. */
static net_client_refusal refusal_of(const connection *self, const transport_event *end) {
    if (end->explanation)
        return self->connector->key_changed ? NET_CLIENT_KEY_CHANGED : NET_CLIENT_OTHER_REASON;
    if (end->code != disconnect_code(DISCONNECT_PASSWORD) || !self->sent_hello)
        return disconnect_refusal(end->code);
    return self->sent_password ? NET_CLIENT_WRONG_PASSWORD : NET_CLIENT_NEEDS_PASSWORD;
}

/* Connects again, to send a hello that holds the password. Returns false if there is no password
 * that this server may be given. */
static bool retry_with_password(connection *self) {
    net_client_status *status = self->status;
    if (!*self->password ||
        (status->stage != NET_CLIENT_CONNECTING && status->stage != NET_CLIENT_RECONNECTING))
        return false;
    if (self->connector->has_password_key && !has_asked_for_password(self))
        return FAIL(&status->reason,
                    "the server at %s has changed its key since it asked for the password, so "
                    "the password was not sent to it",
                    self->address);
    self->connector->has_password_key = true;
    self->connector->password_key = self->key;
    disconnect(self, 0);
    start_attempt(self);
    return self->transport != NULL;
}

static void handle_disconnect(connection *self, const transport_event *end) {
    net_client_status *status = self->status;
    if (end->explanation)
        problem_set(&status->reason, "cannot play on the server at %s: %s", self->address,
                    end->explanation);
    else
        disconnect_explain(status, self->address, end->code, self->answered);
    net_client_refusal refusal = refusal_of(self, end);
    if (refusal == NET_CLIENT_NEEDS_PASSWORD && retry_with_password(self))
        return;
    if (refusal == NET_CLIENT_NEEDS_PASSWORD)
        text_append(status->reason.text, sizeof status->reason.text, ". Its key is %s",
                    key_to_text(&self->key).text);
    status->refusal = refusal;
    disconnect(self, 0);
    if (is_temporary(end->code))
        handle_outage(self);
    else
        status->stage = NET_CLIENT_CLOSED;
}

bool connection_poll(connection *self, transport_event *packet) {
    if (!self->transport || !self->transport->poll(self->transport, self->now, packet))
        return false;
    if (packet->type == TRANSPORT_DISCONNECTED) {
        handle_disconnect(self, packet);
        return false;
    }
    self->answered = true;
    if (packet->type == TRANSPORT_CONNECTED) {
        send_hello(self);
    } else if (packet->type == TRANSPORT_RECEIVED) {
        self->status->silence = 0;
    }
    return true;
}

/* Time does not count as the server's silence while this program is stalled, or while the server is
 * paused or waiting for its clients. */
void connection_set_time(connection *self, double now) {
    static const double longest_frame = 0.25;
    self->started_at += fmax(now - self->now - longest_frame, 0);
    if (!self->status->paused && !self->status->lockstep &&
        self->status->stage != NET_CLIENT_LOADING)
        self->status->silence += (float)fmin(now - self->now, longest_frame);
    self->now = now;
}

static void measure_traffic(connection *self) {
    net_client_status *status = self->status;
    const transport *transport = self->transport;
    if (self->sent_hello)
        status->round_trip = (float)transport->quality(transport, SERVER).round_trip;
    double elapsed = self->now - self->metered_at;
    if (elapsed < meter_seconds)
        return;
    status->download = (float)((double)(transport->bytes_in - self->metered_in) / elapsed);
    status->upload = (float)((double)(transport->bytes_out - self->metered_out) / elapsed);
    self->metered_at = self->now;
    self->metered_in = transport->bytes_in;
    self->metered_out = transport->bytes_out;
}

/* A client that will not reconnect plays on for as long as the transport lasts. */
static bool has_timed_out(const connection *self) {
    switch (self->status->stage) {
    case NET_CLIENT_CONNECTING:
    case NET_CLIENT_RECONNECTING:
        return self->now - self->started_at >= (self->answered ? WELCOME_SECONDS : ANSWER_SECONDS);
    case NET_CLIENT_PLAYING: return self->reconnects && self->status->silence >= SILENCE_SECONDS;
    default: return false;
    }
}

static void keep_reconnecting(connection *self) {
    net_client_status *status = self->status;
    status->reconnect_time_left = (float)fmax(self->reconnect_deadline - self->now, 0);
    if (status->reconnect_time_left == 0) {
        disconnect_explain(status, self->address, 0, true);
        connection_close(self, DISCONNECT_TIMED_OUT);
    } else if (!self->transport && self->now - self->started_at >= RETRY_SECONDS) {
        start_attempt(self);
    }
}

void connection_note_progress(connection *self) {
    self->reconnect_deadline = 0;
}

void connection_check_timeouts(connection *self) {
    if (self->transport)
        measure_traffic(self);
    if (self->transport && has_timed_out(self)) {
        disconnect_explain(self->status, self->address, 0, self->answered);
        handle_outage(self);
    }
    if (self->status->stage == NET_CLIENT_RECONNECTING)
        keep_reconnecting(self);
    else if (self->status->stage == NET_CLIENT_PLAYING)
        connection_note_progress(self);
}

void connection_send_message(connection *self, const message *message) {
    if (!self->sent_hello)
        return;
    message_send(self->transport, SERVER, message);
    self->transport->flush(self->transport);
}

void connection_send_social(connection *self, int32_t first_tick, const social_message *sent) {
    if (!self->sent_hello)
        return;
    social_message_send(self->transport, SERVER, first_tick, sent);
    self->transport->flush(self->transport);
}

void connection_send_datagram(connection *self, const uint8_t *data, size_t size) {
    if (!self->sent_hello)
        return;
    self->transport->send(self->transport, SERVER, CHANNEL_DATAGRAM, data, size);
    self->transport->flush(self->transport);
}
