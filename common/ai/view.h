/* The world as one player has it. A brain is given this and nothing more. */
#ifndef COMMON_AI_VIEW_H
#define COMMON_AI_VIEW_H

#include "common/game/mode_info.h"
#include "common/game/state.h"

typedef struct view {
    int32_t tick;
    int32_t lag; /* Ticks until an input made now takes effect. */
    const terrain *terrain;
    const rules *rules;
    const mode_info *mode;
    match_state match;
    own_state own;
    /* Every entity that the player knows of, but for its own character and the pieces. */
    LIST(entity_state) entities;
    LIST(entity_state) pieces; /* view_name gives their labels. */
    LIST(shot_state) shots;
    const standing *standings; /* STANDINGS_MAX rows, best first; the unused have no id. */
    const char *(*find_name)(const void *names, entity_id id);
    const void *names;
} view;

/* Returns "" if the name is not known. */
static inline const char *view_name(const view *view, entity_id id) {
    return view->find_name(view->names, id);
}

static inline bool view_is_opponent(const view *view, entity_id id, int32_t its_team) {
    return are_opponents(view->own.standing.id, view->own.standing.team, id, its_team);
}

/* Puts the entity in the list that is for its kind. */
static inline void view_add(view *view, const entity_state *state) {
    if (state->kind == KIND_PIECE)
        LIST_PUSH(view->pieces, *state);
    else
        LIST_PUSH(view->entities, *state);
}

void view_free(view *view);

#endif
