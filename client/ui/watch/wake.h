/* Where a player's camera looks: at its own character or, a moment after that dies, at the killer.
 */
#ifndef CLIENT_UI_WATCH_WAKE_H
#define CLIENT_UI_WATCH_WAKE_H

#include "client/scene/scene.h"
#include "client/ui/watch/lens.h"

/* All zero is new. */
typedef struct wake {
    entity_id killer;
    float dead_for; /* Seconds. */
    lens glass;
} wake;

/* Call after each update of a player's scene. */
void wake_update(wake *self, const scene *scene);
point wake_focus(const wake *self, const scene *scene);

#endif
