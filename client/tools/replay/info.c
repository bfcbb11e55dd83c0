/* What a replay holds. All of it is read, so that any damage is found. */
#include <inttypes.h>
#include <stdio.h>

#include "client/tools/replay/command.h"
#include "common/base/text.h"
#include "common/program/json.h"

typedef struct chapter_summary {
    int32_t start, players;
    mode_info mode;
    char map[MAP_TITLE_SIZE], leader[NAME_SIZE];
} chapter_summary;
typedef LIST(chapter_summary) chapter_summary_list;

typedef struct contents {
    chapter_summary_list chapters;
    int64_t kills_by_chassis[CHASSIS_COUNT], deaths_by_cause[CAUSE_COUNT];
    int64_t assists, crates_broken, barrels_exploded;
} contents;

static void count_event(contents *found, const replay_frame *frame, const event *event) {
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
    return true;
}

static void add_counts(cJSON *object, const char *const *names, const int64_t *counts, int count) {
    for (int i = 0; i < count; i++)
        cJSON_AddNumberToObject(object, names[i], (double)counts[i]);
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
    for (int i = 0; i < chapters.count; i++) {
        cJSON *each = cJSON_CreateObject();
        cJSON_AddNumberToObject(each, "start", chapters.items[i].start);
        cJSON_AddStringToObject(each, "mode", chapters.items[i].mode.name);
        cJSON_AddStringToObject(each, "map", chapters.items[i].map);
        cJSON_AddNumberToObject(each, "players", chapters.items[i].players);
        cJSON_AddStringToObject(each, "leader", chapters.items[i].leader);
        cJSON_AddItemToArray(list, each);
    }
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
    for (int i = 0; i < chapters.count; i++) {
        const chapter_summary *each = &chapters.items[i];
        printf("%4d  %3d:%02d  %s on %s, %d players%s%s\n", i + 1, each->start / TICK_HZ / 60,
               each->start / TICK_HZ % 60, each->mode.name, each->map, each->players,
               *each->leader ? ", led by " : "", each->leader);
    }
    print_counts("kills by chassis:", chassis_names, found->kills_by_chassis, CHASSIS_COUNT);
    print_counts("deaths by cause:", cause_names, found->deaths_by_cause, CAUSE_COUNT);
    const char *const names[] = {"assists", "crates broken", "barrels exploded"};
    const int64_t counts[] = {found->assists, found->crates_broken, found->barrels_exploded};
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
    return sound;
}
