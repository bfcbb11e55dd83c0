#include "server/sync/viewer.h"

#include <string.h>

#include "server/sync/agenda.h"
#include "server/sync/describe.h"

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
    snapshot_history_free(&eyes->history);
    for (int i = 0; i < SNAPSHOT_HISTORY; i++) {
        free(eyes->news[i].volleys.items);
        free(eyes->news[i].names.items);
    }
    known_ids_free(&eyes->volleys);
    known_ids_free(&eyes->names);
    free(eyes->waits);
    free(eyes);
}

static void learn(known_ids *known, const id_list *ids) {
    for (int i = 0; i < ids->count; i++)
        known_ids_add(known, ids->items[i]);
}

void viewer_acknowledge(viewer *eyes, int32_t tick) {
    if (tick <= eyes->heard_tick || tick > eyes->sent_tick)
        return;
    eyes->heard_tick = tick;
    const snapshot *frame = snapshot_find(&eyes->history, tick);
    if (!frame)
        return;
    eyes->baseline_tick = tick;
    learn(&eyes->volleys, &eyes->news[frame - eyes->history.frames].volleys);
    learn(&eyes->names, &eyes->news[frame - eyes->history.frames].names);
}

static const snapshot *choose_baseline(const viewer *eyes, int32_t tick) {
    const snapshot *frame = snapshot_find(&eyes->history, eyes->baseline_tick);
    return frame && tick - frame->tick <= SNAPSHOT_BASE_AGE_MAX ? frame : &snapshot_blank;
}

static bool put_name(snapshot_writer *writer, const entity *named) {
    name_tag tag = {.id = named->id};
    memcpy(tag.text, named->character.name, NAME_SIZE);
    return snapshot_put_name(writer, &tag);
}

/* That it happened is public, but not where. */
static bool put_headline(snapshot_writer *writer, event happened) {
    happened.position = (vec2){POSITION_MAX, POSITION_MAX};
    return snapshot_put_event(writer, &happened);
}

static bool put(snapshot_writer *writer, const panorama *all, const topic *next) {
    const world *game = all->game;
    switch (next->type) {
    case TOPIC_CHANGE:
        return snapshot_put_change(writer, next->baseline_index, &all->states[next->index]);
    case TOPIC_ENTITY: return snapshot_put_entity(writer, &all->states[next->index]);
    case TOPIC_VOLLEY: return snapshot_put_volley(writer, &game->volleys[next->index]);
    case TOPIC_NAME: return put_name(writer, &game->entities[next->index]);
    case TOPIC_EVENT:
        return snapshot_put_event(writer, world_event(game, all->first_event + next->index));
    default: return put_headline(writer, *all->headlines[next->index]);
    }
}

/* The first `sent` topics went with `frame`. The entities among the rest gain priority. */
static void remember(viewer *eyes, const world *game, const agenda *plan, int sent,
                     const snapshot *frame) {
    id_list *volleys = &eyes->news[frame - eyes->history.frames].volleys;
    id_list *names = &eyes->news[frame - eyes->history.frames].names;
    volleys->count = names->count = 0;
    for (int i = 0; i < plan->ordered.count; i++) {
        const topic *each = &plan->ordered.items[i];
        if (each->type == TOPIC_CHANGE || each->type == TOPIC_ENTITY)
            eyes->waits[each->index] =
                (uint8_t)(i < sent ? 0 : int_min(eyes->waits[each->index] + 1, UINT8_MAX));
        else if (each->type == TOPIC_VOLLEY && i < sent)
            LIST_PUSH(*volleys, game->volleys[each->index].id);
        else if (each->type == TOPIC_NAME && i < sent)
            LIST_PUSH(*names, game->entities[each->index].id);
    }
    eyes->sent_tick = frame->tick;
}

size_t viewer_write(viewer *eyes, const panorama *all, agenda *plan, input_receipt receipt,
                    size_t size_limit, snapshot_writer *writer) {
    const world *game = all->game;
    known_ids_refresh(&eyes->volleys);
    known_ids_refresh(&eyes->names);
    const snapshot *baseline = choose_baseline(eyes, game->tick);
    snapshot *frame = snapshot_recycle(&eyes->history, baseline);
    frame->tick = game->tick;
    frame->head = all->head;
    if (eyes->character)
        frame->head.own = describe_own(world_find(game, eyes->character));

    agenda_draw_up(plan, all, eyes, baseline);
    snapshot_begin(writer, size_limit, frame, baseline, plan->fates, receipt);
    int sent = 0;
    while (sent < plan->ordered.count && put(writer, all, &plan->ordered.items[sent]))
        sent++;
    remember(eyes, game, plan, sent, frame);
    return snapshot_end(writer);
}
