#include "server/env/replay/frame_view.h"

/* A row of each of these lists begins with its id. */
static const void *find_row(const void *items, int count, size_t size, entity_id id) {
    for (const char *row = items; count-- > 0; row += size)
        if (*(const entity_id *)row == id)
            return row;
    return NULL;
}
#define FIND_ROW(list, id) find_row((list).items, (list).count, sizeof *(list).items, id)

bool frame_find_player(const replay_frame *frame, entity_id id, player_in_frame *found) {
    if (!id)
        return false;
    *found = (player_in_frame){FIND_ROW(frame->players, id), FIND_ROW(frame->entities, id),
                               FIND_ROW(frame->standings, id), FIND_ROW(frame->inputs, id),
                               FIND_ROW(frame->tallies, id)};
    return found->player && found->entity && found->standing;
}

/* Observations take it that everything is on the map, which a file need not keep to. */
static vec2 on_map(const view *view, vec2 position) {
    const tilemap *map = &view->terrain->map;
    return (vec2){int_clamp(position.x, 0, map->width * FIXED_ONE - 1),
                  int_clamp(position.y, 0, map->height * FIXED_ONE - 1)};
}

static const char *find_name(const void *frame, entity_id id) {
    return replay_frame_name(frame, id);
}

static void add_shot(view *view, const replay_shot *stored) {
    if (int_abs(view->tick - stored->birth) > SHOT_LIFE_MAX) /* Only a faulty file has such. */
        return;
    shot_state shot = replay_shot_at(stored, view->tick);
    shot.position = on_map(view, shot.position);
    LIST_PUSH(view->shots, shot);
}

void frame_view_everything(const replay_frame *frame, const replay_chapter *chapter, view *view) {
    view->tick = frame->head.tick;
    view->lag = 1;
    view->terrain = chapter->terrain;
    view->rules = &chapter->rules;
    view->mode = &chapter->mode;
    view->match = frame->head.match;
    view->find_name = find_name;
    view->names = frame;
    view->entities.count = view->pieces.count = view->shots.count = 0;
    for (int i = 0; i < frame->entities.count; i++) {
        entity_state state = frame->entities.items[i].state;
        state.pose.position = on_map(view, state.pose.position);
        view_add(view, &state);
    }
    for (int i = 0; i < frame->pieces.count; i++)
        view_add(view, &frame->pieces.items[i].state);
    for (int i = 0; i < frame->shots.count; i++)
        add_shot(view, &frame->shots.items[i]);
}

static int32_t wait_until(int32_t end, const view *view) {
    return int_max(end - view->tick, 0);
}

static module_offer offer_of(module_set offered) {
    module_offer offer = {0};
    for (int i = 0, count = 0; offered && i < MODULE_COUNT && count < OFFER_CARDS; i++)
        if (module_set_has(offered, i))
            offer.cards[count++] = i + 1;
    return offer;
}

own_state frame_own_state(const player_in_frame *rows, const view *everything) {
    const replay_player *player = rows->player;
    const entity_state *state = &rows->entity->state;
    own_state own = {.standing = *rows->standing,
                     .rank = player->rank,
                     .health = state->health,
                     .boosters = state->boosters,
                     .modules = state->modules,
                     .offer = offer_of(player->offered),
                     .respawn_ticks = wait_until(player->respawn_ends, everything),
                     .pose = state->pose,
                     .body = {.status = state->status,
                              .chassis = state->chassis,
                              .forbidden = player->forbidden,
                              .dash_cooldown = wait_until(player->dash_ends, everything),
                              .weapon = {.held = player->trigger,
                                         .reload = wait_until(player->reload_ends, everything),
                                         .charge = player->charge},
                              .orb = state->orb},
                     .reward = player->reward,
                     .watched = player->watched,
                     .eye = on_map(everything, player->eye)};
    own.pose.position = on_map(everything, own.pose.position);
    for (int i = 0; i < ACTION_COUNT; i++)
        own.cooldowns[i] = wait_until(player->cooldown_ends[i], everything);
    return own;
}
