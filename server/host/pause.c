#include "server/host/pause.h"

static bool is_person_playing(const guest *visitor) {
    return visitor->seated && !visitor->spectator && !visitor->bot;
}

static bool may_pause(const server *host, const guest *asker) {
    for (int i = 0; i < host->guests.count && !asker->hosts; i++)
        if (is_person_playing(host->guests.items[i]) != (host->guests.items[i] == asker))
            return false;
    return true;
}

static void tell(const server *host, const guest *listener) {
    if (listener->stage == GUEST_PLAYING)
        message_send(listener->net, listener->peer,
                     &(message){MESSAGE_PAUSE, .paused = host->paused_by != NULL});
}

void pause_request(server *host, const guest *asker, bool paused) {
    if (paused == (host->paused_by != NULL) ||
        (asker != host->paused_by && !may_pause(host, asker)))
        return;
    host->paused_by = paused ? asker : NULL;
    for (int i = 0; i < host->guests.count; i++)
        tell(host, host->guests.items[i]);
}

void pause_meet(server *host, const guest *newcomer) {
    if (host->paused_by && may_pause(host, host->paused_by))
        tell(host, newcomer);
    else if (host->paused_by)
        pause_request(host, host->paused_by, false);
}
