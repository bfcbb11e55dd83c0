#include "client/ui/session/replay_list.h"

#include <inttypes.h>
#include <stdio.h>

#include "client/ui/gui/ui_text.h"
#include "common/base/text.h"
#include "common/os/folder.h"
#include "common/program/user_data.h"
#include "common/replay/chunk.h"
#include "common/replay/reader.h"

file_path replay_list_folder(void) {
    return user_data_path("replays");
}

file_path replay_list_path(const replay_list *self, int index) {
    return file_path_of("%s/%s", replay_list_folder().text, self->items[index].name);
}

/* A name that the game gave starts with the date and the time. */
static void make_label(struct replay_list_item *item) {
    file_path stem = file_stem(item->name);
    char date[11], hour[3], minute[3], played[16], map[48];
    if (sscanf(stem.text, "%10[0-9-]_%2[0-9].%2[0-9].%*2[0-9]_%15[a-z]_%47[^\n]", date, hour,
               minute, played, map) == 5)
        stem = file_path_of("%s %s:%s  ·  %s  ·  %s", date, hour, minute,
                            ui_text_capitalised(played).text, map);
    text_clean(item->label, sizeof item->label, stem.text);
}

static void describe(struct replay_list_item *item, const char *file) {
    make_label(item);
    replay *source = replay_open(file, &(problem){""});
    if (!source) {
        snprintf(item->length, sizeof item->length, "?");
        snprintf(item->help, sizeof item->help, "It cannot be played. Choose it to learn why.");
        return;
    }
    const replay_summary *summary = replay_summarize(source);
    SDL_strlcpy(item->length, ui_text_clock(summary->ticks / TICK_HZ).text, sizeof item->length);
    snprintf(item->help, sizeof item->help, "%" PRId64 " %s, %.1f MB.%s", summary->kills,
             summary->kills == 1 ? "kill" : "kills", fmax((double)summary->size / MEGABYTE, 0.1),
             summary->complete ? "" : " Its recording was cut short.");
    replay_close(source);
}

void replay_list_load(replay_list *self, int first) {
    folder_listing files = folder_list(replay_list_folder().text, "*" REPLAY_EXTENSION);
    int total = files.count;
    *self = (replay_list){.first = first < total ? first : 0, .total = total};
    for (; self->count < int_min(total - self->first, REPLAY_LIST_SIZE); self->count++) {
        struct replay_list_item *item = &self->items[self->count];
        SDL_strlcpy(item->name, files.items[total - 1 - self->first - self->count].name,
                    sizeof item->name);
        describe(item, replay_list_path(self, self->count).text);
    }
    free(files.items);
}
