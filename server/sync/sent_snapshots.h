/* What went in each snapshot that one client may yet acknowledge. */
#ifndef SERVER_SYNC_SENT_SNAPSHOTS_H
#define SERVER_SYNC_SENT_SNAPSHOTS_H

#include "common/net/snapshot.h"

/* An entity in a snapshot. Its state is in the history. */
typedef struct sent_entity {
    entity_id id;
    int32_t tick;
    uint32_t hash;
    bool nameless; /* The client may lack its name. */
} sent_entity;

typedef LIST(int32_t) id_list;

typedef struct sent_snapshot {
    int32_t tick;
    LIST(sent_entity) entities;
    id_list volleys, names;
    own_state own;
} sent_snapshot;

/* Oldest first. Those past `count` are spares, or NULL. All zero is empty. */
typedef struct sent_snapshots {
    int count;
    bool first_acknowledged;
    sent_snapshot *items[SNAPSHOT_HISTORY];
} sent_snapshots;

void sent_snapshots_free(sent_snapshots *sent);

/* An empty one. When the log is full, the oldest that is not acknowledged gives way. */
sent_snapshot *sent_snapshots_add(sent_snapshots *sent, int32_t tick);

/* Forgets all before it. NULL, and no change, if it is not kept. */
const sent_snapshot *sent_snapshots_acknowledge(sent_snapshots *sent, int32_t tick);

/* What a snapshot at `tick` can be coded against: the one acknowledged, or else a blank one. */
const sent_snapshot *sent_snapshots_baseline(const sent_snapshots *sent, int32_t tick);

#endif
