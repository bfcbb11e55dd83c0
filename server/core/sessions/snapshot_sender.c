#include "server/core/sessions/snapshot_sender.h"

#include <stdatomic.h>

#include "common/os/thread_pool.h"

enum {
    BANDS = 64,
    PREFETCH_TURNS = 2,
    SHARED_LEAST = 2 * DATAGRAM_BATCH_MAX, /* Fewer are not worth waking a thread for. */
};

typedef struct recipient {
    const match *match;
    viewer *viewer;
    input_ack ack;
    int32_t acknowledged;
    int peer, band;
} recipient;

/* One thread's run of the recipients. */
typedef struct share {
    atomic_int next;
    int end;
    char padding[64]; /* This keeps two threads from writing to one cache line. */
} share;

struct snapshot_sender {
    const sessions *sessions;
    int threads;
    thread_pool *pool;
    share *shares;
    LIST(recipient) found, ordered;
};

snapshot_sender *snapshot_sender_create(const sessions *sessions, int threads) {
    snapshot_sender *sender = NEW(snapshot_sender);
    *sender = (snapshot_sender){sessions, threads, thread_pool_create(threads),
                                .shares = NEW_ARRAY(share, threads)};
    return sender;
}

void snapshot_sender_destroy(snapshot_sender *sender) {
    thread_pool_destroy(sender->pool);
    free(sender->shares);
    free(sender->found.items);
    free(sender->ordered.items);
    free(sender);
}

static int band_of(const match *match, entity_id character) {
    const entity_digest *found = character ? state_history_find(&match->history, character) : NULL;
    int row = found ? found->position.y / FIXED_ONE : 0;
    return int_clamp(row * BANDS / world_map(match->world)->height, 0, BANDS - 1);
}

/* Only a stream holds back what it cannot deliver. */
static bool is_congested(const session *session) {
    return session->is_browser && session->net->quality(session->net, session->peer).congested;
}

static void find_recipients(snapshot_sender *sender) {
    const sessions *sessions = sender->sessions;
    sender->found.count = 0;
    for (int i = 0; i < sessions->all.count; i++) {
        session *session = sessions->all.items[i];
        match *match = sessions_match_for(sessions, session);
        if (session->stage != SESSION_PLAYING || sessions_takes_turns(sessions, session) ||
            match->world->tick % TICKS_PER_SNAPSHOT != session->snapshot_phase ||
            is_congested(session))
            continue;
        match_prepare_snapshots(match, sender->threads);
        LIST_PUSH(sender->found,
                  (recipient){match, session->viewer, input_queue_report(&session->inputs),
                              session->acknowledged, session->peer,
                              band_of(match, session->character)});
        session->acknowledged = 0;
    }
}

/* Going down the map keeps what neighbours see in the cache, and gives each thread its own part. */
static void order_by_band(snapshot_sender *sender) {
    int starts[BANDS + 1] = {0}, count = sender->found.count;
    for (int i = 0; i < count; i++)
        starts[sender->found.items[i].band + 1]++;
    for (int band = 1; band < BANDS; band++)
        starts[band] += starts[band - 1];
    LIST_RESERVE(sender->ordered, sender->ordered.count = count);
    for (int i = 0; i < count; i++)
        sender->ordered.items[starts[sender->found.items[i].band]++] = sender->found.items[i];
}

static void prefetch(const recipient *batch, int count, int turn) {
    int far = turn + 2 * PREFETCH_TURNS, near = turn + PREFETCH_TURNS;
    if (far < count)
        viewer_prefetch(batch[far].viewer);
    if (near >= 0 && near < count)
        viewer_prefetch_parts(batch[near].viewer, batch[near].match->world);
}

static void send_batch(transport *net, int thread, const recipient *batch, int count) {
    uint8_t buffer[DATAGRAM_BATCH_MAX * SNAPSHOT_SIZE_MAX], *next = buffer;
    outgoing_datagram datagrams[DATAGRAM_BATCH_MAX];
    size_t limits[DATAGRAM_BATCH_MAX];
    snapshot_writer writer;
    for (int turn = -2 * PREFETCH_TURNS; turn < 0; turn++)
        prefetch(batch, count, turn);
    for (int i = 0; i < count; i++)
        limits[i] = net->quality(net, batch[i].peer).datagram_max;
    for (int i = 0; i < count; i++) {
        prefetch(batch, count, i);
        viewer_acknowledge(batch[i].viewer, batch[i].acknowledged);
        size_t size = match_write_snapshot(batch[i].match, thread, batch[i].viewer, batch[i].ack,
                                           limits[i], &writer);
        datagrams[i] = (outgoing_datagram){batch[i].peer, memcpy(next, writer.buffer, size), size};
        next += size;
    }
    transport_send_batch(net, datagrams, count);
}

/* A thread that has finished its own share helps with the others. */
static void send_shares(void *context, int thread) {
    snapshot_sender *sender = context;
    for (int i = 0; i < sender->threads; i++) {
        share *share = &sender->shares[(thread + i) % sender->threads];
        for (int first; (first = atomic_fetch_add(&share->next, DATAGRAM_BATCH_MAX)) < share->end;)
            send_batch(sender->sessions->net, thread, sender->ordered.items + first,
                       int_min(share->end - first, DATAGRAM_BATCH_MAX));
    }
}

void snapshot_sender_send(snapshot_sender *sender) {
    find_recipients(sender);
    order_by_band(sender);
    int count = sender->ordered.count, threads = sender->threads;
    for (int i = 0; i < threads; i++) {
        sender->shares[i].next = count * i / threads;
        sender->shares[i].end = count * (i + 1) / threads;
    }
    if (count < SHARED_LEAST)
        send_shares(sender, 0);
    else
        thread_pool_run(sender->pool, send_shares, sender);
}
