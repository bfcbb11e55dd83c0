#include "tests/support/scribe.h"

static snapshot_moment moment_of(const snapshot *frame) {
    return (snapshot_moment){frame->tick, &frame->head, &frame->head.own};
}

void scribe_begin(scribe *pen, size_t size_limit, snapshot *frame, const snapshot *baseline,
                  const fate *fates, input_receipt receipt) {
    snapshot_begin(&pen->writer, size_limit, moment_of(frame), moment_of(baseline), fates,
                   baseline->entities.count, receipt);
    pen->frame = frame;
    frame->entities.count = 0;
    for (int i = 0; i < baseline->entities.count; i++) {
        pen->place[i] = frame->entities.count;
        if (fates[i] != FATE_GONE)
            LIST_PUSH(frame->entities, baseline->entities.items[i]);
    }
}

bool scribe_put_change(scribe *pen, int baseline_index, const entity_state *entity) {
    entity_state *known = &pen->frame->entities.items[pen->place[baseline_index]];
    coded_change change = snapshot_code_change(entity, known);
    bool fits = snapshot_put_change(&pen->writer, pen->place[baseline_index], &change);
    if (fits)
        *known = *entity;
    return fits;
}

bool scribe_put_entity(scribe *pen, const entity_state *entity) {
    bool fits = snapshot_put_entity(&pen->writer, entity);
    if (fits)
        LIST_PUSH(pen->frame->entities, *entity);
    return fits;
}

size_t scribe_end(scribe *pen) {
    return snapshot_end(&pen->writer, snapshot_checksum(pen->frame));
}
