#include "client/bot/journal.h"

#include <string.h>

#include "common/base/fixed.h"

static void forget(journal *events, int count) {
    if (count <= 0)
        return;
    int size = 0;
    for (int i = 0; i < count; i++)
        size += events->sizes.items[i];
    events->text.count -= size;
    events->sizes.count -= count;
    events->shown = int_max(events->shown - count, 0);
    memmove(events->text.items, events->text.items + size, (size_t)events->text.count);
    memmove(events->sizes.items, events->sizes.items + count,
            (size_t)events->sizes.count * sizeof(int));
}

void journal_add(journal *events, cJSON *happened) {
    if (events->sizes.count == 2 * JOURNAL_EVENTS_MAX)
        forget(events, JOURNAL_EVENTS_MAX);
    char *text = cJSON_PrintUnformatted(happened);
    int length = (int)strlen(text);
    LIST_PUSH(events->text, ',');
    LIST_RESERVE(events->text, events->text.count + length);
    memcpy(events->text.items + events->text.count, text, (size_t)length);
    events->text.count += length;
    LIST_PUSH(events->sizes, length + 1);
    cJSON_free(text);
    cJSON_Delete(happened);
}

cJSON *journal_list(journal *events) {
    forget(events, events->sizes.count - JOURNAL_EVENTS_MAX);
    events->shown = events->sizes.count;
    if (events->shown == 0)
        return cJSON_CreateArray();
    LIST_RESERVE(events->text, events->text.count + 2);
    char *text = events->text.items;
    memcpy(text + events->text.count, "]", 2);
    text[0] = '[';
    cJSON *list = cJSON_CreateRaw(text);
    text[0] = ',';
    return list;
}

void journal_mark_read(journal *events) {
    forget(events, events->shown);
}

void journal_free(journal *events) {
    free(events->text.items);
    free(events->sizes.items);
}
