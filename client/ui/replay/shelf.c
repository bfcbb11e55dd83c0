#include "client/ui/replay/shelf.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>

#include "client/ui/words.h"
#include "common/base/text.h"
#include "common/program/user_data.h"
#include "common/replay/chunk.h"
#include "common/replay/reader.h"

file_path shelf_folder(void) {
    return user_data_path("replays");
}

file_path shelf_path(const shelf *self, int index) {
    return file_path_of("%s/%s", shelf_folder().text, self->items[index].name);
}

static int is_replay(const struct dirent *entry) {
    return strcmp(file_extension(entry->d_name), REPLAY_EXTENSION) == 0;
}

/* A name that the game gave starts with the date and the time. */
static void make_label(struct shelved_replay *item) {
    file_path stem = file_stem(item->name);
    char date[11], hour[3], minute[3], played[16], map[48];
    if (sscanf(stem.text, "%10[0-9-]_%2[0-9].%2[0-9].%*2[0-9]_%15[a-z]_%47[^\n]", date, hour,
               minute, played, map) == 5)
        stem = file_path_of("%s %s:%s  ·  %s  ·  %s", date, hour, minute,
                            words_capitalised(played).text, map);
    text_clean(item->label, sizeof item->label, stem.text);
}

static void describe(struct shelved_replay *item, const char *file) {
    make_label(item);
    replay *source = replay_open(file, &(problem){""});
    if (!source) {
        snprintf(item->length, sizeof item->length, "?");
        snprintf(item->help, sizeof item->help, "It cannot be played. Choose it to learn why.");
        return;
    }
    const replay_summary *about = replay_summarize(source);
    SDL_strlcpy(item->length, words_clock(about->ticks / TICK_HZ).text, sizeof item->length);
    snprintf(item->help, sizeof item->help, "%" PRId64 " %s, %.1f MB.%s", about->kills,
             about->kills == 1 ? "kill" : "kills", fmax((double)about->size / MEGABYTE, 0.1),
             about->complete ? "" : " Its recording was cut short.");
    replay_close(source);
}

void shelf_load(shelf *self, int first) {
    struct dirent **entries = NULL;
    int total = int_max(scandir(shelf_folder().text, &entries, is_replay, alphasort), 0);
    *self = (shelf){.first = first < total ? first : 0, .total = total};
    for (; self->count < int_min(total - self->first, SHELF_SIZE); self->count++) {
        struct shelved_replay *item = &self->items[self->count];
        SDL_strlcpy(item->name, entries[total - 1 - self->first - self->count]->d_name,
                    sizeof item->name);
        describe(item, shelf_path(self, self->count).text);
    }
    for (int i = 0; i < total; i++)
        free(entries[i]);
    free(entries);
}
