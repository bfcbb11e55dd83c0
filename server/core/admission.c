#include "server/core/admission.h"

#include <inttypes.h>

#include "common/base/text.h"
#include "common/net/address.h"
#include "common/program/log.h"
#include "server/core/pause.h"

enum {
    GREETING_SECONDS = 5,
    REFUSAL_SECONDS = 2, /* For the words of a refusal to arrive, before the server hangs up. */
    REFUSALS_MAX = SPARE_PEERS / 8,
    BAN_RETRY_SECONDS = 10,
    ADDRESS_SHARE = 32, /* An address keeps this many places, whoever else wants one. */
};

static const char *const leave_phrases[DISCONNECT_COUNT] = {
    [DISCONNECT_TIMED_OUT] = "timed out",
    [DISCONNECT_LEFT] = "left",
    [DISCONNECT_BAD_MESSAGE] = "was dropped for a malformed message",
    [DISCONNECT_TOO_SLOW] = "was dropped for taking too long to load",
    [DISCONNECT_FLOODING] = "was dropped for flooding",
    [DISCONNECT_KICKED] = "was kicked",
    [DISCONNECT_BANNED] = "was banned",
    [DISCONNECT_GAVE_WAY] = "gave way to someone at another address",
};

/* A full server's worth of comings and goings is logged, and after that a trickle. */
static void log_session(server *server, const session *session, const char *what) {
    rate lines = {.a_second = 2, .burst = 2 * server->net->peer_count};
    if (!rate_limit_allows(&server->log, lines, server->now)) {
        server->unlogged++;
        return;
    }
    if (server->unlogged > 0)
        log_info("(%d more lines about connections were left out)", server->unlogged);
    server->unlogged = 0;
    address_words address = address_to_text(session->address);
    if (session->number)
        log_info("%s #%" PRId64 " '%s' %s", address.text, session->number, session->name.text,
                 what);
    else
        log_info("%s '%s' %s", address.text, session->name.text, what);
}

static int *seats_of(server *server, const session *session) {
    return session->spectator ? &server->spectators : &server->players;
}

static void remember(server *server, const session *session, disconnect_reason reason) {
    departure gone = session_departure(server, session);
    gone.kicked = reason == DISCONNECT_KICKED;
    /* A client calls again after the first two, and after a kick that did not reach it. */
    gone.expected = reason == DISCONNECT_TIMED_OUT || reason == DISCONNECT_TOO_SLOW || gone.kicked;
    departures_add(&server->departed, &gone);
}

void admission_forget(server *server, session *session, disconnect_reason reason) {
    address_record *record = addresses_find(&server->addresses, session->address);
    (session->seated ? server->stats.departures : server->stats.refusals)[reason]++;
    session_leave(server, session);
    if (session->seated) {
        if (leave_phrases[reason])
            log_session(server, session, leave_phrases[reason]);
        remember(server, session, reason);
        --*seats_of(server, session);
        record->players -= !session->spectator;
        server->beats[session->beat]--;
    } else if (session->returning) {
        departures_add(&server->departed, &session->past); /* It may try again. */
    }
    record->connections--;
    passwords_withdraw(&server->passwords, session);
    server->sessions.items[server->sessions.count - 1]->index = session->index;
    LIST_REMOVE(server->sessions, session->index);
    server->by_peer[session->peer] = NULL;
    if (server->paused_by == session)
        pause_set(server, NULL, false);
    free(session);
}

void admission_send_away(server *server, session *session, disconnect_reason reason) {
    session->net->disconnect(session->net, session->peer, disconnect_code(reason));
    admission_forget(server, session, reason);
}

/* Hanging up would discard the words, so the client is left to do that once it has them. */
static void refuse(server *server, session *session, disconnect_reason reason, const char *words) {
    if (!*words || server->refusals.count == REFUSALS_MAX) {
        admission_send_away(server, session, reason);
        return;
    }
    message notice = {MESSAGE_REFUSAL, .refusal.reason = (int32_t)reason};
    text_clean(notice.refusal.text, CHAT_SIZE, words);
    message_send(server->net, session->peer, &notice);
    LIST_PUSH(server->refusals,
              (pending_refusal){session->peer, reason, server->now + REFUSAL_SECONDS});
    admission_forget(server, session, reason);
}

void admission_note_closed(server *server, int peer) {
    for (int i = server->refusals.count - 1; i >= 0; i--)
        if (server->refusals.items[i].peer == peer)
            LIST_REMOVE(server->refusals, i);
}

static void hang_up_on_refused(server *server) {
    for (int i = server->refusals.count - 1; i >= 0; i--) {
        pending_refusal each = server->refusals.items[i];
        if (server->now < each.deadline)
            continue;
        server->net->disconnect(server->net, each.peer, disconnect_code(each.reason));
        LIST_REMOVE(server->refusals, i);
    }
}

static void refuse_as_kicked(server *server, session *session, double seconds) {
    char words[CHAT_SIZE];
    text_format(words, sizeof words, "you can come back in %s",
                text_from_duration((int64_t)ceil(fmax(seconds, 1))).text);
    refuse(server, session, DISCONNECT_KICKED, words);
}

void admission_kick(server *server, session *session) {
    refuse_as_kicked(server, session, KICK_SECONDS);
}

/* Of those with no place, the one that has been silent longest gives way, so that idle connections
 * cannot keep anyone out. */
static void make_room(server *server) {
    session *idlest = NULL;
    for (int i = 0; i < server->sessions.count; i++) {
        session *each = server->sessions.items[i];
        if (!each->seated && (!idlest || each->heard_at < idlest->heard_at))
            idlest = each;
    }
    if (idlest)
        admission_send_away(server, idlest, DISCONNECT_TOO_SLOW);
}

void admission_connect(server *server, int peer, uint32_t greeting) {
    transport *net = server->net;
    uint32_t address = net->quality(net, peer).address;
    if (server->by_peer[peer])
        admission_forget(server, server->by_peer[peer], DISCONNECT_TIMED_OUT);
    int limit = server->config.max_per_address == CONFIG_AUTOMATIC ? net->peer_count
                                                                   : server->config.max_per_address;
    if (greeting != PROTOCOL_GREETING ||
        !addresses_connect(&server->addresses, address, limit, server->now)) {
        disconnect_reason reason =
            greeting == PROTOCOL_GREETING ? DISCONNECT_TOO_MANY : DISCONNECT_WRONG_VERSION;
        server->stats.refusals[reason]++;
        net->disconnect(net, peer, disconnect_code(reason));
        return;
    }
    if (server->sessions.count >= net->peer_count - SPARE_PEERS / 4)
        make_room(server);
    session *visitor = server->by_peer[peer] = NEW(session);
    visitor->net = net;
    visitor->peer = peer;
    visitor->index = server->sessions.count;
    visitor->address = address;
    visitor->heard_at = server->now;
    visitor->deadline = server->now + GREETING_SECONDS;
    LIST_PUSH(server->sessions, visitor);
}

static bool refuse_if_banned(server *server, session *session) {
    int64_t now = server_date(server);
    const ban *entry =
        session->administers ? NULL : bans_find(&server->bans, session->address, now);
    if (entry)
        refuse(server, session, DISCONNECT_BANNED, bans_describe(entry, now).text);
    return entry != NULL;
}

void admission_enforce_bans(server *server) {
    server->enforced_bans = server->bans.stamp;
    for (int i = server->sessions.count - 1; i >= 0; i--)
        if (server->sessions.items[i]->greeted)
            refuse_if_banned(server, server->sessions.items[i]);
}

void admission_refresh_bans(server *server) {
    problem why;
    if (!bans_refresh(&server->bans, &why))
        log_warning("the bans stay as they were: %s", why.text);
}

/* A failure may have cost the tick a wait for the lock, so the next try does not come soon. */
bool admission_save_bans(server *server) {
    problem why;
    if (server->now < server->next_ban_retry)
        return false;
    bool saved = bans_save(&server->bans, server_date(server), &why);
    if (!saved && server->next_ban_retry == 0)
        log_warning("the bans hold, but are not saved yet: %s", why.text);
    server->next_ban_retry = saved ? 0 : server->now + BAN_RETRY_SECONDS;
    return saved;
}

static void follow_bans(server *server) {
    if (server->now < server->next_ban_look)
        return;
    server->next_ban_look = server->now + 1;
    admission_refresh_bans(server);
    if (server->bans.unsaved.count > 0 && admission_save_bans(server))
        log_info("the bans have now been saved");
    if (server->enforced_bans != server->bans.stamp)
        admission_enforce_bans(server);
}

/* The client may notice a dead connection before the server does. */
static void recognise(server *server, session *visitor) {
    for (int i = server->sessions.count - 1; i >= 0; i--) {
        session *earlier = server->sessions.items[i];
        if (earlier != visitor && tickets_match(&earlier->ticket, &visitor->ticket))
            admission_send_away(server, earlier, DISCONNECT_TIMED_OUT);
    }
    if (departures_claim(&server->departed, &visitor->ticket, server->now, &visitor->past))
        session_resume(visitor);
}

/* A place is not held empty for one who may never return. One who does is fitted in. */
static bool has_place(server *server, const session *session) {
    int places = session->spectator
                     ? config_spectator_places(&server->config)
                     : server->config.max_players + (session->past.played ? RETURN_PLACES : 0);
    return *seats_of(server, session) < places;
}

/* One address may fill a server, as a school would. But on a server that is open to all it cannot
 * keep others out, so this finds its latest player, who must give way. NULL if nobody must. */
static session *find_crowder(server *server, const session *newcomer) {
    if (newcomer->spectator || *server->config.password || server->config.lockstep ||
        server->config.max_per_address != CONFIG_AUTOMATIC ||
        addresses_find(&server->addresses, newcomer->address)->players >= ADDRESS_SHARE)
        return NULL;
    session *latest = NULL;
    for (int i = 0; i < server->sessions.count; i++) {
        session *each = server->sessions.items[i];
        if (each->seated && !each->spectator && !each->administers &&
            !address_is_loopback(each->address) &&
            addresses_find(&server->addresses, each->address)->players > ADDRESS_SHARE &&
            (!latest || each->number > latest->number))
            latest = each;
    }
    return latest;
}

static void welcome(server *server, session *session) {
    if (has_place(server, session) || find_crowder(server, session))
        session_welcome(server, session);
    else
        admission_send_away(server, session,
                            session->spectator ? DISCONNECT_NO_WATCHING : DISCONNECT_FULL);
}

static bool refuse_if_kicked(server *server, session *session) {
    double left = session->past.left_at + KICK_SECONDS - server->now;
    if (!session->returning)
        left =
            departures_kick_left(&server->departed, session->address, &session->name, server->now);
    bool kicked = session->returning ? session->past.kicked : left > 0 && !session->hosts;
    if (kicked)
        refuse_as_kicked(server, session, left);
    return kicked;
}

/* A client calls again if it has one, so this is no refusal to count. */
static void ask_for_password(server *server, session *session) {
    admission_send_away(server, session, DISCONNECT_PASSWORD);
    server->stats.refusals[DISCONNECT_PASSWORD]--;
}

void admission_hello(server *server, session *session, const message_hello *hello) {
    session->greeted = true;
    session->name = names_accept(hello->name, server->config.name);
    session->renamed = *hello->name && strcmp(session->name.text, hello->name) != 0;
    session->spectator = hello->spectator;
    session->bot = hello->bot;
    session->ticket = hello->ticket;
    session->administers = session->hosts = passwords_match(server->host_token, hello->host_token);
    if (hello->returning)
        recognise(server, session);
    admission_refresh_bans(server);
    if (refuse_if_banned(server, session) || refuse_if_kicked(server, session))
        return;
    /* One who comes back needs no password, because it may have changed. */
    if (session->hosts || session->returning || !*server->config.password)
        welcome(server, session);
    else if (!*hello->password)
        ask_for_password(server, session);
    else
        admission_offer_password(server, session, PASSWORD_JOIN, hello->password);
}

static void answer_join(server *server, session *session, password_verdict verdict) {
    if (verdict == PASSWORD_RIGHT)
        welcome(server, session);
    else
        admission_send_away(server, session,
                            verdict == PASSWORD_WRONG ? DISCONNECT_PASSWORD : DISCONNECT_GUESSING);
}

static void answer_login(session *session, password_verdict verdict) {
    static const char *const answers[] = {
        [PASSWORD_RIGHT] = "You are an administrator. /help lists the commands.",
        [PASSWORD_WRONG] = "error: that is not the password",
        [PASSWORD_EXPIRED] = "error: too many wrong passwords; wait a minute"};
    session_tell(session, "%s", answers[verdict]);
    if (verdict != PASSWORD_RIGHT)
        return;
    session->administers = true;
    log_info("'%s' at %s is now an administrator", session->name.text,
             address_to_text(session->address).text);
}

static void judge_passwords(server *server) {
    const char *const secrets[PASSWORD_KIND_COUNT] = {[PASSWORD_JOIN] = server->config.password,
                                                      [PASSWORD_ADMIN] =
                                                          server->config.admin_password};
    password_attempt attempt;
    password_verdict verdict;
    while (passwords_judge_next(&server->passwords, &server->addresses, secrets, server->now,
                                &attempt, &verdict)) {
        if (verdict == PASSWORD_WRONG)
            log_session(server, attempt.owner, "gave a wrong password");
        if (attempt.kind == PASSWORD_JOIN)
            answer_join(server, attempt.owner, verdict);
        else
            answer_login(attempt.owner, verdict);
    }
}

void admission_offer_password(server *server, session *session, password_kind kind,
                              const char *text) {
    password_attempt attempt = {session, session->address, session->name.stem,
                                kind,    server->now,      ""};
    text_format(attempt.text, sizeof attempt.text, "%s", text);
    passwords_offer(&server->passwords, &attempt);
    if (kind == PASSWORD_JOIN)
        session->deadline = INFINITY; /* The queue has a limit of its own. */
}

void admission_revoke_logins(server *server) {
    for (int i = 0; i < server->departed.kept.count; i++)
        server->departed.kept.items[i].administers = false;
    for (int i = 0; i < server->sessions.count; i++) {
        session *each = server->sessions.items[i];
        if (each->administers && !each->hosts)
            session_tell(each, "The administrators' password has changed, so you are logged out.");
        each->administers = each->hosts;
        each->past.administers = false;
    }
}

void admission_attend(server *server) {
    judge_passwords(server);
    follow_bans(server);
    hang_up_on_refused(server);
}

/* A crowd's snapshots are spread over both ticks of a pair. A few people's are not, which saves
 * indexing the world twice. */
static int choose_beat(const server *server) {
    enum { FEW = 64 };
    return !server->config.lockstep && server->beats[0] >= FEW &&
           server->beats[1] < server->beats[0];
}

static void give_distinct_name(server *server, session *session) {
    player_name distinct = server_distinct_name(server, session->name, session->address);
    if (distinct.look != session->name.look && server->config.lockstep)
        log_warning("two players are called '%s'; for a match that repeats, name them apart",
                    session->name.text);
    if (distinct.look != session->name.look || (session->renamed && !session->returning))
        session_tell(session, "That name is taken or could mislead, so here you are %s.",
                     distinct.text);
    session->name = distinct;
}

static void seat(server *server, session *session) {
    if (!session->returning) {
        session->number = ++server->arrivals;
        session->muted =
            departures_pass_on_mute(&server->departed, session->address, &session->name);
    }
    give_distinct_name(server, session);
    session->seated = true;
    addresses_find(&server->addresses, session->address)->players += !session->spectator;
    session->beat = choose_beat(server);
    server->beats[session->beat]++;
    ++*seats_of(server, session);
    server->stats.players_peak = int_max(server->stats.players_peak, server->players);
    server->stats.spectators_peak = int_max(server->stats.spectators_peak, server->spectators);
    log_session(server, session,
                session->spectator   ? "joined to watch"
                : session->returning ? "came back"
                                     : "joined");
    if (*server->config.welcome && !session->returning)
        session_tell(session, "%s", server->config.welcome);
}

void admission_ready(server *server, session *visitor) {
    session *crowder =
        visitor->seated || has_place(server, visitor) ? NULL : find_crowder(server, visitor);
    if (crowder)
        admission_send_away(server, crowder, DISCONNECT_GAVE_WAY);
    if (!visitor->seated && !crowder && !has_place(server, visitor)) {
        admission_send_away(server, visitor, DISCONNECT_FULL);
        return;
    }
    if (!visitor->seated)
        seat(server, visitor);
    if (!lockstep_hold_entry(server, visitor))
        session_enter(server, visitor);
    pause_meet(server, visitor);
}
