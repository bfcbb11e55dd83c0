#include "common/ai/view.h"

void view_free(view *seen) {
    free(seen->entities.items);
    free(seen->shots.items);
}
