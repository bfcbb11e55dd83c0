/* How much is going on in a scene, and how much hangs on it. The music goes by these. */
#ifndef CLIENT_UI_SOUND_TENSION_H
#define CLIENT_UI_SOUND_TENSION_H

#include "client/scene/scene.h"

typedef enum stakes { STAKES_USUAL, STAKES_RAISED, STAKES_DECISIVE } stakes;

/* The fighting in the scene's latest events. A hit on somebody else, close by, counts as 1. */
float tension_fighting(const scene *scene, point listener);
stakes tension_stakes(const scene *scene, point listener);

#endif
