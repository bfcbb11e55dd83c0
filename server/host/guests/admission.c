#include "server/host/guests/admission.h"

#include <sodium.h>
#include <stdio.h>

#include "common/base/log.h"

#include "server/host/guests/pause.h"

enum { GREETING_SECONDS = 5 };

static const char *const partings[FAREWELL_COUNT] = {
    [FAREWELL_TIMED_OUT] = "timed out",
    [FAREWELL_LEFT] = "left",
    [FAREWELL_BAD_MESSAGE] = "was dropped for a malformed message",
    [FAREWELL_TOO_SLOW] = "was dropped for taking too long to load",
    [FAREWELL_FLOODING] = "was dropped for flooding",
    [FAREWELL_KICKED] = "was kicked",
    [FAREWELL_BANNED] = "was banned",
};

/* A full server's worth of comings and goings is logged, and after that a trickle. */
static void log_guest(server *host, const guest *visitor, const char *what) {
    rate lines = {.a_second = 2, .burst = 2 * host->net->peer_count};
    if (!rate_limit_allows(&host->log, lines, host->now)) {
        host->unlogged++;
        return;
    }
    if (host->unlogged > 0)
        log_info("(%d more lines about connections were left out)", host->unlogged);
    host->unlogged = 0;
    log_info("'%s' %s", visitor->name, what);
}

static int *seats_of(server *host, const guest *visitor) {
    return visitor->spectator ? &host->spectators : &host->players;
}

/* A client calls again after the first two, and after a kick that did not reach it. */
static void expect_back(server *host, const guest *visitor, farewell reason) {
    if (reason != FAREWELL_TIMED_OUT && reason != FAREWELL_TOO_SLOW && reason != FAREWELL_KICKED)
        return;
    absentee gone = guest_absence(host, visitor);
    gone.kicked = reason == FAREWELL_KICKED;
    absentees_add(&host->absent, gone);
}

void admission_forget(server *host, guest *visitor, farewell reason) {
    (visitor->seated ? host->stats.departures : host->stats.refusals)[reason]++;
    if (visitor->seated) {
        if (partings[reason])
            log_guest(host, visitor, partings[reason]);
        expect_back(host, visitor, reason);
        --*seats_of(host, visitor);
        host->beats[visitor->beat]--;
    } else if (visitor->returning) {
        absentees_add(&host->absent, visitor->past); /* It may try again. */
    }
    lockstep_release(host, visitor);
    guest_leave(host, visitor);
    addresses_disconnect(&host->callers, visitor->address);
    host->guests.items[host->guests.count - 1]->index = visitor->index;
    LIST_REMOVE(host->guests, visitor->index);
    host->by_peer[visitor->peer] = NULL;
    if (host->paused_by == visitor)
        pause_set(host, NULL, false);
    free(visitor);
}

void admission_send_away(server *host, guest *visitor, farewell reason) {
    visitor->net->disconnect(visitor->net, visitor->peer, farewell_code(reason));
    admission_forget(host, visitor, reason);
}

/* Of those with no place, the one that has been silent longest gives way, so that idle connections
 * cannot keep anyone out. */
static void make_room(server *host) {
    guest *idlest = NULL;
    for (int i = 0; i < host->guests.count; i++) {
        guest *each = host->guests.items[i];
        if (!each->seated && (!idlest || each->heard_at < idlest->heard_at))
            idlest = each;
    }
    if (idlest)
        admission_send_away(host, idlest, FAREWELL_TOO_SLOW);
}

void admission_connect(server *host, int peer, uint32_t greeting) {
    transport *net = host->net;
    uint32_t address = net->quality(net, peer).address;
    if (host->by_peer[peer])
        admission_forget(host, host->by_peer[peer], FAREWELL_TIMED_OUT);
    if (greeting != PROTOCOL_GREETING ||
        !addresses_connect(&host->callers, address, host->config.max_per_address, host->now)) {
        farewell reason =
            greeting == PROTOCOL_GREETING ? FAREWELL_TOO_MANY : FAREWELL_WRONG_VERSION;
        host->stats.refusals[reason]++;
        net->disconnect(net, peer, farewell_code(reason));
        return;
    }
    if (host->guests.count >= net->peer_count - SPARE_PEERS / 4)
        make_room(host);
    guest *visitor = host->by_peer[peer] = NEW(guest);
    visitor->net = net;
    visitor->peer = peer;
    visitor->index = host->guests.count;
    visitor->address = address;
    visitor->heard_at = host->now;
    visitor->deadline = host->now + GREETING_SECONDS;
    LIST_PUSH(host->guests, visitor);
}

static bool is_secret(const char *secret, const char *offered) {
    char padded[2][CHAT_SIZE] = {"", ""};
    snprintf(padded[0], CHAT_SIZE, "%s", secret ? secret : "");
    snprintf(padded[1], CHAT_SIZE, "%s", offered);
    return *offered && sodium_memcmp(padded[0], padded[1], CHAT_SIZE) == 0;
}

guess admission_try_password(server *host, const guest *visitor, const char *password,
                             const char *offered) {
    if (!addresses_may_guess(&host->callers, visitor->address, host->now))
        return GUESS_REFUSED;
    if (is_secret(password, offered))
        return GUESS_RIGHT;
    if (*offered) {
        addresses_guessed_wrong(&host->callers, visitor->address, host->now);
        log_guest(host, visitor, "gave a wrong password");
    }
    return GUESS_WRONG;
}

static bool is_banned(const server *host, const guest *visitor) {
    return !visitor->administers && bans_have(&host->banned, visitor->address);
}

void admission_enforce_bans(server *host) {
    for (int i = host->guests.count - 1; i >= 0; i--) {
        guest *each = host->guests.items[i];
        if (each->stage != GUEST_GREETING && is_banned(host, each))
            admission_send_away(host, each, FAREWELL_BANNED);
    }
}

/* False if it was sent away. One who comes back needs no password, for it may have changed. */
static bool check_credentials(server *host, guest *visitor, const message_hello *hello) {
    if (is_banned(host, visitor) || visitor->past.kicked) {
        admission_send_away(host, visitor,
                            visitor->past.kicked ? FAREWELL_KICKED : FAREWELL_BANNED);
        return false;
    }
    if (visitor->hosts || visitor->returning || !*host->config.password)
        return true;
    guess result = admission_try_password(host, visitor, host->config.password, hello->password);
    if (result != GUESS_RIGHT)
        admission_send_away(host, visitor,
                            result == GUESS_WRONG ? FAREWELL_PASSWORD : FAREWELL_GUESSING);
    return result == GUESS_RIGHT;
}

/* The client may notice a dead connection before the server does. */
static void recognise(server *host, guest *visitor) {
    for (int i = host->guests.count - 1; i >= 0; i--) {
        guest *earlier = host->guests.items[i];
        if (earlier != visitor && tickets_match(&earlier->claim, &visitor->claim))
            admission_send_away(host, earlier, FAREWELL_TIMED_OUT);
    }
    if (absentees_claim(&host->absent, &visitor->claim, host->now, &visitor->past))
        guest_resume(visitor);
}

/* A place is not held empty for one who may never return. One who does is fitted in. */
static bool has_place(server *host, const guest *visitor) {
    int places = visitor->spectator
                     ? host->config.max_spectators
                     : host->config.max_players + (visitor->past.played ? RETURN_PLACES : 0);
    return *seats_of(host, visitor) < places;
}

void admission_hello(server *host, guest *visitor, const message_hello *hello) {
    snprintf(visitor->name, NAME_SIZE, "%s", hello->name[0] ? hello->name : "Player");
    visitor->spectator = hello->spectator;
    visitor->bot = hello->bot;
    visitor->claim = hello->claim;
    visitor->administers = visitor->hosts = is_secret(host->host_token, hello->host_token);
    if (hello->returning)
        recognise(host, visitor);
    if (!check_credentials(host, visitor, hello))
        return;
    if (has_place(host, visitor))
        guest_welcome(host, visitor);
    else
        admission_send_away(host, visitor,
                            visitor->spectator ? FAREWELL_NO_WATCHING : FAREWELL_FULL);
}

/* A crowd's snapshots are spread over both ticks of a pair. A few people's are not, which saves
 * indexing the world twice. */
static int choose_beat(const server *host) {
    enum { FEW = 64 };
    return !host->config.lockstep && host->beats[0] >= FEW && host->beats[1] < host->beats[0];
}

static void seat(server *host, guest *visitor) {
    visitor->seated = true;
    if (!visitor->returning)
        visitor->number = ++host->arrivals;
    visitor->beat = choose_beat(host);
    host->beats[visitor->beat]++;
    ++*seats_of(host, visitor);
    host->stats.players_peak = int_max(host->stats.players_peak, host->players);
    host->stats.spectators_peak = int_max(host->stats.spectators_peak, host->spectators);
    log_guest(host, visitor,
              visitor->spectator   ? "joined to watch"
              : visitor->returning ? "came back"
                                   : "joined");
    if (*host->config.welcome && !visitor->returning)
        guest_tell(visitor, "%s", host->config.welcome);
}

void admission_ready(server *host, guest *visitor) {
    if (!visitor->seated && !has_place(host, visitor)) {
        admission_send_away(host, visitor, FAREWELL_FULL);
        return;
    }
    if (!visitor->seated)
        seat(host, visitor);
    if (!lockstep_hold_entry(host, visitor))
        guest_enter(host, visitor);
    pause_meet(host, visitor);
}
