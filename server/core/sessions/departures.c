#include "server/core/sessions/departures.h"

#include <math.h>
#include <sodium.h>

void departures_add(departures *all, const departure *gone) {
    if (all->next == all->kept.count)
        LIST_PUSH(all->kept, *gone);
    else
        all->kept.items[all->next] = *gone;
    all->next = (all->next + 1) % DEPARTURES_MAX;
}

bool tickets_match(const ticket *a, const ticket *b) {
    return sodium_memcmp(a, b, sizeof *a) == 0 && !sodium_is_zero(a->bytes, sizeof *a);
}

bool departures_claim(departures *all, const ticket *claim, double now, departure *found) {
    for (int i = 0; i < all->kept.count; i++) {
        departure *each = &all->kept.items[i];
        if (departure_may_return(each, now) && tickets_match(&each->claim, claim)) {
            *found = *each;
            *each = (departure){0};
            return true;
        }
    }
    return false;
}

double departures_kick_left(const departures *all, uint32_t address, const player_name *name,
                            double now) {
    double left = 0;
    for (int i = 0; i < all->kept.count; i++) {
        const departure *each = &all->kept.items[i];
        if (each->kicked && each->address == address &&
            (!address_is_loopback(address) || names_share_stem(&each->name, name)))
            left = fmax(left, each->left_at + KICK_SECONDS - now);
    }
    return left;
}

bool departures_pass_on_mute(departures *all, uint32_t address, const player_name *name) {
    departure *other = NULL;
    for (int i = 0; i < all->kept.count; i++) {
        departure *each = &all->kept.items[i];
        if (!each->muted || each->address != address)
            continue;
        if (names_share_stem(&each->name, name)) {
            each->muted = false; /* The newcomer bears it from now on. */
            return true;
        }
        other = each->mute_passed_on ? other : each;
    }
    if (other)
        other->mute_passed_on = true;
    return other != NULL;
}
