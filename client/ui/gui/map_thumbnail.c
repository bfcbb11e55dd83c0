#include "client/ui/gui/map_thumbnail.h"

#include "client/render/world/floor_plan.h"

static cell_kind kind_at(map_thumbnail map, int x, int y) {
    return x < 0 || y < 0 || x >= map.size.x || y >= map.size.y
               ? CELL_WALL
               : (cell_kind)map.kinds[y * map.size.x + x];
}

/* A wall shows only where it bounds the deck, and the rest is open space, as a pit is. */
static cell_kind shown_kind(map_thumbnail map, int x, int y) {
    for (int i = 0; i < 9; i++) {
        cell_kind near = kind_at(map, x + i % 3 - 1, y + i / 3 - 1);
        if (near != CELL_WALL && near != CELL_PIT)
            return kind_at(map, x, y);
    }
    return CELL_PIT;
}

static colour colour_of_kind(cell_kind kind, colour accent) {
    if (kind == CELL_WALL)
        return colour_mix(accent, GUI_DIM, 0.45F);
    return kind == CELL_FLOOR ? colour_mix(GUI_NIGHT, colour_mix(accent, GUI_DIM, 0.5F), 0.25F)
                              : colour_of(floor_plan_colour(kind));
}

/* An outline is the same cells, drawn first and a little larger. */
static void draw_cells(const gui_context *gui, rect area, map_thumbnail map, colour accent,
                       bool is_outline) {
    float side = area.width / (float)map.size.x;
    for (int y = 0; y < map.size.y; y++)
        for (int x = 0, start = 0; x < map.size.x; start = x) {
            cell_kind kind = shown_kind(map, x, y);
            while (x < map.size.x && shown_kind(map, x, y) == kind)
                x++;
            rect run = {area.x + (float)start * side, area.y + (float)y * side,
                        (float)(x - start) * side, side};
            if (kind != CELL_PIT)
                gui_fill(gui, rect_grown(run, is_outline),
                         is_outline ? colour_mix(GUI_NIGHT, accent, 0.75F)
                                    : colour_of_kind(kind, accent));
        }
}

rect map_thumbnail_draw(const gui_context *gui, rect room, map_thumbnail map, colour accent) {
    point size = {(float)map.size.x, (float)map.size.y};
    float side = fminf(room.width / size.x, room.height / size.y);
    rect area = rect_around(rect_centre(room), size.x * side, size.y * side);
    draw_cells(gui, area, map, accent, true);
    draw_cells(gui, area, map, accent, false);
    return area;
}
