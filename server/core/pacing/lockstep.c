/* The world waits for its players. Each is sent a view, and when all have answered, the world runs
 * a turn of two ticks.
 *
 * Packets arrive in no particular order, so joining, leaving, chat and commands are held back until
 * a turn begins, and then take effect in an order that does not depend on the network. That is why
 * the same seed and the same players give the same match. */
#include <inttypes.h>
#include <string.h>

#include "common/program/log.h"
#include "server/core/pacing/pacing.h"

static const double turn_seconds = (double)TICKS_PER_SNAPSHOT / TICK_HZ;

typedef struct lockstep {
    pacing base;
    bool is_full;      /* Every place has been taken, and the players have not all left since. */
    double shown_at;   /* When the players were last sent a view. */
    double watched_at; /* When the spectators were last sent a snapshot. */
    LIST(entity_id) leavers;
} lockstep;

static bool is_mid_turn(const match *match) {
    return match_has_begun(match) && match->world->tick % TICKS_PER_SNAPSHOT != 0;
}

/* Turns can come much faster than the clock, so they earn packets as well as it does. */
static session_clock read_clock(const pacing *self, double now) {
    double played = (double)rounds_world(self->sessions->rounds)->tick / TICK_HZ;
    return (session_clock){now, played, now + played};
}

/* An empty server stands still, and when it fills again the new players get a new match. */
static bool has_filled(lockstep *self) {
    sessions *sessions = self->base.sessions;
    rounds *rounds = sessions->rounds;
    if (rounds->players == 0)
        self->is_full = false;
    if (self->is_full || rounds->players < sessions->config->max_players)
        return self->is_full;
    self->is_full = true;
    if (match_has_begun(rounds->match)) {
        results_log(rounds_world(rounds));
        rounds_begin(rounds, rounds->next);
        sessions_catch_up(sessions);
    }
    return true;
}

static bool are_all_ready(const sessions *sessions) {
    for (int i = 0; i < sessions->all.count; i++)
        if (session_is_player(sessions->all.items[i]) && !sessions->all.items[i]->turn.ready)
            return false;
    return true;
}

static bool is_awaited(const lockstep *self, session *player) {
    const sessions *sessions = self->base.sessions;
    double patience = sessions->config->lockstep_timeout;
    session_turn *turn = &player->turn;
    if (turn->owes && !turn->overdue && patience > 0 &&
        sessions->clock.now >= self->shown_at + patience) {
        turn->overdue = true;
        log_warning("'%s' has not answered in %g s, so the match goes on without waiting for it",
                    player->name.text, patience);
    }
    return turn->owes && !turn->overdue;
}

/* With nobody left to set the pace, the clock sets it. */
static bool have_all_answered(const lockstep *self) {
    const sessions *sessions = self->base.sessions;
    bool awaited = false, paced = false;
    for (int i = 0; i < sessions->all.count; i++) {
        session *session = sessions->all.items[i];
        awaited |= is_awaited(self, session);
        paced |= session->character && !session->turn.overdue;
    }
    return !awaited && (paced || sessions->clock.now >= self->shown_at + turn_seconds);
}

static int by_id(const void *a, const void *b) {
    return *(const entity_id *)a - *(const entity_id *)b;
}

static void remove_leavers(lockstep *self) {
    rounds *rounds = self->base.sessions->rounds;
    if (self->leavers.count > 1)
        qsort(self->leavers.items, (size_t)self->leavers.count, sizeof(entity_id), by_id);
    for (int i = 0; i < self->leavers.count; i++) {
        entity_id id = self->leavers.items[i];
        if (!world_find(rounds_world(rounds), id))
            continue; /* It was in the last match. */
        rounds_change_world(rounds, &(world_change){CHANGE_FORFEIT, .subject = id});
        rounds_change_world(rounds, &(world_change){CHANGE_LEAVE, .subject = id});
    }
    self->leavers.count = 0;
}

static int by_name(const void *a, const void *b) {
    return strcmp((*(session *const *)a)->name.text, (*(session *const *)b)->name.text);
}

static bool has_something_held(const session_turn *turn) {
    return turn->ready || *turn->saying.text || turn->command.subject;
}

static void admit_entries_and_chat(const pacing *self) {
    sessions *sessions = self->sessions;
    LIST(session *) waiting = {0};
    for (int i = 0; i < sessions->all.count; i++)
        if (has_something_held(&sessions->all.items[i]->turn))
            LIST_PUSH(waiting, sessions->all.items[i]);
    if (waiting.count > 1)
        qsort(waiting.items, (size_t)waiting.count, sizeof(session *), by_name);
    for (int i = 0; i < waiting.count; i++) {
        session *player = waiting.items[i];
        if (player->turn.ready)
            sessions_enter_world(sessions, player);
        player->turn.ready = false;
        chat_relay(self->chat, player, &player->turn.saying);
        *player->turn.saying.text = '\0';
        if (player->turn.command.subject)
            rounds_change_world(sessions->rounds, &player->turn.command);
        player->turn.command.subject = 0;
    }
    free(waiting.items);
}

static bool prepare_step(pacing *base) {
    lockstep *self = (lockstep *)base;
    const rounds *rounds = base->sessions->rounds;
    if (base->pause->paused) {
        self->shown_at = base->sessions->clock.now; /* A pause uses up nobody's time. */
        return false;
    }
    if (is_mid_turn(rounds->match))
        return true;
    if (!has_filled(self) ||
        !(match_has_begun(rounds->match) ? have_all_answered(self) : are_all_ready(base->sessions)))
        return false;
    remove_leavers(self);
    admit_entries_and_chat(base);
    return true;
}

/* A player's view goes reliably, because one that was lost would never be answered. Spectators get
 * no more snapshots a second than they could draw. */
static void send_snapshots(pacing *base, snapshot_sender *sender) {
    lockstep *self = (lockstep *)base;
    const sessions *sessions = base->sessions;
    if (is_mid_turn(sessions->rounds->match) || !match_has_begun(sessions->rounds->match))
        return;
    self->shown_at = sessions->clock.now;
    if (self->shown_at >= self->watched_at + turn_seconds / 2) {
        self->watched_at = self->shown_at;
        snapshot_sender_send(sender);
    }
    for (int i = 0; i < sessions->all.count; i++) {
        session *session = sessions->all.items[i];
        if (session->character && !session->turn.owes) {
            session_send_snapshot_reliably(session, sessions->rounds->match);
            session->turn.owes = true;
            session->thinking.asked_at = self->shown_at;
        }
    }
}

static pacing_wait schedule(pacing *self, double began, double ended) {
    (void)began;
    bool waits = self->pause->paused || !is_mid_turn(self->sessions->rounds->match);
    return (pacing_wait){ended + (waits ? 1.0 / TICK_HZ : 0), .ends_on_packet = true};
}

static void enter(pacing *self, session *session) {
    if (session->spectator) {
        sessions_enter_world(self->sessions, session);
    } else {
        session->turn.ready = true;
        session->deadline = INFINITY;
    }
}

/* The log says how far the player came, by which a tournament tells who left first. */
static void leave(pacing *base, session *session) {
    bool is_over = rounds_world(base->sessions->rounds)->match.phase == PHASE_RESULTS;
    if (session->character)
        log_info("after %" PRId64 " views in %.3f s, '%s' %s the round", session->thinking.answers,
                 session->thinking.seconds, session->name.text, is_over ? "finished" : "abandoned");
    entity_id id = sessions_disown_character(base->sessions, session);
    if (id)
        LIST_PUSH(((lockstep *)base)->leavers, id);
}

/* A bot has room for one line a turn, so a second one sends the first on its way. */
static void say(pacing *self, session *speaker, const message_chat *said) {
    bool is_held = speaker->bot && speaker->character;
    chat_relay(self->chat, speaker, is_held ? &speaker->turn.saying : said);
    if (is_held)
        speaker->turn.saying = *said;
}

static bool take_answer(pacing *self, session *session, const message *answer) {
    const match *match = self->sessions->rounds->match;
    input_packet packet;
    if (!input_packet_read(answer->chunk, answer->chunk_size, &packet))
        return false;
    if (answer->progress.first_tick != match->first_tick)
        return true; /* It was on its way when the match changed. */
    if (!session->turn.owes)
        return false;
    session->turn.owes = session->turn.overdue = false;
    session->thinking.answers++;
    session->thinking.seconds += self->sessions->clock.now - session->thinking.asked_at;
    session_take_inputs(session, match, &packet);
    return true;
}

static void destroy(pacing *base) {
    free(((lockstep *)base)->leavers.items);
    free(base);
}

pacing *pacing_create_lockstep(chat_room *chat, const pause_state *pause) {
    static const pacing_hooks hooks = {.repeatable = true,
                                       .read_clock = read_clock,
                                       .prepare_step = prepare_step,
                                       .send_snapshots = send_snapshots,
                                       .schedule = schedule,
                                       .enter = enter,
                                       .leave = leave,
                                       .say = say,
                                       .take_answer = take_answer,
                                       .destroy = destroy};
    lockstep *self = NEW(lockstep);
    self->base = (pacing){&hooks, chat->sessions, chat, pause};
    chat->sessions->take_turns = true;
    return &self->base;
}
