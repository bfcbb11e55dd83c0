/* The objectives and hazards that a policy may ask for. orbyard/policy.h has their meaning.
 *
 * The order of the view's lists does not matter, and nor does anything in them that the player does
 * not know of. */
#ifndef COMMON_AI_PIECE_FEATURES_H
#define COMMON_AI_PIECE_FEATURES_H

#include <orbyard/policy.h>

#include "common/ai/view.h"

void piece_features_objectives(const view *view, orbyard_objectives *objectives);
void piece_features_hazards(const view *view, orbyard_hazards *listed);

/* Marks each cell whose centre a hazard now hurts the player in. `corner` is the top left one. */
void piece_features_mark_hazards(const view *view, orbyard_grid *cells, cell corner);

#endif
