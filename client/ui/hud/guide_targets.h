/* The few things that a character should make for, chosen by the kinds and states of the pieces. */
#ifndef CLIENT_UI_HUD_GUIDE_TARGETS_H
#define CLIENT_UI_HUD_GUIDE_TARGETS_H

#include "client/scene/scene_pieces.h"

/* The most pressing come first. */
typedef enum advice {
    ADVICE_DELIVER, /* A goal for the item that it carries. */
    ADVICE_REVIVE,
    ADVICE_RECOVER, /* Its team's item lies away from home. */
    ADVICE_STOP,    /* An opponent carries an item. */
    ADVICE_ESCORT,
    ADVICE_FETCH,
    ADVICE_GO,
    ADVICE_DEFEND,
    ADVICE_CAPTURE,
    ADVICE_REGROUP, /* A member of its squad. */
    ADVICE_COUNT
} advice;

enum { GUIDE_TARGETS_MAX = 5 };

typedef struct guide_target {
    advice kind;
    const scene_entity *target; /* It is a piece or a character. */
    point at;
} guide_target;

typedef struct guide_targets {
    int count;
    guide_target items[GUIDE_TARGETS_MAX];
} guide_targets;

/* They are in order of kind, and then of distance. */
guide_targets guide_targets_of(const scene *scene, const scene_entity *character);

#endif
