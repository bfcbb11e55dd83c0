#include "client/bot/exec_bot.h"

#include <math.h>

#include "client/bot/event_queue.h"
#include "client/bot/line_reader.h"
#include "client/bot/line_writer.h"
#include "client/bot/subprocess.h"
#include "client/bot/turn_tracker.h"
#include "client/bot/view_json.h"
#include "client/bot/welcome_json.h"
#include "common/ai/units.h"
#include "common/base/text.h"
#include "common/program/log.h"

enum {
    BACKLOG_MAX = 1 << 16, /* Nothing more is queued once this many bytes wait for the pipe. */
    REPLIES_PER_TURN_MAX = 256,
    TURNS_PER_PROBE = 512,
    DRAIN_VIEWS = 8, /* An ended program's last commands get this long to reach the server. */
    CHAT_BURST = 4,  /* After a burst it may chat once a second, or the server would drop it. */
};
static const double drain_seconds = 2, stall_seconds = 2, hold_seconds_max = 0.5;

/* A program that floods its output must not hold up the other bots, so the replies that it causes
 * are rationed. One unit of work is about one cell of a path. Each view pays off WORK_PER_VIEW, and
 * at WORK_MAX further lines are left in the pipe. */
enum {
    WORK_PER_VIEW = 2048,
    WORK_MAX = 8 * WORK_PER_VIEW,
    WORK_PER_REPLY = 16,
    VISITS_PER_WORK = 16,
};

/* The limits of exec_bot_check_output. A program whose output is FLOOD_LEAD bytes ahead wrote its
 * command long before the view came, even if another thread has since read that view. */
enum { FLOOD_BYTES = 1 << 20, FLOOD_ANSWERS = 30, FLOOD_LEAD = 1 << 15 };

struct exec_bot {
    subprocess program;
    double ended_at; /* It is 0 while the program runs. */
    int exit_status, views_since_end;

    line_reader reader;
    int64_t taken_before_view; /* How many of its bytes had been taken when the last view came. */
    bot_input input;
    double chat_free_at; /* When the program will have a whole CHAT_BURST again. */
    int work;

    line_writer writer;
    int matches;    /* The client's count of matches, as of the last welcome. */
    uint64_t edits; /* The map's hash of the host's changes, likewise. */
    int32_t tick;   /* The tick of the last view. */
    cJSON *replies; /* They go just before the next view, as only the last line can be withdrawn. */
    event_queue events;

    /* A stray line is one that is no command at all, such as a debugging print. */
    bool has_warned_of_stray, has_stray_this_view;
    char stray_line[64]; /* The last stray line. */
    double stray_at;     /* When the first stray line since the last view came, or 0. */

    /* The rest is for lockstep, in which the program owes a command for each view. */
    bool takes_turns;
    turn_tracker turns;
    int64_t blind_answers; /* How many views it has answered before it read them. */
    bool drained;          /* The program has ended, and left no command for the current turn. */
    double asked_at;       /* When the last turn began. */
    double answer_seconds; /* How long the last answer took. */
    int64_t probe_turn, probe_line; /* See begin_probe. */
    double held_until;              /* Nothing is written before this time, unless it is 0. */
};

exec_bot *exec_bot_start(const char *shell_command, problem *why) {
    subprocess program;
    line_writer writer;
    if (!subprocess_start(&program, shell_command, why))
        return NULL;
    if (!line_writer_open(&writer, program.shell.input, why)) {
        subprocess_kill(&program);
        return NULL;
    }
    exec_bot *self = NEW(exec_bot);
    *self = (exec_bot){.program = program,
                       .reader.pipe = program.shell.output,
                       .writer = writer,
                       .replies = cJSON_CreateArray()};
    return self;
}

/* In lockstep, replies would otherwise pile up for as long as a view has no answer. */
static void reply(exec_bot *self, cJSON *object) {
    bool is_flood = self->takes_turns && cJSON_GetArraySize(self->replies) >= REPLIES_PER_TURN_MAX;
    self->work += WORK_PER_REPLY;
    if (line_writer_backlog(&self->writer) < BACKLOG_MAX && !is_flood)
        cJSON_AddItemToArray(self->replies, object);
    else
        cJSON_Delete(object);
}

static void reply_with_path(exec_bot *self, net_client *client, const view *view) {
    const bot_input *input = &self->input;
    cell from = input->path_has_start ? input->path_start : cell_at(view->own.pose.position);
    path found =
        bot_input_find_path(net_client_path_finder(client), view->terrain, from, input->path_goal);
    self->work += found.visits / VISITS_PER_WORK + found.count;
    reply(self, view_json_path(from, input->path_goal, &found));
}

static bool may_chat(exec_bot *self, double now, problem *why) {
    double chat_free_at = fmax(self->chat_free_at, now) + 1;
    if (chat_free_at > now + CHAT_BURST)
        return FAIL(why, "say: too often; say at most one thing a second");
    self->chat_free_at = chat_free_at;
    return true;
}

static bool run_command(exec_bot *self, net_client *client, const view *view, double now,
                        problem *why) {
    const line_reader *reader = &self->reader;
    if (reader->length > COMMAND_LINE_MAX)
        return FAIL(why, "a line may be at most %d bytes long", COMMAND_LINE_MAX);
    bot_input input = self->input;
    if (!command_json_apply(&input, reader->line, reader->length, &view->terrain->map, why) ||
        ((*input.say || input.calls) && !may_chat(self, now, why)))
        return false;
    self->input = input;
    if (input.asks_path)
        reply_with_path(self, client, view);
    bot_input_send(&self->input, client, view);
    return true;
}

/* In lockstep, only the first stray line of each view gets an error. Otherwise a program that
 * prints all that it reads would have more to read with every view. */
static void note_stray(exec_bot *self, const problem *why, double now) {
    const char *line = self->reader.line;
    if (!self->has_warned_of_stray)
        log_warning("--exec: '%.60s' is no command, so it is ignored%s (%s). Print to standard "
                    "error to debug",
                    line, self->takes_turns ? " and answers no view" : "", why->text);
    if (!self->takes_turns || !self->has_stray_this_view) {
        reply(self, view_json_error(why));
        self->stray_at = now;
    }
    self->has_warned_of_stray = self->has_stray_this_view = true;
    text_clean(self->stray_line, sizeof self->stray_line, line);
}

/* Returns false for a stray line. In lockstep, the limit on chat is in the match's time. */
static bool handle_line(exec_bot *self, net_client *client, const view *view, double now) {
    problem why;
    if (run_command(self, client, view, self->takes_turns ? units_seconds(view->tick) : now, &why))
        return true;
    bool is_command = command_json_recognise(self->reader.line, self->reader.length);
    if (is_command)
        reply(self, view_json_error(&why));
    else
        note_stray(self, &why, now);
    return is_command;
}

static void read_lines(exec_bot *self, net_client *client, const view *view, double now) {
    line_reader_fill(&self->reader);
    while (self->work < WORK_MAX && line_reader_next(&self->reader))
        handle_line(self, client, view, now);
}

static void count_command(exec_bot *self) {
    bool had_surplus = self->turns.has_surplus;
    turn_tracker_take_command(&self->turns, self->reader.taken);
    if (self->turns.has_surplus && !had_surplus)
        log_warning("--exec: before tick %d the program wrote more than one command for a view, "
                    "and so fell behind. From here on only the first ends its turn, and the others "
                    "join the next. Write one object for each view, and none for other lines",
                    self->tick);
}

/* The stray line may have been meant as the answer, and then both sides wait for ever. */
static void warn_of_stall(exec_bot *self, double now) {
    if (self->stray_at == 0 || now < self->stray_at + stall_seconds)
        return;
    log_warning("--exec: the view of tick %d still has no answer, and '%s' is no command. Write "
                "one JSON object, such as {}, and flush it",
                self->tick, self->stray_line);
    self->stray_at = 0;
}

/* Lines that were written early wait for their own views. */
static void read_owed_lines(exec_bot *self, net_client *client, const view *view, double now) {
    if (!turn_tracker_is_owed(&self->turns))
        return;
    self->drained = !line_reader_fill(&self->reader) && self->ended_at > 0;
    while (turn_tracker_is_owed(&self->turns) && line_reader_next(&self->reader))
        if (handle_line(self, client, view, now))
            count_command(self);
    self->work = 0; /* The match waits, so no line is put off for the work that it causes. */
    if (turn_tracker_is_owed(&self->turns)) {
        warn_of_stall(self, now);
        return;
    }
    self->blind_answers += self->writer.finished < self->writer.added ||
                           line_reader_waiting(&self->reader) >= FLOOD_LEAD;
    net_client_answer(client);
    if (self->held_until == 0)
        self->answer_seconds = now - self->asked_at;
}

static void queue_chat(exec_bot *self, const net_client_news *news) {
    for (int i = 0; i < news->chat.count; i++)
        event_queue_add(&self->events, view_json_chat(&news->chat.items[i], self->tick));
}

static void queue_callouts(exec_bot *self, const social_link *social) {
    for (int i = 0; i < social->callout_count; i++)
        event_queue_add(&self->events, view_json_callout(&social->callouts[i], self->tick));
}

static void queue_events(exec_bot *self, const net_client_news *news, const view *view) {
    for (int i = 0; i < news->events.count; i++)
        event_queue_add(&self->events, view_json_event(view, &news->events.items[i]));
}

static void send_line(exec_bot *self, cJSON *object) {
    char *line = cJSON_PrintUnformatted(object);
    line_writer_add(&self->writer, line);
    cJSON_free(line);
    cJSON_Delete(object);
}

/* In lockstep every view counts, so only a program that has left very many unread loses one. */
static bool withdraw_view(exec_bot *self) {
    bool withdrawn = (!self->takes_turns || line_writer_backlog(&self->writer) >= BACKLOG_MAX) &&
                     line_writer_withdraw(&self->writer);
    if (withdrawn)
        turn_tracker_withdraw_view(&self->turns);
    return withdrawn;
}

/* Returns false if the view was dropped, because the program is too far behind. */
static bool send_view(exec_bot *self, const net_client *client, const view *view) {
    int matches = net_client_get_status(client)->matches;
    uint64_t edits = tilemap_hash_edits(&view->terrain->map);
    bool welcomes = self->matches != matches || self->edits != edits;
    if (welcomes && line_writer_backlog(&self->writer) >= BACKLOG_MAX)
        return false;
    if (!withdraw_view(self))
        event_queue_mark_read(&self->events);
    if (welcomes)
        send_line(self, welcome_json(view, self->takes_turns));
    self->matches = matches;
    self->edits = edits;
    while (self->replies->child)
        send_line(self, cJSON_DetachItemFromArray(self->replies, 0));
    cJSON *object = view_json_view(view);
    cJSON_AddItemToObject(object, "events", event_queue_list(&self->events));
    send_line(self, object);
    return true;
}

/* Holds back all output for about twice as long as the program takes to answer. */
static void hold_lines(exec_bot *self, double now) {
    self->held_until = now + fmin(2 * self->answer_seconds, hold_seconds_max);
}

/* Behind a relay such as tee or ssh, every view is read at once, so a program that is a view behind
 * seems to be in step. Now and then a view is therefore held back. If a command comes meanwhile,
 * the next is held too, and the answer to the first then shows that its turn was taken. */
static void begin_probe(exec_bot *self, double now) {
    self->probe_turn = self->turns.turns;
    self->probe_line = self->writer.added;
    hold_lines(self, now);
}

static void handle_snapshot(exec_bot *self, const net_client *client, const view *view,
                            double now) {
    self->tick = view->tick;
    self->taken_before_view = self->reader.taken;
    self->work = int_max(self->work - WORK_PER_VIEW, 0);
    self->views_since_end += self->ended_at > 0;
    self->has_stray_this_view = false;
    self->stray_at = 0;
    bool sent = send_view(self, client, view);
    if (!self->takes_turns)
        return;
    turn_tracker_begin_turn(&self->turns, sent ? self->writer.added : 0);
    self->asked_at = now;
    if (self->turns.turns % TURNS_PER_PROBE == 0)
        begin_probe(self, now);
}

/* What the program has written is measured before it can have the whole of its next line. */
static void flush_in_lockstep(exec_bot *self, double now) {
    if (now >= self->held_until)
        self->held_until = 0;
    if (self->held_until > 0 || !line_writer_flush_to_end(&self->writer))
        return;
    turn_tracker_note_read(&self->turns, self->writer.finished + 1, self->reader.taken,
                           line_reader_waiting(&self->reader));
    line_writer_finish_line(&self->writer);
    if (self->writer.finished == self->probe_line && self->turns.answered >= self->probe_turn)
        hold_lines(self, now);
}

void exec_bot_update(exec_bot *self, net_client *client, double now) {
    if (self->ended_at == 0 && child_has_ended(&self->program.shell, &self->exit_status))
        self->ended_at = now;
    if (net_client_get_status(client)->takes_turns && !self->takes_turns)
        line_writer_set_paced(&self->writer, true);
    self->takes_turns = net_client_get_status(client)->takes_turns;
    queue_chat(self, net_client_get_news(client));
    queue_callouts(self, net_client_get_social(client));
    if (net_client_get_status(client)->stage == NET_CLIENT_PLAYING) {
        const view *view = net_client_view(client);
        /* A spectator's view has no `self`, which every program relies on. */
        bool has_character = view->own.standing.id != 0;
        if (has_character)
            queue_events(self, net_client_get_news(client), view);
        bot_input_send(&self->input, client, view); /* The aim changes as the character moves. */
        if (!self->takes_turns)
            read_lines(self, client, view, now);
        if (has_character && net_client_get_news(client)->has_snapshot)
            handle_snapshot(self, client, view, now);
        read_owed_lines(self, client, view, now);
    }
    if (self->takes_turns)
        flush_in_lockstep(self, now);
    else
        line_writer_flush(&self->writer);
}

void exec_bot_watches(const exec_bot *self, io_watch watches[EXEC_BOT_WATCHES]) {
    bool is_owed = turn_tracker_is_owed(&self->turns);
    bool writes = is_owed && self->held_until == 0 && line_writer_backlog(&self->writer) > 0;
    bool listens = is_owed && !self->reader.closed;
    watches[0] = (io_watch){writes ? self->writer.pipe : -1, IO_WRITABLE};
    watches[1] = (io_watch){listens ? self->reader.pipe : -1, IO_READABLE};
}

bool exec_bot_check_output(const exec_bot *self, problem *why) {
    if (self->reader.taken - self->taken_before_view > FLOOD_BYTES)
        return FAIL(why, "it flooded its output with over a megabyte for one view");
    if (self->blind_answers >= FLOOD_ANSWERS)
        return FAIL(why, "it flooded its output with commands for %d views that it had not read",
                    FLOOD_ANSWERS);
    return true;
}

bool exec_bot_has_ended(const exec_bot *self, double now, int *exit_status) {
    *exit_status = self->exit_status;
    if (self->takes_turns)
        return self->drained;
    return self->views_since_end >= DRAIN_VIEWS ||
           (self->ended_at > 0 && now >= self->ended_at + drain_seconds);
}

bool exec_bot_stop(exec_bot *self, double now) {
    if (self->writer.pipe >= 0) { /* The pipe grows to take the rest, so no line is cut short. */
        line_writer_set_paced(&self->writer, false);
        line_writer_flush(&self->writer);
    }
    self->writer.pipe = -1; /* subprocess_stop closes it. */
    if (!subprocess_stop(&self->program, now))
        return false;
    line_writer_close(&self->writer);
    cJSON_Delete(self->replies);
    turn_tracker_free(&self->turns);
    event_queue_free(&self->events);
    free(self);
    return true;
}
