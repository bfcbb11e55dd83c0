#include "client/ui/menu/map_picker.h"

#include <stdio.h>

#include "client/local/local_modes.h"
#include "client/ui/gui/map_thumbnail.h"
#include "client/ui/gui/ui_text.h"
#include "common/os/file.h"
#include "common/os/folder.h"

void map_picker_open(map_picker *picker) {
    *picker = (map_picker){.names = {"automatic"}, .count = 1};
    folder_listing files = folder_list(file_shipped("maps").text, "*.csv");
    for (; picker->count < int_min(files.count + 1, MAP_PICKER_MAX); picker->count++) {
        const char *file = files.items[picker->count - 1].name;
        char *stem = picker->stems[picker->count];
        snprintf(stem, MAP_TITLE_SIZE, "%.*s", (int)(strlen(file) - strlen(".csv")), file);
        picker->names[picker->count] = stem;
    }
    free(files.items);
}

void map_picker_close(map_picker *picker) {
    tilemap_free(&picker->plan);
}

void map_picker_leave_to_server(map_picker *picker, int mode) {
    picker->chosen = 0;
    picker->mode = mode;
    picker->is_planned = false;
}

const char *map_picker_chosen(const map_picker *picker) {
    return picker->chosen ? picker->names[picker->chosen] : NULL;
}

static void draw_places(const cell_list *places, const gui_context *gui, point corner, float side,
                        colour tint) {
    for (int i = 0; i < places->count; i++)
        gui_marker(gui, "disc",
                   point_add(corner, point_scale(point_of(cell_centre(places->items[i])), side)),
                   fmaxf(side * 0.9F, 3.5F), 0, tint);
}

void map_picker_draw(map_picker *picker, const gui_context *gui, rect area) {
    const tilemap *map = &picker->plan;
    if (!picker->is_planned || picker->planned != picker->chosen) {
        picker->is_planned = true;
        picker->planned = picker->chosen;
        tilemap_free(&picker->plan);
        picker->plan = local_mode_load_map(picker->mode, map_picker_chosen(picker));
    }
    gui_panel(gui, "fill", area, colour_faded(GUI_NIGHT, 0.7F));
    if (!map->kinds)
        return;
    rect plan =
        map_thumbnail_draw(gui, (rect){area.x + 12, area.y + 14, area.width - 24, area.height - 56},
                           (map_thumbnail){{map->width, map->height}, map->kinds}, GUI_CYAN);
    point corner = {plan.x, plan.y};
    float side = plan.width / (float)map->width;
    draw_places(&map->spawns, gui, corner, side, GUI_WHITE);
    draw_places(&map->pickup_spots, gui, corner, side, GUI_GOLD);
    gui_text(gui, (point){rect_centre(area).x, area.y + area.height - 20},
             plain(TEXT_SMALL, GUI_DIM, ALIGN_CENTRE), "%s  ·  %d × %d cells  ·  %d spawn%s",
             map->title, map->width, map->height, map->spawns.count,
             map->spawns.count == 1 ? "" : "s");
}
