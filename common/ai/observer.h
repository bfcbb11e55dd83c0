/* One player's observations, from its own views: on a server, or in a replay. Training has a
 * quicker way to the same numbers, which shares the work among a world's agents. */
#ifndef COMMON_AI_OBSERVER_H
#define COMMON_AI_OBSERVER_H

#include "common/ai/extras.h"
#include "common/ai/policy_settings.h"
#include "common/ai/scan.h"

/* All zero is a new one, with the default settings. */
typedef struct observer {
    policy_settings settings;
    view in_sight;
    scan_table table;
} observer;

/* Either result may be NULL. Returns whom an action that answers this view may be meant for. */
policy_targets observer_encode(observer *self, const view *view, orbyard_grid *cells,
                               orbyard_features *features);
/* `index` is the place in each of their arrays to write to. */
void observer_encode_extras(observer *self, const view *view, const extra_list *extras, int index);

void observer_free(observer *self);

#endif
