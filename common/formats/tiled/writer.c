#include "common/formats/tiled/writer.h"

#include <string.h>

#include "common/base/text.h"
#include "common/formats/map_cell.h"
#include "common/formats/tiled/art.h"
#include "common/formats/tiled/palette.h"
#include "common/map/theme.h"
#include "common/picture/picture.h"

#define COLLIDES "<property name=\"collides\" type=\"bool\" value=\"true\"/>"

typedef struct writing {
    const tilemap *map;
    FILE *tmx;
    int tile_size;
    palette cells;      /* The first tileset. */
    tile_bounds bounds; /* Of the second. */
    int layer_count, object_count;
} writing;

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

static void print_header(const writing *file) {
    const tilemap *map = file->map;
    fprintf(
        file->tmx,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
        "backgroundcolor=\"#070a14\" nextlayerid=\"%d\" nextobjectid=\"%d\">\n <properties>",
        map->width, map->height, file->tile_size, file->tile_size, MAP_LAYERS_MAX + 4,
        map->spawns.count + map->pickup_spots.count + 1);
    print_property(file->tmx, "title", map->title);
    if (map->tileset != TILESET_CUSTOM && map->tile_size != TILE_SIZE_DEFAULT)
        fprintf(file->tmx, "<property name=\"tile_size\" type=\"int\" value=\"%d\"/>",
                map->tile_size);
    fputs("</properties>\n", file->tmx);
}

typedef struct sheet {
    const char *name, *origin;
    int first_gid;
    bytes png;
} sheet;

/* Writes the image beside the map, and leaves the element open. */
static bool begin_tileset(const writing *file, sheet tiles, const char *path, bundle *out,
                          problem *why) {
    file_path image = file_path_of("%s_%s.png", file_without_extension(path).text, tiles.name);
    int width, height, size = file->tile_size;
    if (!picture_measure(tiles.png, &width, &height, why) ||
        !bundle_add(out, image.text, tiles.png, why))
        return false;
    fprintf(file->tmx,
            " <tileset firstgid=\"%d\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" "
            "tilecount=\"%d\" columns=\"%d\">\n",
            tiles.first_gid, tiles.name, size, size, (width / size) * (height / size),
            width / size);
    if (tiles.origin)
        fprintf(file->tmx,
                "  <properties><property name=\"" ORIGIN_PROPERTY
                "\" value=\"%s\"/></properties>\n",
                tiles.origin);
    fputs("  <image source=\"", file->tmx);
    print_escaped(file->tmx, basename(image.text));
    fprintf(file->tmx, "\" width=\"%d\" height=\"%d\"/>\n", width, height);
    return true;
}

static bool write_palette(const writing *file, const char *path, bundle *out, problem *why) {
    if (file->cells.columns > PICTURE_SIZE_MAX / file->tile_size)
        return FAIL(why, "%s: the map has %d different cells, too many for one tileset", path,
                    file->cells.codes.count);
    sheet tiles = {"cells", ORIGIN_PALETTE, 1,
                   palette_paint(&file->cells, file->map, file->tile_size)};
    bool begun = begin_tileset(file, tiles, path, out, why);
    free(tiles.png.data);
    for (int id = 0; id < file->cells.codes.count; id++) {
        bool wall;
        tile drawn = palette_tile(&file->cells, id, &wall);
        fprintf(file->tmx,
                "  <tile id=\"%d\"><properties><property name=\"" CELL_PROPERTY "\" value=\"", id);
        map_cell_print(file->tmx, drawn, wall);
        fprintf(file->tmx, "\"/>%s</properties></tile>\n", wall ? COLLIDES : "");
    }
    fputs(" </tileset>\n", file->tmx);
    return begun;
}

static int first_drawn_gid(const writing *file) {
    return 1 + file->cells.columns * file->cells.rows;
}

static bool write_tileset(writing *file, const char *path, bundle *out, problem *why) {
    const tilemap *map = file->map;
    bool custom = map->tileset == TILESET_CUSTOM;
    if (map->tileset == TILESET_FITTED && map->layer_count == 1)
        return true;
    bytes shipped = {0};
    bool begun =
        tileset_measure(map, &file->bounds, why) &&
        (custom || file_read(file_shipped(THEME_SHEET).text, TILESET_BYTES_MAX, &shipped, why)) &&
        begin_tileset(file,
                      (sheet){"tiles", custom ? NULL : ORIGIN_BUILTIN, first_drawn_gid(file),
                              custom ? map->tileset_png : shipped},
                      path, out, why);
    free(shipped.data);
    fputs(" </tileset>\n", file->tmx);
    return begun;
}

/* With no layer, of the walls alone. */
static uint32_t gid_at(const writing *file, const map_layer *layer, int index) {
    bool wall = file->map->wall[index];
    if (!layer)
        return wall ? 1 + PALETTE_WALL : 0;
    tile drawn = layer->tiles[index];
    if (layer->role == ROLE_GROUND && file->map->tileset == TILESET_FITTED)
        return (uint32_t)(1 + palette_find(&file->cells, drawn, wall)) | gid_from_flips(drawn);
    if (drawn == TILE_NONE)
        return 0;
    return (uint32_t)(first_drawn_gid(file) + tile_row(drawn) * file->bounds.columns +
                      tile_column(drawn)) |
           gid_from_flips(drawn);
}

static void print_layer(writing *file, const map_layer *layer) {
    const tilemap *map = file->map;
    const char *role = layer ? layer_role_names[layer->role] : "none";
    fprintf(file->tmx,
            " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\"%s>\n  <properties>",
            ++file->layer_count, layer ? role : "walls", map->width, map->height,
            layer ? "" : " visible=\"0\" opacity=\"0.7\" tintcolor=\"#ff5050\"");
    print_property(file->tmx, "role", role);
    if (!layer)
        fputs(COLLIDES, file->tmx);
    tiled_grid grid = {
        .width = map->width, .height = map->height, .gids = NEW_ARRAY(uint32_t, tilemap_area(map))};
    for (int i = 0; i < tilemap_area(map); i++)
        grid.gids[i] = gid_at(file, layer, i);
    char *data = tiled_grid_encode(&grid);
    fprintf(
        file->tmx,
        "</properties>\n  <data encoding=\"base64\" compression=\"zlib\">%s</data>\n </layer>\n",
        data);
    free(data);
    free(grid.gids);
}

static void print_places(writing *file, const char *kind, const cell_list *places) {
    fprintf(file->tmx, " <objectgroup id=\"%d\" name=\"%ss\">\n", ++file->layer_count, kind);
    for (int i = 0; i < places->count; i++)
        fprintf(file->tmx,
                "  <object id=\"%d\" type=\"%s\" x=\"%.1f\" y=\"%.1f\"><point/></object>\n",
                ++file->object_count, kind, (places->items[i].x + 0.5) * file->tile_size,
                (places->items[i].y + 0.5) * file->tile_size);
    fputs(" </objectgroup>\n", file->tmx);
}

static void print_layers(writing *file) {
    const tilemap *map = file->map;
    for (layer_role role = 0; role < ROLE_COUNT; role++)
        for (int i = 0; i < map->layer_count; i++)
            if (map->layers[i].role == role)
                print_layer(file, &map->layers[i]);
    if (map->tileset != TILESET_FITTED)
        print_layer(file, NULL);
    print_places(file, "spawn", &map->spawns);
    print_places(file, "pickup", &map->pickup_spots);
}

bool tiled_write(const tilemap *map, const char *path, bundle *out, problem *why) {
    if (!text_is_utf8(basename(path)))
        return FAIL(why, "%s: the name must be UTF-8, since the map names its images after it",
                    path);
    writing file = {map, bundle_open(out, path, why),
                    .tile_size = map->tileset == TILESET_CUSTOM ? map->tile_size : THEME_TILE_SIZE};
    if (!file.tmx)
        return false;
    file.cells = palette_of(map);
    print_header(&file);
    bool written = write_palette(&file, path, out, why) && write_tileset(&file, path, out, why);
    if (written)
        print_layers(&file);
    fputs("</map>\n", file.tmx);
    free(file.cells.codes.items);
    return written;
}
