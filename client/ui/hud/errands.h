/* The few things that a character should make for, chosen by the kinds and states of the pieces. */
#ifndef CLIENT_UI_HUD_ERRANDS_H
#define CLIENT_UI_HUD_ERRANDS_H

#include "client/scene/scene_pieces.h"

/* The most pressing come first. */
typedef enum errand_kind {
    ERRAND_DELIVER, /* A goal for the item that it carries. */
    ERRAND_REVIVE,
    ERRAND_RECOVER, /* Its team's item lies away from home. */
    ERRAND_STOP,    /* An opponent carries an item. */
    ERRAND_ESCORT,
    ERRAND_FETCH,
    ERRAND_GO,
    ERRAND_DEFEND,
    ERRAND_CAPTURE,
    ERRAND_REGROUP, /* A member of its squad. */
    ERRAND_KIND_COUNT
} errand_kind;

enum { ERRANDS_MAX = 5 };

typedef struct errand {
    errand_kind kind;
    const scene_entity *target; /* It is a piece or a character. */
    point at;
} errand;

typedef struct errands {
    int count;
    errand items[ERRANDS_MAX];
} errands;

/* They are in order of kind, and then of distance. */
errands errands_of(const scene *scene, const scene_entity *character);

#endif
