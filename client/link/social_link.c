#include "client/link/social_link.h"

bool social_link_receive(social_link *self, const message *carrier) {
    social_message received;
    if (!social_message_read(carrier, &received))
        return false;
    switch (received.type) {
    case SOCIAL_CALLOUT:
        if (self->callout_count < CALLOUTS_AN_UPDATE)
            self->callouts[self->callout_count++] = received.callout;
        return true;
    case SOCIAL_REPORT: self->report = received.report; return true;
    case SOCIAL_BALLOT: self->ballot = received.ballot; return true;
    case SOCIAL_SKETCH: self->sketches[received.sketch.card - 1] = received.sketch; return true;
    case SOCIAL_KICK_POLL: self->kick = received.kick; return true;
    case SOCIAL_IDLE: self->idle = received.idle; return true;
    default: return false;
    }
}

void social_link_welcome(social_link *self, const message_welcome *welcome) {
    bool is_benched = self->idle.is_benched && welcome->spectator && !welcome->sidelined;
    *self = (social_link){.idle.is_benched = is_benched};
}
