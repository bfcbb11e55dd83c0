#include "server/env/lag.h"

#include <string.h>

static void drop_oldest(lag_history *history) {
    int dropped = history->ticks.items[0].count;
    history->ticks.count--;
    history->states.count -= dropped;
    memmove(history->ticks.items, history->ticks.items + 1,
            (size_t)history->ticks.count * sizeof(past_tick));
    memmove(history->states.items, history->states.items + dropped,
            (size_t)history->states.count * sizeof(entity_state));
}

static void append(lag_history *history, const entity_state_list *list) {
    for (int i = 0; i < list->count; i++)
        LIST_PUSH(history->states, list->items[i]);
}

void lag_history_add(lag_history *history, const view *everything, int32_t kept_ticks) {
    while (history->ticks.count > 0 && history->ticks.items[0].tick < everything->tick - kept_ticks)
        drop_oldest(history);
    int32_t count = everything->entities.count + everything->pieces.count;
    LIST_PUSH(history->ticks, (past_tick){everything->tick, count, everything->match});
    append(history, &everything->entities);
    append(history, &everything->pieces);
}

void lag_history_free(lag_history *history) {
    free(history->ticks.items);
    free(history->states.items);
}

/* A client predicts how its own input moves its body and fires its gun, and nothing else. So it
 * learns late that its chase has begun or landed, and of all that is done to it. */
static void delay_own(own_state *own, const entity_state *then, int32_t lag, const rules *rules) {
    enum { PREDICTED = STATUS_DASHING | STATUS_AIMING };
    own->body.status = (own->body.status & PREDICTED) | (then->status & ~PREDICTED);
    own->body.orb.kind = then->orb.kind;
    own->health = then->health;
    own->boosters = then->boosters;
    for (action_id action = 0; action < ACTION_COUNT; action++) {
        int32_t earlier = own->cooldowns[action] + lag;
        bool had_begun = own->cooldowns[action] > 0 &&
                         earlier <= chassis_cooldown(own->body.chassis, action, rules);
        own->cooldowns[action] = had_begun ? earlier : 0;
    }
}

void lag_history_view(const lag_history *history, const view *now, int32_t lag, view *lagged) {
    const past_tick *then = history->ticks.items, *newest = then + history->ticks.count - 1;
    const entity_state *states = history->states.items;
    for (; then < newest && then->tick < now->tick - lag; then++)
        states += then->count;

    view_begin_copy(lagged, now);
    for (int i = 0; i < then->count; i++)
        if (states[i].id == now->own.standing.id)
            delay_own(&lagged->own, &states[i], now->tick - then->tick, now->rules);
    viewpoint viewpoint = view_viewpoint(lagged);
    lagged->tick = then->tick;
    lagged->lag = now->tick - then->tick + 1;
    lagged->match = then->match;
    for (int i = 0; i < then->count; i++)
        if (view_knows(lagged, &viewpoint, &states[i]))
            view_add(lagged, &states[i]);
    for (int i = 0; i < now->shots.count; i++) {
        const shot_state *shot = &now->shots.items[i];
        bool is_heard_of = shot->age >= lag || shot->owner == now->own.standing.id;
        if (is_heard_of && viewpoint_sees(&viewpoint, shot->position))
            LIST_PUSH(lagged->shots, *shot);
    }
}
