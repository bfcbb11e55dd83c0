/* Keeps a client in touch with its server: calls, says hello, notices silence, and calls again.
 * Times are in seconds. */
#ifndef CLIENT_LINK_CONNECTION_H
#define CLIENT_LINK_CONNECTION_H

#include "client/link/net_client.h"
#include "common/net/protocol.h"

typedef struct connection {
    connector *server;
    char address[128];
    message_hello hello; /* Without the password. */
    char password[PASSWORD_SIZE];
    bool reconnects;
    net_client_status *status; /* It sets the stages that are not the match's. */

    transport *net;         /* NULL between calls, and once closed. */
    bool answered, greeted; /* In this call: something has come, and the hello has gone. */
    bool sent_password;     /* In that hello, */
    net_key key;            /* which went to the server with this key. */
    double now, called_at;
    double give_up_at; /* 0 unless it has been lost since it last played, or got part of a map. */

    double metered_at;
    uint64_t metered_in, metered_out;
} connection;

void connection_open(connection *self, const net_client_def *def, net_client_status *status,
                     double now);
/* Tells the server why, if it can. The caller says why in the status. */
void connection_close(connection *self, disconnect_reason reason);

/* Before and after each round of polling. */
void connection_set_time(connection *self, double now);
void connection_supervise(connection *self);
/* Deals with all but TRANSPORT_RECEIVED itself. False when nothing more is waiting. */
bool connection_poll(connection *self, transport_event *packet);

/* These do nothing while there is nobody to send to. */
void connection_send_message(connection *self, const message *sent);
void connection_send_datagram(connection *self, const uint8_t *data, size_t size);

#endif
