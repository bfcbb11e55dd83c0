#include "client/ui/hud/net_graph.h"

enum { PADDING = 13, LINE = 17, GRAPH = 18, GRAPH_GAP = 4 };
static const double sample_seconds = 0.25;

static const struct {
    const char *name, *unit;
    int decimals;
    float least_top; /* Keeps small wobbles looking small. */
    float poor;
} graphs[TRACE_COUNT] = {
    [TRACE_ROUND_TRIP] = {"Ping", " ms", 0, 100, 150},
    [TRACE_LOSS] = {"Loss", "%", 0, 10, 3},
    [TRACE_DOWNLOAD] = {"Down", " kB/s", 1, 8, INFINITY},
    [TRACE_UPLOAD] = {"Up", " kB/s", 1, 8, INFINITY},
};

void net_graph_update(net_graph *net_graph, const net_client_status *status, double now) {
    net_graph->frames++;
    if (now - net_graph->counted_from < sample_seconds)
        return;
    net_graph->rate = (float)(net_graph->frames / (now - net_graph->counted_from));
    net_graph->counted_from = now;
    net_graph->frames = 0;
    const float newest[TRACE_COUNT] = {status->round_trip * 1000, status->loss * 100,
                                       status->download / 1000, status->upload / 1000};
    for (trace each = 0; each < TRACE_COUNT; each++) {
        float *samples = net_graph->traces[each];
        memmove(samples, samples + 1, (NET_GRAPH_SAMPLES - 1) * sizeof *samples);
        samples[NET_GRAPH_SAMPLES - 1] = newest[each];
    }
}

/* Returns the style for the line's value. */
static text_style draw_name(const gui_context *gui, rect line, const char *name, bool poor) {
    gui_text(gui, (point){line.x, rect_centre(line).y}, plain(13, GUI_DIM, ALIGN_LEFT), "%s", name);
    return bold(13, poor ? GUI_GOLD : GUI_WHITE, ALIGN_RIGHT);
}

static point end_of(rect line) {
    return (point){line.x + line.width, rect_centre(line).y};
}

static void draw_graph(const gui_context *gui, rect area, trace which, const float samples[]) {
    float top = graphs[which].least_top, step = area.width / NET_GRAPH_SAMPLES;
    for (int i = 0; i < NET_GRAPH_SAMPLES; i++)
        top = fmaxf(top, samples[i]);
    gui_fill(gui, area, colour_faded(GUI_NIGHT, 0.7F));
    for (int i = 0; i < NET_GRAPH_SAMPLES; i++) {
        float height = fmaxf(area.height * samples[i] / top, 1);
        rect bar = {area.x + (float)i * step, area.y + area.height - height, step, height};
        colour tint = samples[i] > graphs[which].poor ? GUI_GOLD : GUI_CYAN;
        gui_fill(gui, bar, colour_faded(tint, 0.3F));
        bar.height = 1;
        gui_fill(gui, bar, tint);
    }
}

void net_graph_draw_brief(const net_graph *net_graph, const gui_context *gui, rect room) {
    if (room.height == 0)
        return;
    text_style style = bold(12, GUI_WHITE, ALIGN_LEFT);
    gui_panel(gui, "plate", (rect){room.x, room.y, room.width, FINGER}, GUI_WHITE);
    gui_text(gui, (point){room.x + 8, room.y + 14}, style, "%.0f fps", (double)net_graph->rate);
    gui_text(gui, (point){room.x + 8, room.y + 30}, style, "%.0f ms · %.0f%%",
             (double)net_graph->traces[TRACE_ROUND_TRIP][NET_GRAPH_SAMPLES - 1],
             (double)net_graph->traces[TRACE_LOSS][NET_GRAPH_SAMPLES - 1]);
}

float net_graph_draw(const net_graph *net_graph, const hud_context *hud, float top) {
    const gui_context *gui = hud->gui;
    rect plate = {HUD_MARGIN, top, HUD_CORNER_WIDTH,
                  2 * LINE + TRACE_COUNT * (LINE + GRAPH + GRAPH_GAP) + 18};
    rect line = {plate.x + PADDING, top + 8, plate.width - 2 * PADDING, LINE};
    gui_panel(gui, "plate", plate, GUI_WHITE);
    gui_text(gui, end_of(line), draw_name(gui, line, "Frames", net_graph->rate < 28), "%.0f fps",
             (double)net_graph->rate);
    line.y += LINE;
    gui_text(gui, end_of(line), draw_name(gui, line, "Entities", false), "%d",
             hud->scene->entities.count + hud->scene->shots.count);
    line.y += LINE;
    for (trace each = 0; each < TRACE_COUNT; each++, line.y += LINE + GRAPH + GRAPH_GAP) {
        float value = net_graph->traces[each][NET_GRAPH_SAMPLES - 1];
        gui_text(gui, end_of(line),
                 draw_name(gui, line, graphs[each].name, value > graphs[each].poor), "%.*f%s",
                 graphs[each].decimals, (double)value, graphs[each].unit);
        draw_graph(gui, (rect){line.x, line.y + LINE, line.width, GRAPH}, each,
                   net_graph->traces[each]);
    }
    return plate.y + plate.height;
}
