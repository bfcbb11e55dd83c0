#include "client/scene/scene.h"

bool scene_is_hostile(const scene *scene, entity_id owner, int32_t side) {
    const standing *self = &scene->head.own.standing;
    return self->id ? are_opponents(self->id, self->team, owner, side) : side > TEAM_A;
}

void scene_renumber(scene *scene) {
    static int begun; /* Of all scenes, so that a new client's match is new too. */
    scene->match = ++begun;
}

void scene_free(scene *scene) {
    free(scene->entities.items);
    free(scene->distant.items);
    free(scene->shots.items);
    *scene = (struct scene){0};
}

const scene_entity *scene_locate(const scene *scene, entity_id id) {
    for (int i = 0; i < scene_total(scene); i++)
        if (scene_nth(scene, i)->state.id == id)
            return scene_nth(scene, i);
    return NULL;
}

const scene_entity *scene_find(const scene *scene, entity_id id) {
    for (int i = 0; i < scene->entities.count; i++)
        if (scene->entities.items[i].state.id == id)
            return &scene->entities.items[i];
    return NULL;
}
