#include "common/ai/errands.h"

/* How far it would walk for one. */
static fixed worth(const view *view, int32_t type) {
    const own_state *own = &view->own;
    if (type == PICKUP_HEALTH)
        return FIXED(30) / view->rules->health * (view->rules->health - own->health);
    if (type == PICKUP_BOOSTER)
        return own->boosters < BOOSTERS_MAX ? FIXED(12) : 0;
    return own->body.orb.kind == ORB_NONE ? FIXED(16) : 0;
}

const entity_state *errands_choose(const view *view, bool fighting) {
    vec2 here = view->own.pose.position;
    const entity_state *best = NULL;
    fixed most = 0;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *item = &view->entities.items[i];
        if (item->kind != KIND_PICKUP)
            continue;
        fixed gain =
            worth(view, item->type) / (fighting ? 3 : 1) - vec2_distance(here, item->pose.position);
        if (gain > most && regions_connected(&view->terrain->regions, cell_at(here),
                                             cell_at(item->pose.position))) {
            most = gain;
            best = item;
        }
    }
    return best;
}
