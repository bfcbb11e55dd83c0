#include "server/core/admission/admission.h"

#include "common/base/text.h"
#include "common/net/address.h"
#include "common/program/log.h"

enum {
    REFUSAL_SECONDS = 2, /* The words of a refusal have this long to arrive. */
    REFUSALS_MAX = SPARE_PEERS / 8,
    BAN_RETRY_SECONDS = 10,
};

static double now_of(const admission *admission) {
    return admission->sessions->clock.now;
}

int64_t admission_date(const admission *admission) {
    return admission->date ? admission->date() : (int64_t)now_of(admission);
}

static void forget(admission *admission, session *session, disconnect_reason reason) {
    admission->pacing->hooks->leave(admission->pacing, session);
    passwords_withdraw(&admission->passwords, session);
    pause_forget(admission->pause, session);
    sessions_remove(admission->sessions, session, reason);
}

void admission_drop(admission *admission, session *session, disconnect_reason reason) {
    session->net->disconnect(session->net, session->peer, disconnect_code(reason));
    forget(admission, session, reason);
}

void admission_disconnected(admission *admission, int peer, disconnect_reason reason) {
    for (int i = admission->refusals.count - 1; i >= 0; i--)
        if (admission->refusals.items[i].peer == peer)
            LIST_REMOVE(admission->refusals, i);
    if (admission->sessions->by_peer[peer])
        forget(admission, admission->sessions->by_peer[peer], reason);
}

void admission_close(admission *admission) {
    while (admission->sessions->all.count > 0)
        admission_drop(admission, admission->sessions->all.items[0], DISCONNECT_SHUTDOWN);
    problem why;
    if (admission->bans.saver)
        bans_finish_saving(&admission->bans, &why);
    if (!bans_save(&admission->bans, admission_date(admission), &why))
        log_warning("the latest bans are lost: %s", why.text);
    bans_free(&admission->bans);
    free(admission->passwords.items);
    free(admission->refusals.items);
}

/* Hanging up would discard the words, so the client is left to do that once it has them. */
static void refuse(admission *admission, session *session, disconnect_reason reason,
                   const char *words) {
    if (!*words || admission->refusals.count == REFUSALS_MAX) {
        admission_drop(admission, session, reason);
        return;
    }
    message notice = {MESSAGE_REFUSAL, .refusal.reason = (int32_t)reason};
    text_clean(notice.refusal.text, CHAT_SIZE, words);
    message_send(session->net, session->peer, &notice);
    LIST_PUSH(admission->refusals,
              (pending_refusal){session->peer, reason, now_of(admission) + REFUSAL_SECONDS});
    forget(admission, session, reason);
}

static void hang_up_on_refused(admission *admission) {
    transport *net = admission->sessions->net;
    for (int i = admission->refusals.count - 1; i >= 0; i--) {
        pending_refusal each = admission->refusals.items[i];
        if (now_of(admission) < each.deadline)
            continue;
        net->disconnect(net, each.peer, disconnect_code(each.reason));
        LIST_REMOVE(admission->refusals, i);
    }
}

static void refuse_as_kicked(admission *admission, session *session, double seconds) {
    char words[CHAT_SIZE];
    text_format(words, sizeof words, "you can come back in %s",
                text_from_duration((int64_t)ceil(fmax(seconds, 1))).text);
    refuse(admission, session, DISCONNECT_KICKED, words);
}

/* On loopback, many of the host's own programs may have asked for one name. */
static bool is_second_window(const session *other, const session *first) {
    return other != first && other->seated && !other->administers &&
           other->address == first->address && !address_is_loopback(first->address) &&
           names_share_stem(&other->name, &first->name);
}

void admission_kick(admission *admission, session *session) {
    const sessions *sessions = admission->sessions;
    for (int i = sessions->all.count - 1; i >= 0; i--)
        if (is_second_window(sessions->all.items[i], session))
            refuse_as_kicked(admission, sessions->all.items[i], KICK_SECONDS);
    refuse_as_kicked(admission, session, KICK_SECONDS);
}

static bool refuse_if_kicked(admission *admission, session *session) {
    double now = now_of(admission);
    double left = session->returning ? session->past.left_at + KICK_SECONDS - now
                                     : departures_kick_left(&admission->sessions->departures,
                                                            session->address, &session->name, now);
    bool kicked = session->returning ? session->past.kicked : left > 0 && !session->hosts;
    if (kicked)
        refuse_as_kicked(admission, session, left);
    return kicked;
}

static bool refuse_if_banned(admission *admission, session *session) {
    int64_t date = admission_date(admission);
    const ban *ban = session->administers
                         ? NULL
                         : bans_find(&admission->bans, session->address, session->name.text, date);
    if (ban)
        refuse(admission, session, DISCONNECT_BANNED, bans_describe(ban, date).text);
    return ban != NULL;
}

void admission_enforce_bans(admission *admission) {
    const sessions *sessions = admission->sessions;
    admission->enforced_bans = admission->bans.stamp;
    for (int i = sessions->all.count - 1; i >= 0; i--)
        if (sessions->all.items[i]->greeted)
            refuse_if_banned(admission, sessions->all.items[i]);
}

void admission_refresh_bans(admission *admission) {
    problem why;
    if (!bans_refresh(&admission->bans, &why))
        log_warning("the bans stay as they were: %s", why.text);
}

static void save_bans(admission *admission) {
    ban_list *bans = &admission->bans;
    if (bans->saver && bans_await_saving(bans, 0)) {
        problem why;
        bool is_saved = bans_finish_saving(bans, &why), had_failed = admission->next_ban_retry > 0;
        if (!is_saved && !had_failed)
            log_warning("the bans hold, but are not saved yet: %s", why.text);
        if (is_saved && had_failed)
            log_info("the bans have now been saved");
        admission->next_ban_retry = is_saved ? 0 : now_of(admission) + BAN_RETRY_SECONDS;
    }
    if (!bans->saver && bans->unsaved.count > 0 && now_of(admission) >= admission->next_ban_retry)
        bans_begin_saving(bans, admission_date(admission));
}

static void follow_bans(admission *admission) {
    if (now_of(admission) < admission->next_ban_look)
        return;
    admission->next_ban_look = now_of(admission) + 1;
    admission_refresh_bans(admission);
    if (admission->enforced_bans != admission->bans.stamp)
        admission_enforce_bans(admission);
}

/* Of the connections with no place, the one that has been silent longest gives way, so that idle
 * ones cannot use up the transport's peers. */
static void drop_idlest(admission *admission) {
    const sessions *sessions = admission->sessions;
    session *idlest = NULL;
    for (int i = 0; i < sessions->all.count; i++) {
        session *session = sessions->all.items[i];
        if (!session->seated && (!idlest || session->heard_at < idlest->heard_at))
            idlest = session;
    }
    if (idlest)
        admission_drop(admission, idlest, DISCONNECT_TOO_SLOW);
}

void admission_connect(admission *admission, int peer, uint32_t greeting) {
    sessions *sessions = admission->sessions;
    transport *net = sessions->net;
    peer_quality quality = net->quality(net, peer);
    int chosen = sessions->config->max_per_address;
    int limit = chosen == CONFIG_AUTOMATIC ? net->peer_count : chosen;
    admission_disconnected(admission, peer, DISCONNECT_TIMED_OUT); /* The peer may be a used one. */
    if (greeting != PROTOCOL_GREETING ||
        !addresses_may_connect(&sessions->addresses, &quality, limit, now_of(admission))) {
        disconnect_reason reason =
            greeting == PROTOCOL_GREETING ? DISCONNECT_TOO_MANY : DISCONNECT_WRONG_VERSION;
        sessions->stats.refusals[reason]++;
        net->disconnect(net, peer, disconnect_code(reason));
        return;
    }
    if (sessions->all.count >= net->peer_count - SPARE_PEERS / 4)
        drop_idlest(admission);
    sessions_add(sessions, peer, &quality);
}

/* A client may notice a dead connection before the server does, so its old session goes first. */
static void recognise(admission *admission, session *returner) {
    sessions *sessions = admission->sessions;
    for (int i = sessions->all.count - 1; i >= 0; i--) {
        session *earlier = sessions->all.items[i];
        if (earlier != returner && tickets_match(&earlier->ticket, &returner->ticket))
            admission_drop(admission, earlier, DISCONNECT_TIMED_OUT);
    }
    sessions_resume(sessions, returner);
}

static void welcome(admission *admission, session *session) {
    sessions *sessions = admission->sessions;
    if (sessions_has_place_for(sessions, session) || sessions_find_crowder(sessions, session))
        sessions_welcome(sessions, session);
    else
        admission_drop(admission, session,
                       session->spectator ? DISCONNECT_NO_WATCHING : DISCONNECT_FULL);
}

/* A client calls again if it has one, so this is no refusal to count. */
static void ask_for_password(admission *admission, session *session) {
    admission_drop(admission, session, DISCONNECT_PASSWORD);
    admission->sessions->stats.refusals[DISCONNECT_PASSWORD]--;
}

void admission_hello(admission *admission, session *session, const message_hello *hello) {
    const server_config *config = admission->sessions->config;
    session->greeted = true;
    session->name = names_accept(hello->name, config->name);
    session->renamed = *hello->name && strcmp(session->name.text, hello->name) != 0;
    session->spectator = hello->spectator;
    session->bot = hello->bot;
    session->chassis = hello->chassis;
    session->livery = hello->livery;
    session->ticket = hello->ticket;
    session->administers = session->hosts =
        passwords_match(admission->host_token, hello->host_token);
    if (hello->returning)
        recognise(admission, session);
    admission_refresh_bans(admission);
    if (refuse_if_banned(admission, session) || refuse_if_kicked(admission, session))
        return;
    /* One who comes back needs no password, because it may have changed. */
    if (session->hosts || session->returning || !*config->password)
        welcome(admission, session);
    else if (!*hello->password)
        ask_for_password(admission, session);
    else
        admission_offer_password(admission, session, PASSWORD_JOIN, hello->password);
}

/* The places may have filled while it was loading. */
static bool seat(admission *admission, session *newcomer) {
    sessions *sessions = admission->sessions;
    if (!sessions_has_place_for(sessions, newcomer)) {
        session *crowder = sessions_find_crowder(sessions, newcomer);
        if (!crowder)
            return false;
        admission_drop(admission, crowder, DISCONNECT_GAVE_WAY);
    }
    sessions_seat(sessions, newcomer);
    return true;
}

void admission_ready(admission *admission, session *session) {
    /* Its address may have been kicked since it said hello. */
    if (!session->seated && refuse_if_kicked(admission, session))
        return;
    if (!session->seated && !seat(admission, session)) {
        admission_drop(admission, session, DISCONNECT_FULL);
        return;
    }
    admission->pacing->hooks->enter(admission->pacing, session);
    pause_meet(admission->pause, session);
}

void admission_offer_password(admission *admission, session *session, password_kind kind,
                              const char *text) {
    password_attempt attempt = {session, session->address,  session->name.stem,
                                kind,    now_of(admission), ""};
    text_format(attempt.text, sizeof attempt.text, "%s", text);
    passwords_offer(&admission->passwords, &attempt);
    if (kind == PASSWORD_JOIN)
        session->deadline = INFINITY; /* The queue has a limit of its own. */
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

static void check_passwords(admission *admission) {
    sessions *sessions = admission->sessions;
    const char *const secrets[PASSWORD_KIND_COUNT] = {[PASSWORD_JOIN] = sessions->config->password,
                                                      [PASSWORD_ADMIN] =
                                                          sessions->config->admin_password};
    password_attempt attempt;
    password_verdict verdict;
    while (passwords_judge_next(&admission->passwords, &sessions->addresses, secrets,
                                now_of(admission), &attempt, &verdict)) {
        if (verdict == PASSWORD_WRONG)
            sessions_log(sessions, attempt.owner, "gave a wrong password");
        if (attempt.kind == PASSWORD_ADMIN)
            answer_login(attempt.owner, verdict);
        else if (verdict == PASSWORD_RIGHT)
            welcome(admission, attempt.owner);
        else
            admission_drop(admission, attempt.owner,
                           verdict == PASSWORD_WRONG ? DISCONNECT_PASSWORD : DISCONNECT_GUESSING);
    }
}

void admission_revoke_logins(admission *admission) {
    sessions *sessions = admission->sessions;
    for (int i = 0; i < sessions->departures.kept.count; i++)
        sessions->departures.kept.items[i].administers = false;
    for (int i = 0; i < sessions->all.count; i++) {
        session *session = sessions->all.items[i];
        if (session->administers && !session->hosts)
            session_tell(session,
                         "The administrators' password has changed, so you are logged out.");
        session->administers = session->hosts;
        session->past.administers = false;
    }
}

void admission_update(admission *admission) {
    const sessions *sessions = admission->sessions;
    check_passwords(admission);
    save_bans(admission);
    follow_bans(admission);
    hang_up_on_refused(admission);
    disconnect_reason reason;
    for (int i = sessions->all.count - 1; i >= 0; i--)
        if (sessions_is_overdue(sessions, sessions->all.items[i], admission->pause->paused,
                                &reason))
            admission_drop(admission, sessions->all.items[i], reason);
}
