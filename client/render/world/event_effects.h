/* What each event looks like. */
#ifndef CLIENT_RENDER_WORLD_EVENT_EFFECTS_H
#define CLIENT_RENDER_WORLD_EVENT_EFFECTS_H
#include "client/render/world/draw.h"

void event_effects_show(const draw_context *context, const event *event);

#endif
