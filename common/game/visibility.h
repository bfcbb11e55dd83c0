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

/* What is hidden, or out of the round, is known only to itself and its team, and so not to
 * spectators. A hidden piece that has an owner is known to that player. */
static inline bool is_hidden_from(const entity_state *state, entity_id viewer, int32_t team) {
    return state->status & (STATUS_HIDDEN | STATUS_OUT) &&
           are_opponents(viewer, team, state->owner ? state->owner : state->id, state->team);
}

/* Most pieces, the members of one's own squad, and allies who wait to be revived are known wherever
 * they are, unless hidden. */
static inline bool is_known_from_afar(const entity_state *state, int32_t team) {
    if (state->kind == KIND_PIECE)
        return !(state->piece.flags & PIECE_NEARBY);
    return (team_is_squad(team) || (state->status & STATUS_DOWNED && team != TEAM_NONE)) &&
           state->team == team && state->kind == KIND_CHARACTER;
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

/* A person's screen has this shape, and shows this much of the view. The rest is room to lead the
 * aim. */
enum { SCREEN_ACROSS = 16, SCREEN_DOWN = 9, SCREEN_PERCENT = 80 };

static inline vec2 screen_half_size(const rules *rules) {
    fixed height = int_min(rules->view_height, rules->view_width * SCREEN_DOWN / SCREEN_ACROSS);
    fixed down = height * SCREEN_PERCENT / 200;
    return (vec2){down * SCREEN_ACROSS / SCREEN_DOWN, down};
}

/* A player learns of its own hits even where they land just out of view. */
static inline box viewpoint_event_area(const viewpoint *viewpoint, const rules *rules) {
    vec2 half_size = viewpoint_half_size(viewpoint);
    fixed range = chassis_longest_range(rules) + 2 * FIXED_ONE;
    return box_around(viewpoint->centre,
                      (vec2){int_max(half_size.x, range), int_max(half_size.y, range)});
}

/* The fallen see what the ally whom they watch does. With no ally left, they look off the map. */
static inline viewpoint viewpoint_of_own(const rules *rules, const own_state *own) {
    if (!(own->body.status & STATUS_FALLEN))
        return viewpoint_of_player(rules, own->pose.position);
    return own->watched ? viewpoint_of_player(rules, own->eye)
                        : viewpoint_around((vec2){-FIXED_ONE, -FIXED_ONE}, (vec2){0});
}

#endif
