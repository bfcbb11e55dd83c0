/* Frames per second and entities, and graphs of round trip, loss and bandwidth. */
#ifndef CLIENT_UI_HUD_NET_GRAPH_H
#define CLIENT_UI_HUD_NET_GRAPH_H

#include "client/ui/hud/context.h"

enum { NET_GRAPH_SAMPLES = 50 };

typedef enum trace {
    TRACE_ROUND_TRIP,
    TRACE_LOSS,
    TRACE_DOWNLOAD,
    TRACE_UPLOAD,
    TRACE_COUNT
} trace;

typedef struct net_graph {
    double counted_from;
    int frames;
    float rate;
    float traces[TRACE_COUNT][NET_GRAPH_SAMPLES]; /* The newest sample is last. */
} net_graph;

/* Call once a frame, shown or not. */
void net_graph_update(net_graph *net_graph, const net_client_status *status, double now);
/* Draws only the frame rate, the round trip and the loss. */
void net_graph_draw_brief(const net_graph *net_graph, const gui_context *gui, rect room);
/* Returns the bottom of the panel. */
float net_graph_draw(const net_graph *net_graph, const hud_context *hud, float top);

#endif
