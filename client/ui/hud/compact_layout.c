#include "client/ui/hud/compact_layout.h"

enum { GAP = TOUCH_MARGIN, SECOND_ROW = 2 * GAP + FINGER, BANNER_WIDTH_MAX = 440 };
enum { MINIMAP_WIDTH = 112, MINIMAP_HEIGHT = 88, MINIMAP_LEAST = 48, TIP_HEIGHT = 28 };
enum { CAPTION = 16 /* A button's name may show above it. */, KEY_PANELS = 122 };

static float lines_within(float room, int line, int most) {
    return (float)(line * int_clamp((int)(room / (float)line), 0, most));
}

static rect minimap_within(float top, float bottom) {
    float height = fminf(bottom - top, MINIMAP_HEIGHT);
    return (rect){GAP, top, MINIMAP_WIDTH, height < MINIMAP_LEAST ? 0 : height};
}

static void lay_out_sideways(compact_layout *layout, point size, float floor, float foot) {
    rect walk = touch_layout_area(size, TOUCH_WALK);
    float width = fminf(size.x - 2 * (COMPACT_CORNER + 2 * GAP), BANNER_WIDTH_MAX);
    float left = fmaxf(rect_right(walk) + 2 * GAP, COMPACT_CORNER + 2 * GAP),
          chat = lines_within(size.y / 6, CHAT_LINE, 5);
    layout->banner = (rect){(size.x - width) / 2, GAP, width, FINGER};
    layout->minimap = minimap_within(SECOND_ROW, walk.y - GAP);
    layout->feed =
        (rect){size.x - GAP - COMPACT_CORNER, SECOND_ROW, COMPACT_CORNER,
               lines_within(touch_layout_area(size, TOUCH_SWING).y - SECOND_ROW, FEED_LINE, 4)};
    layout->chat = (rect){left, floor - chat,
                          fminf(touch_layout_area(size, TOUCH_DASH).x - GAP - left, 400), chat};
    float top = fmaxf(rect_bottom(layout->minimap), rect_bottom(layout->feed)) + GAP;
    layout->rosters = (rect){GAP, top, size.x - 2 * GAP, fminf(foot - top, size.y * 0.3F)};
}

static void place_minimap_and_feed(compact_layout *layout, point size, float top, float bottom) {
    float width = size.x - MINIMAP_WIDTH - 3 * GAP;
    layout->minimap = minimap_within(top, bottom);
    layout->feed =
        (rect){size.x - GAP - width, top, width, lines_within(bottom - top, FEED_LINE, 3)};
}

/* A player's view leaves room below it. */
static void lay_out_upright(compact_layout *layout, point size, float top, float floor) {
    layout->tip = (rect){0, top, size.x, lines_within(floor - top - CHAT_LINE, TIP_HEIGHT, 1)};
    top += layout->tip.height;
    float chat = fmaxf(lines_within(floor - top - MINIMAP_HEIGHT, CHAT_LINE, 4), CHAT_LINE);
    place_minimap_and_feed(layout, size, top, floor - chat - 2);
    layout->chat = (rect){GAP, floor - chat, size.x - 2 * GAP, chat};
}

/* A spectator's view fills an upright screen, and a player's nearly fills a square one. */
static void lay_out_over_view(compact_layout *layout, point size, float floor, bool is_spectator) {
    place_minimap_and_feed(layout, size, floor - MINIMAP_HEIGHT, floor);
    float cards = is_spectator ? fmaxf(size.y / 10, 2 * ROSTER_LINE) : 0;
    layout->rosters = (rect){GAP, layout->minimap.y - GAP - cards, size.x - 2 * GAP, cards};
    layout->chat = (rect){GAP, layout->rosters.y - 3 * CHAT_LINE, size.x - 2 * GAP, 3 * CHAT_LINE};
}

compact_layout compact_layout_of(point size, rect view, bool on_touch) {
    compact_layout layout = {.vitals = {GAP, GAP, COMPACT_CORNER, FINGER},
                             .banner = {GAP, SECOND_ROW - 2, size.x - 2 * GAP, FINGER}};
    float foot = size.y - (on_touch ? SECOND_ROW : KEY_PANELS);
    float floor = fminf(touch_layout_area(size, TOUCH_ACTION).y - CAPTION, foot);
    if (!is_portrait(size))
        lay_out_sideways(&layout, size, floor, foot);
    else if (rect_bottom(view) + CHAT_LINE <= floor)
        lay_out_upright(&layout, size, rect_bottom(view), floor);
    else
        lay_out_over_view(&layout, size, view.y > 0 ? floor : foot, view.y == 0);
    return layout;
}
