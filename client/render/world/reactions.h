/* What each event looks like. */
#ifndef CLIENT_RENDER_WORLD_REACTIONS_H
#define CLIENT_RENDER_WORLD_REACTIONS_H
#include "client/render/world/brush.h"

void reactions_show(const brush *art, const event *event);

#endif
