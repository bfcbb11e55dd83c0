#include "common/formats/tiled/writer.h"

#include <string.h>

#include "common/base/text.h"
#include "common/formats/map_cell.h"
#include "common/formats/map_features.h"
#include "common/formats/tiled/feature_marks.h"
#include "common/formats/tiled/features.h"
#include "common/formats/tiled/graphics.h"
#include "common/formats/tiled/palette.h"
#include "common/map/theme.h"
#include "common/picture/png_file.h"

#define COLLIDES "<property name=\"collides\" type=\"bool\" value=\"true\"/>"

typedef struct tmx_writer {
    const tilemap *map;
    FILE *tmx;
    int tile_size;
    palette cells;      /* The first tileset. */
    tile_bounds bounds; /* The size of the second tileset. */
    int layer_count, object_count;
} tmx_writer;

static void print_escaped(FILE *tmx, const char *text) {
    for (; *text; text++)
        if (strchr("&<>\"\t\n\r", *text))
            fprintf(tmx, "&#%d;", *text);
        else
            putc(*text, tmx);
}

static void print_property(FILE *tmx, const char *name, const char *value) {
    fprintf(tmx, "<property name=\"%s\" value=\"", name);
    print_escaped(tmx, value);
    fputs("\"/>", tmx);
}

static void print_header(const tmx_writer *writer) {
    const tilemap *map = writer->map;
    fprintf(
        writer->tmx,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
        "backgroundcolor=\"#070a14\" nextlayerid=\"%d\" nextobjectid=\"%d\">\n <properties>",
        map->width, map->height, writer->tile_size, writer->tile_size, MAP_LAYERS_MAX + 7,
        map->spawns.count + map->pickup_spots.count + 2 * map->teleporters.count +
            map->markers.count + 1);
    print_property(writer->tmx, "title", map->title);
    fputs("<property name=\"" FEATURE_PROPERTY "\" type=\"bool\" value=\"true\"/>", writer->tmx);
    if (map->tileset != TILESET_CUSTOM && map->tile_size != TILE_SIZE_DEFAULT)
        fprintf(writer->tmx, "<property name=\"tile_size\" type=\"int\" value=\"%d\"/>",
                map->tile_size);
    fputs("</properties>\n", writer->tmx);
}

typedef struct tileset_image {
    const char *name, *origin;
    int first_gid;
    bytes png;
} tileset_image;

/* Writes the image beside the map, and leaves the element open. */
static bool begin_tileset(const tmx_writer *writer, tileset_image tiles, const char *path,
                          file_batch *batch, problem *why) {
    file_path image = file_path_of("%s_%s.png", file_without_extension(path).text, tiles.name);
    int width, height, size = writer->tile_size;
    if (!png_file_measure(tiles.png, &width, &height, why) ||
        !file_batch_add(batch, image.text, tiles.png, why))
        return false;
    fprintf(writer->tmx,
            " <tileset firstgid=\"%d\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" "
            "tilecount=\"%d\" columns=\"%d\">\n",
            tiles.first_gid, tiles.name, size, size, (width / size) * (height / size),
            width / size);
    if (tiles.origin)
        fprintf(writer->tmx,
                "  <properties><property name=\"" ORIGIN_PROPERTY
                "\" value=\"%s\"/></properties>\n",
                tiles.origin);
    fputs("  <image source=\"", writer->tmx);
    print_escaped(writer->tmx, file_name(image.text));
    fprintf(writer->tmx, "\" width=\"%d\" height=\"%d\"/>\n", width, height);
    return true;
}

static bool write_palette(const tmx_writer *writer, const char *path, file_batch *batch,
                          problem *why) {
    if (writer->cells.columns > PICTURE_SIZE_MAX / writer->tile_size)
        return FAIL(why, "%s: the map has %d different cells, too many for one tileset", path,
                    writer->cells.codes.count);
    tileset_image tiles = {"cells", ORIGIN_PALETTE, 1,
                           palette_paint(&writer->cells, writer->tile_size)};
    bool begun = begin_tileset(writer, tiles, path, batch, why);
    free(tiles.png.data);
    for (int id = 0; id < writer->cells.codes.count; id++) {
        cell_kind kind;
        tile drawn = palette_tile(&writer->cells, id, &kind);
        fprintf(writer->tmx,
                "  <tile id=\"%d\"><properties><property name=\"" CELL_PROPERTY "\" value=\"", id);
        map_cell_print(writer->tmx, drawn, kind);
        fputs(kind == CELL_WALL ? "\"/>" COLLIDES : "\"/>", writer->tmx);
        if (kind > CELL_WALL)
            print_property(writer->tmx, FEATURE_PROPERTY, map_cell_word(kind));
        fputs("</properties></tile>\n", writer->tmx);
    }
    fputs(" </tileset>\n", writer->tmx);
    return begun;
}

static int first_drawn_gid(const tmx_writer *writer) {
    return 1 + writer->cells.columns * writer->cells.rows;
}

static bool write_tileset(tmx_writer *writer, const char *path, file_batch *batch, problem *why) {
    const tilemap *map = writer->map;
    bool custom = map->tileset == TILESET_CUSTOM;
    if (map->tileset == TILESET_FITTED && map->layer_count == 1)
        return true;
    bytes shipped = {0};
    bool begun =
        tileset_measure(map, &writer->bounds, why) &&
        (custom || file_read(file_shipped(THEME_SHEET).text, TILESET_BYTES_MAX, &shipped, why)) &&
        begin_tileset(writer,
                      (tileset_image){"tiles", custom ? NULL : ORIGIN_BUILTIN,
                                      first_drawn_gid(writer), custom ? map->tileset_png : shipped},
                      path, batch, why);
    free(shipped.data);
    fputs(" </tileset>\n", writer->tmx);
    return begun;
}

/* Gives the gid to write for a cell. */
typedef uint32_t gid_source(const tmx_writer *writer, const map_layer *layer, int index);

static uint32_t wall_gid(const tmx_writer *writer, const map_layer *layer, int index) {
    (void)layer;
    return writer->map->kinds[index] == CELL_WALL ? 1 + PALETTE_WALL : 0;
}

static uint32_t special_gid(const tmx_writer *writer, const map_layer *layer, int index) {
    (void)layer;
    cell_kind kind = writer->map->kinds[index];
    return kind > CELL_WALL && kind != CELL_TELEPORTER
               ? (uint32_t)(1 + palette_find_special(&writer->cells, kind))
               : 0;
}

static uint32_t drawn_gid(const tmx_writer *writer, const map_layer *layer, int index) {
    tile drawn = layer->tiles[index];
    if (layer->role == ROLE_GROUND && writer->map->tileset == TILESET_FITTED)
        return (uint32_t)(1 + palette_find_cell(&writer->cells, writer->map, index)) |
               gid_from_flips(drawn);
    if (drawn == TILE_NONE)
        return 0;
    return (uint32_t)(first_drawn_gid(writer) + tile_row(drawn) * writer->bounds.columns +
                      tile_column(drawn)) |
           gid_from_flips(drawn);
}

/* `layer` is NULL for one that the game does not draw. */
static void print_layer(tmx_writer *writer, const char *name, gid_source *gid_at,
                        const map_layer *layer) {
    const tilemap *map = writer->map;
    bool is_walls = gid_at == wall_gid;
    fprintf(writer->tmx,
            " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\"%s>\n  <properties>",
            ++writer->layer_count, name, map->width, map->height,
            is_walls ? " visible=\"0\" opacity=\"0.7\" tintcolor=\"#ff5050\"" : "");
    print_property(writer->tmx, "role", layer ? name : "none");
    if (is_walls)
        fputs(COLLIDES, writer->tmx);
    tiled_grid grid = {
        .width = map->width, .height = map->height, .gids = NEW_ARRAY(uint32_t, tilemap_area(map))};
    for (int i = 0; i < tilemap_area(map); i++)
        grid.gids[i] = gid_at(writer, layer, i);
    char *data = tiled_grid_encode(&grid);
    fprintf(
        writer->tmx,
        "</properties>\n  <data encoding=\"base64\" compression=\"zlib\">%s</data>\n </layer>\n",
        data);
    free(data);
    free(grid.gids);
}

static void print_places(tmx_writer *writer, const char *kind, const cell_list *places) {
    fprintf(writer->tmx, " <objectgroup id=\"%d\" name=\"%ss\">\n", ++writer->layer_count, kind);
    for (int i = 0; i < places->count; i++)
        fprintf(writer->tmx,
                "  <object id=\"%d\" type=\"%s\" x=\"%.1f\" y=\"%.1f\"><point/></object>\n",
                ++writer->object_count, kind, (places->items[i].x + 0.5) * writer->tile_size,
                (places->items[i].y + 0.5) * writer->tile_size);
    fputs(" </objectgroup>\n", writer->tmx);
}

/* The first of each pair refers to the second, which Tiled shows as an arrow. */
static void print_teleporters(tmx_writer *writer) {
    const tilemap *map = writer->map;
    int size = writer->tile_size;
    fprintf(writer->tmx, " <objectgroup id=\"%d\" name=\"teleporters\">\n", ++writer->layer_count);
    for (int i = 0; i < 2 * map->teleporters.count; i++) {
        cell at = map->teleporters.items[i / 2].ends[i % 2];
        fprintf(writer->tmx,
                "  <object id=\"%d\" gid=\"%d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">",
                ++writer->object_count, 1 + palette_find_special(&writer->cells, CELL_TELEPORTER),
                at.x * size, (at.y + 1) * size, size, size);
        if (i % 2 == 0)
            fprintf(writer->tmx,
                    "<properties><property name=\"" TARGET_PROPERTY
                    "\" type=\"object\" value=\"%d\"/></properties>",
                    writer->object_count + 1);
        fputs("</object>\n", writer->tmx);
    }
    fputs(" </objectgroup>\n", writer->tmx);
}

static void print_markers(tmx_writer *writer) {
    int size = writer->tile_size;
    fprintf(writer->tmx, " <objectgroup id=\"%d\" name=\"markers\">\n", ++writer->layer_count);
    for (int i = 0; i < writer->map->markers.count; i++) {
        const map_marker *marker = &writer->map->markers.items[i];
        cell_box box = marker->cells;
        fprintf(writer->tmx, "  <object id=\"%d\" name=\"", ++writer->object_count);
        print_escaped(writer->tmx, marker->label);
        fprintf(writer->tmx, "\" type=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">",
                marker_names[marker->kind], box.min.x * size, box.min.y * size,
                cell_box_width(box) * size, cell_box_height(box) * size);
        if (marker->team)
            fprintf(writer->tmx, "<properties><property name=\"team\" value=\"%c\"/></properties>",
                    map_team_letter(marker->team));
        fputs("</object>\n", writer->tmx);
    }
    fputs(" </objectgroup>\n", writer->tmx);
}

static void print_layers(tmx_writer *writer) {
    const tilemap *map = writer->map;
    for (layer_role role = 0; role < ROLE_COUNT; role++)
        for (int i = 0; i < map->layer_count; i++)
            if (map->layers[i].role == role)
                print_layer(writer, layer_role_names[role], drawn_gid, &map->layers[i]);
    if (map->tileset != TILESET_FITTED) {
        print_layer(writer, "walls", wall_gid, NULL);
        print_layer(writer, "cells", special_gid, NULL);
    }
    print_teleporters(writer);
    print_markers(writer);
    print_places(writer, "spawn", &map->spawns);
    print_places(writer, "pickup", &map->pickup_spots);
}

bool tiled_write(const tilemap *map, const char *path, file_batch *batch, problem *why) {
    if (!text_is_utf8(file_name(path)))
        return FAIL(why, "%s: the name must be UTF-8, since the map names its images after it",
                    path);
    tmx_writer writer = {map, file_batch_open(batch, path, why),
                         .tile_size =
                             map->tileset == TILESET_CUSTOM ? map->tile_size : THEME_TILE_SIZE};
    if (!writer.tmx)
        return false;
    writer.cells = palette_of(map);
    print_header(&writer);
    bool written =
        write_palette(&writer, path, batch, why) && write_tileset(&writer, path, batch, why);
    if (written)
        print_layers(&writer);
    fputs("</map>\n", writer.tmx);
    free(writer.cells.codes.items);
    return written;
}
