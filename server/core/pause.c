#include "server/core/pause.h"

/* A bot at the asker's own address is taken to be the asker's, unless that is a proxy's. */
static bool is_alone(const sessions *sessions, const session *asker) {
    for (int i = 0; i < sessions->all.count; i++) {
        const session *session = sessions->all.items[i];
        if (session != asker && session_is_player(session) &&
            (!session->bot || session->address != asker->address || session->behind_proxy))
            return false;
    }
    return session_is_player(asker) && !asker->bot;
}

static bool may_pause(const pause_state *pause, const session *asker) {
    return asker->administers || is_alone(pause->sessions, asker);
}

static void tell(const pause_state *pause, const session *listener) {
    if (listener->seated)
        message_send(listener->net, listener->peer,
                     &(message){MESSAGE_PAUSE, .paused = pause->paused});
}

void pause_set(pause_state *pause, const session *holder, bool paused) {
    pause->paused = paused;
    pause->holder = paused ? holder : NULL;
    for (int i = 0; i < pause->sessions->all.count; i++)
        tell(pause, pause->sessions->all.items[i]);
}

void pause_request(pause_state *pause, session *asker, bool paused) {
    static const rate pauses = {.a_second = 2, .burst = 10};
    if (paused == pause->paused)
        return;
    if (paused ? may_pause(pause, asker) &&
                     rate_limit_allows(&asker->pauses, pauses, pause->sessions->clock.now)
               : asker == pause->holder || asker->administers)
        pause_set(pause, asker, paused);
}

void pause_meet(pause_state *pause, const session *newcomer) {
    if (pause->holder && !may_pause(pause, pause->holder))
        pause_set(pause, NULL, false);
    else if (pause->paused)
        tell(pause, newcomer);
}

void pause_forget(pause_state *pause, const session *leaver) {
    if (pause->holder == leaver)
        pause_set(pause, NULL, false);
}

bool pause_holds(const pause_state *pause) {
    const rounds *rounds = pause->sessions->rounds;
    return pause->paused && match_has_begun(rounds->match) &&
           (!rounds->delayed || match_has_begun(rounds->delayed->match));
}

/* The snapshot comes from a frozen copy of the match's caches, which the next real snapshot must
 * not be coded against. So each viewer starts afresh, and takes no acknowledgement of this tick. */
static void show_match(const sessions *sessions, const match *shown) {
    match *frozen = NULL;
    for (int i = 0; i < sessions->all.count && match_has_begun(shown); i++) {
        session *session = sessions->all.items[i];
        if (session->stage != SESSION_PLAYING || session->has_snapshot ||
            sessions_takes_turns(sessions, session) ||
            sessions_match_for(sessions, session) != shown)
            continue;
        frozen = frozen ? frozen : match_create_frozen(shown);
        session_start_viewing(session, shown);
        session_send_snapshot_reliably(session, frozen);
        session->has_snapshot = true;
    }
    match_destroy_frozen(frozen);
}

void pause_show(const pause_state *pause) {
    const rounds *rounds = pause->sessions->rounds;
    show_match(pause->sessions, rounds->match);
    if (rounds->delayed)
        show_match(pause->sessions, rounds->delayed->match);
}
