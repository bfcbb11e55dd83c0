/* What went in each snapshot that one client may yet acknowledge. */
#ifndef SERVER_SYNC_SENT_SNAPSHOTS_H
#define SERVER_SYNC_SENT_SNAPSHOTS_H

#include "common/net/snapshot.h"

/* An entity in a snapshot. Its state is the one that the history has for `tick`. */
typedef struct sent_entity {
    entity_id id : 31;
    bool nameless : 1; /* The client may lack its name. */
    int32_t tick;
    uint32_t hash;
} sent_entity;

typedef LIST(int32_t) id_list;

/* In one that has been kept, the lists lie straight after it, and cannot grow. */
typedef struct sent_snapshot {
    int32_t tick;
    bool is_whole; /* All that was planned for it fitted. */
    int32_t cell_serial;
    id_list names, cells; /* Cells go by their slots in the cell_log. */
    LIST(sent_entity) entities;
    id_list volleys; /* Those in view that the client has, from this snapshot or before. */
    own_state own;
} sent_snapshot;

typedef struct kept_snapshot {
    int32_t tick;
    int capacity; /* In bytes. */
    sent_snapshot *record;
} kept_snapshot;

/* The items are oldest first, and those past `count` are spares or empty. All zero is empty. */
typedef struct sent_snapshots {
    int count;
    bool first_acknowledged;
    kept_snapshot items[SNAPSHOT_HISTORY];
} sent_snapshots;

void sent_snapshots_free(sent_snapshots *sent);

/* Appends a copy. When the log is full, the oldest unacknowledged one is dropped. */
void sent_snapshots_add(sent_snapshots *sent, const sent_snapshot *draft);

/* Returns the record of that tick, and forgets all older ones. If it is no longer kept, this
 * returns NULL and changes nothing. */
const sent_snapshot *sent_snapshots_acknowledge(sent_snapshots *sent, int32_t tick);

/* What a snapshot at `tick` can be coded against: the one acknowledged, or else a blank one. */
const sent_snapshot *sent_snapshots_baseline(const sent_snapshots *sent, int32_t tick);

/* Fetches the two oldest. Once the usual acknowledgement has been taken, one is the baseline, and
 * the other's memory is for the next copy. */
void sent_snapshots_prefetch(const sent_snapshots *sent);

#endif
