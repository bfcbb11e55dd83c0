/* A snapshot: what one client knows at one tick. Both ends keep the recent ones, because each is
 * sent as its difference from one that the client has acknowledged. */
#ifndef COMMON_NET_SNAPSHOT_H
#define COMMON_NET_SNAPSHOT_H

#include "common/net/state_fields.h"

enum { SNAPSHOT_ENTITIES_MAX = 400, SNAPSHOT_HISTORY = 32, SNAPSHOT_BASE_AGE_MAX = 255 };

typedef struct snapshot {
    int32_t tick; /* It is 0 in a slot of the history that is unused. */
    snapshot_head head;
    LIST(entity_state) entities;
} snapshot;

typedef struct snapshot_history {
    snapshot frames[SNAPSHOT_HISTORY];
} snapshot_history;

/* How the client's inputs are arriving, from which it sets its clock. */
typedef struct input_ack {
    int32_t newest;     /* The latest tick that the server has an input for. */
    int32_t tight_tick; /* The tick of the input that arrived with the least time to spare, or 0. */
    int32_t slack;      /* How many ticks that input had to spare. Below 0, it was late. */
} input_ack;
enum { SLACK_MAX = 1000 };

/* The baseline of the first snapshots. */
extern const snapshot snapshot_blank;

/* Returns NULL if the history no longer has that tick. */
const snapshot *snapshot_find(const snapshot_history *history, int32_t tick);
/* Chooses the slot for a new snapshot: one that is unused or older than `baseline`, or else the
 * oldest but for `baseline` itself.
 *
 * Overwriting is safe because a snapshot is only ever looked up by its tick. The server's baseline
 * for a client never moves back, so a snapshot older than it is not wanted again. If a newer one
 * has to go, a packet that names it as its baseline finds nothing and is dropped as outdated, and
 * is never decoded against the wrong state. */
snapshot *snapshot_recycle(snapshot_history *history, const snapshot *baseline);
void snapshot_history_free(snapshot_history *history);

/* A snapshot's checksum is the sum of its tick and of the hashes of its records, so that the server
 * can hash each record once for everyone. */
uint32_t snapshot_checksum(const snapshot *frame);
uint32_t snapshot_hash(const void *record, size_t size);
/* Hashes the part of a head that all clients share, which is all but `own`. */
uint32_t snapshot_hash_public(const snapshot_head *head);

#endif
