/* Players whose connection failed, remembered for long enough to come back to their score. */
#ifndef SERVER_HOST_GUESTS_ABSENTEES_H
#define SERVER_HOST_GUESTS_ABSENTEES_H

#include "common/net/message.h"

enum { ABSENTEES_MAX = 1024, ABSENCE_SECONDS = 75 }; /* A client tries for a minute. */

typedef struct absentee {
    ticket claim;
    double until;
    int32_t began; /* Names the match in which it had this standing. */
    standing standing;
} absentee;

/* A ring: when very many go at once, the earliest are forgotten. */
typedef struct absentees {
    absentee kept[ABSENTEES_MAX];
    int next;
} absentees;

void absentees_add(absentees *all, absentee gone);
/* Each can be claimed once. */
bool absentees_claim(absentees *all, const ticket *claim, double now, absentee *found);

/* A blank one matches nothing. */
bool tickets_match(const ticket *a, const ticket *b);

#endif
