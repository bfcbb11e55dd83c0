#include "server/host/guests/pause.h"

static bool is_person_playing(const guest *visitor) {
    return visitor->seated && !visitor->spectator && !visitor->bot;
}

static bool may_pause(const server *host, const guest *asker) {
    for (int i = 0; i < host->guests.count && !asker->administers; i++)
        if (is_person_playing(host->guests.items[i]) != (host->guests.items[i] == asker))
            return false;
    return true;
}

static void tell(const server *host, const guest *listener) {
    if (listener->seated)
        message_send(listener->net, listener->peer,
                     &(message){MESSAGE_PAUSE, .paused = host->paused});
}

void pause_set(server *host, const guest *asker, bool paused) {
    host->paused = paused;
    host->paused_by = paused ? asker : NULL;
    for (int i = 0; i < host->guests.count; i++)
        tell(host, host->guests.items[i]);
}

void pause_request(server *host, guest *asker, bool paused) {
    static const rate pauses = {.a_second = 2, .burst = 10};
    if (paused == host->paused)
        return;
    if (paused ? may_pause(host, asker) && rate_limit_allows(&asker->pauses, pauses, host->now)
               : asker == host->paused_by || asker->administers)
        pause_set(host, asker, paused);
}

void pause_meet(server *host, const guest *newcomer) {
    if (host->paused_by && !may_pause(host, host->paused_by))
        pause_set(host, NULL, false);
    else if (host->paused)
        tell(host, newcomer);
}
