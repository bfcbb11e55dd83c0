#include "client/ui/hud/overlay.h"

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

void overlay_update(overlay *meter, const net_client_status *link, double now) {
    meter->frames++;
    if (now - meter->counted_from < sample_seconds)
        return;
    meter->rate = (float)(meter->frames / (now - meter->counted_from));
    meter->counted_from = now;
    meter->frames = 0;
    const float newest[TRACE_COUNT] = {link->round_trip * 1000, link->loss * 100,
                                       link->download / 1000, link->upload / 1000};
    for (trace each = 0; each < TRACE_COUNT; each++) {
        float *samples = meter->traces[each];
        memmove(samples, samples + 1, (OVERLAY_SAMPLES - 1) * sizeof *samples);
        samples[OVERLAY_SAMPLES - 1] = newest[each];
    }
}

/* Returns the style of the line's figure. */
static text_style draw_name(const pen *ink, rect line, const char *name, bool poor) {
    pen_text(ink, (point){line.x, rect_centre(line).y}, plain(13, INK_DIM, ALIGN_LEFT), "%s", name);
    return bold(13, poor ? INK_GOLD : INK_WHITE, ALIGN_RIGHT);
}

static point end_of(rect line) {
    return (point){line.x + line.width, rect_centre(line).y};
}

static void draw_graph(const pen *ink, rect area, trace which, const float samples[]) {
    float top = graphs[which].least_top, step = area.width / OVERLAY_SAMPLES;
    for (int i = 0; i < OVERLAY_SAMPLES; i++)
        top = fmaxf(top, samples[i]);
    pen_fill(ink, area, colour_faded(INK_NIGHT, 0.7F));
    for (int i = 0; i < OVERLAY_SAMPLES; i++) {
        float height = fmaxf(area.height * samples[i] / top, 1);
        rect bar = {area.x + (float)i * step, area.y + area.height - height, step, height};
        colour tint = samples[i] > graphs[which].poor ? INK_GOLD : INK_CYAN;
        pen_fill(ink, bar, colour_faded(tint, 0.3F));
        bar.height = 1;
        pen_fill(ink, bar, tint);
    }
}

float overlay_draw(const overlay *meter, const hud_frame *hud, float top) {
    const pen *ink = hud->ink;
    rect plate = {HUD_MARGIN, top, HUD_CORNER_WIDTH,
                  2 * LINE + TRACE_COUNT * (LINE + GRAPH + GRAPH_GAP) + 18};
    rect line = {plate.x + PADDING, top + 8, plate.width - 2 * PADDING, LINE};
    pen_panel(ink, "plate", plate, INK_WHITE);
    pen_text(ink, end_of(line), draw_name(ink, line, "Frames", meter->rate < 28), "%.0f fps",
             (double)meter->rate);
    line.y += LINE;
    pen_text(ink, end_of(line), draw_name(ink, line, "Entities", false), "%d",
             hud->scene->entities.count + hud->scene->shots.count);
    line.y += LINE;
    for (trace each = 0; each < TRACE_COUNT; each++, line.y += LINE + GRAPH + GRAPH_GAP) {
        float value = meter->traces[each][OVERLAY_SAMPLES - 1];
        pen_text(ink, end_of(line),
                 draw_name(ink, line, graphs[each].name, value > graphs[each].poor), "%.*f%s",
                 graphs[each].decimals, (double)value, graphs[each].unit);
        draw_graph(ink, (rect){line.x, line.y + LINE, line.width, GRAPH}, each,
                   meter->traces[each]);
    }
    return plate.y + plate.height;
}
