/* Guests whose connection failed, remembered for long enough to come back as they were. */
#ifndef SERVER_HOST_GUESTS_ABSENTEES_H
#define SERVER_HOST_GUESTS_ABSENTEES_H

#include "common/net/message.h"

enum { ABSENTEES_MAX = 1024, ABSENCE_SECONDS = 75 }; /* A client tries for a minute. */

enum { IGNORED_MAX = 64 };

typedef struct ignore_list {
    int64_t items[IGNORED_MAX]; /* The numbers of other guests. */
    int count;
} ignore_list;

typedef struct absentee {
    ticket claim;
    double until;
    int32_t began; /* Names the match in which it had this standing. */
    standing standing;
    bool played; /* It had a player's place, and not a spectator's. */
    bool kicked; /* It may not have heard. */

    int64_t number; /* These are as in a guest. */
    bool administers, muted;
    ignore_list ignored;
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
