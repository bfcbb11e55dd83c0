/* The world as one player has it. A brain is given this and nothing more. */
#ifndef COMMON_AI_VIEW_H
#define COMMON_AI_VIEW_H

#include "common/game/mode_info.h"
#include "common/game/state.h"

typedef LIST(entity_state) entity_state_list;

typedef struct view {
    int32_t tick;
    int32_t lag; /* Ticks until an input made now takes effect. */
    const terrain *terrain;
    const rules *rules;
    const mode_info *mode;
    match_state match;
    own_state own;
    /* Every entity that the player knows of, but for its own character and the pieces. */
    entity_state_list entities;
    entity_state_list pieces; /* view_name gives their labels. */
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

/* Makes room for one more entity in the list that is for its kind. The caller fills it in. */
static inline entity_state *view_append(view *view, int32_t kind) {
    entity_state_list *list = kind == KIND_PIECE ? &view->pieces : &view->entities;
    LIST_RESERVE(*list, list->count + 1);
    return &list->items[list->count++];
}

static inline void view_add(view *view, const entity_state *state) {
    *view_append(view, state->kind) = *state;
}

void view_free(view *view);

#endif
