#include "common/net/snapshot.h"

#include <string.h>

#include "common/base/rng.h"

const snapshot snapshot_blank;

const snapshot *snapshot_find(const snapshot_history *history, int32_t tick) {
    for (int i = 0; i < SNAPSHOT_HISTORY && tick > 0; i++)
        if (history->frames[i].tick == tick)
            return &history->frames[i];
    return NULL;
}

/* Taking the first slot that will do keeps a good connection within a few snapshots of memory. */
snapshot *snapshot_recycle(snapshot_history *history, const snapshot *baseline) {
    snapshot *oldest = &history->frames[baseline == history->frames];
    for (snapshot *frame = history->frames; frame < history->frames + SNAPSHOT_HISTORY; frame++) {
        if (frame->tick == 0 || frame->tick < baseline->tick)
            return frame;
        if (frame != baseline && frame->tick < oldest->tick)
            oldest = frame;
    }
    return oldest;
}

void snapshot_history_free(snapshot_history *history) {
    for (int i = 0; i < SNAPSHOT_HISTORY; i++)
        free(history->frames[i].entities.items);
    memset(history, 0, sizeof *history);
}

uint32_t snapshot_hash(const void *record, size_t size) {
    static const uint64_t odd = 0x9e3779b97f4a7c15U;
    const uint32_t *words = record;
    size_t count = size / sizeof *words;
    uint64_t sum = count % 2 ? words[count - 1] : 0, factor = odd;
#pragma GCC unroll 4
    for (size_t i = 0; i + 1 < count; i += 2, factor += 2 * odd)
        sum += (words[i] | (uint64_t)words[i + 1] << 32) * factor;
    return (uint32_t)rng_mix(sum);
}

uint32_t snapshot_hash_public(const snapshot_head *head) {
    return snapshot_hash(&head->match, sizeof head->match) +
           snapshot_hash(head->standings, sizeof head->standings);
}

uint32_t snapshot_checksum(const snapshot *frame) {
    uint32_t sum = (uint32_t)frame->tick + snapshot_hash_public(&frame->head) +
                   snapshot_hash(&frame->head.own, sizeof(own_state));
    for (int i = 0; i < frame->entities.count; i++)
        sum += snapshot_hash(&frame->entities.items[i], sizeof(entity_state));
    return sum;
}
