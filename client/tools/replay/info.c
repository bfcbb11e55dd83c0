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

static bool note_frame(void *context, replay_frame *frame, const replay_chapter *chapter) {
    chapter_summary_list *chapters = context;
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

static void print_json(const replay_summary *summary, chapter_summary_list chapters,
                       const char *damage) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "format", summary->format);
    cJSON_AddNumberToObject(object, "ticks", summary->ticks);
    cJSON_AddBoolToObject(object, "complete", summary->complete && !damage);
    cJSON_AddNumberToObject(object, "kills", (double)summary->kills);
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

static void print_text(const replay_summary *summary, chapter_summary_list chapters,
                       const char *damage) {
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
}

bool command_info(const request *request, replay *replay, problem *why) {
    chapter_summary_list chapters = {0};
    bool sound = command_visit(replay, note_frame, &chapters, why);
    problem damage; /* A file's name need not be UTF-8. */
    text_clean(damage.text, sizeof damage.text, sound ? "" : why->text);
    (request->json ? print_json : print_text)(replay_summarize(replay), chapters,
                                              sound ? NULL : damage.text);
    free(chapters.items);
    return sound;
}
