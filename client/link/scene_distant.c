#include "client/link/live_scene.h"

static scene_entity entity_of(const scene *scene, const blip_track *seen, double tick) {
    const blip *word = &seen->latest;
    scene_entity figure = {
        .state = {.id = word->id,
                  .kind = word->is_enemy ? KIND_ENEMY : KIND_CHARACTER,
                  .type = word->type,
                  .team = word->team,
                  .health = word->health * scene->rules->health / BLIP_HEALTH_FULL,
                  .status = word->health ? 0 : STATUS_DEAD,
                  .orb.kind = word->orb},
        .hostile = scene_is_hostile(scene, word->id, word->team),
        .intent = word->intent};
    figure.position = blip_track_position(seen, tick, &figure.velocity);
    figure.heading = atan2f(figure.velocity.y, figure.velocity.x);
    return figure;
}

void scene_add_distant(scene *scene, const client_world *client_world) {
    const blip_tracks *all = &client_world->sighted;
    double tick = client_world->past.reading;
    scene->distant.count = 0;
    if (all->count == 0)
        return;
    bool is_near[ENTITY_SLOTS_MAX] = {0};
    for (int i = 0; i < scene->entities.count; i++) {
        scene_entity *near = &scene->entities.items[i];
        const blip_track *seen = blip_tracks_find(all, near->state.id, tick);
        if (!seen)
            continue;
        near->intent = seen->latest.intent;
        is_near[seen - all->items] = true;
    }
    for (int i = 0; i < all->count; i++)
        if (!is_near[i] && blip_tracks_find(all, all->items[i].latest.id, tick))
            LIST_PUSH(scene->distant, entity_of(scene, &all->items[i], tick));
}
