#include "common/formats/map_native.h"

#include <string.h>
#include <strings.h>

#include "common/formats/map_csv.h"
#include "common/formats/map_features.h"
#include "common/formats/map_ini.h"
#include "common/program/log.h"

static bool choose_tileset(const map_source *source, const char *csv_path, map_ini *ini,
                           tilemap *map, tile_bounds *bounds, problem *why) {
    map->tile_size = source->tile_size ? source->tile_size
                     : ini->tile_size  ? ini->tile_size
                                       : TILE_SIZE_DEFAULT;
    if (source->tileset && ini->tileset[0])
        map_source_add_file(source, map_source_find(csv_path, ini->tileset).text);
    if (source->tileset)
        return map_source_read_tileset(source, source->tileset, map, bounds, why);
    if (strcasecmp(ini->tileset, "builtin") == 0) {
        map->tileset = TILESET_BUILTIN;
        *bounds = tileset_builtin;
    } else if (ini->tileset[0]) {
        file_path path = map_source_find(csv_path, ini->tileset);
        if (file_exists(path.text))
            return map_source_read_tileset(source, path.text, map, bounds, why);
        log_warning("the tileset %s is missing, so the built-in theme is used", path.text);
        for (int i = 0; i < ini->layer_count; i++)
            map_source_add_file(source, map_source_find(csv_path, ini->layers[i].file).text);
        ini->layer_count = 0; /* Their tiles mean nothing in another sheet. */
    }
    return true;
}

static bool check_only_tiles(const csv_layer *layer, problem *why) {
    for (int i = 0; i < layer->kinds.count; i++)
        if (layer->kinds.items[i] > CELL_WALL)
            return FAIL(why, "%d, %d is '%s', which belongs in the map's own file, not in a layer",
                        i % layer->width, i / layer->width, map_cell_word(layer->kinds.items[i]));
    return true;
}

static bool add_layer(bytes *text, layer_role role, tile_bounds bounds, tilemap *map,
                      problem *why) {
    csv_layer layer;
    if (!map_csv_parse(text, bounds, &layer, why))
        return false;
    map->layers[map->layer_count++] = (map_layer){role, layer.tiles.items};
    if (role == ROLE_GROUND) {
        map->width = layer.width;
        map->height = layer.height;
        map->kinds = layer.kinds.items;
        return true;
    }
    bool fits =
        map_csv_check_size(&layer, map->width, map->height, why) && check_only_tiles(&layer, why);
    free(layer.kinds.items);
    return fits;
}

static bool read_layer(const map_source *source, const char *path, layer_role role,
                       tile_bounds bounds, tilemap *map, problem *why) {
    bytes text;
    if (!map_source_read(source, path, MAP_FILE_BYTES_MAX, &text, why))
        return false;
    bool added = add_layer(&text, role, bounds, map, why);
    free(text.data);
    return added || FAIL_AT(why, "%s", path);
}

bool map_native_load(const map_source *source, const char *path, bytes *text, tilemap *map,
                     problem *why) {
    map_ini ini = {0};
    file_path ini_path;
    bool has_ini = map_ini_find(path, &ini_path);
    /* One that is missing would be part of the map as soon as anything made it. */
    map_source_add_file(source, ini_path.text);
    tile_bounds bounds = {0};
    if ((has_ini && !ini_file_read(ini_path.text, map_ini_take_setting, &ini, why)) ||
        !choose_tileset(source, path, &ini, map, &bounds, why))
        return false;
    if (!add_layer(text, ROLE_GROUND, bounds, map, why) ||
        (!tilemap_has_floor(map) && !tilemap_check(map, why)))
        return FAIL_AT(why, "%s", path);
    if (1 + ini.layer_count > tilemap_layers_max(map))
        return FAIL(why, "%s: all layers together may hold at most %d cells", ini_path.text,
                    MAP_TILES_MAX);
    if (map->tileset == TILESET_FITTED)
        bounds = tileset_builtin;
    for (int i = 0; i < ini.layer_count; i++)
        if (!read_layer(source, map_source_find(path, ini.layers[i].file).text, ini.layers[i].role,
                        bounds, map, why))
            return false;
    map_source_set_title(ini_path.text, ini.title, map);
    /* Places are read last, when a wrong one can be refused with its line. */
    if (has_ini && !ini_file_read(ini_path.text, map_ini_take_place, map, why))
        return false;
    cell lone;
    if (!map_complete_pairs(map, &lone))
        return FAIL(why,
                    "%s: the teleporter at %d, %d is in no pair; give it a partner, and add "
                    "'pair = %d, %d, X, Y' under [teleporters] in %s",
                    path, lone.x, lone.y, lone.x, lone.y, ini_path.text);
    return tilemap_check(map, why) || FAIL_AT(why, "%s", path);
}

static bool write_layer(const tilemap *map, const map_layer *layer, const char *path,
                        file_batch *batch, problem *why) {
    FILE *csv = file_batch_open(batch, path, why);
    if (!csv)
        return false;
    for (int y = 0, i = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++, i++) {
            map_cell_print(csv, layer->tiles[i],
                           layer->role == ROLE_GROUND ? map->kinds[i] : CELL_FLOOR);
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

static void print_pairs(FILE *ini, const tilemap *map) {
    if (map->teleporters.count > 0)
        fputs("\n[teleporters]\n", ini);
    for (int i = 0; i < map->teleporters.count; i++) {
        const cell *ends = map->teleporters.items[i].ends;
        fprintf(ini, "pair = %d, %d, %d, %d\n", ends[0].x, ends[0].y, ends[1].x, ends[1].y);
    }
}

static void print_markers(FILE *ini, const tilemap *map) {
    if (map->markers.count > 0)
        fputs("\n[markers]\n", ini);
    for (int i = 0; i < map->markers.count; i++) {
        const map_marker *marker = &map->markers.items[i];
        cell_box box = marker->cells;
        /* Only quotes round the whole value keep these from starting a comment. */
        const char *quote = strpbrk(marker->label, ";#") ? "'" : "";
        fprintf(ini, "%s = %s%d, %d, %d, %d", marker_names[marker->kind], quote, box.min.x,
                box.min.y, cell_box_width(box), cell_box_height(box));
        if (marker->team)
            fprintf(ini, ", %c", map_team_letter(marker->team));
        if (marker->label[0])
            fprintf(ini, ", \"%s\"", marker->label);
        fprintf(ini, "%s\n", quote);
    }
}

static bool write_tileset(const tilemap *map, const char *stem, FILE *ini, file_batch *batch,
                          problem *why) {
    if (map->tileset == TILESET_BUILTIN)
        print_text(ini, "tileset", "builtin");
    if (map->tileset == TILESET_CUSTOM || map->tile_size != TILE_SIZE_DEFAULT)
        fprintf(ini, "tile_size = %d\n", map->tile_size);
    if (map->tileset != TILESET_CUSTOM)
        return true;
    file_path path = file_path_of("%s_tiles.png", stem);
    print_text(ini, "tileset", file_name(path.text));
    return file_batch_add(batch, path.text, map->tileset_png, why);
}

static bool write_extra_layers(const tilemap *map, const char *stem, FILE *ini, file_batch *batch,
                               problem *why) {
    if (map->layer_count > 1)
        fputs("\n[layers]\n", ini);
    for (int i = 1; i < map->layer_count; i++) {
        const char *role = layer_role_names[map->layers[i].role];
        file_path path = file_path_of("%s_%s%d.csv", stem, role, i);
        print_text(ini, role, file_name(path.text));
        if (!write_layer(map, &map->layers[i], path.text, batch, why))
            return false;
    }
    return true;
}

static bool needs_ini(const tilemap *map, const char *path) {
    return (map->title[0] && strcmp(map->title, file_stem(path).text) != 0) ||
           map->tileset != TILESET_FITTED || map->tile_size != TILE_SIZE_DEFAULT ||
           map->layer_count > 1 || map->spawns.count > 0 || map->pickup_spots.count > 0 ||
           map->teleporters.count > 0 || map->markers.count > 0;
}

bool map_native_write(const tilemap *map, const char *path, file_batch *batch, problem *why) {
    if (!write_layer(map, &map->layers[0], path, batch, why))
        return false;
    file_path stem = file_without_extension(path), ini_path;
    /* The .ini of the map that this one replaces would be taken for its own. */
    if (!map_ini_find(path, &ini_path) && !needs_ini(map, path))
        return true;
    FILE *ini = file_batch_open(batch, ini_path.text, why);
    if (!ini)
        return false;
    fputs("[map]\n", ini);
    if (map->title[0])
        print_text(ini, "title", map->title);
    if (!write_tileset(map, stem.text, ini, batch, why) ||
        !write_extra_layers(map, stem.text, ini, batch, why))
        return false;
    print_places(ini, "spawns", "spawn", &map->spawns);
    print_places(ini, "pickups", "spot", &map->pickup_spots);
    print_pairs(ini, map);
    print_markers(ini, map);
    return true;
}
