/* What went in each snapshot that one client may yet acknowledge. */
#ifndef SERVER_SYNC_SENT_SNAPSHOTS_H
#define SERVER_SYNC_SENT_SNAPSHOTS_H

#include "common/net/snapshot.h"

/* An entity in a snapshot. Its state is the one that the history has for `tick`. */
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
    id_list volleys, names, cells; /* Cells go by their slots in the cell_log. */
    int32_t cell_serial;
    own_state own;
} sent_snapshot;

/* The items are oldest first, and those past `count` are spares or NULL. All zero is empty. */
typedef struct sent_snapshots {
    int count;
    bool first_acknowledged;
    sent_snapshot *items[SNAPSHOT_HISTORY];
} sent_snapshots;

void sent_snapshots_free(sent_snapshots *sent);

/* Appends an empty record. When the log is full, the oldest unacknowledged one is dropped. */
sent_snapshot *sent_snapshots_add(sent_snapshots *sent, int32_t tick);

/* Returns the record of that tick, and forgets all older ones. If it is no longer kept, this
 * returns NULL and changes nothing. */
const sent_snapshot *sent_snapshots_acknowledge(sent_snapshots *sent, int32_t tick);

/* What a snapshot at `tick` can be coded against: the one acknowledged, or else a blank one. */
const sent_snapshot *sent_snapshots_baseline(const sent_snapshots *sent, int32_t tick);

#endif
