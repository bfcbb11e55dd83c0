/* What is known of each network address, and the limits on it. Loopback has none of its own. */
#ifndef SERVER_CORE_SESSIONS_ADDRESS_LIMITS_H
#define SERVER_CORE_SESSIONS_ADDRESS_LIMITS_H

#include "common/base/rate_limit.h"
#include "common/net/transport.h"
#include "server/game/roster.h"

enum { ADDRESS_RECORDS = 1 << 14 };

/* Guessing at one password never slows anyone who gives the other. */
typedef enum password_kind { PASSWORD_JOIN, PASSWORD_ADMIN, PASSWORD_KIND_COUNT } password_kind;

typedef struct guess_history {
    rate_limit limit;
    double doubted_until;              /* The address has guessed wrong lately. */
    uint64_t last_guess, last_guesser; /* These are hashes of the password and of the name. */
} guess_history;

typedef struct address_record {
    int connections, players;
    rate_limit calls;
    guess_history guesses[PASSWORD_KIND_COUNT];
    /* The longest waits of the players who have left from here, in the match that `began` names.
     * They pass to the next to come, who may be the same person under another name. */
    int32_t began;
    player_waits waits;
} address_record;

/* The few addresses that hash alike share a record, so no number of them can exhaust it. */
typedef struct addresses {
    uint64_t salt;
    rate_limit guesses[PASSWORD_KIND_COUNT]; /* All addresses that have guessed wrong lately share
                                                these. */
    address_record records[ADDRESS_RECORDS];
} addresses;

address_record *addresses_find(addresses *addresses, uint32_t address);

/* False if the address has too many connections, or makes them too fast. A `limit` of 0 is none. */
bool addresses_may_connect(addresses *addresses, const peer_quality *peer, int limit, double now);

/* Whether a password from here may be looked at now. Guessing never holds up an address that has
 * not guessed. */
bool addresses_may_guess(addresses *addresses, uint32_t address, password_kind kind, double now);
void addresses_guessed_wrong(addresses *addresses, uint32_t address, password_kind kind,
                             double now);

void addresses_note_waits(addresses *addresses, uint32_t address, int32_t began,
                          const player_waits *waits);
player_waits addresses_waits(addresses *addresses, uint32_t address, int32_t began);

#endif
