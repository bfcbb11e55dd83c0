#include "server/host/guests/addresses.h"

#include "common/base/rng.h"
#include "common/net/transport.h"

static const rate own_guesses = {.a_second = 0.1, .burst = 5},
                  all_guesses = {.a_second = 2, .burst = 20};
enum { CALLS_A_SECOND = 4, DOUBT_SECONDS = 600 };

static address_record *record_of(addresses *all, uint32_t address) {
    return &all->records[rng_mix(all->salt + address) % ADDRESS_RECORDS];
}

bool addresses_connect(addresses *all, uint32_t address, int limit, double now) {
    address_record *record = record_of(all, address);
    rate calls = {CALLS_A_SECOND, .burst = 2 * limit};
    if (!address_is_loopback(address) && limit > 0 &&
        (record->connections >= limit || !rate_limit_allows(&record->calls, calls, now)))
        return false;
    record->connections++;
    return true;
}

void addresses_disconnect(addresses *all, uint32_t address) {
    record_of(all, address)->connections--;
}

bool addresses_may_guess(addresses *all, uint32_t address, double now) {
    const address_record *record = record_of(all, address);
    return now >= record->doubted_until ||
           (rate_limit_has_room(&all->guesses, all_guesses, now) &&
            (address_is_loopback(address) ||
             rate_limit_has_room(&record->guesses, own_guesses, now)));
}

void addresses_guessed_wrong(addresses *all, uint32_t address, double now) {
    address_record *record = record_of(all, address);
    record->doubted_until = now + DOUBT_SECONDS;
    rate_limit_allows(&record->guesses, own_guesses, now);
    rate_limit_allows(&all->guesses, all_guesses, now);
}
