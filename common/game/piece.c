#include "common/game/piece.h"

#define KIND_NAME(number, name, look) #name,
#define USUAL_LOOK(number, name, look) PIECE_LOOK_##look,

const char *const piece_kind_names[PIECE_KIND_COUNT] = {PIECE_KINDS(KIND_NAME)};
const char *const piece_look_names[PIECE_LOOK_COUNT] = {PIECE_LOOKS(CONTENT_NAME)};
const char *const piece_change_names[PIECE_CHANGE_COUNT] = {PIECE_CHANGES(CONTENT_NAME)};
const piece_look piece_usual_looks[PIECE_KIND_COUNT] = {PIECE_KINDS(USUAL_LOOK)};
