#include "server/core/sessions/address_limits.h"

#include "common/base/rng.h"

static const rate own_guesses = {.a_second = 0.5, .burst = 5},
                  all_guesses = {.a_second = 2, .burst = 20};
enum {
    CALLS_A_SECOND = 4,
    PROXY_CALLS_A_SECOND = 32, /* The web server lets no one visitor make more than a part. */
    DOUBT_SECONDS = 600
};

address_record *addresses_find(addresses *addresses, uint32_t address) {
    return &addresses->records[rng_mix(addresses->salt + address) % ADDRESS_RECORDS];
}

bool addresses_may_connect(addresses *addresses, const peer_quality *peer, int limit, double now) {
    address_record *record = addresses_find(addresses, peer->address);
    rate calls = {peer->behind_proxy ? PROXY_CALLS_A_SECOND : CALLS_A_SECOND, .burst = 2 * limit};
    return address_is_loopback(peer->address) || limit == 0 ||
           (record->connections < limit && rate_limit_allows(&record->calls, calls, now));
}

bool addresses_may_guess(addresses *addresses, uint32_t address, password_kind kind, double now) {
    const guess_history *past = &addresses_find(addresses, address)->guesses[kind];
    return now >= past->doubted_until ||
           (rate_limit_has_room(&addresses->guesses[kind], all_guesses, now) &&
            (address_is_loopback(address) || rate_limit_has_room(&past->limit, own_guesses, now)));
}

void addresses_guessed_wrong(addresses *addresses, uint32_t address, password_kind kind,
                             double now) {
    guess_history *past = &addresses_find(addresses, address)->guesses[kind];
    past->doubted_until = now + DOUBT_SECONDS;
    rate_limit_allows(&past->limit, own_guesses, now);
    rate_limit_allows(&addresses->guesses[kind], all_guesses, now);
}

player_waits addresses_waits(addresses *addresses, uint32_t address, int32_t began) {
    const address_record *record = addresses_find(addresses, address);
    return record->began == began ? record->waits : (player_waits){0};
}

void addresses_note_waits(addresses *addresses, uint32_t address, int32_t began,
                          const player_waits *waits) {
    address_record *record = addresses_find(addresses, address);
    record->waits = player_waits_longer(addresses_waits(addresses, address, began), waits);
    record->began = began;
}
