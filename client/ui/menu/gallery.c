#include "client/ui/menu/gallery.h"

#include <glob.h>
#include <stdio.h>

#include "client/local/local_modes.h"
#include "common/formats/map_file.h"
#include "common/os/file.h"

void gallery_open(gallery *maps) {
    *maps = (gallery){.names = {local_mode_at(0).map}};
    glob_t found = {0};
    glob(file_shipped("maps/*.csv").text, 0, NULL, &found);
    for (; maps->count < GALLERY_MAX && (size_t)maps->count < found.gl_pathc; maps->count++) {
        const char *file = strrchr(found.gl_pathv[maps->count], '/') + 1;
        char *stem = maps->stems[maps->count];
        snprintf(stem, MAP_TITLE_SIZE, "%.*s", (int)(strlen(file) - strlen(".csv")), file);
        maps->names[maps->count] = stem;
    }
    maps->count = int_max(maps->count, 1);
    globfree(&found);
}

void gallery_close(gallery *maps) {
    tilemap_free(&maps->plan);
}

void gallery_choose(gallery *maps, const char *name) {
    for (int i = 0; i < maps->count; i++)
        if (strcmp(maps->names[i], name) == 0)
            maps->chosen = i;
}

static void draw_floor(const tilemap *map, const pen *ink, point corner, float side, float spread,
                       colour tint) {
    for (cell at = {0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            int start = at.x;
            while (!tilemap_is_wall(map, at))
                at.x++;
            if (at.x > start)
                pen_fill(
                    ink,
                    rect_grown((rect){corner.x + (float)start * side, corner.y + (float)at.y * side,
                                      (float)(at.x - start) * side, side},
                               spread),
                    tint);
        }
    }
}

static void draw_places(const cell_list *places, const pen *ink, point corner, float side,
                        colour tint) {
    for (int i = 0; i < places->count; i++)
        pen_marker(ink, "disc",
                   point_add(corner, point_scale(point_of(cell_centre(places->items[i])), side)),
                   fmaxf(side * 0.9F, 3.5F), 0, tint);
}

void gallery_draw(gallery *maps, const pen *ink, rect area) {
    const tilemap *map = &maps->plan;
    if (maps->planned != maps->names[maps->chosen]) {
        maps->planned = maps->names[maps->chosen];
        tilemap_free(&maps->plan);
        problem why; /* The server says this, if the map is played. */
        if (!map_load(&(map_source){.name = maps->planned}, &maps->plan, &why))
            maps->plan = (tilemap){0};
    }
    pen_panel(ink, "fill", area, colour_faded(INK_NIGHT, 0.7F));
    if (!map->wall)
        return;
    point size = {(float)map->width, (float)map->height};
    float side = fminf((area.width - 24) / size.x, (area.height - 56) / size.y);
    point corner = point_sub(rect_centre(area), (point){size.x * side / 2, size.y * side / 2 + 14});
    draw_floor(map, ink, corner, side, fmaxf(1, 1 / ink->unit), (colour){0.3F, 0.68F, 0.86F, 1});
    draw_floor(map, ink, corner, side, 0, (colour){0.08F, 0.19F, 0.31F, 1});
    draw_places(&map->spawns, ink, corner, side, INK_WHITE);
    draw_places(&map->pickup_spots, ink, corner, side, INK_GOLD);
    pen_text(ink, (point){rect_centre(area).x, area.y + area.height - 20},
             plain(TEXT_SMALL, INK_DIM, ALIGN_CENTRE), "%d × %d cells  ·  %d spawn points",
             map->width, map->height, map->spawns.count);
}
