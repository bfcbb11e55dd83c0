/* The one rule of what a player can see. Snapshots, bots' views, observations, pictures and chases
 * all ask it. */
#ifndef COMMON_GAME_VISIBILITY_H
#define COMMON_GAME_VISIBILITY_H

#include "common/game/state.h"

/* Where someone looks from. Nothing outside `area` is ever seen, so a search need look no farther.
 * Whether something inside it is seen is for viewpoint_sees to say. */
typedef struct viewpoint {
    vec2 centre;
    box area;
} viewpoint;

/* The rule itself, as a number that is negative if a thing at (at_x, at_y) is hidden. It is a macro
 * with no branch, so that observations can apply it to a vector of positions at once. */
#define VISIBILITY_SIGN(from, at_x, at_y)                                                          \
    (((at_x) - (from)->area.min.x) | ((from)->area.max.x - (at_x)) |                               \
     ((at_y) - (from)->area.min.y) | ((from)->area.max.y - (at_y)))

static inline bool viewpoint_sees(const viewpoint *viewpoint, vec2 position) {
    return VISIBILITY_SIGN(viewpoint, position.x, position.y) >= 0;
}

/* Steam hides a character from all but itself and its team, and so from spectators too. */
static inline bool is_hidden_from(const entity_state *state, entity_id viewer, int32_t team) {
    return state->status & STATUS_HIDDEN && are_opponents(viewer, team, state->id, state->team);
}

static inline viewpoint viewpoint_around(vec2 centre, vec2 half_size) {
    return (viewpoint){centre, box_around(centre, half_size)};
}
static inline vec2 viewpoint_half_size(const viewpoint *viewpoint) {
    return vec2_sub(viewpoint->area.max, viewpoint->centre);
}

/* A player sees its screen, and a margin around that so that nothing pops in. */
static inline viewpoint viewpoint_of_player(const rules *rules, vec2 position) {
    enum { MARGIN = 2 * FIXED_ONE };
    return viewpoint_around(
        position, (vec2){rules->view_width / 2 + MARGIN, rules->view_height / 2 + MARGIN});
}

#endif
