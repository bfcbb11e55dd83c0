/* What passes between the people in a match, put together. */
#ifndef SERVER_CORE_SOCIAL_SOCIAL_H
#define SERVER_CORE_SOCIAL_SOCIAL_H

#include "server/core/social/ballot_box.h"
#include "server/core/social/callouts.h"
#include "server/core/social/kick_vote.h"
#include "server/core/social/reporter.h"

typedef struct social {
    sessions *sessions;
    callouts callouts;
    reporter reporter;
    ballot_box ballot;
    kick_vote kick;
} social;

social social_create(votes *votes, admission *admission);
void social_free(social *social);

/* Takes a MESSAGE_SOCIAL. False if no honest client would have sent it. */
bool social_receive(social *social, session *sender, const message *carrier);
/* Call before each step, once the players have been steered. It may free a session. */
void social_update(social *social);

#endif
