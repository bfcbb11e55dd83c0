#include "server/core/pacing/lockstep.h"

#include <poll.h>
#include <string.h>

#include "common/program/log.h"
#include "server/core/chat.h"
#include "server/core/rounds/rounds.h"

#define TURN_SECONDS ((double)TICKS_PER_SNAPSHOT / TICK_HZ)

static bool is_player(const session *session) {
    return session->seated && !session->spectator;
}

static bool is_mid_turn(const match *match) {
    return match_has_begun(match) && match->world->tick % TICKS_PER_SNAPSHOT != 0;
}

/* An empty server stands still, and a new full house gets a new match. */
static bool has_full_house(server *server) {
    lockstep *turns = &server->turns;
    if (server->players == 0)
        turns->full = false;
    if (turns->full || server->players < server->config.max_players)
        return turns->full;
    turns->full = true;
    if (match_has_begun(server->match)) {
        match_log_scores(server->match);
        rounds_begin_next(server);
    }
    return true;
}

static bool are_all_ready(const server *server) {
    for (int i = 0; i < server->sessions.count; i++)
        if (is_player(server->sessions.items[i]) && !server->sessions.items[i]->turn.ready)
            return false;
    return true;
}

static bool is_awaited(const server *server, session *player) {
    double patience = server->config.lockstep_timeout;
    turn_taker *turn = &player->turn;
    if (turn->owes && !turn->overdue && patience > 0 &&
        server->now >= server->turns.shown_at + patience) {
        turn->overdue = true;
        log_warning("'%s' has not answered in %g s, so the match goes on without waiting for it",
                    player->name.text, patience);
    }
    return turn->owes && !turn->overdue;
}

/* With nobody left to set the pace, it is that of the clock. */
static bool have_all_answered(const server *server) {
    bool awaited = false, paced = false;
    for (int i = 0; i < server->sessions.count; i++) {
        session *each = server->sessions.items[i];
        awaited |= is_awaited(server, each);
        paced |= each->character && !each->turn.overdue;
    }
    return !awaited && (paced || server->now >= server->turns.shown_at + TURN_SECONDS);
}

static int by_id(const void *a, const void *b) {
    return *(const entity_id *)a - *(const entity_id *)b;
}

static void remove_leavers(server *server) {
    lockstep *turns = &server->turns;
    if (turns->leavers.count > 1)
        qsort(turns->leavers.items, (size_t)turns->leavers.count, sizeof(entity_id), by_id);
    for (int i = 0; i < turns->leavers.count; i++) {
        if (!world_find(server->match->world, turns->leavers.items[i]))
            continue;
        server_change_world(
            server, &(world_change){CHANGE_FORFEIT, .subject = turns->leavers.items[i]}, NULL);
        server_change_world(
            server, &(world_change){CHANGE_LEAVE, .subject = turns->leavers.items[i]}, NULL);
    }
    turns->leavers.count = 0;
}

static int by_name(const void *a, const void *b) {
    const session *first = *(session *const *)a, *second = *(session *const *)b;
    return strcmp(first->name.text, second->name.text);
}

/* Entries and chat take effect in the order of the names, not of their arrival. */
static void attend_to_players(server *server) {
    LIST(session *) waiting = {0};
    for (int i = 0; i < server->sessions.count; i++)
        if (server->sessions.items[i]->turn.ready || *server->sessions.items[i]->turn.saying.text)
            LIST_PUSH(waiting, server->sessions.items[i]);
    if (waiting.count > 1)
        qsort(waiting.items, (size_t)waiting.count, sizeof(session *), by_name);
    for (int i = 0; i < waiting.count; i++) {
        session *player = waiting.items[i];
        if (player->turn.ready)
            session_enter(server, player);
        player->turn.ready = false;
        chat_relay(server, player, &player->turn.saying);
        *player->turn.saying.text = '\0';
    }
    free(waiting.items);
}

bool lockstep_prepare_tick(server *server) {
    if (server->paused) {
        server->turns.shown_at = server->now; /* A pause uses up nobody's time. */
        return false;
    }
    if (is_mid_turn(server->match))
        return true;
    if (!has_full_house(server) ||
        !(match_has_begun(server->match) ? have_all_answered : are_all_ready)(server))
        return false;
    remove_leavers(server);
    attend_to_players(server);
    return true;
}

/* Reliably, because a view that was lost would never be answered. */
static void show_player(session *player, match *match) {
    session_send_snapshot_reliably(player, match);
    player->turn.owes = true;
}

void lockstep_show(server *server) {
    if (is_mid_turn(server->match))
        return;
    lockstep *turns = &server->turns;
    bool watched = server->now >= turns->watched_at + TURN_SECONDS / 2;
    turns->shown_at = server->now;
    if (watched)
        turns->watched_at = server->now;
    for (int i = 0; i < server->sessions.count; i++) {
        session *each = server->sessions.items[i];
        if (each->spectator && watched)
            session_send_snapshot(each, server_match_for(server, each));
        else if (each->character && !each->turn.owes)
            show_player(each, server->match);
    }
}

void lockstep_wait(const server *server) {
    if (server->paused || !is_mid_turn(server->match))
        poll(&(struct pollfd){server->net->socket, POLLIN, 0}, 1, 1000 / TICK_HZ + 1);
}

bool lockstep_hold_entry(const server *server, session *session) {
    if (!server->config.lockstep || session->spectator)
        return false;
    session->turn.ready = true;
    session->deadline = INFINITY;
    return true;
}

bool lockstep_hold_chat(server *server, session *session, const message_chat *chat) {
    if (!server->config.lockstep || !session->bot || !session->character)
        return false;
    chat_relay(server, session, &session->turn.saying); /* There is room for one line a turn. */
    session->turn.saying = *chat;
    return true;
}

bool lockstep_take_answer(server *server, session *session, const message *answer) {
    input_packet packet;
    if (!server->config.lockstep || !input_packet_read(answer->chunk, answer->chunk_size, &packet))
        return false;
    if (answer->progress.first_tick != server->match->first_tick)
        return true; /* It was on its way when the match changed. */
    if (!session->turn.owes)
        return false;
    session->turn.owes = session->turn.overdue = false;
    session_take_inputs(session, server->match, &packet);
    return true;
}

void lockstep_release(server *server, entity_id leaver) {
    LIST_PUSH(server->turns.leavers, leaver);
}
