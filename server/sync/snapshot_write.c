#include "server/sync/snapshot_write.h"

#include <string.h>

#include "server/game/describe.h"

static bool put_change(snapshot_writer *writer, const state_history *history, snapshot_plan *plan,
                       const plan_item *item) {
    const entity_digest *now = &history->digests[item->index];
    sent_entity *known = &plan->draft.entities.items[plan->draft_places[item->place]];
    if (!snapshot_put_change(writer, item->place,
                             change_cache_get(&plan->changes, history, now, known->tick)))
        return false;
    known->tick = now->tick;
    known->hash = now->hash;
    return true;
}

static bool put_entity(snapshot_writer *writer, const viewer_sources *from, int slot,
                       sent_snapshot *sent) {
    const entity_digest *now = &from->history->digests[slot];
    if (!snapshot_put_entity(writer, &from->index->states[slot]))
        return false;
    LIST_PUSH(sent->entities, (sent_entity){now->id & ID_MAX, true, now->tick, now->hash});
    return true;
}

static bool put_volley(snapshot_writer *writer, const volley *volley, sent_snapshot *sent) {
    if (!snapshot_put_volley(writer, volley))
        return false;
    LIST_PUSH(sent->volleys, volley->id);
    return true;
}

static bool put_name(snapshot_writer *writer, const entity *named, sent_snapshot *sent) {
    name_tag tag = {.id = named->id, .livery = entity_livery(named)};
    entity_copy_name(named, tag.text);
    if (!snapshot_put_name(writer, &tag))
        return false;
    LIST_PUSH(sent->names, tag.id);
    return true;
}

static bool put_cell(snapshot_writer *writer, const cell_log *log, int slot, sent_snapshot *sent) {
    if (!snapshot_put_cell(writer, &log->slots.items[slot].state))
        return false;
    LIST_PUSH(sent->cells, slot);
    return true;
}

/* Everyone may know that the event happened, but not where. */
static bool put_global_event(snapshot_writer *writer, event event) {
    event.position = (vec2){POSITION_MAX, POSITION_MAX};
    return snapshot_put_event(writer, &event);
}

static bool put(snapshot_writer *writer, const viewer_sources *from, snapshot_plan *plan,
                const plan_item *next) {
    const world *world = from->index->world;
    sent_snapshot *sent = &plan->draft;
    if (next->type == PLAN_ITEM_CHANGE)
        return put_change(writer, from->history, plan, next);
    const event *event = world_event(world, from->index->first_event + next->index);
    switch (next->type) {
    case PLAN_ITEM_ENTITY: return put_entity(writer, from, next->index, sent);
    case PLAN_ITEM_VOLLEY: return put_volley(writer, &world->volleys[next->index], sent);
    case PLAN_ITEM_NAME: return put_name(writer, &world->entities[next->index], sent);
    case PLAN_ITEM_CELL: return put_cell(writer, from->cells, next->index, sent);
    case PLAN_ITEM_EVENT: return snapshot_put_event(writer, event);
    default: return put_global_event(writer, *event);
    }
}

/* The first `sent` items fitted. The entities among the rest gain priority. */
static void count_skipped(viewer *viewer, const snapshot_plan *plan, int sent) {
    bool was_behind = viewer->behind;
    viewer->behind = sent < plan->ordered.count;
    for (int i = 0; i < plan->ordered.count && (was_behind || viewer->behind); i++) {
        const plan_item *each = &plan->ordered.items[i];
        uint8_t *skipped = &viewer->skipped[each->index % VIEWER_SKIP_COUNTS];
        if (each->type == PLAN_ITEM_CHANGE || each->type == PLAN_ITEM_ENTITY)
            *skipped = (uint8_t)(i < sent ? 0 : int_min(*skipped + 1, UINT8_MAX));
    }
}

static snapshot_head_ref head_of(const sent_snapshot *sent, const state_history *history) {
    return (snapshot_head_ref){sent->tick, state_history_head(history, sent->tick), &sent->own};
}

static uint32_t checksum_of(const sent_snapshot *sent, const state_history *history) {
    uint32_t sum =
        (uint32_t)sent->tick + history->head_hash + snapshot_hash(&sent->own, sizeof sent->own);
    for (int i = 0; i < sent->entities.count; i++)
        sum += sent->entities.items[i].hash;
    return sum;
}

static entity_id killer_of(const world_index *index, entity_id victim) {
    for (int64_t i = index->world->event_count - 1; i >= index->first_event; i--) {
        const event *event = world_event(index->world, i);
        if (event->type == EVENT_KILL && event->subject == victim)
            return event->actor;
    }
    return 0;
}

/* The view stays where the player died until the client has acknowledged the death. */
static void watch_killer(viewer *viewer, const world_index *index) {
    if (!(world_index_find(index, viewer->character)->status & STATUS_DEAD)) {
        viewer->died_tick = viewer->watched = 0;
    } else if (viewer->died_tick == 0) {
        viewer->died_tick = index->world->tick;
        viewer->killer = killer_of(index, viewer->character);
    } else if (viewer->acked_tick >= viewer->died_tick) {
        viewer->watched = world_index_find(index, viewer->killer) ? viewer->killer : 0;
    }
}

size_t viewer_write(viewer *viewer, const viewer_sources *from, snapshot_plan *plan, input_ack ack,
                    size_t size_limit, snapshot_writer *writer) {
    const world *world = from->index->world;
    known_ids_refresh(&viewer->names);
    change_cache_refresh(&plan->changes, from->history);
    if (viewer->watches_killer)
        watch_killer(viewer, from->index);
    const sent_snapshot *baseline = sent_snapshots_baseline(&viewer->sent, world->tick);
    sent_snapshot *draft = &plan->draft;
    draft->tick = viewer->sent_tick = world->tick;
    draft->cell_serial = from->cells->serial;
    if (viewer->character)
        describe_own_into(&draft->own, world_find(world, viewer->character));
    else
        draft->own = (own_state){0};
    snapshot_plan_build(plan, from, viewer, baseline);

    snapshot_begin(writer, size_limit, head_of(draft, from->history),
                   head_of(baseline, from->history), plan->fates, baseline->entities.count, ack);
    if (!viewer->character)
        snapshot_put_blips(writer, &from->history->blips.page);
    int sent = 0;
    while (sent < plan->ordered.count && put(writer, from, plan, &plan->ordered.items[sent]))
        sent++;
    count_skipped(viewer, plan, sent);
    draft->is_whole = !viewer->behind;
    for (int i = 0; i < draft->cells.count; i++)
        viewer->cells.slots.items[draft->cells.items[i]].sent_tick = world->tick;
    sent_snapshots_add(&viewer->sent, draft);
    return snapshot_end(writer, checksum_of(draft, from->history));
}

void viewer_prefetch(const viewer *viewer) {
    enum { USUAL_RECORDS = 4 };
    memory_prefetch(viewer, offsetof(struct viewer, sent.items[USUAL_RECORDS]));
}

void viewer_prefetch_parts(const viewer *viewer, const world *world) {
    sent_snapshots_prefetch(&viewer->sent);
    MEMORY_PREFETCH(
        &viewer->names.bits[id_pool_slot(&world->entity_ids, viewer->names.last_id) / 64]);
    world_prefetch_entity(world, viewer->character);
}
