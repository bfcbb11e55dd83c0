#include "client/ui/hud/overlay.h"

void overlay_count_frame(overlay *meter, double now) {
    meter->frames++;
    if (now - meter->counted_from >= 0.5)
        *meter = (overlay){now, 0, (float)(meter->frames / (now - meter->counted_from))};
}

void overlay_draw(const overlay *meter, const hud_frame *hud, float top) {
    const uplink_status *link = uplink_get_status(hud->link);
    const struct {
        const char *name, *unit;
        float value;
        bool poor;
    } rows[] = {
        {"Frames", " fps", meter->rate, meter->rate < 28},
        {"Entities", "", (float)(hud->now->entities.count + hud->now->shots.count), false},
        {"Ping", " ms", link->round_trip * 1000, link->round_trip > 0.15F},
        {"Loss", "%", link->loss * 100, link->loss > 0.03F},
    };
    rect plate = {HUD_MARGIN, top, HUD_CORNER_WIDTH, COUNT_OF(rows) * 18 + 16};
    pen_panel(hud->ink, "plate", plate, colour_faded(INK_WHITE, 0.9F));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        float y = top + 16 + 18 * (float)i;
        pen_text(hud->ink, (point){plate.x + 14, y}, plain(TEXT_SMALL, INK_DIM, ALIGN_LEFT), "%s",
                 rows[i].name);
        pen_text(hud->ink, (point){plate.x + plate.width - 14, y},
                 bold(TEXT_SMALL, rows[i].poor ? INK_GOLD : INK_WHITE, ALIGN_RIGHT), "%.0f%s",
                 (double)rows[i].value, rows[i].unit);
    }
}
