/* Players' votes for an entry of the rotation. The one with most is played next, and one that a
 * majority wants begins at once. Bots and spectators have no vote. */
#ifndef SERVER_CORE_VOTES_H
#define SERVER_CORE_VOTES_H

#include "server/core/chat.h"

typedef struct votes {
    chat_room *chat;
    int32_t chosen_match; /* A majority cut a round short for the match that began at this tick. */
    rate_limit announcements;
} votes;

/* Each person who is playing counts as one, since friends often share an address. */
typedef struct vote_tally {
    int entries[ROTATION_ROUNDS_MAX];
    int everyone; /* This includes those who have not voted. */
} vote_tally;

vote_tally votes_tally(const votes *votes);
/* The entry with most votes, or else the one that is next anyway. */
int votes_winner(const votes *votes);

/* Counts the vote, and tells of it. False if this client has none. */
bool votes_cast(votes *votes, session *voter, int entry);
/* Begins the winner's round now, if a majority wants it and this round has had its time. */
void votes_apply_majority(votes *votes);
void votes_clear(votes *votes);

#endif
