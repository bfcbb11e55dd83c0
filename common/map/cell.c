#include "common/map/cell.h"

#define CELL_DEF(kind, name, traits, whole, x, y) {name, traits, CELL_##whole, {x, y}},
const cell_kind_def cell_kinds[CELL_KIND_COUNT] = {CELL_KINDS(CELL_DEF)};
