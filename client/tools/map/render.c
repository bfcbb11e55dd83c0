/* orbyard-map render IN OUT.png */
#include <strings.h>

#include "client/tools/map/command.h"
#include "common/base/text.h"
#include "common/formats/file_batch.h"
#include "common/picture/map_picture.h"
#include "common/picture/png_file.h"

enum { USUAL_SIDE = 2048 };
static const uint32_t OUTLINE = 0xff070a14, PATH = 0xffffd23f, START = 0xff4dff88,
                      GOAL = 0xffff5470, SPAWN = 0xff35d6ff, PICKUP = 0xffff8af0, LINK = 0x80603a80;
static const uint32_t MARKERS[MARKER_KIND_COUNT] = {0xff35d6ff, 0xffffffff, 0xffffd23f, 0x60306040};

typedef struct drawing {
    bitmap picture;
    int scale;
} drawing;

static void draw_dots(drawing drawing, const cell *cells, int count, uint32_t colour) {
    for (int i = 0; i < count; i++) {
        map_picture_mark(drawing.picture, drawing.scale, cells[i], cells[i], 0.4F, OUTLINE);
        map_picture_mark(drawing.picture, drawing.scale, cells[i], cells[i], 0.3F, colour);
    }
}

static void draw_line(drawing drawing, const path *found, float radius, uint32_t colour) {
    for (int i = 1; i < found->count; i++)
        map_picture_mark(drawing.picture, drawing.scale, found->cells[i - 1], found->cells[i],
                         radius, colour);
}

static void draw_path(drawing drawing, const path *found) {
    draw_line(drawing, found, 0.22F, OUTLINE);
    draw_line(drawing, found, 0.12F, PATH);
    draw_dots(drawing, &found->cells[0], 1, START);
    draw_dots(drawing, &found->cells[found->count - 1], 1, GOAL);
}

static void draw_places(drawing drawing, const tilemap *map) {
    for (int i = 0; i < map->markers.count; i++) {
        cell_box box = map->markers.items[i].cells;
        const cell corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
        for (int side = 0; side < 4; side++)
            map_picture_mark(drawing.picture, drawing.scale, corners[side], corners[(side + 1) % 4],
                             0.08F, MARKERS[map->markers.items[i].kind]);
        if (map->markers.items[i].kind == MARKER_CORE)
            draw_dots(drawing, corners, 1, MARKERS[MARKER_CORE]);
    }
    for (int i = 0; i < map->teleporters.count; i++) {
        const cell *ends = map->teleporters.items[i].ends;
        map_picture_mark(drawing.picture, drawing.scale, ends[0], ends[1], 0.08F, LINK);
    }
    draw_dots(drawing, map->spawns.items, map->spawns.count, SPAWN);
    draw_dots(drawing, map->pickup_spots.items, map->pickup_spots.count, PICKUP);
}

static cell read_cell(const char *option_name, const char *text) {
    problem why;
    cell at;
    if (!text)
        options_reject("a path needs both --from and --to");
    if (!text_to_pair(text, 0, INT32_MAX, &at.x, &at.y, &why))
        options_reject("%s: %s", option_name, why.text);
    return at;
}

static bool render(const request *request, const tilemap *map, const path *found, problem *why) {
    int scale = request->scale ? request->scale : map_picture_scale(map, USUAL_SIDE);
    int largest = PICTURE_SIZE_MAX / int_max(map->width, map->height);
    if (scale > largest)
        return FAIL(why,
                    "a picture may be at most %d pixels a side, which for this map is --scale %d",
                    PICTURE_SIZE_MAX, largest);
    drawing drawing = {map_picture(map, scale), scale};
    if (request->places)
        draw_places(drawing, map);
    if (found->count > 0)
        draw_path(drawing, found);
    command_begin_writing();
    bool saved = map_picture_save(drawing.picture, request->operands[1], request->force, why);
    free(drawing.picture.pixels);
    return saved;
}

bool command_render(const request *request, problem *why) {
    if (strcasecmp(file_extension(request->operands[1]), ".png") != 0)
        options_reject("the picture's name, '%s', must end in .png", request->operands[1]);
    bool with_path = request->from || request->to;
    cell ends[2];
    if (with_path) {
        ends[0] = read_cell("--from", request->from);
        ends[1] = read_cell("--to", request->to);
    }
    terrain *terrain = command_load(request, why);
    path_finder finder = {0};
    path found = {0};
    bool done = terrain &&
                file_batch_check_not_input(request->source.files, request->operands[1], why) &&
                (!with_path || command_find_path(request, &finder, terrain, ends, &found, why)) &&
                render(request, &terrain->map, &found, why);
    path_finder_free(&finder);
    terrain_destroy(terrain);
    return done;
}
