/* A replay as a bot's JSON lines: a welcome for each chapter, and 30 views a second. */
#include <stdio.h>

#include "client/bot/view_json.h"
#include "client/bot/welcome_json.h"
#include "client/tools/replay/command.h"
#include "common/ai/public_piece.h"
#include "common/program/json.h"
#include "common/program/log.h"

typedef struct exporter {
    const replay_summary *summary;
    view view;
    cJSON *events; /* The events since the last view. */
    int chapter;
    int32_t phase;  /* As of the last view. */
    int32_t due;    /* The time of the next view. */
    uint64_t edits; /* The map's hash of the host's changes, as of the last welcome. */
} exporter;

static const char *find_name(const void *frame, entity_id id) {
    return replay_frame_name(frame, id);
}

static void add_events(cJSON *list, const view *view, const replay_frame *frame) {
    for (int i = 0; i < frame->events.count; i++)
        if (frame->events.items[i].type != EVENT_WALL_HIT)
            cJSON_AddItemToArray(list, view_json_event(view, &frame->events.items[i]));
    for (int i = 0; i < frame->chat.count; i++) {
        const replay_chat *said = &frame->chat.items[i];
        message_chat line = {.from = said->from, .team_only = said->team_only};
        snprintf(line.name, sizeof line.name, "%s", said->name);
        snprintf(line.text, sizeof line.text, "%s", said->text);
        cJSON_AddItemToArray(list, view_json_chat(&line, frame->head.tick));
    }
    for (int i = 0; i < frame->callouts.count; i++)
        cJSON_AddItemToArray(list, view_json_callout(&frame->callouts.items[i], frame->head.tick));
}

static bool print_view(exporter *self, const replay_frame *frame) {
    standing best[STANDINGS_MAX] = {0};
    for (int i = 0; i < int_min(frame->standings.count, STANDINGS_MAX); i++)
        best[i] = frame->standings.items[i];
    view *seen = &self->view;
    seen->entities.count = seen->pieces.count = seen->shots.count = 0;
    for (int i = 0; i < frame->entities.count; i++)
        LIST_PUSH(seen->entities, frame->entities.items[i].state);
    for (int i = 0; i < frame->pieces.count; i++)
        if (!public_piece_is_withheld(&frame->pieces.items[i].state))
            LIST_PUSH(seen->pieces, frame->pieces.items[i].state);
    for (int i = 0; i < frame->shots.count; i++)
        LIST_PUSH(seen->shots, replay_shot_at(&frame->shots.items[i], frame->head.tick));
    view whole = *seen;
    whole.tick = frame->head.tick;
    whole.match = frame->head.match;
    whole.standings = best;

    cJSON *object = view_json_view(&whole);
    cJSON_AddItemToObject(object, "events", self->events);
    self->events = cJSON_CreateArray();
    return json_print_line(stdout, object);
}

/* Views fall on the ticks that bots are sent. The last frame is one if it has news, so that neither
 * an event nor the winner is lost. */
static bool export_frame(void *context, replay_frame *frame, const replay_chapter *chapter) {
    exporter *self = context;
    uint64_t edits = tilemap_hash_edits(&chapter->terrain->map);
    if (self->chapter != frame->chapter || self->edits != edits) {
        self->view.terrain = chapter->terrain;
        self->view.mode = &chapter->mode;
        self->view.rules = &chapter->rules;
        self->due = frame->time + frame->head.tick % TICKS_PER_SNAPSHOT;
        json_print_line(stdout, welcome_json(&self->view, false));
    }
    self->chapter = frame->chapter;
    self->edits = edits;
    self->view.find_name = find_name;
    self->view.names = frame;
    add_events(self->events, &self->view, frame);
    bool has_last_news = frame->time + 1 == self->summary->ticks &&
                         (self->events->child || frame->head.match.phase != self->phase);
    if (frame->time < self->due && !has_last_news)
        return true;
    self->due = frame->time + TICKS_PER_SNAPSHOT;
    self->phase = frame->head.match.phase;
    return print_view(self, frame);
}

bool command_export(const request *request, replay *replay, problem *why) {
    exporter self = {replay_summarize(replay), .events = cJSON_CreateArray()};
    bool sound = command_visit(replay, export_frame, &self, why);
    if (sound && !self.summary->complete)
        log_warning("%s is incomplete: its recording was cut short", request->operands[0]);
    cJSON_Delete(self.events);
    view_free(&self.view);
    return sound;
}
