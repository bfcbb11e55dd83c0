/* A piece as programs are told it. JSON, both libraries and observations all go by this. */
#ifndef COMMON_AI_PUBLIC_PIECE_H
#define COMMON_AI_PUBLIC_PIECE_H

#include <orbyard/piece.h>

#include "common/game/state.h"

/* The result points to `label`. It is hostile or not to a player of `team`. */
orbyard_piece public_piece(const entity_state *state, const char *label, int32_t team);

/* These two read a piece's `value`, which has several meanings. */
static inline int32_t public_piece_seconds(const entity_state *state) {
    bool is_timed = state->type == PIECE_ITEM || state->piece.flags & PIECE_IDLE;
    return is_timed && state->type != PIECE_COUNTER ? int_max(state->piece.value, 0) : 0;
}
static inline int32_t public_piece_progress(const entity_state *state) {
    bool has_progress = piece_kind_is_objective(state->type) && state->type != PIECE_ITEM &&
                        !(state->piece.flags & PIECE_IDLE);
    return has_progress ? int_clamp(state->piece.value, 0, PIECE_PROGRESS_FULL) : 0;
}

/* Whether the mode keeps it from everyone, as it does a zone that has yet to open. Even a view of
 * the whole world leaves such a piece out. */
static inline bool public_piece_is_withheld(const entity_state *state) {
    return state->status & STATUS_HIDDEN && state->team == TEAM_NONE && !state->owner;
}

#endif
