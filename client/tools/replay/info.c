/* What a replay holds. All of it is read, so that any damage is found. */
#include <inttypes.h>
#include <stdio.h>

#include "client/tools/replay/command.h"
#include "common/base/text.h"
#include "common/program/json.h"

typedef struct outline {
    int32_t start, players;
    mode_info mode;
    char map[MAP_TITLE_SIZE], leader[NAME_SIZE];
} outline;
typedef LIST(outline) outline_list;

static bool note_frame(void *context, replay_frame *frame, const replay_chapter *chapter) {
    outline_list *chapters = context;
    while (chapters->count < frame->chapter) {
        outline begun = {frame->time, .mode = chapter->mode};
        snprintf(begun.map, sizeof begun.map, "%s", chapter->terrain->map.title);
        LIST_PUSH(*chapters, begun);
    }
    outline *current = &chapters->items[chapters->count - 1];
    current->players = int_max(current->players, frame->head.match.players);
    if (frame->standings.count > 0 && frame->standings.items[0].score > 0)
        snprintf(current->leader, sizeof current->leader, "%s",
                 replay_frame_name(frame, frame->standings.items[0].id));
    return true;
}

static void print_json(const replay_summary *about, outline_list chapters, const char *damage) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "format", about->format);
    cJSON_AddNumberToObject(object, "ticks", about->ticks);
    cJSON_AddBoolToObject(object, "complete", about->complete && !damage);
    cJSON_AddNumberToObject(object, "kills", (double)about->kills);
    cJSON_AddStringToObject(object, "recorded", about->recorded);
    cJSON_AddStringToObject(object, "version", about->version);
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

static void print_text(const replay_summary *about, outline_list chapters, const char *damage) {
    int seconds = about->ticks / TICK_HZ;
    printf("%d:%02d (%d ticks), %" PRId64 " kills, %s\n", seconds / 60, seconds % 60, about->ticks,
           about->kills,
           damage            ? "damaged"
           : about->complete ? "complete"
                             : "incomplete");
    if (*about->recorded)
        printf("recorded %s by Orbyard %s, in format %d\n", about->recorded, about->version,
               about->format);
    for (int i = 0; i < chapters.count; i++) {
        const outline *each = &chapters.items[i];
        printf("%4d  %3d:%02d  %s on %s, %d players%s%s\n", i + 1, each->start / TICK_HZ / 60,
               each->start / TICK_HZ % 60, each->mode.name, each->map, each->players,
               *each->leader ? ", led by " : "", each->leader);
    }
}

bool command_info(const request *request, replay *source, problem *why) {
    outline_list chapters = {0};
    bool sound = command_visit(source, note_frame, &chapters, why);
    problem damage; /* A file's name need not be UTF-8. */
    text_clean(damage.text, sizeof damage.text, sound ? "" : why->text);
    (request->json ? print_json : print_text)(replay_summarize(source), chapters,
                                              sound ? NULL : damage.text);
    free(chapters.items);
    return sound;
}
