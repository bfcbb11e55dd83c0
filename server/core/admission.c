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
static void log_session(server *host, const session *visitor, const char *what) {
    rate lines = {.a_second = 2, .burst = 2 * host->net->peer_count};
    if (!rate_limit_allows(&host->log, lines, host->now)) {
        host->unlogged++;
        return;
    }
    if (host->unlogged > 0)
        log_info("(%d more lines about connections were left out)", host->unlogged);
    host->unlogged = 0;
    address_words address = address_to_text(visitor->address);
    if (visitor->number)
        log_info("%s #%" PRId64 " '%s' %s", address.text, visitor->number, visitor->name.text,
                 what);
    else
        log_info("%s '%s' %s", address.text, visitor->name.text, what);
}

static int *seats_of(server *host, const session *visitor) {
    return visitor->spectator ? &host->spectators : &host->players;
}

static void remember(server *host, const session *visitor, disconnect_reason reason) {
    departure gone = session_departure(host, visitor);
    gone.kicked = reason == DISCONNECT_KICKED;
    /* A client calls again after the first two, and after a kick that did not reach it. */
    gone.expected = reason == DISCONNECT_TIMED_OUT || reason == DISCONNECT_TOO_SLOW || gone.kicked;
    departures_add(&host->departed, &gone);
}

void admission_forget(server *host, session *visitor, disconnect_reason reason) {
    address_record *record = addresses_find(&host->callers, visitor->address);
    (visitor->seated ? host->stats.departures : host->stats.refusals)[reason]++;
    session_leave(host, visitor);
    if (visitor->seated) {
        if (leave_phrases[reason])
            log_session(host, visitor, leave_phrases[reason]);
        remember(host, visitor, reason);
        --*seats_of(host, visitor);
        record->players -= !visitor->spectator;
        host->beats[visitor->beat]--;
    } else if (visitor->returning) {
        departures_add(&host->departed, &visitor->past); /* It may try again. */
    }
    record->connections--;
    passwords_withdraw(&host->passwords, visitor);
    host->sessions.items[host->sessions.count - 1]->index = visitor->index;
    LIST_REMOVE(host->sessions, visitor->index);
    host->by_peer[visitor->peer] = NULL;
    if (host->paused_by == visitor)
        pause_set(host, NULL, false);
    free(visitor);
}

void admission_send_away(server *host, session *visitor, disconnect_reason reason) {
    visitor->net->disconnect(visitor->net, visitor->peer, disconnect_code(reason));
    admission_forget(host, visitor, reason);
}

/* Hanging up would discard the words, so the client is left to do that once it has them. */
static void refuse(server *host, session *visitor, disconnect_reason reason, const char *words) {
    if (!*words || host->refusals.count == REFUSALS_MAX) {
        admission_send_away(host, visitor, reason);
        return;
    }
    message notice = {MESSAGE_REFUSAL, .refusal.reason = (int32_t)reason};
    text_clean(notice.refusal.text, CHAT_SIZE, words);
    message_send(host->net, visitor->peer, &notice);
    LIST_PUSH(host->refusals,
              (pending_refusal){visitor->peer, reason, host->now + REFUSAL_SECONDS});
    admission_forget(host, visitor, reason);
}

void admission_note_closed(server *host, int peer) {
    for (int i = host->refusals.count - 1; i >= 0; i--)
        if (host->refusals.items[i].peer == peer)
            LIST_REMOVE(host->refusals, i);
}

static void hang_up_on_refused(server *host) {
    for (int i = host->refusals.count - 1; i >= 0; i--) {
        pending_refusal each = host->refusals.items[i];
        if (host->now < each.deadline)
            continue;
        host->net->disconnect(host->net, each.peer, disconnect_code(each.reason));
        LIST_REMOVE(host->refusals, i);
    }
}

static void refuse_as_kicked(server *host, session *visitor, double seconds) {
    char words[CHAT_SIZE];
    text_format(words, sizeof words, "you can come back in %s",
                text_from_duration((int64_t)ceil(fmax(seconds, 1))).text);
    refuse(host, visitor, DISCONNECT_KICKED, words);
}

void admission_kick(server *host, session *visitor) {
    refuse_as_kicked(host, visitor, KICK_SECONDS);
}

/* Of those with no place, the one that has been silent longest gives way, so that idle connections
 * cannot keep anyone out. */
static void make_room(server *host) {
    session *idlest = NULL;
    for (int i = 0; i < host->sessions.count; i++) {
        session *each = host->sessions.items[i];
        if (!each->seated && (!idlest || each->heard_at < idlest->heard_at))
            idlest = each;
    }
    if (idlest)
        admission_send_away(host, idlest, DISCONNECT_TOO_SLOW);
}

void admission_connect(server *host, int peer, uint32_t greeting) {
    transport *net = host->net;
    uint32_t address = net->quality(net, peer).address;
    if (host->by_peer[peer])
        admission_forget(host, host->by_peer[peer], DISCONNECT_TIMED_OUT);
    int limit = host->config.max_per_address == CONFIG_AUTOMATIC ? net->peer_count
                                                                 : host->config.max_per_address;
    if (greeting != PROTOCOL_GREETING ||
        !addresses_connect(&host->callers, address, limit, host->now)) {
        disconnect_reason reason =
            greeting == PROTOCOL_GREETING ? DISCONNECT_TOO_MANY : DISCONNECT_WRONG_VERSION;
        host->stats.refusals[reason]++;
        net->disconnect(net, peer, disconnect_code(reason));
        return;
    }
    if (host->sessions.count >= net->peer_count - SPARE_PEERS / 4)
        make_room(host);
    session *visitor = host->by_peer[peer] = NEW(session);
    visitor->net = net;
    visitor->peer = peer;
    visitor->index = host->sessions.count;
    visitor->address = address;
    visitor->heard_at = host->now;
    visitor->deadline = host->now + GREETING_SECONDS;
    LIST_PUSH(host->sessions, visitor);
}

static bool refuse_if_banned(server *host, session *visitor) {
    int64_t now = server_date(host);
    const ban *entry =
        visitor->administers ? NULL : bans_find(&host->banned, visitor->address, now);
    if (entry)
        refuse(host, visitor, DISCONNECT_BANNED, bans_describe(entry, now).text);
    return entry != NULL;
}

void admission_enforce_bans(server *host) {
    host->enforced_bans = host->banned.stamp;
    for (int i = host->sessions.count - 1; i >= 0; i--)
        if (host->sessions.items[i]->greeted)
            refuse_if_banned(host, host->sessions.items[i]);
}

void admission_refresh_bans(server *host) {
    problem why;
    if (!bans_refresh(&host->banned, &why))
        log_warning("the bans stay as they were: %s", why.text);
}

/* A failure may have cost the tick a wait for the lock, so the next try does not come soon. */
bool admission_save_bans(server *host) {
    problem why;
    if (host->now < host->next_ban_retry)
        return false;
    bool saved = bans_save(&host->banned, server_date(host), &why);
    if (!saved && host->next_ban_retry == 0)
        log_warning("the bans hold, but are not saved yet: %s", why.text);
    host->next_ban_retry = saved ? 0 : host->now + BAN_RETRY_SECONDS;
    return saved;
}

static void follow_bans(server *host) {
    if (host->now < host->next_ban_look)
        return;
    host->next_ban_look = host->now + 1;
    admission_refresh_bans(host);
    if (host->banned.unsaved.count > 0 && admission_save_bans(host))
        log_info("the bans have now been saved");
    if (host->enforced_bans != host->banned.stamp)
        admission_enforce_bans(host);
}

/* The client may notice a dead connection before the server does. */
static void recognise(server *host, session *visitor) {
    for (int i = host->sessions.count - 1; i >= 0; i--) {
        session *earlier = host->sessions.items[i];
        if (earlier != visitor && tickets_match(&earlier->claim, &visitor->claim))
            admission_send_away(host, earlier, DISCONNECT_TIMED_OUT);
    }
    if (departures_claim(&host->departed, &visitor->claim, host->now, &visitor->past))
        session_resume(visitor);
}

/* A place is not held empty for one who may never return. One who does is fitted in. */
static bool has_place(server *host, const session *visitor) {
    int places = visitor->spectator
                     ? config_spectator_places(&host->config)
                     : host->config.max_players + (visitor->past.played ? RETURN_PLACES : 0);
    return *seats_of(host, visitor) < places;
}

/* One address may fill a server, as a school would. But on a server that is open to all it cannot
 * keep others out, so this finds its latest player, who must give way. NULL if nobody must. */
static session *find_crowder(server *host, const session *newcomer) {
    if (newcomer->spectator || *host->config.password || host->config.lockstep ||
        host->config.max_per_address != CONFIG_AUTOMATIC ||
        addresses_find(&host->callers, newcomer->address)->players >= ADDRESS_SHARE)
        return NULL;
    session *latest = NULL;
    for (int i = 0; i < host->sessions.count; i++) {
        session *each = host->sessions.items[i];
        if (each->seated && !each->spectator && !each->administers &&
            !address_is_loopback(each->address) &&
            addresses_find(&host->callers, each->address)->players > ADDRESS_SHARE &&
            (!latest || each->number > latest->number))
            latest = each;
    }
    return latest;
}

static void welcome(server *host, session *visitor) {
    if (has_place(host, visitor) || find_crowder(host, visitor))
        session_welcome(host, visitor);
    else
        admission_send_away(host, visitor,
                            visitor->spectator ? DISCONNECT_NO_WATCHING : DISCONNECT_FULL);
}

static bool refuse_if_kicked(server *host, session *visitor) {
    double left = visitor->past.left_at + KICK_SECONDS - host->now;
    if (!visitor->returning)
        left = departures_kick_left(&host->departed, visitor->address, &visitor->name, host->now);
    bool kicked = visitor->returning ? visitor->past.kicked : left > 0 && !visitor->hosts;
    if (kicked)
        refuse_as_kicked(host, visitor, left);
    return kicked;
}

/* A client calls again if it has one, so this is no refusal to count. */
static void ask_for_password(server *host, session *visitor) {
    admission_send_away(host, visitor, DISCONNECT_PASSWORD);
    host->stats.refusals[DISCONNECT_PASSWORD]--;
}

void admission_hello(server *host, session *visitor, const message_hello *hello) {
    visitor->greeted = true;
    visitor->name = names_accept(hello->name, host->config.name);
    visitor->renamed = *hello->name && strcmp(visitor->name.text, hello->name) != 0;
    visitor->spectator = hello->spectator;
    visitor->bot = hello->bot;
    visitor->claim = hello->claim;
    visitor->administers = visitor->hosts = passwords_match(host->host_token, hello->host_token);
    if (hello->returning)
        recognise(host, visitor);
    admission_refresh_bans(host);
    if (refuse_if_banned(host, visitor) || refuse_if_kicked(host, visitor))
        return;
    /* One who comes back needs no password, because it may have changed. */
    if (visitor->hosts || visitor->returning || !*host->config.password)
        welcome(host, visitor);
    else if (!*hello->password)
        ask_for_password(host, visitor);
    else
        admission_offer_password(host, visitor, PASSWORD_JOIN, hello->password);
}

static void answer_join(server *host, session *visitor, password_verdict verdict) {
    if (verdict == PASSWORD_RIGHT)
        welcome(host, visitor);
    else
        admission_send_away(host, visitor,
                            verdict == PASSWORD_WRONG ? DISCONNECT_PASSWORD : DISCONNECT_GUESSING);
}

static void answer_login(session *visitor, password_verdict verdict) {
    static const char *const answers[] = {
        [PASSWORD_RIGHT] = "You are an administrator. /help lists the commands.",
        [PASSWORD_WRONG] = "error: that is not the password",
        [PASSWORD_EXPIRED] = "error: too many wrong passwords; wait a minute"};
    session_tell(visitor, "%s", answers[verdict]);
    if (verdict != PASSWORD_RIGHT)
        return;
    visitor->administers = true;
    log_info("'%s' at %s is now an administrator", visitor->name.text,
             address_to_text(visitor->address).text);
}

static void judge_passwords(server *host) {
    const char *const secrets[PASSWORD_KIND_COUNT] = {
        [PASSWORD_JOIN] = host->config.password, [PASSWORD_ADMIN] = host->config.admin_password};
    password_attempt attempt;
    password_verdict verdict;
    while (passwords_judge_next(&host->passwords, &host->callers, secrets, host->now, &attempt,
                                &verdict)) {
        if (verdict == PASSWORD_WRONG)
            log_session(host, attempt.owner, "gave a wrong password");
        if (attempt.kind == PASSWORD_JOIN)
            answer_join(host, attempt.owner, verdict);
        else
            answer_login(attempt.owner, verdict);
    }
}

void admission_offer_password(server *host, session *visitor, password_kind kind,
                              const char *text) {
    password_attempt attempt = {visitor, visitor->address, visitor->name.stem, kind, host->now, ""};
    text_format(attempt.text, sizeof attempt.text, "%s", text);
    passwords_offer(&host->passwords, &attempt);
    if (kind == PASSWORD_JOIN)
        visitor->deadline = INFINITY; /* The queue has a limit of its own. */
}

void admission_revoke_logins(server *host) {
    for (int i = 0; i < host->departed.kept.count; i++)
        host->departed.kept.items[i].administers = false;
    for (int i = 0; i < host->sessions.count; i++) {
        session *each = host->sessions.items[i];
        if (each->administers && !each->hosts)
            session_tell(each, "The administrators' password has changed, so you are logged out.");
        each->administers = each->hosts;
        each->past.administers = false;
    }
}

void admission_attend(server *host) {
    judge_passwords(host);
    follow_bans(host);
    hang_up_on_refused(host);
}

/* A crowd's snapshots are spread over both ticks of a pair. A few people's are not, which saves
 * indexing the world twice. */
static int choose_beat(const server *host) {
    enum { FEW = 64 };
    return !host->config.lockstep && host->beats[0] >= FEW && host->beats[1] < host->beats[0];
}

static void give_distinct_name(server *host, session *visitor) {
    player_name distinct = server_distinct_name(host, visitor->name, visitor->address);
    if (distinct.look != visitor->name.look && host->config.lockstep)
        log_warning("two players are called '%s'; for a match that repeats, name them apart",
                    visitor->name.text);
    if (distinct.look != visitor->name.look || (visitor->renamed && !visitor->returning))
        session_tell(visitor, "That name is taken or could mislead, so here you are %s.",
                     distinct.text);
    visitor->name = distinct;
}

static void seat(server *host, session *visitor) {
    if (!visitor->returning) {
        visitor->number = ++host->arrivals;
        visitor->muted = departures_pass_on_mute(&host->departed, visitor->address, &visitor->name);
    }
    give_distinct_name(host, visitor);
    visitor->seated = true;
    addresses_find(&host->callers, visitor->address)->players += !visitor->spectator;
    visitor->beat = choose_beat(host);
    host->beats[visitor->beat]++;
    ++*seats_of(host, visitor);
    host->stats.players_peak = int_max(host->stats.players_peak, host->players);
    host->stats.spectators_peak = int_max(host->stats.spectators_peak, host->spectators);
    log_session(host, visitor,
                visitor->spectator   ? "joined to watch"
                : visitor->returning ? "came back"
                                     : "joined");
    if (*host->config.welcome && !visitor->returning)
        session_tell(visitor, "%s", host->config.welcome);
}

void admission_ready(server *host, session *visitor) {
    session *crowder =
        visitor->seated || has_place(host, visitor) ? NULL : find_crowder(host, visitor);
    if (crowder)
        admission_send_away(host, crowder, DISCONNECT_GAVE_WAY);
    if (!visitor->seated && !crowder && !has_place(host, visitor)) {
        admission_send_away(host, visitor, DISCONNECT_FULL);
        return;
    }
    if (!visitor->seated)
        seat(host, visitor);
    if (!lockstep_hold_entry(host, visitor))
        session_enter(host, visitor);
    pause_meet(host, visitor);
}
