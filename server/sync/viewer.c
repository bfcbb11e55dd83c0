#include "server/sync/viewer.h"

#include <string.h>

#include "server/game/describe.h"
#include "server/sync/snapshot_plan.h"

viewer *viewer_create(const world *game, entity_id player) {
    viewer *eyes = NEW(viewer);
    eyes->character = player;
    eyes->camera = cell_centre((cell){world_map(game)->width / 2, world_map(game)->height / 2});
    eyes->heard_tick = game->tick;
    eyes->volleys = known_ids_create(&game->volley_ids);
    eyes->names = known_ids_create(&game->entity_ids);
    eyes->waits = NEW_ARRAY(uint8_t, game->entity_ids.capacity);
    return eyes;
}

void viewer_destroy(viewer *eyes) {
    if (!eyes)
        return;
    sent_snapshots_free(&eyes->sent);
    known_ids_free(&eyes->volleys);
    known_ids_free(&eyes->names);
    free(eyes->waits);
    free(eyes);
}

static void learn(known_ids *known, const id_list *ids) {
    for (int i = 0; i < ids->count; i++)
        known_ids_add(known, ids->items[i]);
}

bool viewer_acknowledge(viewer *eyes, int32_t tick) {
    if (tick <= eyes->heard_tick || tick > eyes->sent_tick)
        return false;
    eyes->heard_tick = tick;
    const sent_snapshot *received = sent_snapshots_acknowledge(&eyes->sent, tick);
    if (received) {
        learn(&eyes->volleys, &received->volleys);
        learn(&eyes->names, &received->names);
    }
    return received != NULL;
}

static bool put_change(snapshot_writer *writer, const state_history *past, int place,
                       sent_entity *known) {
    const past_state *latest = state_history_latest(past, known->id);
    if (!snapshot_put_change(
            writer, place,
            state_history_change(state_history_find(past, known->id, known->tick), latest)))
        return false;
    known->tick = latest->tick;
    known->hash = latest->hash;
    return true;
}

static bool put_entity(snapshot_writer *writer, const past_state *latest, sent_snapshot *record) {
    if (!snapshot_put_entity(writer, &latest->state))
        return false;
    LIST_PUSH(record->entities,
              (sent_entity){latest->state.id, latest->tick, latest->hash, .nameless = true});
    return true;
}

static bool put_volley(snapshot_writer *writer, const volley *fired, sent_snapshot *record) {
    if (!snapshot_put_volley(writer, fired))
        return false;
    LIST_PUSH(record->volleys, fired->id);
    return true;
}

static bool put_name(snapshot_writer *writer, const entity *named, sent_snapshot *record) {
    name_tag tag = {.id = named->id};
    memcpy(tag.text, named->character.name, NAME_SIZE);
    if (!snapshot_put_name(writer, &tag))
        return false;
    LIST_PUSH(record->names, tag.id);
    return true;
}

/* That it happened is public, but not where. */
static bool put_headline(snapshot_writer *writer, event happened) {
    happened.position = (vec2){POSITION_MAX, POSITION_MAX};
    return snapshot_put_event(writer, &happened);
}

static bool put(snapshot_writer *writer, const viewer_sources *from, const plan_item *next,
                sent_snapshot *record) {
    const world *game = from->all->game;
    switch (next->type) {
    case PLAN_ITEM_CHANGE:
        return put_change(writer, from->past, next->place, &record->entities.items[next->place]);
    case PLAN_ITEM_ENTITY: return put_entity(writer, from->past->latest[next->index], record);
    case PLAN_ITEM_VOLLEY: return put_volley(writer, &game->volleys[next->index], record);
    case PLAN_ITEM_NAME: return put_name(writer, &game->entities[next->index], record);
    case PLAN_ITEM_EVENT:
        return snapshot_put_event(writer, world_event(game, from->all->first_event + next->index));
    default: return put_headline(writer, *from->all->headlines[next->index]);
    }
}

/* The first `sent` items fitted. The entities among the rest gain priority. */
static void count_waits(viewer *eyes, const snapshot_plan *plan, int sent) {
    bool was_behind = eyes->behind;
    eyes->behind = sent < plan->ordered.count;
    for (int i = 0; i < plan->ordered.count && (was_behind || eyes->behind); i++) {
        const plan_item *each = &plan->ordered.items[i];
        if (each->type == PLAN_ITEM_CHANGE || each->type == PLAN_ITEM_ENTITY)
            eyes->waits[each->index] =
                (uint8_t)(i < sent ? 0 : int_min(eyes->waits[each->index] + 1, UINT8_MAX));
    }
}

static snapshot_moment moment_of(const sent_snapshot *record, const state_history *past) {
    return (snapshot_moment){
        record->tick, record->tick ? state_history_head(past, record->tick) : &snapshot_blank.head,
        &record->own};
}

static uint32_t checksum_of(const sent_snapshot *record, const state_history *past) {
    uint32_t sum =
        (uint32_t)record->tick + past->head_hash + snapshot_hash(&record->own, sizeof record->own);
    for (int i = 0; i < record->entities.count; i++)
        sum += record->entities.items[i].hash;
    return sum;
}

static entity_id killer_of(const world_index *all, entity_id victim) {
    for (int64_t i = all->game->event_count - 1; i >= all->first_event; i--) {
        const event *happened = world_event(all->game, i);
        if (happened->type == EVENT_KILL && happened->subject == victim)
            return happened->actor;
    }
    return 0;
}

/* The view stays where the player fell until the client has heard of the fall. */
static void watch_killer(viewer *eyes, const world_index *all) {
    if (!(world_index_find(all, eyes->character)->status & STATUS_DEAD)) {
        eyes->died_tick = eyes->watched = 0;
    } else if (eyes->died_tick == 0) {
        eyes->died_tick = all->game->tick;
        eyes->killer = killer_of(all, eyes->character);
    } else if (eyes->heard_tick >= eyes->died_tick) {
        eyes->watched = world_index_find(all, eyes->killer) ? eyes->killer : 0;
    }
}

size_t viewer_write(viewer *eyes, const viewer_sources *from, input_receipt receipt,
                    size_t size_limit, snapshot_writer *writer) {
    const world *game = from->all->game;
    const snapshot_plan *plan = from->plan;
    known_ids_prefetch(&eyes->volleys, from->all->volley_span);
    known_ids_refresh(&eyes->volleys);
    known_ids_refresh(&eyes->names);
    const sent_snapshot *baseline = sent_snapshots_baseline(&eyes->sent, game->tick);
    if (eyes->watches_killer)
        watch_killer(eyes, from->all);
    snapshot_plan_draw_up(from->plan, from->all, from->past, eyes, baseline);

    sent_snapshot *record = sent_snapshots_add(&eyes->sent, eyes->sent_tick = game->tick);
    record->own =
        eyes->character ? describe_own(game, world_find(game, eyes->character)) : (own_state){0};
    LIST_RESERVE(record->entities, record->entities.count = plan->kept_count);
    memcpy(record->entities.items, plan->kept, sizeof(sent_entity) * (size_t)plan->kept_count);

    snapshot_begin(writer, size_limit, moment_of(record, from->past),
                   moment_of(baseline, from->past), plan->fates, baseline->entities.count, receipt);
    if (!eyes->character)
        snapshot_put_blips(writer, &from->past->roll.page);
    int sent = 0;
    while (sent < plan->ordered.count && put(writer, from, &plan->ordered.items[sent], record))
        sent++;
    count_waits(eyes, plan, sent);
    return snapshot_end(writer, checksum_of(record, from->past));
}
