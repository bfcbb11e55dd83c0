#include "client/bot/bridge.h"

#include <math.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "client/bot/command.h"
#include "client/bot/outbox.h"
#include "client/bot/view_json.h"
#include "common/base/child.h"

enum {
    READ_PER_UPDATE = 2048,
    BACKLOG_MAX = 1 << 16, /* Bytes beyond the pipe's own, after which nothing more is queued. */
    MISSED_EVENTS_MAX = 2048,
    LAST_WORDS_VIEWS = 8,   /* For a program's last commands to reach the server. */
    SAYINGS_IN_A_BURST = 4, /* And then one a second, so that the server does not hang up. */
};
static const double last_words_seconds = 2, stop_seconds = 1;

struct bridge {
    child program;
    double ended_at, stopped_at; /* Or 0. */
    int exit_status, views_since_end;

    char line[COMMAND_LINE_MAX + 1];
    size_t length; /* Counts on past what `line` holds. */
    bot_orders orders;
    double quiet_at; /* When it will have a whole burst to say again. */

    outbox lines;
    int welcomed;  /* The uplink's count of matches, as of the last welcome. */
    cJSON *errors; /* They wait for the next view, which must be the last line to be withdrawn. */
    cJSON *events; /* Since the last view that was read. */
    int event_count, events_sent;
};

bridge *bridge_start(const char *shell_command, problem *why) {
    bridge *self = NEW(bridge);
    const char *const arguments[] = {"/bin/sh", "-c", shell_command, NULL};
    if (!child_start(&self->program, arguments, NULL, why) ||
        !outbox_open(&self->lines, self->program.input, why)) {
        child_stop(&self->program);
        free(self);
        return NULL;
    }
    self->errors = cJSON_CreateArray();
    self->events = cJSON_CreateArray();
    return self;
}

static bool may_say(bridge *self, double now, problem *why) {
    double quiet_at = fmax(self->quiet_at, now) + 1;
    if (quiet_at > now + SAYINGS_IN_A_BURST)
        return FAIL(why, "say: too often; say at most one thing a second");
    self->quiet_at = quiet_at;
    return true;
}

static bool obey(bridge *self, uplink *link, const view *seen, double now, problem *why) {
    if (self->length > COMMAND_LINE_MAX)
        return FAIL(why, "a line may be at most %d bytes long", COMMAND_LINE_MAX);
    self->line[self->length] = '\0';
    if (strspn(self->line, " \t\r") == self->length)
        return true;
    bot_orders asked = self->orders;
    if (!command_apply(&asked, self->line, self->length, &seen->ground->map, why) ||
        (*asked.say && !may_say(self, now, why)))
        return false;
    self->orders = asked;
    orders_send(&self->orders, link, seen);
    return true;
}

static void read_commands(bridge *self, uplink *link, const view *seen, double now) {
    char chunk[READ_PER_UPDATE];
    ssize_t size = read(self->program.output, chunk, sizeof chunk);
    if (size == 0 && self->length > 0)
        chunk[size++] = '\n'; /* The last line lacked its own. */
    for (ssize_t i = 0; i < size; i++) {
        if (chunk[i] != '\n') {
            if (self->length < COMMAND_LINE_MAX)
                self->line[self->length] = chunk[i];
            self->length++;
            continue;
        }
        problem why;
        if (!obey(self, link, seen, now, &why) && outbox_backlog(&self->lines) < BACKLOG_MAX)
            cJSON_AddItemToArray(self->errors, view_json_error(&why));
        self->length = 0;
    }
}

static void forget_events(bridge *self, int count) {
    for (int i = 0; i < count; i++)
        cJSON_DeleteItemFromArray(self->events, 0);
    self->event_count -= count;
    self->events_sent = int_max(self->events_sent - count, 0);
}

static void gather_events(bridge *self, const uplink_news *news, int32_t tick) {
    for (int i = 0; i < news->events.count; i++)
        cJSON_AddItemToArray(self->events, view_json_event(&news->events.items[i]));
    for (int i = 0; i < news->chat.count; i++)
        cJSON_AddItemToArray(self->events, view_json_chat(&news->chat.items[i], tick));
    self->event_count += news->events.count + news->chat.count;
    forget_events(self, int_max(self->event_count - MISSED_EVENTS_MAX, 0));
}

static void send_line(bridge *self, cJSON *object) {
    char *line = cJSON_PrintUnformatted(object);
    outbox_add(&self->lines, line);
    cJSON_free(line);
    cJSON_Delete(object);
}

static void send_view(bridge *self, const uplink *link, const view *seen) {
    if (!outbox_withdraw(&self->lines))
        forget_events(self, self->events_sent);
    self->events_sent = 0;
    self->views_since_end += self->ended_at > 0;
    int matches = uplink_get_status(link)->matches;
    if (self->welcomed != matches && outbox_backlog(&self->lines) >= BACKLOG_MAX)
        return;
    if (self->welcomed != matches)
        send_line(self, view_json_welcome(seen));
    self->welcomed = matches;
    while (self->errors->child)
        send_line(self, cJSON_DetachItemFromArray(self->errors, 0));
    cJSON *object = view_json_view(seen);
    cJSON_AddItemReferenceToObject(object, "events", self->events);
    send_line(self, object);
    self->events_sent = self->event_count;
}

void bridge_update(bridge *self, uplink *link, double now) {
    if (self->ended_at == 0 && child_has_ended(&self->program, &self->exit_status))
        self->ended_at = now;
    if (uplink_get_status(link)->stage == UPLINK_PLAYING) {
        const view *seen = uplink_view(link);
        if (cJSON_GetArraySize(self->errors) < READ_PER_UPDATE)
            read_commands(self, link, seen, now);
        orders_send(&self->orders, link, seen);
        gather_events(self, uplink_get_news(link), seen->tick);
        if (uplink_get_news(link)->has_snapshot)
            send_view(self, link, seen);
    }
    outbox_flush(&self->lines);
}

bool bridge_has_ended(const bridge *self, double now, int *exit_status) {
    *exit_status = self->exit_status;
    return self->views_since_end >= LAST_WORDS_VIEWS ||
           (self->ended_at > 0 && now >= self->ended_at + last_words_seconds);
}

bool bridge_stop(bridge *self, double now) {
    if (self->stopped_at == 0) {
        self->stopped_at = now;
        kill(-self->program.id, SIGTERM);
    }
    if (!child_has_ended(&self->program, &self->exit_status) &&
        now < self->stopped_at + stop_seconds)
        return false;
    kill(-self->program.id, SIGKILL);
    child_stop(&self->program);
    outbox_close(&self->lines);
    cJSON_Delete(self->errors);
    cJSON_Delete(self->events);
    free(self);
    return true;
}
