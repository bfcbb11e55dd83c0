#include "client/bot/bridge.h"

#include <math.h>

#include "client/bot/inbox.h"
#include "client/bot/job.h"
#include "client/bot/journal.h"
#include "client/bot/outbox.h"
#include "client/bot/terms.h"
#include "client/bot/view_json.h"

enum {
    BACKLOG_MAX = 1 << 16, /* Bytes beyond the pipe's own, after which nothing more is queued. */
    WORK_A_VIEW = 2048,    /* That replies may take, in cells of a path or the like. */
    WORK_IN_A_BURST = 8 * WORK_A_VIEW, /* Beyond this, lines are left to be read later. */
    WORK_A_REPLY = 16,
    VISITS_A_CELL = 16,
    LAST_WORDS_VIEWS = 8,   /* For a program's last commands to reach the server. */
    SAYINGS_IN_A_BURST = 4, /* And then one a second, so that the server does not hang up. */
};
static const double last_words_seconds = 2;

struct bridge {
    job program;
    double ended_at; /* Or 0. */
    int exit_status, views_since_end;

    inbox commands;
    bot_orders orders;
    double quiet_at; /* When it will have a whole burst to say again. */
    int work;        /* That its lines have caused, and that the views have not yet paid for. */
    bool takes_turns;
    int lines_owed; /* If so: one for each view. */
    bool heard_out; /* It owes a line, and has ended without one. */

    outbox lines;
    int welcomed;   /* The uplink's count of matches, as of the last welcome. */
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

static void reply(bridge *self, cJSON *object) {
    self->work += WORK_A_REPLY;
    if (outbox_backlog(&self->lines) < BACKLOG_MAX)
        cJSON_AddItemToArray(self->replies, object);
    else
        cJSON_Delete(object);
}

static void reply_with_path(bridge *self, const view *seen) {
    const bot_orders *asked = &self->orders;
    cell from = asked->path_has_start ? asked->path_start : cell_at(seen->own.pose.position);
    path found = terms_path(seen->ground, from, asked->path_goal);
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

static bool obey(bridge *self, uplink *link, const view *seen, double now, problem *why) {
    const inbox *given = &self->commands;
    if (given->length > COMMAND_LINE_MAX)
        return FAIL(why, "a line may be at most %d bytes long", COMMAND_LINE_MAX);
    bot_orders asked = self->orders;
    if (!command_apply(&asked, given->line, given->length, &seen->ground->map, why) ||
        (*asked.say && !may_say(self, now, why)))
        return false;
    self->orders = asked;
    if (asked.asks_path)
        reply_with_path(self, seen);
    orders_send(&self->orders, link, seen);
    return true;
}

static void take_line(bridge *self, uplink *link, const view *seen, double now) {
    problem why;
    if (!obey(self, link, seen, now, &why))
        reply(self, view_json_error(&why));
}

static void take_any_lines(bridge *self, uplink *link, const view *seen, double now) {
    inbox_fill(&self->commands);
    while (self->work < WORK_IN_A_BURST && inbox_next(&self->commands))
        take_line(self, link, seen, now);
}

/* Lines that were written early wait for their own views, and time is the match's. */
static void take_owed_lines(bridge *self, uplink *link, const view *seen) {
    if (self->lines_owed == 0)
        return;
    self->heard_out = !inbox_fill(&self->commands) && self->ended_at > 0;
    for (; self->lines_owed > 0 && inbox_next(&self->commands); self->lines_owed--)
        take_line(self, link, seen, terms_seconds(seen->tick));
    if (self->lines_owed == 0)
        uplink_answer(link);
}

static void gather_chat(bridge *self, const uplink_news *news) {
    for (int i = 0; i < news->chat.count; i++)
        journal_add(&self->events, view_json_chat(&news->chat.items[i], self->tick));
}

static void gather_events(bridge *self, const uplink_news *news, const view *seen) {
    for (int i = 0; i < news->events.count; i++)
        journal_add(&self->events, view_json_event(seen, &news->events.items[i]));
}

static void send_line(bridge *self, cJSON *object) {
    char *line = cJSON_PrintUnformatted(object);
    outbox_add(&self->lines, line);
    cJSON_free(line);
    cJSON_Delete(object);
}

/* In lockstep every view counts, so only a program that has filled its pipe loses one. */
static bool withdraw_view(bridge *self) {
    return (!self->takes_turns || outbox_backlog(&self->lines) > 0) &&
           outbox_withdraw(&self->lines);
}

static void send_view(bridge *self, const uplink *link, const view *seen) {
    self->tick = seen->tick;
    self->work = self->takes_turns ? 0 : int_max(self->work - WORK_A_VIEW, 0);
    self->views_since_end += self->ended_at > 0;
    self->lines_owed += self->takes_turns;
    int matches = uplink_get_status(link)->matches;
    if (self->welcomed != matches && outbox_backlog(&self->lines) >= BACKLOG_MAX)
        return;
    if (!withdraw_view(self))
        journal_mark_read(&self->events);
    if (self->welcomed != matches)
        send_line(self, view_json_welcome(seen, self->takes_turns));
    self->welcomed = matches;
    while (self->replies->child)
        send_line(self, cJSON_DetachItemFromArray(self->replies, 0));
    cJSON *object = view_json_view(seen);
    cJSON_AddItemToObject(object, "events", journal_list(&self->events));
    send_line(self, object);
}

void bridge_update(bridge *self, uplink *link, double now) {
    if (self->ended_at == 0 && child_has_ended(&self->program.shell, &self->exit_status))
        self->ended_at = now;
    self->takes_turns = uplink_get_status(link)->takes_turns;
    gather_chat(self, uplink_get_news(link));
    if (uplink_get_status(link)->stage == UPLINK_PLAYING) {
        const view *seen = uplink_view(link);
        gather_events(self, uplink_get_news(link), seen);
        orders_send(&self->orders, link, seen); /* The aim follows its point. */
        if (!self->takes_turns)
            take_any_lines(self, link, seen, now);
        if (uplink_get_news(link)->has_snapshot)
            send_view(self, link, seen);
        take_owed_lines(self, link, seen);
    }
    outbox_flush(&self->lines);
}

struct pollfd bridge_awaited(const bridge *self) {
    if (self->lines_owed > 0 && outbox_backlog(&self->lines) > 0)
        return (struct pollfd){.fd = self->lines.pipe, .events = POLLOUT};
    bool listens = self->lines_owed > 0 && !self->commands.closed;
    return (struct pollfd){.fd = listens ? self->commands.pipe : -1, .events = POLLIN};
}

bool bridge_has_ended(const bridge *self, double now, int *exit_status) {
    *exit_status = self->exit_status;
    if (self->takes_turns)
        return self->heard_out;
    return self->views_since_end >= LAST_WORDS_VIEWS ||
           (self->ended_at > 0 && now >= self->ended_at + last_words_seconds);
}

bool bridge_stop(bridge *self, double now) {
    self->lines.pipe = -1; /* Which the job closes. */
    if (!job_stop(&self->program, now))
        return false;
    outbox_close(&self->lines);
    cJSON_Delete(self->replies);
    journal_free(&self->events);
    free(self);
    return true;
}
