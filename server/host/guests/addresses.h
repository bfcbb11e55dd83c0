/* Limits on what one network address may do. Loopback has none of its own. */
#ifndef SERVER_HOST_GUESTS_ADDRESSES_H
#define SERVER_HOST_GUESTS_ADDRESSES_H

#include <stdint.h>

#include "server/host/guests/rate_limit.h"

enum { ADDRESS_RECORDS = 1 << 14 };

typedef struct address_record {
    int connections;
    rate_limit calls, guesses;
    double doubted_until; /* It has guessed wrong lately. */
} address_record;

/* The few addresses that hash alike share a record, so no number of them can exhaust it. */
typedef struct addresses {
    uint64_t salt;

    rate_limit guesses; /* Of all together. */
    address_record records[ADDRESS_RECORDS];
} addresses;

/* Counts a connection, unless the address has too many or makes them too fast. A `limit` of 0 is
 * none. */
bool addresses_connect(addresses *all, uint32_t address, int limit, double now);
void addresses_disconnect(addresses *all, uint32_t address);

/* Whether a password from here may be looked at. Guessing never locks out an address that has not
 * guessed. */
bool addresses_may_guess(addresses *all, uint32_t address, double now);
void addresses_guessed_wrong(addresses *all, uint32_t address, double now);

#endif
