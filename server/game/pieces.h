/* Putting objectives, hazards, counters and notices in a world. common/game/piece.h says what each
 * kind is. */
#ifndef SERVER_GAME_PIECES_H
#define SERVER_GAME_PIECES_H

#include "server/game/world.h"

typedef struct piece_def {
    piece_kind kind;
    const char *label; /* It may be NULL. It is cleaned, cut to fit, and never changes. */
    box area;          /* For an item, only the middle counts. */
    int32_t team, flags;
    int32_t damage; /* A hazard's, a second. With 0, a base or a vacuum goes by its rule. */
} piece_def;

/* The piece has the usual look of its kind. Returns NULL if the world has no room. To take one away
 * in a step, set its `removed`. */
entity *pieces_add(world *world, const piece_def *def);
/* The same, on a marker, whose team and label it takes. */
entity *pieces_add_at(world *world, piece_kind kind, piece_look look, const map_marker *marker);
/* Returns its id, or 0 if there is no room. */
entity_id pieces_add_counter(world *world, const char *label, piece_look look);
/* Does nothing if the counter has gone. */
void pieces_set_counter(world *world, entity_id counter, int32_t value);
/* Shows a banner for a few seconds, which is good news for `team` and bad news for its rivals.
 * Returns NULL if there is no room. */
entity *pieces_notice(world *world, piece_look look, int32_t team, const char *format, ...)
    PRINTF_LIKE(4);

/* Every piece starts known to all. These three do nothing with NULL. */
void piece_show_to_team(entity *piece, int32_t team);
void piece_show_to_player(entity *piece, const entity *player);
/* The piece is then known only to those who have `place` in view. */
void piece_show_near(entity *piece, vec2 place);
/* A piece that has no team can be kept from everyone, and then brought out. */
void piece_set_hidden(entity *piece, bool hidden);

/* Starts the timer that the `piece` struct describes, or with 0 stops it. */
void piece_set_timer(entity *piece, int32_t ticks);
/* Emits the event, and calls the mode's `objective` hook. `actor` may be NULL. */
void piece_report(world *world, entity *piece, piece_change change, entity *actor);

static inline bool piece_is(const entity *piece, int32_t any_flag) {
    return piece->piece.state.flags & any_flag;
}

static inline void piece_set_flag(entity *piece, piece_flag flag, bool set) {
    int32_t *flags = &piece->piece.state.flags;
    *flags = set ? *flags | (int32_t)flag : *flags & ~(int32_t)flag;
}

static inline box piece_box(const entity *piece) {
    return box_around(piece->pose.position, piece->piece.state.half_size);
}

/* Whether the piece is a hazard that now hurts those of this team who are in it. */
static inline bool piece_harms(const entity *piece, int32_t team) {
    return piece->type == PIECE_HAZARD && !piece_is(piece, PIECE_IDLE) &&
           (piece->team == TEAM_NONE || piece->team != team);
}

#endif
