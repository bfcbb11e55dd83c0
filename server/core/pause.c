#include "server/core/pause.h"

static bool is_person_playing(const session *visitor) {
    return visitor->seated && !visitor->spectator && !visitor->bot;
}

static bool may_pause(const server *host, const session *asker) {
    for (int i = 0; i < host->sessions.count && !asker->administers; i++)
        if (is_person_playing(host->sessions.items[i]) != (host->sessions.items[i] == asker))
            return false;
    return true;
}

static void tell(const server *host, const session *listener) {
    if (listener->seated)
        message_send(listener->net, listener->peer,
                     &(message){MESSAGE_PAUSE, .paused = host->paused});
}

void pause_set(server *host, const session *asker, bool paused) {
    host->paused = paused;
    host->paused_by = paused ? asker : NULL;
    for (int i = 0; i < host->sessions.count; i++)
        tell(host, host->sessions.items[i]);
}

void pause_request(server *host, session *asker, bool paused) {
    static const rate pauses = {.a_second = 2, .burst = 10};
    if (paused == host->paused)
        return;
    if (paused ? may_pause(host, asker) && rate_limit_allows(&asker->pauses, pauses, host->now)
               : asker == host->paused_by || asker->administers)
        pause_set(host, asker, paused);
}

void pause_meet(server *host, const session *newcomer) {
    if (host->paused_by && !may_pause(host, host->paused_by))
        pause_set(host, NULL, false);
    else if (host->paused)
        tell(host, newcomer);
}

bool pause_holds(const server *host) {
    return host->paused && match_has_begun(host->play) &&
           (!host->late || match_has_begun(host->late->play));
}

/* In lockstep a player would have to answer, so it waits for its turn. */
static bool needs_view(const server *host, const session *visitor) {
    return visitor->stage == SESSION_PLAYING && !visitor->has_view &&
           (visitor->spectator || !host->config.lockstep);
}

static void show_match(server *host, const match *play) {
    match *still = NULL;
    for (int i = 0; i < host->sessions.count && match_has_begun(play); i++) {
        session *each = host->sessions.items[i];
        if (!needs_view(host, each) || server_match_for(host, each) != play)
            continue;
        still = still ? still : match_create_still(play);
        session_open_eyes(each, play); /* New ones take no acknowledgement of this tick. */
        session_send_snapshot_reliably(each, still);
        each->has_view = true;
    }
    match_destroy_still(still);
}

void pause_show(server *host) {
    show_match(host, host->play);
    if (host->late)
        show_match(host, host->late->play);
}
