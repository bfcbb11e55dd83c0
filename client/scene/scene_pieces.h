/* What can be told from a scene's pieces. A server may give any kind of piece any look, size or
 * value, so nothing here takes one from another. */
#ifndef CLIENT_SCENE_SCENE_PIECES_H
#define CLIENT_SCENE_SCENE_PIECES_H

#include "client/scene/scene.h"

/* Where a look can be shown. A new look has none until it is given one in scene_pieces.c. */
typedef enum look_family { FAMILY_NONE, FAMILY_WORLD, FAMILY_COUNTER, FAMILY_NOTICE } look_family;
extern const look_family look_families[PIECE_LOOK_COUNT];

/* Returns its own look if that suits its kind, and otherwise its kind's usual one. */
piece_look piece_shown_look(const scene_entity *piece);

static inline bool piece_is_in_world(const scene_entity *piece) {
    return look_families[piece_usual_looks[piece->state.type]] == FAMILY_WORLD;
}
static inline bool piece_has_flag(const scene_entity *piece, int32_t any_of) {
    return piece->state.piece.flags & any_of;
}
static inline entity_id piece_carrier(const scene_entity *piece) {
    return piece->state.type == PIECE_ITEM ? piece->state.owner : 0;
}
static inline bool piece_contains(const scene_entity *piece, point at) {
    point half = point_of(piece->state.piece.half_size);
    return fabsf(at.x - piece->position.x) <= half.x && fabsf(at.y - piece->position.y) <= half.y;
}
/* Returns how far a zone's rival has come, from 0 to 1. */
static inline float piece_progress(const scene_entity *piece) {
    const piece_state *state = &piece->state.piece;
    return piece->state.type != PIECE_ZONE || state->rival == TEAM_NONE
               ? 0
               : (float)int_clamp(state->value, 0, PIECE_PROGRESS_FULL) / PIECE_PROGRESS_FULL;
}
/* Returns the seconds until an item is back, or until anything else that is idle wakes; or 0. */
int piece_seconds_left(const scene_entity *piece);

/* These return NULL if there is none. */
const scene_entity *scene_find_piece(const scene *scene, entity_id id);
const scene_entity *scene_item_of(const scene *scene, entity_id carrier);
const scene_entity *scene_zone_at(const scene *scene, point at);
/* Returns the hazard that most threatens a team at a place. */
const scene_entity *scene_hazard_at(const scene *scene, point at, int32_t team);

/* An item that is carried is wherever its carrier is shown, which may be a prediction. */
point scene_piece_position(const scene *scene, const scene_entity *piece);
/* Returns whether a place has vented to space. */
bool scene_is_airless(const scene *scene, point at);

typedef struct district {
    point middle, half_size;
    const char *name; /* It is never empty. */
} district;

/* Gives the named parts of the map in turn: its own or, if it has none, the sections that can
 * vent. Start `*cursor` at 0. */
bool scene_next_district(const scene *scene, int *cursor, district *found);
/* Returns "" where there is none. */
const char *scene_district_at(const scene *scene, point at);

enum { NOTICES_REMEMBERED = 64 };

/* Tells new notices from those that have been met. All zero has met none. */
typedef struct notice_watch {
    entity_id met[NOTICES_REMEMBERED];
    int next;
} notice_watch;

/* Returns a notice that it has not returned before, or NULL. One whose label is still on its way
 * waits for it. */
const scene_entity *notice_watch_next(notice_watch *watch, const scene *scene);

/* A net belongs to the team that scores in it, but of two teams it shows the one that guards it. */
int32_t piece_shown_team(const scene *scene, const scene_entity *piece);

#endif
