/* The players' vote to kick one of them. It is counted by address, so that several windows are one
 * voice, and it needs three voices, so that two cannot throw out a third. */
#ifndef SERVER_CORE_SOCIAL_KICK_VOTE_H
#define SERVER_CORE_SOCIAL_KICK_VOTE_H

#include "server/core/admission/admission.h"

enum { KICK_VOICES_LEAST = 3, KICK_CALLS_KEPT = 16 };

typedef struct kick_call {
    uint32_t caller; /* An address. */
    int64_t target;  /* A session's number. */
    double made_at;
} kick_call;

/* Set the first two members, and leave the rest zero. */
typedef struct kick_vote {
    admission *admission;
    chat_room *chat;
    kick_poll poll;                   /* Its number is 0 between votes. */
    kick_call calls[KICK_CALLS_KEPT]; /* The latest, in a ring. */
    int32_t call_count, version;
    int64_t last_voter; /* Those who have arrived since the call have no vote. */
} kick_vote;

/* Begins a vote or, if one is running against this target, says yes to it. */
bool kick_vote_call(kick_vote *vote, session *caller, const session *target, problem *why);
void kick_vote_answer(const kick_vote *vote, session *voter, const kick_poll *answer);
/* Call before each step. It may free a session. */
void kick_vote_update(kick_vote *vote);

#endif
