#include "common/ai/view.h"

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
