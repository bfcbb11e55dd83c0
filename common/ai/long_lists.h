/* The lists of an observation again, as long as they are asked for, and with more in each row.
 * Whatever the player does not know of, and the order of the view's lists, make no difference. */
#ifndef COMMON_AI_LONG_LISTS_H
#define COMMON_AI_LONG_LISTS_H

#include <orbyard/policy.h>

#include "common/ai/view.h"

/* Each writes `length` rows, nearest first, and pads them with zeros. */
void long_list_opponents(const view *view, int length, orbyard_fighter_features *rows);
void long_list_allies(const view *view, int length, orbyard_fighter_features *rows);
void long_list_threats(const view *view, int length, orbyard_shot_features *rows);
void long_list_pickups(const view *view, int length, orbyard_pickup_features *rows);

/* Whether the list of opponents would have any. */
bool long_list_has_opponent(const view *view);

#endif
