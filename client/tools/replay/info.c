/* What a replay holds. All of it is read, so that any damage is found. */
#include <inttypes.h>
#include <stdio.h>

#include "client/bot/view_fields.h"
#include "client/tools/replay/command.h"
#include "common/ai/public_event.h"
#include "common/ai/public_piece.h"
#include "common/base/text.h"
#include "common/program/json.h"

typedef struct chapter_summary {
    int32_t start, players;
    mode_info mode;
    char map[MAP_TITLE_SIZE], leader[NAME_SIZE];
    outcome_kind outcome;
    char winner[NAME_SIZE];
    int64_t pieces[PIECE_KIND_COUNT]; /* The most that there were at once. */
} chapter_summary;
typedef LIST(chapter_summary) chapter_summary_list;

/* An item that was brought to a goal, or a zone that was taken. */
typedef struct capture {
    int32_t time, chapter;
    const char *team;
    char label[LABEL_SIZE], name[NAME_SIZE];
} capture;

typedef struct contents {
    chapter_summary_list chapters;
    LIST(capture) captures;
    int64_t kills_by_chassis[CHASSIS_COUNT], deaths_by_cause[CAUSE_COUNT];
    int64_t assists, crates_broken, barrels_exploded;
} contents;

static void note_capture(contents *found, const replay_frame *frame, const event *event) {
    capture made = {frame->time, frame->chapter, .team = public_event_fields(event).team};
    text_clean(made.label, sizeof made.label, replay_frame_name(frame, event->subject));
    text_clean(made.name, sizeof made.name, replay_frame_name(frame, event->actor));
    LIST_PUSH(found->captures, made);
}

static void count_event(contents *found, const replay_frame *frame, const event *event) {
    if (event->type == EVENT_OBJECTIVE &&
        (event->detail == PIECE_SCORED || event->detail == PIECE_CAPTURED))
        note_capture(found, frame, event);
    found->assists += event->type == EVENT_ASSIST;
    found->crates_broken += event->type == EVENT_BREAK;
    found->barrels_exploded += event->type == EVENT_BLAST && event->detail == CAUSE_BARREL;
    if (event->type != EVENT_KILL)
        return;
    found->deaths_by_cause[event->detail]++;
    int chassis = command_chassis_of(frame, event->actor);
    if (chassis != ANY)
        found->kills_by_chassis[chassis]++;
}

static void count_pieces(chapter_summary *chapter, const replay_frame *frame) {
    int counts[PIECE_KIND_COUNT] = {0};
    for (int i = 0; i < frame->pieces.count; i++) {
        const entity_state *piece = &frame->pieces.items[i].state;
        counts[piece->type] += !public_piece_is_withheld(piece);
    }
    for (int kind = 0; kind < PIECE_KIND_COUNT; kind++)
        chapter->pieces[kind] = int_max((int)chapter->pieces[kind], counts[kind]);
}

static void note_outcome(chapter_summary *chapter, const replay_frame *frame) {
    const outcome *result = &frame->head.match.outcome;
    const char *winner =
        mode_winner_name(&chapter->mode, result, replay_frame_name(frame, result->player));
    chapter->outcome = (outcome_kind)result->kind;
    if (winner && *winner)
        text_clean(chapter->winner, sizeof chapter->winner, winner);
}

static bool note_frame(void *context, replay_frame *frame, const replay_chapter *chapter) {
    contents *found = context;
    chapter_summary_list *chapters = &found->chapters;
    for (int i = 0; i < frame->events.count; i++)
        count_event(found, frame, &frame->events.items[i]);
    while (chapters->count < frame->chapter) {
        chapter_summary begun = {frame->time, .mode = chapter->mode};
        snprintf(begun.map, sizeof begun.map, "%s", chapter->terrain->map.title);
        LIST_PUSH(*chapters, begun);
    }
    chapter_summary *current = &chapters->items[chapters->count - 1];
    current->players = int_max(current->players, frame->head.match.players);
    if (frame->standings.count > 0 && frame->standings.items[0].score > 0)
        snprintf(current->leader, sizeof current->leader, "%s",
                 replay_frame_name(frame, frame->standings.items[0].id));
    count_pieces(current, frame);
    note_outcome(current, frame);
    return true;
}

static void add_counts(cJSON *object, const char *const *names, const int64_t *counts, int count) {
    for (int i = 0; i < count; i++)
        cJSON_AddNumberToObject(object, names[i], (double)counts[i]);
}

static cJSON *describe_chapter(const chapter_summary *chapter) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "start", chapter->start);
    cJSON_AddStringToObject(object, "mode", chapter->mode.name);
    cJSON_AddStringToObject(object, "map", chapter->map);
    cJSON_AddNumberToObject(object, "players", chapter->players);
    cJSON_AddStringToObject(object, "leader", chapter->leader);
    cJSON_AddStringToObject(object, "outcome", outcome_names[chapter->outcome]);
    cJSON_AddItemToObject(object, "winner",
                          *chapter->winner ? cJSON_CreateString(chapter->winner)
                                           : cJSON_CreateNull());
    add_counts(cJSON_AddObjectToObject(object, "pieces"), piece_kind_names, chapter->pieces,
               PIECE_KIND_COUNT);
    return object;
}

static cJSON *describe_capture(const capture *made) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "time", made->time);
    cJSON_AddNumberToObject(object, "chapter", made->chapter);
    cJSON_AddStringToObject(object, "label", made->label);
    cJSON_AddStringToObject(object, "team", made->team);
    cJSON_AddStringToObject(object, "name", made->name);
    return object;
}

static void print_json(const replay_summary *summary, const contents *found, const char *damage) {
    chapter_summary_list chapters = found->chapters;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "format", summary->format);
    cJSON_AddNumberToObject(object, "ticks", summary->ticks);
    cJSON_AddBoolToObject(object, "complete", summary->complete && !damage);
    cJSON_AddNumberToObject(object, "kills", (double)summary->kills);
    cJSON_AddNumberToObject(object, "assists", (double)found->assists);
    add_counts(cJSON_AddObjectToObject(object, "kills_by_chassis"), chassis_names,
               found->kills_by_chassis, CHASSIS_COUNT);
    add_counts(cJSON_AddObjectToObject(object, "deaths_by_cause"), cause_names,
               found->deaths_by_cause, CAUSE_COUNT);
    cJSON_AddNumberToObject(object, "crates_broken", (double)found->crates_broken);
    cJSON_AddNumberToObject(object, "barrels_exploded", (double)found->barrels_exploded);
    cJSON_AddStringToObject(object, "recorded", summary->recorded);
    cJSON_AddStringToObject(object, "version", summary->version);
    if (damage)
        cJSON_AddStringToObject(object, "damage", damage);
    cJSON *list = cJSON_AddArrayToObject(object, "chapters");
    for (int i = 0; i < chapters.count; i++)
        cJSON_AddItemToArray(list, describe_chapter(&chapters.items[i]));
    list = cJSON_AddArrayToObject(object, "captures");
    for (int i = 0; i < found->captures.count; i++)
        cJSON_AddItemToArray(list, describe_capture(&found->captures.items[i]));
    json_print_line(stdout, object);
}

/* Leaves out what never happened, and the whole line if nothing did. */
static void print_counts(const char *title, const char *const *names, const int64_t *counts,
                         int count) {
    int printed = 0;
    for (int i = 0; i < count; i++)
        if (counts[i] > 0)
            printf("%s %" PRId64 " %s", printed++ ? "," : title, counts[i], names[i]);
    if (printed)
        printf("\n");
}

static void print_chapter(int number, const chapter_summary *chapter) {
    static const char *const endings[OUTCOME_KIND_COUNT] = {[OUTCOME_UNDECIDED] = "",
                                                            [OUTCOME_WON] = ", won by ",
                                                            [OUTCOME_DRAW] = ", drawn",
                                                            [OUTCOME_LOST] = ", lost",
                                                            [OUTCOME_ENDED] = ""};
    printf("%4d  %3d:%02d  %s on %s, %d players%s%s\n", number, chapter->start / TICK_HZ / 60,
           chapter->start / TICK_HZ % 60, chapter->mode.name, chapter->map, chapter->players,
           endings[chapter->outcome], chapter->winner);
    print_counts("              pieces:", piece_kind_names, chapter->pieces, PIECE_COUNTER);
}

static void print_text(const replay_summary *summary, const contents *found, const char *damage) {
    chapter_summary_list chapters = found->chapters;
    int seconds = summary->ticks / TICK_HZ;
    printf("%d:%02d (%d ticks), %" PRId64 " kills, %s\n", seconds / 60, seconds % 60,
           summary->ticks, summary->kills,
           damage              ? "damaged"
           : summary->complete ? "complete"
                               : "incomplete");
    if (*summary->recorded)
        printf("recorded %s by Orbyard %s, in format %d\n", summary->recorded, summary->version,
               summary->format);
    for (int i = 0; i < chapters.count; i++)
        print_chapter(i + 1, &chapters.items[i]);
    print_counts("kills by chassis:", chassis_names, found->kills_by_chassis, CHASSIS_COUNT);
    print_counts("deaths by cause:", cause_names, found->deaths_by_cause, CAUSE_COUNT);
    const char *const names[] = {"captures", "assists", "crates broken", "barrels exploded"};
    const int64_t counts[] = {found->captures.count, found->assists, found->crates_broken,
                              found->barrels_exploded};
    print_counts("also:", names, counts, COUNT_OF(counts));
}

bool command_info(const request *request, replay *replay, problem *why) {
    contents found = {0};
    bool sound = command_visit(replay, note_frame, &found, why);
    problem damage; /* A file's name need not be UTF-8. */
    text_clean(damage.text, sizeof damage.text, sound ? "" : why->text);
    (request->json ? print_json : print_text)(replay_summarize(replay), &found,
                                              sound ? NULL : damage.text);
    free(found.chapters.items);
    free(found.captures.items);
    return sound;
}
