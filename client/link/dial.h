/* Encrypted connections to one server, whose key is checked against the one in its address, or else
 * the one remembered. */
#ifndef CLIENT_LINK_DIAL_H
#define CLIENT_LINK_DIAL_H

#include "client/link/phone.h"
#include "client/link/server_address.h"
#include "common/net/udp.h"

typedef struct dialer {
    phone handset; /* For an uplink, during whose life the dialer must stay where it is. */
    server_address named;
    udp_address address;
    char label[272];     /* What its key is remembered under. */
    bool accept_new_key; /* Set this to replace a key that has changed, */
    net_key approved;    /* or this to replace it only with this one. */

    net_key trusted; /* Saves a thousand bots from each reading the file. */
} dialer;

/* `typed` is HOST[:PORT][#KEY]. May wait for a name server. */
bool dialer_open(dialer *line, const char *typed, problem *why);
/* The same, when `typed` has been parsed and looked up already. */
void dialer_open_found(dialer *line, const char *typed, udp_address found);

#endif
