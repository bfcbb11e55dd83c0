/* What an --exec program is told once a match: the map, the rules and the chassis. */
#ifndef CLIENT_BOT_WELCOME_JSON_H
#define CLIENT_BOT_WELCOME_JSON_H

#include <cJSON.h>

#include "common/ai/view.h"

/* A view with no character of its own gives no `id`. The caller deletes the result. */
cJSON *welcome_json(const view *view, bool lockstep);

#endif
