#include "server/sync/sent_snapshots.h"

void sent_snapshots_free(sent_snapshots *sent) {
    for (int i = 0; i < SNAPSHOT_HISTORY && sent->items[i]; i++) {
        free(sent->items[i]->entities.items);
        free(sent->items[i]->volleys.items);
        free(sent->items[i]->names.items);
        free(sent->items[i]->cells.items);
        free(sent->items[i]);
    }
}

/* The record becomes the first spare, so a good connection keeps reusing the same few. */
static void retire(sent_snapshots *sent, int index) {
    sent_snapshot *spare = sent->items[index];
    for (sent->count--; index < sent->count; index++)
        sent->items[index] = sent->items[index + 1];
    sent->items[sent->count] = spare;
}

sent_snapshot *sent_snapshots_add(sent_snapshots *sent, int32_t tick) {
    if (sent->count == SNAPSHOT_HISTORY)
        retire(sent, sent->first_acknowledged ? 1 : 0);
    if (!sent->items[sent->count])
        sent->items[sent->count] = NEW(sent_snapshot);
    sent_snapshot *added = sent->items[sent->count++];
    added->tick = tick;
    added->entities.count = added->volleys.count = added->names.count = added->cells.count = 0;
    return added;
}

const sent_snapshot *sent_snapshots_acknowledge(sent_snapshots *sent, int32_t tick) {
    for (int i = 0; i < sent->count; i++) {
        if (sent->items[i]->tick != tick)
            continue;
        while (i-- > 0)
            retire(sent, 0);
        sent->first_acknowledged = true;
        return sent->items[0];
    }
    return NULL;
}

const sent_snapshot *sent_snapshots_baseline(const sent_snapshots *sent, int32_t tick) {
    static const sent_snapshot blank;
    bool usable = sent->first_acknowledged && tick - sent->items[0]->tick <= SNAPSHOT_BASE_AGE_MAX;
    return usable ? sent->items[0] : &blank;
}
