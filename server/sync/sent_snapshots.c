#include "server/sync/sent_snapshots.h"

void sent_snapshots_free(sent_snapshots *sent) {
    for (int i = 0; i < SNAPSHOT_HISTORY; i++)
        free(sent->items[i].record);
}

/* The record becomes the first spare, so a good connection keeps reusing the same few. */
static void retire(sent_snapshots *sent, int index) {
    kept_snapshot spare = sent->items[index];
    for (sent->count--; index < sent->count; index++)
        sent->items[index] = sent->items[index + 1];
    sent->items[sent->count] = spare;
}

#define LIST_SIZE(list) (sizeof *(list).items * (size_t)(list).count)
#define MOVE_LIST(list, next) ((list).items = append(&(next), (list).items, LIST_SIZE(list)))

static void *append(uint8_t **next, const void *items, size_t size) {
    void *start = size > 0 ? memcpy(*next, items, size) : *next;
    *next += size;
    return start;
}

void sent_snapshots_add(sent_snapshots *sent, const sent_snapshot *draft) {
    enum { GRAIN = 128 };
    if (sent->count == SNAPSHOT_HISTORY)
        retire(sent, sent->first_acknowledged ? 1 : 0);
    kept_snapshot *kept = &sent->items[sent->count++];
    int size = (int)(sizeof *draft + LIST_SIZE(draft->names) + LIST_SIZE(draft->cells) +
                     LIST_SIZE(draft->entities) + LIST_SIZE(draft->volleys));
    if (size > kept->capacity) {
        free(kept->record);
        kept->capacity = (size + size / 8) / GRAIN * GRAIN + GRAIN;
        kept->record = memory_zeroed(1, (size_t)kept->capacity);
    }
    kept->tick = draft->tick;
    *kept->record = *draft;
    uint8_t *next = (uint8_t *)(kept->record + 1);
    MOVE_LIST(kept->record->entities, next);
    MOVE_LIST(kept->record->volleys, next);
    MOVE_LIST(kept->record->names, next);
    MOVE_LIST(kept->record->cells, next);
}

const sent_snapshot *sent_snapshots_acknowledge(sent_snapshots *sent, int32_t tick) {
    for (int i = 0; i < sent->count; i++) {
        if (sent->items[i].tick != tick)
            continue;
        while (i-- > 0)
            retire(sent, 0);
        sent->first_acknowledged = true;
        return sent->items[0].record;
    }
    return NULL;
}

const sent_snapshot *sent_snapshots_baseline(const sent_snapshots *sent, int32_t tick) {
    static const sent_snapshot blank;
    bool usable = sent->first_acknowledged && tick - sent->items[0].tick <= SNAPSHOT_BASE_AGE_MAX;
    return usable ? sent->items[0].record : &blank;
}

void sent_snapshots_prefetch(const sent_snapshots *sent) {
    for (const kept_snapshot *kept = sent->items; kept < sent->items + 2; kept++)
        memory_prefetch(kept->record, (size_t)kept->capacity);
}
