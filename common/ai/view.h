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
    LIST(entity_state) entities; /* Every entity in view but the player's own character. */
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

void view_free(view *view);

#endif
