#include "server/core/social/social.h"

#include "server/core/social/idling.h"

social social_create(votes *votes, admission *admission) {
    return (social){admission->sessions, .ballot = {.votes = votes},
                    .kick = {admission, .chat = votes->chat}};
}

void social_free(social *social) {
    callouts_free(&social->callouts);
    ballot_box_free(&social->ballot);
}

bool social_receive(social *social, session *sender, const message *carrier) {
    social_message received;
    if (!social_message_read(carrier, &received) || received.type >= SOCIAL_REPORT)
        return false;
    if (sender->stage != SESSION_PLAYING || carrier->progress.first_tick != sender->first_tick)
        return true; /* It was on its way when the match changed. */
    sender->social.idle_ticks = 0;
    if (received.type == SOCIAL_CALLOUT)
        callouts_take(social->sessions, sender, &received.callout);
    else if (received.type == SOCIAL_CARD)
        ballot_box_take(&social->ballot, sender, received.card);
    else
        kick_vote_answer(&social->kick, sender, &received.kick);
    return true;
}

void social_update(social *social) {
    callouts_update(&social->callouts, social->sessions);
    reporter_update(&social->reporter, social->sessions);
    ballot_box_update(&social->ballot);
    idling_update(social->sessions);
    kick_vote_update(&social->kick);
}
