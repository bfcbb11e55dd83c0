/* A player's modules and its offer, as a policy is shown them. */
#ifndef COMMON_AI_MODULE_FEATURES_H
#define COMMON_AI_MODULE_FEATURES_H

#include <orbyard/policy.h>

#include "common/game/module.h"

_Static_assert((int)MODULE_COUNT <= (int)ORBYARD_MODULE_ROWS, "the layout cannot grow");

static inline void module_features_encode(module_set owned, const module_offer *offer,
                                          orbyard_modules *out) {
    *out = (orbyard_modules){0};
    for (int i = 0; i < MODULE_COUNT; i++) {
        out->rows[i].owned = module_set_has(owned, i);
        out->rows[i].offered = module_offer_has(offer, i);
    }
}

#endif
