/* A snapshot: what one client knows at one tick. Both ends keep the recent ones, because each is
 * sent as its difference from one that the client has acknowledged. */
#ifndef COMMON_NET_SNAPSHOT_H
#define COMMON_NET_SNAPSHOT_H

#include "common/net/records.h"

enum { SNAPSHOT_ENTITIES_MAX = 400, SNAPSHOT_HISTORY = 32, SNAPSHOT_BASE_AGE_MAX = 255 };

typedef struct snapshot {
    int32_t tick; /* 0 if unused. */
    snapshot_head head;
    LIST(entity_state) entities;
} snapshot;

typedef struct snapshot_history {
    snapshot frames[SNAPSHOT_HISTORY];
} snapshot_history;

/* How the client's inputs are arriving, from which it sets its clock. */
typedef struct input_receipt {
    int32_t newest;     /* The latest tick that the server has an input for. */
    int32_t tight_tick; /* The input that arrived with the least time to spare, or 0, */
    int32_t slack;      /* and that time, in ticks. Below 0 is late. */
} input_receipt;
enum { SLACK_MAX = 1000 };

/* The baseline of the first snapshots. */
extern const snapshot snapshot_blank;

/* NULL if it is not kept. */
const snapshot *snapshot_find(const snapshot_history *history, int32_t tick);
/* A frame to overwrite, other than `baseline`: one that is older, or else the oldest of the rest.
 */
snapshot *snapshot_recycle(snapshot_history *history, const snapshot *baseline);
void snapshot_history_free(snapshot_history *history);

/* A snapshot's checksum is the sum of its tick and of the hashes of its records, so that the server
 * can hash each record once for everyone. */
uint32_t snapshot_checksum(const snapshot *frame);
uint32_t snapshot_hash(const void *record, size_t size);
/* All of a head but `own`. */
uint32_t snapshot_hash_public(const snapshot_head *head);

#endif
