#include "server/sync/dispatch.h"

void dispatch_log_free(dispatch_log *log) {
    for (int i = 0; i < SNAPSHOT_HISTORY && log->items[i]; i++) {
        free(log->items[i]->entities.items);
        free(log->items[i]->volleys.items);
        free(log->items[i]->names.items);
        free(log->items[i]);
    }
}

/* It becomes the first spare, which keeps a good connection within a few dispatches of memory. */
static void retire(dispatch_log *log, int index) {
    dispatch *spare = log->items[index];
    for (log->count--; index < log->count; index++)
        log->items[index] = log->items[index + 1];
    log->items[log->count] = spare;
}

dispatch *dispatch_log_add(dispatch_log *log, int32_t tick) {
    if (log->count == SNAPSHOT_HISTORY)
        retire(log, log->first_acknowledged ? 1 : 0);
    if (!log->items[log->count])
        log->items[log->count] = NEW(dispatch);
    dispatch *added = log->items[log->count++];
    added->tick = tick;
    added->entities.count = added->volleys.count = added->names.count = 0;
    return added;
}

const dispatch *dispatch_log_acknowledge(dispatch_log *log, int32_t tick) {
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

const dispatch *dispatch_log_baseline(const dispatch_log *log, int32_t tick) {
    static const dispatch blank;
    bool usable = log->first_acknowledged && tick - log->items[0]->tick <= SNAPSHOT_BASE_AGE_MAX;
    return usable ? log->items[0] : &blank;
}
