#include "server/core/pause.h"

static bool is_person_playing(const session *session) {
    return session->seated && !session->spectator && !session->bot;
}

static bool may_pause(const server *server, const session *asker) {
    for (int i = 0; i < server->sessions.count && !asker->administers; i++)
        if (is_person_playing(server->sessions.items[i]) != (server->sessions.items[i] == asker))
            return false;
    return true;
}

static void tell(const server *server, const session *listener) {
    if (listener->seated)
        message_send(listener->net, listener->peer,
                     &(message){MESSAGE_PAUSE, .paused = server->paused});
}

void pause_set(server *server, const session *asker, bool paused) {
    server->paused = paused;
    server->paused_by = paused ? asker : NULL;
    for (int i = 0; i < server->sessions.count; i++)
        tell(server, server->sessions.items[i]);
}

void pause_request(server *server, session *asker, bool paused) {
    static const rate pauses = {.a_second = 2, .burst = 10};
    if (paused == server->paused)
        return;
    if (paused ? may_pause(server, asker) && rate_limit_allows(&asker->pauses, pauses, server->now)
               : asker == server->paused_by || asker->administers)
        pause_set(server, asker, paused);
}

void pause_meet(server *server, const session *newcomer) {
    if (server->paused_by && !may_pause(server, server->paused_by))
        pause_set(server, NULL, false);
    else if (server->paused)
        tell(server, newcomer);
}

bool pause_holds(const server *server) {
    return server->paused && match_has_begun(server->match) &&
           (!server->delayed || match_has_begun(server->delayed->match));
}

/* In lockstep a player would have to answer, so it waits for its turn. */
static bool needs_view(const server *server, const session *session) {
    return session->stage == SESSION_PLAYING && !session->has_view &&
           (session->spectator || !server->config.lockstep);
}

static void show_match(server *server, const match *play) {
    match *still = NULL;
    for (int i = 0; i < server->sessions.count && match_has_begun(play); i++) {
        session *each = server->sessions.items[i];
        if (!needs_view(server, each) || server_match_for(server, each) != play)
            continue;
        still = still ? still : match_create_still(play);
        session_open_eyes(each, play); /* New ones take no acknowledgement of this tick. */
        session_send_snapshot_reliably(each, still);
        each->has_view = true;
    }
    match_destroy_still(still);
}

void pause_show(server *server) {
    show_match(server, server->match);
    if (server->delayed)
        show_match(server, server->delayed->match);
}
