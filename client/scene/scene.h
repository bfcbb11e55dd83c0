/* The world at this very moment, for drawing: one's own character predicted, the others
 * interpolated, and every shot flown. Positions are in cells, and angles in radians. */
#ifndef CLIENT_SCENE_SCENE_H
#define CLIENT_SCENE_SCENE_H

#include "client/scene/point.h"
#include "common/base/memory.h"
#include "common/game/mode_info.h"
#include "common/game/state.h"

typedef struct scene_entity {
    entity_state state;       /* The newest that is known. */
    point position, velocity; /* The velocity is in cells a second. */
    float heading, orb_bearing;
    bool own;
    bool hostile; /* To the player. A spectator finds the enemies and every team but the first
                     hostile. */
    entity_intent intent; /* Zero where it is not known. */
} scene_entity;

typedef struct scene_shot {
    shot_kind kind;
    point position;
    float heading;
    float power;     /* From 0 to 1. */
    float travelled; /* From the middle of the shooter. */
    bool hostile;
} scene_shot;

typedef struct scene {
    double time;   /* In seconds. It stands still during a pause. */
    float elapsed; /* Since the last update, by that clock. */
    int match;     /* Changes when `terrain`, `rules` and `mode` do. */
    const terrain *terrain;
    const rules *rules;
    const mode_info *mode;
    snapshot_head head;      /* With `own` as predicted. */
    const scene_entity *own; /* NULL for a spectator. */
    LIST(scene_entity) entities;
    /* For a spectator, the characters and enemies that are not among those, known only roughly. */
    LIST(scene_entity) distant;
    LIST(scene_shot) shots;
    const event *events; /* New since the last update. */
    int event_count;
    bool cut; /* In a replay: it does not follow on from the last update. */
    const char *(*find_name)(const void *names, entity_id id);
    const void *names;
} scene;

void scene_free(scene *scene);

/* Gives it a `match` that no scene has had. */
void scene_renumber(scene *scene);

/* Whether something of this owner and team can hurt the player. */
bool scene_is_hostile(const scene *scene, entity_id owner, int32_t side);

/* "" if it is not known. */
static inline const char *scene_name(const scene *scene, entity_id id) {
    return scene->find_name(scene->names, id);
}

/* NULL if it is not in view. */
const scene_entity *scene_find(const scene *scene, entity_id id);

/* These three take in `distant` as well as `entities`. */
const scene_entity *scene_locate(const scene *scene, entity_id id);
static inline int scene_total(const scene *scene) {
    return scene->entities.count + scene->distant.count;
}
static inline const scene_entity *scene_nth(const scene *scene, int index) {
    int near = scene->entities.count;
    return index < near ? &scene->entities.items[index] : &scene->distant.items[index - near];
}

#endif
