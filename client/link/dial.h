/* Encrypted connections to one server, whose key is checked against the one remembered. */
#ifndef CLIENT_LINK_DIAL_H
#define CLIENT_LINK_DIAL_H

#include "common/net/keys.h"
#include "common/net/udp.h"

typedef struct dialer {
    udp_address address;
    char label[272];     /* What its key is remembered under. */
    bool accept_new_key; /* Set this to replace a key that has changed. */
    bool key_changed;    /* A connection was given up for that reason. */
    net_key trusted;     /* Saves a thousand bots from each reading the file. */
} dialer;

/* `typed` is HOST[:PORT]. May wait for a name server. */
bool dialer_open(dialer *line, const char *typed, problem *why);

/* NULL on failure. The dialer must stay where it is, and outlive the transport. */
transport *dialer_call(dialer *line, problem *why);

#endif
