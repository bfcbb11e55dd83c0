#include "common/ai/view.h"

box view_area(const rules *all, vec2 centre) {
    enum { MARGIN = 2 * FIXED_ONE };
    return box_around(centre, (vec2){all->view_width / 2 + MARGIN, all->view_height / 2 + MARGIN});
}

const entity_state *view_find(const view *seen, entity_id id) {
    for (int i = 0; i < seen->entities.count; i++)
        if (seen->entities.items[i].id == id)
            return &seen->entities.items[i];
    return NULL;
}

void view_free(view *seen) {
    free(seen->entities.items);
    free(seen->shots.items);
}
