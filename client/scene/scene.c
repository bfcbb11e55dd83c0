#include "client/scene/scene.h"

bool scene_is_hostile(const scene *scene, entity_id owner, int32_t team) {
    const standing *own = &scene->head.own.standing;
    return own->id ? are_opponents(own->id, own->team, owner, team) : team > TEAM_A;
}

void scene_begin_match(scene *scene) {
    scene->callouts.count = 0;
    static int matches;
    scene->match = ++matches;
}

scene_entity *scene_add_entity(scene *scene, const entity_state *state, pose_sample sample,
                               point velocity) {
    if (state->kind == KIND_PIECE) {
        LIST_PUSH(scene->pieces,
                  (scene_entity){*state, sample.position, velocity,
                                 .hostile = state->team != TEAM_NONE &&
                                            scene_is_hostile(scene, state->id, state->team)});
        return &scene->pieces.items[scene->pieces.count - 1];
    }
    entity_id owner = state->kind == KIND_MISSILE ? state->owner : state->id;
    bool hostile = state->kind != KIND_PICKUP && scene_is_hostile(scene, owner, state->team);
    LIST_PUSH(scene->entities, (scene_entity){*state, sample.position, velocity, sample.heading,
                                              sample.orb_bearing, .hostile = hostile});
    return &scene->entities.items[scene->entities.count - 1];
}

void scene_free(scene *scene) {
    free(scene->entities.items);
    free(scene->distant.items);
    free(scene->pieces.items);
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

verdict verdict_of(const snapshot_head *head) {
    const outcome *outcome = &head->match.outcome;
    const standing *own = &head->own.standing;
    if (outcome_is_win_for(outcome, own))
        return VERDICT_VICTORY;
    bool rival_team_won =
        outcome->kind == OUTCOME_WON && outcome->team && !team_is_squad(outcome->team) && own->id;
    return outcome->kind == OUTCOME_LOST || rival_team_won ? VERDICT_DEFEAT : VERDICT_NEUTRAL;
}
