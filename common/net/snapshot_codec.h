/* Snapshots on the wire. After the head comes a delta_kind for each entity of the baseline, with
 * its change if it has one, and then entries in any order. Volleys, events, names and cells are not
 * kept in the snapshot, so the server repeats them until they are acknowledged. */
#ifndef COMMON_NET_SNAPSHOT_CODEC_H
#define COMMON_NET_SNAPSHOT_CODEC_H

#include "common/net/blips.h"
#include "common/net/snapshot.h"
#include "common/net/transport.h"

/* The head and the delta kinds always fit in SNAPSHOT_SIZE_MIN, which is what ENet's smallest MTU
 * leaves. */
enum { SNAPSHOT_SIZE_MIN = 546, SNAPSHOT_SIZE_MAX = DATAGRAM_SIZE_MAX };

/* What became of an entity of the baseline. A stale one has changed, but keeps its old state. */
typedef enum delta_kind { DELTA_REMOVED, DELTA_UNCHANGED, DELTA_STALE, DELTA_CHANGED } delta_kind;

/* The difference between two states of an entity. It is coded once and then copied into any number
 * of snapshots. */
typedef struct coded_change {
    int bit_count;
    uint8_t bytes[44];
} coded_change;
/* `ticks` is about how much older `before` is, by which the motion since then is guessed. */
coded_change snapshot_code_change(const entity_state *now, const entity_state *before,
                                  int32_t ticks);

/* Changes and entries are put in order of importance, for as long as they fit. They are only laid
 * out at the end, because changes in the order of the baseline need not say whose they are. */
typedef struct snapshot_writer {
    uint8_t buffer[SNAPSHOT_SIZE_MAX];
    bit_writer out;     /* It has the head. */
    bit_writer entries; /* It writes to `entry_buffer`. */
    int spare_bits;
    int known, kept, added; /* How many entities the baseline has, are kept, and are new. */
    bool partial;
    entity_state last_added; /* Each entry is coded against the last of its sort. */
    volley last_volley;
    event last_event;
    sent_cell last_cell;
    uint8_t entry_buffer[SNAPSHOT_SIZE_MAX];
    uint8_t deltas[SNAPSHOT_ENTITIES_MAX];
    coded_change changes[SNAPSHOT_ENTITIES_MAX]; /* Like `deltas`, these follow the baseline. */
} snapshot_writer;

/* Points to a snapshot's head in two parts, because all clients share `common`. */
typedef struct snapshot_head_ref {
    int32_t tick;
    const snapshot_head *common;
    const own_state *own;
} snapshot_head_ref;

/* Starts a snapshot. It takes one delta_kind for each entity of the baseline. One that has changed
 * is DELTA_STALE until its change is put. */
void snapshot_begin(snapshot_writer *writer, size_t size_limit, snapshot_head_ref now,
                    snapshot_head_ref baseline, const delta_kind *deltas, int delta_count,
                    input_ack ack);

/* Each snapshot_put_ function is false, and writes nothing, if its entry does not fit. `index` is
 * the entity's in the baseline. */
bool snapshot_put_change(snapshot_writer *writer, int index, const coded_change *change);
bool snapshot_put_entity(snapshot_writer *writer, const entity_state *entity);
bool snapshot_put_volley(snapshot_writer *writer, const volley *volley);
bool snapshot_put_event(snapshot_writer *writer, const event *event);
bool snapshot_put_name(snapshot_writer *writer, const name_tag *name);
bool snapshot_put_cell(snapshot_writer *writer, const cell_change *change);
bool snapshot_put_blips(snapshot_writer *writer, const coded_page *page);

/* `checksum` is that of the snapshot which the client should decode. Returns the size of the
 * datagram in `buffer`. */
size_t snapshot_end(snapshot_writer *writer, uint32_t checksum);

/* An entity's id and kind, and the acknowledgement of inputs. */
extern const schema entity_identity_schema, input_ack_schema;

/* A decoded snapshot, and all else that its datagram held. Reuse it from one to the next. */
typedef struct parsed_snapshot {
    const snapshot *frame; /* It points into the history. */
    int32_t baseline_tick;
    input_ack ack;
    bool partial;                      /* Something did not fit. */
    bool stale[SNAPSHOT_ENTITIES_MAX]; /* The entity has changed, but the change was not sent. */
    LIST(volley) volleys;
    LIST(event) events;
    LIST(name_tag) names;
    LIST(cell_change) cells; /* Each is as it was at the snapshot's tick. */
    blip_page *blips;        /* NULL until a snapshot has had one. */
} parsed_snapshot;

typedef enum snapshot_result {
    SNAPSHOT_READ,
    SNAPSHOT_OUTDATED, /* Not after `newest_tick`, or its baseline is no longer kept. */
    SNAPSHOT_CORRUPT,
} snapshot_result;

/* Decodes a datagram into the history. `newest_tick` is that of the last snapshot read, which is
 * never overwritten. A corrupt datagram leaves nonsense in the result, except in its `frame`. */
snapshot_result snapshot_read(snapshot_history *history, int32_t newest_tick, const uint8_t *data,
                              size_t size, parsed_snapshot *parsed);
void parsed_snapshot_free(parsed_snapshot *parsed);

#endif
