/* The world at one instant, as plain data for drawing and sound. A live connection
 * (net_client_fill_scene) or a replay (playback_open) fills it, and whoever reads it need not know
 * which. Positions are in cells, and angles in radians. */
#ifndef CLIENT_SCENE_SCENE_H
#define CLIENT_SCENE_SCENE_H

#include "client/scene/point.h"
#include "client/scene/pose_sample.h"
#include "client/scene/scene_callouts.h"
#include "common/base/memory.h"
#include "common/game/mode_info.h"
#include "common/game/report.h"
#include "common/game/state.h"
#include "common/map/cell_watch.h"

typedef struct scene_entity {
    entity_state state;       /* This is the newest known state, which is not interpolated. */
    point position, velocity; /* The velocity is in cells a second. */
    float heading, orb_bearing;
    bool own;
    bool hostile;         /* See scene_is_hostile. */
    entity_intent intent; /* It is all zero where it is not known. */
} scene_entity;

typedef struct scene_shot {
    shot_kind kind;
    point position;
    float heading;
    float power;     /* It runs from 0 to 1. */
    float travelled; /* The distance is measured from the middle of the shooter. */
    point end;       /* A shell lands here. */
    float flown;     /* This share of its life has passed. */
    float radius;    /* That of a shell is its blast's. */
    bool hostile;
} scene_shot;

/* A zeroed scene is empty. */
typedef struct scene {
    double time;   /* It is in seconds, and stands still during a pause. */
    float elapsed; /* How far `time` moved in the last update. */
    int match;     /* It changes whenever `terrain`, `rules` and `mode` are replaced. */
    /* Its cells change within a match. To cache anything about them, keep a cell_watch on its map,
     * and reset that when `match` changes. */
    const terrain *terrain;
    const rules *rules;
    const mode_info *mode;
    bool sidelined;          /* The spectator is a player who is out, until the next round. */
    bool last_round;         /* The server stops after it. */
    snapshot_head head;      /* In live play, `head.own` is predicted. */
    const scene_entity *own; /* It is NULL for a spectator and in a replay. */
    LIST(scene_entity) entities;
    /* A spectator also knows roughly where the characters and enemies outside its view are. */
    LIST(scene_entity) distant;
    LIST(scene_entity) pieces; /* scene_name gives their labels. */
    LIST(scene_shot) shots;
    const event *events; /* These have happened since the last update. */
    int event_count;
    scene_callouts callouts;
    const round_report *report; /* It is NULL but in the results, and may come a little late. */
    bool cut; /* A replay has jumped, so nothing should be animated from the last update. */
    const char *(*find_name)(const void *names, entity_id id);
    livery (*find_livery)(const void *names, entity_id id); /* It may be NULL. */
    const void *names;
} scene;

void scene_free(scene *scene);

/* Gives the scene a `match` number that no scene in this program has had, so that whoever caches
 * something for a match notices the change. */
void scene_begin_match(scene *scene);
/* A piece goes in `pieces`. `head` must be filled first. The result is valid until the next entity
 * is added. */
scene_entity *scene_add_entity(scene *scene, const entity_state *state, pose_sample sample,
                               point velocity);

/* Whether something with this owner and team can hurt the player. To a spectator, the enemies and
 * every team but the first are hostile. */
bool scene_is_hostile(const scene *scene, entity_id owner, int32_t team);

/* Returns "" if the name is not known. */
static inline const char *scene_name(const scene *scene, entity_id id) {
    return scene->find_name(scene->names, id);
}

/* Returns all zero if it is not known. */
static inline livery scene_livery(const scene *scene, entity_id id) {
    return id && scene->find_livery ? scene->find_livery(scene->names, id) : (livery){0};
}

/* Searches `entities`, and returns NULL if the id is not there. */
const scene_entity *scene_find(const scene *scene, entity_id id);
/* Searches `entities` and `distant`, and returns NULL if the id is in neither. */
const scene_entity *scene_locate(const scene *scene, entity_id id);

/* Returns the ally through whom a player who has fallen sees, or NULL. */
static inline const scene_entity *scene_watched(const scene *scene) {
    const own_state *own = &scene->head.own;
    return own->body.status & STATUS_FALLEN && own->watched && own->watched != own->standing.id
               ? scene_find(scene, own->watched)
               : NULL;
}

/* scene_total and scene_nth treat `entities` and `distant` as one list. */
static inline int scene_total(const scene *scene) {
    return scene->entities.count + scene->distant.count;
}
static inline const scene_entity *scene_nth(const scene *scene, int index) {
    int near = scene->entities.count;
    return index < near ? &scene->entities.items[index] : &scene->distant.items[index - near];
}

/* It is above 1 after a drain. */
static inline float scene_health_share(const scene *scene, const entity_state *state) {
    return (float)state->health / (float)entity_full_health(state, scene->rules);
}

/* The player's own rules, which a mode or a module may have changed. They last to the end of the
 * block. */
#define SCENE_OWN_RULES(scene) OWN_RULES(&(scene)->head.own.rules, (scene)->rules)

/* The share of a full charge that the player's gun holds. */
static inline float scene_own_charge(const scene *scene) {
    return (float)scene->head.own.body.weapon.charge / (float)SCENE_OWN_RULES(scene)->charge_full;
}

/* What a round's outcome means to the viewer. A draw is neutral, and so is a win by another player
 * or squad. The results and their fanfare both go by this, so that they cannot disagree. */
typedef enum verdict { VERDICT_NEUTRAL, VERDICT_VICTORY, VERDICT_DEFEAT } verdict;
verdict verdict_of(const snapshot_head *head);

#endif
