#include "common/ai/public_piece.h"

static double cells(fixed length) {
    return (double)length / FIXED_ONE;
}

orbyard_piece public_piece(const entity_state *state, const char *label, int32_t team) {
    const piece_state *piece = &state->piece;
    return (orbyard_piece){.id = state->id,
                           .kind = piece_kind_names[state->type],
                           .look = piece_look_names[piece->look],
                           .label = label,
                           .team = team_names[state->team],
                           .hostile = state->team == TEAM_NONE ? state->type == PIECE_HAZARD
                                                               : state->team != team,
                           .active = !(piece->flags & PIECE_IDLE),
                           .away = piece->flags & PIECE_AWAY,
                           .contested = piece->flags & PIECE_CONTESTED,
                           .x = cells(state->pose.position.x),
                           .y = cells(state->pose.position.y),
                           .vx = cells(state->pose.velocity.x) * TICK_HZ,
                           .vy = cells(state->pose.velocity.y) * TICK_HZ,
                           .width = 2 * cells(piece->half_size.x),
                           .height = 2 * cells(piece->half_size.y),
                           .carrier = state->type == PIECE_ITEM ? state->owner : 0,
                           .seconds = public_piece_seconds(state),
                           .taker = team_names[piece->rival],
                           .progress = (double)public_piece_progress(state) / PIECE_PROGRESS_FULL,
                           .value = state->type == PIECE_COUNTER ? piece->value : 0};
}
