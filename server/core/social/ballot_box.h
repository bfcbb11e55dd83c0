/* The cards that people vote on during the results, and how long the results then last. Each card
 * is an entry of the rotation, and a vote for it is the same as one that is typed. */
#ifndef SERVER_CORE_SOCIAL_BALLOT_BOX_H
#define SERVER_CORE_SOCIAL_BALLOT_BOX_H

#include "common/net/social_message.h"
#include "server/core/social/offers.h"
#include "server/core/votes.h"

/* The cards and their count at one moment. */
typedef struct ballot_cards {
    int32_t began;         /* They follow the match that began at this tick. */
    int32_t version, deal; /* These rise when the ballot changes, and when the sketches do. */
    ballot ballot;         /* It lacks what is each reader's own. */
    map_sketch sketches[BALLOT_CARDS_MAX];
} ballot_cards;

typedef struct late_cards {
    int32_t tick;
    ballot_cards cards;
} late_cards;

/* Set `votes`, and leave the rest zero. */
typedef struct ballot_box {
    votes *votes;
    offers offers;
    ballot_cards live;
    int entries[BALLOT_CARDS_MAX];
    int32_t first_tick;  /* The results began then. */
    int rotation_number; /* The cards were dealt from this rotation. */
    bool is_lengthened;
    LIST(late_cards) late; /* Delayed spectators are shown the first, and the rest in turn. */
} ballot_box;

void ballot_box_free(ballot_box *box);
/* Cards are numbered from 1. */
void ballot_box_take(ballot_box *box, session *voter, int card);
/* Call before each step. */
void ballot_box_update(ballot_box *box);
bool ballot_box_is_open(const ballot_box *box);

#endif
