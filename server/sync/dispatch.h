/* What went in each snapshot that one client may yet acknowledge. */
#ifndef SERVER_SYNC_DISPATCH_H
#define SERVER_SYNC_DISPATCH_H

#include "common/net/snapshot.h"

/* An entity in a snapshot. Its state is in the archive. */
typedef struct mention {
    entity_id id;
    int32_t tick;
    uint32_t hash;
    bool nameless; /* The client may lack its name. */
} mention;

typedef LIST(int32_t) id_list;

typedef struct dispatch {
    int32_t tick;
    LIST(mention) entities;
    id_list volleys, names;
    own_state own;
} dispatch;

/* Oldest first. Those past `count` are spares, or NULL. All zero is empty. */
typedef struct dispatch_log {
    int count;
    bool first_acknowledged;
    dispatch *items[SNAPSHOT_HISTORY];
} dispatch_log;

void dispatch_log_free(dispatch_log *log);

/* An empty one. When the log is full, the oldest that is not acknowledged gives way. */
dispatch *dispatch_log_add(dispatch_log *log, int32_t tick);

/* Forgets all before it. NULL, and no change, if it is not kept. */
const dispatch *dispatch_log_acknowledge(dispatch_log *log, int32_t tick);

/* What a snapshot at `tick` can be coded against: the one acknowledged, or else a blank one. */
const dispatch *dispatch_log_baseline(const dispatch_log *log, int32_t tick);

#endif
