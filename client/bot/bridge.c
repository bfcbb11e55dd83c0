#include "client/bot/bridge.h"

#include <math.h>

#include "client/bot/answers.h"
#include "client/bot/inbox.h"
#include "client/bot/job.h"
#include "client/bot/journal.h"
#include "client/bot/outbox.h"
#include "client/bot/terms.h"
#include "client/bot/view_json.h"
#include "common/base/text.h"
#include "common/program/log.h"

enum {
    BACKLOG_MAX = 1 << 16, /* Bytes beyond the pipe's own, after which nothing more is queued. */
    WORK_A_VIEW = 2048,    /* That replies may take, in cells of a path or the like. */
    WORK_IN_A_BURST = 8 * WORK_A_VIEW, /* Beyond this, lines are left to be read later. */
    WORK_A_REPLY = 16,
    REPLIES_A_TURN_MAX = 256,
    TURNS_A_PROBE = 512,
    VISITS_A_CELL = 16,
    LAST_WORDS_VIEWS = 8,   /* For a program's last commands to reach the server. */
    SAYINGS_IN_A_BURST = 4, /* And then one a second, so that the server does not hang up. */
};
static const double last_words_seconds = 2, stall_seconds = 2, hold_seconds_max = 0.5;

struct bridge {
    path_finder finder;
    job program;
    double ended_at; /* Or 0. */
    int exit_status, views_since_end;

    inbox commands;
    bot_orders orders;
    double quiet_at; /* When it will have a whole burst to say again. */
    int work;        /* That its lines have caused, and that the views have not yet paid for. */
    bool takes_turns;
    answers turns;  /* If so: it owes a command for each view. */
    bool heard_out; /* It owes one, and has ended without it. */

    double asked_at, answer_seconds; /* Of the last turn. */
    int64_t probe_turn, probe_line;
    double held_until; /* Nothing is written before then; or 0. */

    bool has_strayed, has_strayed_this_view; /* With a line that is no command. */
    char stray[64];                          /* The last such line, */
    double stray_at; /* and when the first since the last view came; or 0. */

    outbox lines;
    int welcomed;   /* The client's count of matches, as of the last welcome. */
    int32_t tick;   /* Of the last view. */
    cJSON *replies; /* They wait for the next view, which must be the last line to be withdrawn. */
    journal events;
};

bridge *bridge_start(const char *shell_command, problem *why) {
    job program;
    outbox lines;
    if (!job_start(&program, shell_command, why))
        return NULL;
    if (!outbox_open(&lines, program.shell.input, why)) {
        job_kill(&program);
        return NULL;
    }
    bridge *self = NEW(bridge);
    *self = (bridge){.program = program,
                     .commands.pipe = program.shell.output,
                     .lines = lines,
                     .replies = cJSON_CreateArray()};
    return self;
}

/* In lockstep, replies would otherwise pile up for as long as a view has no answer. */
static void reply(bridge *self, cJSON *object) {
    bool is_flood = self->takes_turns && cJSON_GetArraySize(self->replies) >= REPLIES_A_TURN_MAX;
    self->work += WORK_A_REPLY;
    if (outbox_backlog(&self->lines) < BACKLOG_MAX && !is_flood)
        cJSON_AddItemToArray(self->replies, object);
    else
        cJSON_Delete(object);
}

static void reply_with_path(bridge *self, const view *view) {
    const bot_orders *asked = &self->orders;
    cell from = asked->path_has_start ? asked->path_start : cell_at(view->own.pose.position);
    path found = terms_path(&self->finder, view->terrain, from, asked->path_goal);
    self->work += found.visits / VISITS_A_CELL + found.count;
    reply(self, view_json_path(from, asked->path_goal, &found));
}

static bool may_say(bridge *self, double now, problem *why) {
    double quiet_at = fmax(self->quiet_at, now) + 1;
    if (quiet_at > now + SAYINGS_IN_A_BURST)
        return FAIL(why, "say: too often; say at most one thing a second");
    self->quiet_at = quiet_at;
    return true;
}

static bool obey(bridge *self, net_client *client, const view *view, double now, problem *why) {
    const inbox *given = &self->commands;
    if (given->length > COMMAND_LINE_MAX)
        return FAIL(why, "a line may be at most %d bytes long", COMMAND_LINE_MAX);
    bot_orders asked = self->orders;
    if (!command_apply(&asked, given->line, given->length, &view->terrain->map, why) ||
        (*asked.say && !may_say(self, now, why)))
        return false;
    self->orders = asked;
    if (asked.asks_path)
        reply_with_path(self, view);
    orders_send(&self->orders, client, view);
    return true;
}

/* A lockstep program gets one error a view for these, or one that prints all that it reads would
 * have more to read with every view. */
static void note_stray(bridge *self, const problem *why, double now) {
    const char *line = self->commands.line;
    if (!self->has_strayed)
        log_warning("--exec: '%.60s' is no command, so it is ignored%s (%s). Print to standard "
                    "error to debug",
                    line, self->takes_turns ? " and answers no view" : "", why->text);
    if (!self->takes_turns || !self->has_strayed_this_view) {
        reply(self, view_json_error(why));
        self->stray_at = now;
    }
    self->has_strayed = self->has_strayed_this_view = true;
    text_clean(self->stray, sizeof self->stray, line);
}

/* False if the line is no command at all. In lockstep, the limit on chat is in the match's time. */
static bool take_line(bridge *self, net_client *client, const view *view, double now) {
    problem why;
    if (obey(self, client, view, self->takes_turns ? terms_seconds(view->tick) : now, &why))
        return true;
    bool is_command = command_recognise(self->commands.line, self->commands.length);
    if (is_command)
        reply(self, view_json_error(&why));
    else
        note_stray(self, &why, now);
    return is_command;
}

static void take_any_lines(bridge *self, net_client *client, const view *view, double now) {
    inbox_fill(&self->commands);
    while (self->work < WORK_IN_A_BURST && inbox_next(&self->commands))
        take_line(self, client, view, now);
}

static void count_command(bridge *self) {
    bool had_surplus = self->turns.has_surplus;
    answers_take_command(&self->turns, self->commands.taken);
    if (self->turns.has_surplus && !had_surplus)
        log_warning("--exec: before tick %d the program wrote more than one command for a view, "
                    "and so fell behind. From here on only the first ends its turn, and the others "
                    "join the next. Write one object for each view, and none for other lines",
                    self->tick);
}

/* The stray line may have been meant as the answer, and then both sides wait for ever. */
static void warn_of_stall(bridge *self, double now) {
    if (self->stray_at == 0 || now < self->stray_at + stall_seconds)
        return;
    log_warning("--exec: the view of tick %d still has no answer, and '%s' is no command. Write "
                "one JSON object, such as {}, and flush it",
                self->tick, self->stray);
    self->stray_at = 0;
}

/* Lines that were written early wait for their own views. */
static void take_owed_lines(bridge *self, net_client *client, const view *view, double now) {
    if (!answers_are_owed(&self->turns))
        return;
    self->heard_out = !inbox_fill(&self->commands) && self->ended_at > 0;
    while (answers_are_owed(&self->turns) && inbox_next(&self->commands))
        if (take_line(self, client, view, now))
            count_command(self);
    self->work = 0; /* The match waits, so no line is put off for the work that it causes. */
    if (answers_are_owed(&self->turns)) {
        warn_of_stall(self, now);
        return;
    }
    net_client_answer(client);
    if (self->held_until == 0)
        self->answer_seconds = now - self->asked_at;
}

static void gather_chat(bridge *self, const net_client_news *news) {
    for (int i = 0; i < news->chat.count; i++)
        journal_add(&self->events, view_json_chat(&news->chat.items[i], self->tick));
}

static void gather_events(bridge *self, const net_client_news *news, const view *view) {
    for (int i = 0; i < news->events.count; i++)
        journal_add(&self->events, view_json_event(view, &news->events.items[i]));
}

static void send_line(bridge *self, cJSON *object) {
    char *line = cJSON_PrintUnformatted(object);
    outbox_add(&self->lines, line);
    cJSON_free(line);
    cJSON_Delete(object);
}

/* In lockstep every view counts, so only a program that has left very many unread loses one. */
static bool withdraw_view(bridge *self) {
    bool withdrawn = (!self->takes_turns || outbox_backlog(&self->lines) >= BACKLOG_MAX) &&
                     outbox_withdraw(&self->lines);
    if (withdrawn)
        answers_withdraw_view(&self->turns);
    return withdrawn;
}

/* False if it was left out. */
static bool send_view(bridge *self, const net_client *client, const view *view) {
    int matches = net_client_get_status(client)->matches;
    if (self->welcomed != matches && outbox_backlog(&self->lines) >= BACKLOG_MAX)
        return false;
    if (!withdraw_view(self))
        journal_mark_read(&self->events);
    if (self->welcomed != matches)
        send_line(self, view_json_welcome(view, self->takes_turns));
    self->welcomed = matches;
    while (self->replies->child)
        send_line(self, cJSON_DetachItemFromArray(self->replies, 0));
    cJSON *object = view_json_view(view);
    cJSON_AddItemToObject(object, "events", journal_list(&self->events));
    send_line(self, object);
    return true;
}

/* For about twice as long as the program takes to answer. */
static void hold_lines(bridge *self, double now) {
    self->held_until = now + fmin(2 * self->answer_seconds, hold_seconds_max);
}

/* Behind a relay such as tee or ssh, every view is read at once, so a program that is a view behind
 * seems to be in step. Now and then a view is therefore held back. If a command comes meanwhile,
 * the next is held too, and the answer to the first then shows that its turn was taken. */
static void begin_probe(bridge *self, double now) {
    self->probe_turn = self->turns.turns;
    self->probe_line = self->lines.added;
    hold_lines(self, now);
}

static void take_view(bridge *self, const net_client *client, const view *view, double now) {
    self->tick = view->tick;
    self->work = int_max(self->work - WORK_A_VIEW, 0);
    self->views_since_end += self->ended_at > 0;
    self->has_strayed_this_view = false;
    self->stray_at = 0;
    bool sent = send_view(self, client, view);
    if (!self->takes_turns)
        return;
    answers_begin_turn(&self->turns, sent ? self->lines.added : 0);
    self->asked_at = now;
    if (self->turns.turns % TURNS_A_PROBE == 0)
        begin_probe(self, now);
}

/* What the program has written is measured before it can have the whole of its next line. */
static void flush_in_lockstep(bridge *self, double now) {
    if (now >= self->held_until)
        self->held_until = 0;
    if (self->held_until > 0 || !outbox_flush_to_end(&self->lines))
        return;
    answers_note_read(&self->turns, self->lines.finished + 1, self->commands.taken,
                      inbox_waiting(&self->commands));
    outbox_finish_line(&self->lines);
    if (self->lines.finished == self->probe_line && self->turns.answered >= self->probe_turn)
        hold_lines(self, now);
}

void bridge_update(bridge *self, net_client *client, double now) {
    if (self->ended_at == 0 && child_has_ended(&self->program.shell, &self->exit_status))
        self->ended_at = now;
    if (net_client_get_status(client)->takes_turns && !self->takes_turns)
        outbox_set_paced(&self->lines, true);
    self->takes_turns = net_client_get_status(client)->takes_turns;
    gather_chat(self, net_client_get_news(client));
    if (net_client_get_status(client)->stage == NET_CLIENT_PLAYING) {
        const view *view = net_client_view(client);
        gather_events(self, net_client_get_news(client), view);
        orders_send(&self->orders, client, view); /* The aim follows its point. */
        if (!self->takes_turns)
            take_any_lines(self, client, view, now);
        if (net_client_get_news(client)->has_snapshot)
            take_view(self, client, view, now);
        take_owed_lines(self, client, view, now);
    }
    if (self->takes_turns)
        flush_in_lockstep(self, now);
    else
        outbox_flush(&self->lines);
}

void bridge_awaited(const bridge *self, struct pollfd awaited[BRIDGE_AWAITED]) {
    bool is_owed = answers_are_owed(&self->turns);
    bool writes = is_owed && self->held_until == 0 && outbox_backlog(&self->lines) > 0;
    bool listens = is_owed && !self->commands.closed;
    awaited[0] = (struct pollfd){.fd = writes ? self->lines.pipe : -1, .events = POLLOUT};
    awaited[1] = (struct pollfd){.fd = listens ? self->commands.pipe : -1, .events = POLLIN};
}

bool bridge_has_ended(const bridge *self, double now, int *exit_status) {
    *exit_status = self->exit_status;
    if (self->takes_turns)
        return self->heard_out;
    return self->views_since_end >= LAST_WORDS_VIEWS ||
           (self->ended_at > 0 && now >= self->ended_at + last_words_seconds);
}

bool bridge_stop(bridge *self, double now) {
    if (self->takes_turns && self->lines.pipe >= 0) {
        outbox_set_paced(&self->lines, false);
        outbox_flush(&self->lines);
    }
    self->lines.pipe = -1; /* Which the job closes. */
    if (!job_stop(&self->program, now))
        return false;
    outbox_close(&self->lines);
    cJSON_Delete(self->replies);
    answers_free(&self->turns);
    journal_free(&self->events);
    path_finder_free(&self->finder);
    free(self);
    return true;
}
