#include "common/ai/view.h"

void view_free(view *view) {
    free(view->entities.items);
    free(view->pieces.items);
    free(view->shots.items);
}
