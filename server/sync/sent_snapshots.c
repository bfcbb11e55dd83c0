#include "server/sync/sent_snapshots.h"

void sent_snapshots_free(sent_snapshots *log) {
    for (int i = 0; i < SNAPSHOT_HISTORY && log->items[i]; i++) {
        free(log->items[i]->entities.items);
        free(log->items[i]->volleys.items);
        free(log->items[i]->names.items);
        free(log->items[i]);
    }
}

/* It becomes the first spare, which keeps a good connection within a few dispatches of memory. */
static void retire(sent_snapshots *log, int index) {
    sent_snapshot *spare = log->items[index];
    for (log->count--; index < log->count; index++)
        log->items[index] = log->items[index + 1];
    log->items[log->count] = spare;
}

sent_snapshot *sent_snapshots_add(sent_snapshots *log, int32_t tick) {
    if (log->count == SNAPSHOT_HISTORY)
        retire(log, log->first_acknowledged ? 1 : 0);
    if (!log->items[log->count])
        log->items[log->count] = NEW(sent_snapshot);
    sent_snapshot *added = log->items[log->count++];
    added->tick = tick;
    added->entities.count = added->volleys.count = added->names.count = 0;
    return added;
}

const sent_snapshot *sent_snapshots_acknowledge(sent_snapshots *log, int32_t tick) {
    for (int i = 0; i < log->count; i++) {
        if (log->items[i]->tick != tick)
            continue;
        while (i-- > 0)
            retire(log, 0);
        log->first_acknowledged = true;
        return log->items[0];
    }
    return NULL;
}

const sent_snapshot *sent_snapshots_baseline(const sent_snapshots *log, int32_t tick) {
    static const sent_snapshot blank;
    bool usable = log->first_acknowledged && tick - log->items[0]->tick <= SNAPSHOT_BASE_AGE_MAX;
    return usable ? log->items[0] : &blank;
}
