#include "server/core/sessions/departures.h"

#include <math.h>
#include <sodium.h>

void departures_add(departures *departures, const departure *departure) {
    if (departures->next == departures->kept.count)
        LIST_PUSH(departures->kept, *departure);
    else
        departures->kept.items[departures->next] = *departure;
    departures->next = (departures->next + 1) % DEPARTURES_MAX;
}

bool tickets_match(const ticket *a, const ticket *b) {
    return sodium_memcmp(a, b, sizeof *a) == 0 && !sodium_is_zero(a->bytes, sizeof *a);
}

bool departures_claim(departures *departures, const ticket *ticket, double now, departure *found) {
    for (int i = 0; i < departures->kept.count; i++) {
        departure *each = &departures->kept.items[i];
        if (departure_may_return(each, now) && tickets_match(&each->ticket, ticket)) {
            *found = *each;
            *each = (departure){0};
            return true;
        }
    }
    return false;
}

player_record departures_take_record(departures *departures, uint32_t address,
                                     const player_name *name, double now) {
    player_record latest = {0};
    for (int i = 0; i < departures->kept.count; i++) {
        departure *departure = &departures->kept.items[i];
        if (departure->address != address || departure->name.look != name->look ||
            departure_may_return(departure, now))
            continue;
        if (departure->record.standing.id > latest.standing.id)
            latest = departure->record;
        departure->record = (player_record){0};
    }
    return latest;
}

int32_t departures_take_wins(departures *departures, uint32_t address, const player_name *name,
                             double now) {
    int32_t wins = 0;
    for (int i = 0; i < departures->kept.count; i++) {
        departure *departure = &departures->kept.items[i];
        if (departure->address != address || departure->name.look != name->look)
            continue;
        wins += now < departure->left_at + EVENING_SECONDS ? departure->wins : 0;
        departure->wins = 0;
    }
    return wins;
}

double departures_kick_left(const departures *departures, uint32_t address, const player_name *name,
                            double now) {
    double left = 0;
    for (int i = 0; i < departures->kept.count; i++) {
        const departure *departure = &departures->kept.items[i];
        if (departure->kicked && departure->address == address &&
            (!(address_is_loopback(address) || departure->behind_proxy) ||
             names_share_stem(&departure->name, name)))
            left = fmax(left, departure->left_at + KICK_SECONDS - now);
    }
    return left;
}

bool departures_pass_on_mute(departures *departures, uint32_t address, const player_name *name) {
    departure *other = NULL;
    for (int i = 0; i < departures->kept.count; i++) {
        departure *departure = &departures->kept.items[i];
        if (!departure->muted || departure->address != address)
            continue;
        if (names_share_stem(&departure->name, name)) {
            departure->muted = false; /* The mute moves to the newcomer's session. */
            return true;
        }
        other = departure->mute_passed_on || departure->behind_proxy ? other : departure;
    }
    if (other)
        other->mute_passed_on = true;
    return other != NULL;
}
