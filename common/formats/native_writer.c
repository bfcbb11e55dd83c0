#include "common/formats/native_writer.h"

#include <string.h>

#include "common/formats/map_cell.h"
#include "common/formats/map_ini.h"

static bool write_layer(const tilemap *map, const map_layer *layer, const char *path, bundle *out,
                        problem *why) {
    FILE *csv = bundle_open(out, path, why);
    if (!csv)
        return false;
    for (int y = 0, i = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++, i++) {
            map_cell_print(csv, layer->tiles[i], layer->role == ROLE_GROUND && map->wall[i]);
            putc_unlocked(x + 1 < map->width ? ',' : '\n', csv);
        }
    return true;
}

static void print_text(FILE *ini, const char *key, const char *value) {
    const char *quote = strpbrk(value, ";#\"'") ? "\"" : "";
    fprintf(ini, "%s = %s%s%s\n", key, quote, value, quote);
}

static void print_places(FILE *ini, const char *section, const char *key, const cell_list *places) {
    if (places->count > 0)
        fprintf(ini, "\n[%s]\n", section);
    for (int i = 0; i < places->count; i++)
        fprintf(ini, "%s = %d, %d\n", key, places->items[i].x, places->items[i].y);
}

static bool write_tileset(const tilemap *map, const char *stem, FILE *ini, bundle *out,
                          problem *why) {
    if (map->tileset == TILESET_BUILTIN)
        print_text(ini, "tileset", "builtin");
    if (map->tileset == TILESET_CUSTOM || map->tile_size != TILE_SIZE_DEFAULT)
        fprintf(ini, "tile_size = %d\n", map->tile_size);
    if (map->tileset != TILESET_CUSTOM)
        return true;
    file_path path = file_path_of("%s_tiles.png", stem);
    print_text(ini, "tileset", basename(path.text));
    return bundle_add(out, path.text, map->tileset_png, why);
}

static bool write_extra_layers(const tilemap *map, const char *stem, FILE *ini, bundle *out,
                               problem *why) {
    if (map->layer_count > 1)
        fputs("\n[layers]\n", ini);
    for (int i = 1; i < map->layer_count; i++) {
        const char *role = layer_role_names[map->layers[i].role];
        file_path path = file_path_of("%s_%s%d.csv", stem, role, i);
        print_text(ini, role, basename(path.text));
        if (!write_layer(map, &map->layers[i], path.text, out, why))
            return false;
    }
    return true;
}

static bool needs_ini(const tilemap *map, const char *path) {
    return (map->title[0] && strcmp(map->title, file_stem(path).text) != 0) ||
           map->tileset != TILESET_FITTED || map->tile_size != TILE_SIZE_DEFAULT ||
           map->layer_count > 1 || map->spawns.count > 0 || map->pickup_spots.count > 0;
}

bool native_write(const tilemap *map, const char *path, bundle *out, problem *why) {
    if (!write_layer(map, &map->layers[0], path, out, why))
        return false;
    file_path stem = file_without_extension(path), ini_path;
    /* The .ini of the map that this one replaces would be taken for its own. */
    if (!map_ini_find(path, &ini_path) && !needs_ini(map, path))
        return true;
    FILE *ini = bundle_open(out, ini_path.text, why);
    if (!ini)
        return false;
    fputs("[map]\n", ini);
    if (map->title[0])
        print_text(ini, "title", map->title);
    if (!write_tileset(map, stem.text, ini, out, why) ||
        !write_extra_layers(map, stem.text, ini, out, why))
        return false;
    print_places(ini, "spawns", "spawn", &map->spawns);
    print_places(ini, "pickups", "spot", &map->pickup_spots);
    return true;
}
