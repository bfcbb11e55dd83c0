/* The world as one player has it. A brain is given this and nothing more. */
#ifndef COMMON_AI_VIEW_H
#define COMMON_AI_VIEW_H

#include "common/game/mode_info.h"
#include "common/game/visibility.h"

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

/* A view that several players share holds more than each of them knows. These two say what. */
static inline viewpoint view_viewpoint(const view *view) {
    return viewpoint_of_own(view->rules, &view->own);
}
static inline bool view_knows(const view *view, const viewpoint *viewpoint,
                              const entity_state *state) {
    const standing *own = &view->own.standing;
    return state->id != own->id && !is_hidden_from(state, own->id, own->team) &&
           (viewpoint_sees(viewpoint, state->pose.position) ||
            is_known_from_afar(state, own->team));
}

/* Gives `to` all of `from` but what is in its lists, and leaves its own lists empty. */
void view_begin_copy(view *to, const view *from);

/* Copies the pieces, whatever the player knows of from afar, and the rest of what it knows of only
 * if no wall or cover is between. */
void view_copy_in_sight(view *to, const view *from);

void view_free(view *view);

#endif
