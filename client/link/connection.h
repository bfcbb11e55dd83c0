/* A client's connection to its server: it connects, sends the hello, notices silence, and
 * reconnects. Times are in seconds. */
#ifndef CLIENT_LINK_CONNECTION_H
#define CLIENT_LINK_CONNECTION_H

#include "client/link/net_client_types.h"
#include "common/net/protocol.h"
#include "common/net/social_message.h"

typedef struct connection {
    connector *connector;
    char address[128];
    message_hello hello; /* The password is added only to a copy that is sent. */
    char password[PASSWORD_SIZE];
    bool reconnects;
    net_client_status *status; /* The connection sets the stages that do not depend on a match. */
    double now;
    /* It is set when the connection is lost, and goes back to 0 once the client makes progress. */
    double reconnect_deadline;

    /* These describe the current attempt to connect. */
    transport *transport; /* It is NULL between attempts, and once closed. */
    double started_at;
    bool answered; /* Something has come from the server. */
    bool sent_hello, sent_password;
    net_key key; /* The key of the server to which the hello went. */
    double metered_at;
    uint64_t metered_in, metered_out;
} connection;

void connection_open(connection *self, const net_client_def *def, net_client_status *status,
                     double now);
/* Tells the server the reason, if it can. The caller puts the explanation in the status. */
void connection_close(connection *self, disconnect_reason reason);

/* Each update sets the time, polls until nothing is waiting, and then checks for timeouts. */
void connection_set_time(connection *self, double now);
/* Handles all but TRANSPORT_RECEIVED itself. Returns false when nothing more is waiting. */
bool connection_poll(connection *self, transport_event *packet);
void connection_check_timeouts(connection *self);

/* Gives the next outage the whole of RECONNECT_SECONDS again. */
void connection_note_progress(connection *self);

/* Messages and datagrams are dropped until the hello has been sent. */
void connection_send_message(connection *self, const message *message);
void connection_send_social(connection *self, int32_t first_tick, const social_message *sent);
void connection_send_datagram(connection *self, const uint8_t *data, size_t size);

#endif
