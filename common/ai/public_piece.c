#include "common/ai/public_piece.h"

#include "common/ai/units.h"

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
                           .x = units_cells(state->pose.position.x),
                           .y = units_cells(state->pose.position.y),
                           .vx = units_speed(state->pose.velocity.x),
                           .vy = units_speed(state->pose.velocity.y),
                           .width = 2 * units_cells(piece->half_size.x),
                           .height = 2 * units_cells(piece->half_size.y),
                           .carrier = state->type == PIECE_ITEM ? state->owner : 0,
                           .seconds = public_piece_seconds(state),
                           .taker = team_names[piece->rival],
                           .progress = (double)public_piece_progress(state) / PIECE_PROGRESS_FULL,
                           .value = state->type == PIECE_COUNTER ? piece->value : 0};
}
