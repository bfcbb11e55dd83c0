#include "server/host/guests/absentees.h"

#include <sodium.h>

void absentees_add(absentees *all, absentee gone) {
    all->kept[all->next] = gone;
    all->next = (all->next + 1) % ABSENTEES_MAX;
}

bool tickets_match(const ticket *a, const ticket *b) {
    return sodium_memcmp(a, b, sizeof *a) == 0 && !sodium_is_zero(a->bytes, sizeof *a);
}

bool absentees_claim(absentees *all, const ticket *claim, double now, absentee *found) {
    for (absentee *each = all->kept; each < all->kept + ABSENTEES_MAX; each++) {
        if (now < each->until && tickets_match(&each->claim, claim)) {
            *found = *each;
            *each = (absentee){0};
            return true;
        }
    }
    return false;
}
