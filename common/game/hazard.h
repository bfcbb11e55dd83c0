/* What a player can tell from the hazards that it knows of. Bots and the HUD's arrow go by this. */
#ifndef COMMON_GAME_HAZARD_H
#define COMMON_GAME_HAZARD_H

#include "common/game/state.h"

typedef enum hazard_level { HAZARD_NONE, HAZARD_WARNED, HAZARD_ACTIVE } hazard_level;

/* How much one piece, of any kind, threatens a player of this team who is inside it. */
static inline hazard_level hazard_level_of(const entity_state *piece, int32_t team) {
    if (piece->type != PIECE_HAZARD || (piece->team != TEAM_NONE && piece->team == team))
        return HAZARD_NONE;
    return !(piece->piece.flags & PIECE_IDLE) ? HAZARD_ACTIVE
           : piece->piece.value > 0           ? HAZARD_WARNED
                                              : HAZARD_NONE;
}

/* The hazards among some pieces that threaten one team. */
typedef struct hazards {
    int count;
    struct {
        box area;
        hazard_level level;
    } items[FAR_PIECES_MAX];
} hazards;

/* Does nothing unless the piece is a threat. Set `count` to 0 before the first. */
void hazards_add(hazards *hazards, const entity_state *piece, int32_t team);
hazard_level hazards_at(const hazards *hazards, vec2 place);
/* Finds an open cell near `from`, which can be reached from it and is less threatened. It is well
 * inside the safer ground. Returns false if it finds none. */
bool hazards_find_way_out(const hazards *hazards, const terrain *terrain, vec2 from, cell *way_out);

#endif
