#include "server/core/pacing/lockstep.h"

#include <poll.h>
#include <string.h>

#include "common/program/log.h"
#include "server/core/chat.h"
#include "server/core/rounds/rounds.h"

#define TURN_SECONDS ((double)TICKS_PER_SNAPSHOT / TICK_HZ)

static bool is_player(const session *visitor) {
    return visitor->seated && !visitor->spectator;
}

static bool is_mid_turn(const match *play) {
    return match_has_begun(play) && play->game->tick % TICKS_PER_SNAPSHOT != 0;
}

/* An empty server stands still, and a new full house gets a new match. */
static bool has_full_house(server *host) {
    lockstep *turns = &host->turns;
    if (host->players == 0)
        turns->full = false;
    if (turns->full || host->players < host->config.max_players)
        return turns->full;
    turns->full = true;
    if (match_has_begun(host->play)) {
        match_log_scores(host->play);
        rounds_begin_next(host);
    }
    return true;
}

static bool are_all_ready(const server *host) {
    for (int i = 0; i < host->sessions.count; i++)
        if (is_player(host->sessions.items[i]) && !host->sessions.items[i]->turn.ready)
            return false;
    return true;
}

static bool is_awaited(const server *host, session *player) {
    double patience = host->config.lockstep_timeout;
    turn_taker *turn = &player->turn;
    if (turn->owes && !turn->overdue && patience > 0 &&
        host->now >= host->turns.shown_at + patience) {
        turn->overdue = true;
        log_warning("'%s' has not answered in %g s, so the match goes on without waiting for it",
                    player->name.text, patience);
    }
    return turn->owes && !turn->overdue;
}

/* With nobody left to set the pace, it is that of the clock. */
static bool have_all_answered(const server *host) {
    bool awaited = false, paced = false;
    for (int i = 0; i < host->sessions.count; i++) {
        session *each = host->sessions.items[i];
        awaited |= is_awaited(host, each);
        paced |= each->character && !each->turn.overdue;
    }
    return !awaited && (paced || host->now >= host->turns.shown_at + TURN_SECONDS);
}

static int by_id(const void *a, const void *b) {
    return *(const entity_id *)a - *(const entity_id *)b;
}

static void remove_leavers(server *host) {
    lockstep *turns = &host->turns;
    if (turns->leavers.count > 1)
        qsort(turns->leavers.items, (size_t)turns->leavers.count, sizeof(entity_id), by_id);
    for (int i = 0; i < turns->leavers.count; i++) {
        if (!world_find(host->play->game, turns->leavers.items[i]))
            continue;
        server_change_world(
            host, &(world_change){CHANGE_FORFEIT, .subject = turns->leavers.items[i]}, NULL);
        server_change_world(host, &(world_change){CHANGE_LEAVE, .subject = turns->leavers.items[i]},
                            NULL);
    }
    turns->leavers.count = 0;
}

static int by_name(const void *a, const void *b) {
    const session *first = *(session *const *)a, *second = *(session *const *)b;
    return strcmp(first->name.text, second->name.text);
}

/* Entries and chat take effect in the order of the names, not of their arrival. */
static void attend_to_players(server *host) {
    LIST(session *) waiting = {0};
    for (int i = 0; i < host->sessions.count; i++)
        if (host->sessions.items[i]->turn.ready || *host->sessions.items[i]->turn.saying.text)
            LIST_PUSH(waiting, host->sessions.items[i]);
    if (waiting.count > 1)
        qsort(waiting.items, (size_t)waiting.count, sizeof(session *), by_name);
    for (int i = 0; i < waiting.count; i++) {
        session *player = waiting.items[i];
        if (player->turn.ready)
            session_enter(host, player);
        player->turn.ready = false;
        chat_relay(host, player, &player->turn.saying);
        *player->turn.saying.text = '\0';
    }
    free(waiting.items);
}

bool lockstep_prepare_tick(server *host) {
    if (host->paused) {
        host->turns.shown_at = host->now; /* A pause uses up nobody's time. */
        return false;
    }
    if (is_mid_turn(host->play))
        return true;
    if (!has_full_house(host) ||
        !(match_has_begun(host->play) ? have_all_answered : are_all_ready)(host))
        return false;
    remove_leavers(host);
    attend_to_players(host);
    return true;
}

/* Reliably, because a view that was lost would never be answered. */
static void show_player(session *player, match *play) {
    session_send_snapshot_reliably(player, play);
    player->turn.owes = true;
}

void lockstep_show(server *host) {
    if (is_mid_turn(host->play))
        return;
    lockstep *turns = &host->turns;
    bool watched = host->now >= turns->watched_at + TURN_SECONDS / 2;
    turns->shown_at = host->now;
    if (watched)
        turns->watched_at = host->now;
    for (int i = 0; i < host->sessions.count; i++) {
        session *each = host->sessions.items[i];
        if (each->spectator && watched)
            session_send_snapshot(each, server_match_for(host, each));
        else if (each->character && !each->turn.owes)
            show_player(each, host->play);
    }
}

void lockstep_wait(const server *host) {
    if (host->paused || !is_mid_turn(host->play))
        poll(&(struct pollfd){host->net->socket, POLLIN, 0}, 1, 1000 / TICK_HZ + 1);
}

bool lockstep_hold_entry(const server *host, session *visitor) {
    if (!host->config.lockstep || visitor->spectator)
        return false;
    visitor->turn.ready = true;
    visitor->deadline = INFINITY;
    return true;
}

bool lockstep_hold_chat(server *host, session *visitor, const message_chat *said) {
    if (!host->config.lockstep || !visitor->bot || !visitor->character)
        return false;
    chat_relay(host, visitor, &visitor->turn.saying); /* There is room for one line a turn. */
    visitor->turn.saying = *said;
    return true;
}

bool lockstep_take_answer(server *host, session *visitor, const message *answer) {
    input_packet packet;
    if (!host->config.lockstep || !input_packet_read(answer->chunk, answer->chunk_size, &packet))
        return false;
    if (answer->progress.first_tick != host->play->first_tick)
        return true; /* It was on its way when the match changed. */
    if (!visitor->turn.owes)
        return false;
    visitor->turn.owes = visitor->turn.overdue = false;
    session_take_inputs(visitor, host->play, &packet);
    return true;
}

void lockstep_release(server *host, entity_id leaver) {
    LIST_PUSH(host->turns.leavers, leaver);
}
