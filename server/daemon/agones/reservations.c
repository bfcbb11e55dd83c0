#include "server/daemon/agones/reservations.h"

#include <string.h>

#include "common/base/fixed.h"

int reservations_update(reservations *held, int players, int allocated, double now) {
    for (int i = 0; i < allocated; i++)
        LIST_PUSH(held->deadlines, now + RESERVATION_SECONDS);
    /* An allocation does not say whom it is for, so each arrival ends the oldest. */
    int ended = int_clamp(players - held->players, 0, held->deadlines.count);
    while (ended < held->deadlines.count && held->deadlines.items[ended] <= now)
        ended++;
    held->deadlines.count -= ended;
    if (ended > 0)
        memmove(held->deadlines.items, held->deadlines.items + ended,
                sizeof(double) * (size_t)held->deadlines.count);
    held->players = players;
    return players + held->deadlines.count;
}
