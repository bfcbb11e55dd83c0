/* What a client has been told in social messages. */
#ifndef CLIENT_LINK_SOCIAL_LINK_H
#define CLIENT_LINK_SOCIAL_LINK_H

#include "common/net/social_message.h"

enum { CALLOUTS_AN_UPDATE = 32 };

/* All zero has been told nothing. */
typedef struct social_link {
    callout callouts[CALLOUTS_AN_UPDATE]; /* The last update brought these. */
    int callout_count;
    round_report report;
    ballot ballot;
    map_sketch sketches[BALLOT_CARDS_MAX];
    kick_poll kick;
    idle_notice idle;
} social_link;

/* Takes a MESSAGE_SOCIAL. False if no honest server would have sent it. */
bool social_link_receive(social_link *self, const message *carrier);
/* Forgets what the server sends again after each welcome. */
void social_link_welcome(social_link *self, const message_welcome *welcome);

#endif
