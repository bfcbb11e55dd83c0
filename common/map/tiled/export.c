#include "common/map/tiled/export.h"

#include <ctype.h>
#include <dirent.h>
#include <string.h>
#include <strings.h>

#include "common/base/log.h"
#include "common/map/map_csv.h"
#include "common/map/tiled/gid.h"
#include "common/map/tiled/names.h"

#define SEPARATORS " \t,;|\""
enum { EMPTY = -1 };

static bool is_row_of_numbers(const char *line, const char *end) {
    for (const char *next = line; next < end; next++) {
        bool is_sign = *next == '-' && isdigit((unsigned char)next[1]) &&
                       (next == line || !isdigit((unsigned char)next[-1]));
        if (!is_sign && !strchr(SEPARATORS "0123456789", *next))
            return false;
    }
    return true;
}

/* Our own maps have floor, so they have an underscore outside any word; an export's title may have
 * one within. */
bool tiled_export_recognise(const char *text) {
    for (const char *mark = text; (mark = strchr(mark, '_')); mark++)
        if (!isalpha((unsigned char)mark[1]) && (mark == text || !isalpha((unsigned char)mark[-1])))
            return false;
    for (const char *line = text, *end; *line; line = end + (*end == '\n')) {
        end = strchrnul(line, '\n');
        if (line + strspn(line, SEPARATORS) < end && is_row_of_numbers(line, end))
            return true;
    }
    return false;
}

/* Flips make an id negative. A tile counts as a wall, for a layer that is taken as such. */
static bool read_id(const char *text, uint32_t *value, bool *wall) {
    char *end;
    long long number = strtoll(text, &end, 10);
    *wall = number != EMPTY;
    *value = (uint32_t)number;
    return end > text && !*end && number >= INT32_MIN && number <= UINT32_MAX;
}

static stray_text explain_id(const char *text, problem *why) {
    stray_text kind = map_cell_explain(text, why);
    problem_set(
        why, "'%.40s' is not the number of a tile, or -1 for none, as in Tiled's CSV export", text);
    return kind;
}

static const csv_cell_kind ids = {read_id, explain_id};

static bool to_tiles(csv_layer *layer, tile_bounds bounds, problem *why) {
    for (int i = 0; i < layer->tiles.count; i++) {
        tile *drawn = &layer->tiles.items[i];
        int id = (int)(*drawn & GID_NUMBER);
        if (!bounds.columns)
            *drawn = tile_at(0, 0);
        else if (!layer->wall.items[i])
            *drawn = TILE_NONE;
        else if (id < bounds.columns * int_min(bounds.rows, TILE_INDEX_MAX + 1) &&
                 id % bounds.columns <= TILE_INDEX_MAX)
            *drawn = tile_at(id % bounds.columns, id / bounds.columns) | gid_to_flips(*drawn);
        else
            return FAIL(why,
                        "row %d, column %d: tile %d is outside the tileset, which has %d columns "
                        "and %d rows; check the tile size",
                        i / layer->width + 1, i % layer->width + 1, id, bounds.columns,
                        bounds.rows);
    }
    return true;
}

/* A layer's name may follow any underscore, since the map's name may hold some too. */
static const char *next_layer_name(const char *stem, const char *after) {
    const char *mark = strchr(after ? after : stem, '_');
    return mark ? mark + 1 : NULL;
}

/* Whether the file is the wanted layer of the same export; or with none, one that blocks. */
static bool is_layer(const char *file, const char *ground, const char *wanted) {
    if (strcasecmp(file_extension(file), ".csv") != 0)
        return false;
    file_path stem = file_stem(file);
    if (wanted && (strcasecmp(stem.text, wanted) == 0 || strcasecmp(file, wanted) == 0))
        return true;
    for (const char *name = NULL; (name = next_layer_name(stem.text, name));)
        if (strncmp(stem.text, ground, (size_t)(name - stem.text)) == 0 &&
            (wanted ? strcasecmp(name, wanted) == 0 : tiled_name_blocks(name)))
            return true;
    return false;
}

static void find_layers(const char *path, const char *wanted, file_list *found) {
    struct dirent **entries = NULL;
    int count = scandir(file_beside(path, ".").text, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (is_layer(entries[i]->d_name, basename(path), wanted))
            LIST_PUSH(*found, file_beside(path, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
}

static bool find_walls(text_list given, const char *path, file_list *found, problem *why) {
    if (given.count == 0)
        find_layers(path, NULL, found);
    for (int i = 0; i < given.count; i++) {
        int before = found->count;
        if (file_exists(given.items[i]))
            LIST_PUSH(*found, file_path_of("%s", given.items[i]));
        else
            find_layers(path, given.items[i], found);
        if (found->count == before)
            return FAIL(why,
                        "--walls: '%.200s' is neither a file, nor a layer exported beside %.400s",
                        given.items[i], path);
    }
    return true;
}

static bool is_drawn(const tilemap *map, const char *path) {
    file_path stem = file_stem(path);
    const char *mark = strrchr(stem.text, '_');
    return map->tileset == TILESET_CUSTOM &&
           map->layer_count < int_min(MAP_LAYERS_MAX, MAP_TILES_MAX / tilemap_area(map)) &&
           tiled_meaning_of(mark ? mark : stem.text) != MEANS_COLLISION;
}

static bool add_walls(bytes *text, const char *path, tile_bounds bounds, tilemap *map,
                      problem *why) {
    csv_layer layer;
    if (!map_csv_parse_with(text, &ids, &layer, why))
        return false;
    bool drawn = is_drawn(map, path);
    bool added = map_csv_check_size(&layer, map->width, map->height, why) &&
                 (!drawn || to_tiles(&layer, bounds, why));
    for (int i = 0; added && i < tilemap_area(map); i++)
        map->wall[i] |= layer.wall.items[i];
    if (added && drawn)
        map->layers[map->layer_count++] = (map_layer){ROLE_DETAILS, layer.tiles.items};
    else
        free(layer.tiles.items);
    free(layer.wall.items);
    return added;
}

static bool read_walls(const map_source *source, const char *path, tile_bounds bounds, tilemap *map,
                       problem *why) {
    bytes text;
    if (!map_source_read(source, path, MAP_FILE_BYTES_MAX, &text, why))
        return false;
    bool added = add_walls(&text, path, bounds, map, why);
    free(text.data);
    if (added)
        log_info("walls come from the layer %s", path);
    return added || FAIL_AT(why, "%s", path);
}

static bool is_matrix(const csv_layer *layer) {
    for (int i = 0; i < layer->tiles.count; i++)
        if (layer->tiles.items[i] > 1)
            return false;
    return true;
}

static bool add_ground(bytes *text, bool has_walls, tile_bounds bounds, tilemap *map,
                       problem *why) {
    csv_layer layer;
    if (!map_csv_parse_with(text, &ids, &layer, why))
        return false;
    map->width = layer.width;
    map->height = layer.height;
    map->layers[map->layer_count++] = (map_layer){ROLE_GROUND, layer.tiles.items};
    map->wall = layer.wall.items;
    if (!has_walls && is_matrix(&layer))
        return FAIL(why, "the cells are all 0 or 1, and nothing says which is wall; write '-' for "
                         "wall and '_' for floor");
    bool added = to_tiles(&layer, bounds, why);
    memset(map->wall, 0, (size_t)tilemap_area(map));
    return added;
}

bool tiled_export_load(const map_source *source, const char *path, bytes *text, tilemap *map,
                       problem *why) {
    map->tile_size = source->tile_size ? source->tile_size : TILE_SIZE_DEFAULT;
    tile_bounds bounds = {0};
    file_list walls = {0};
    bool loaded =
        (!source->tileset || map_source_read_tileset(source, source->tileset, map, &bounds, why)) &&
        find_walls(source->walls, path, &walls, why) &&
        (add_ground(text, walls.count > 0, bounds, map, why) || FAIL_AT(why, "%s", path));
    for (int i = 0; i < walls.count && loaded; i++)
        loaded = read_walls(source, walls.items[i].text, bounds, map, why);
    if (loaded && walls.count == 0)
        log_warning("%s: this is a layer of Tiled's CSV export, and no walls were found, so all of "
                    "it is floor; name the layers that block with --walls",
                    path);
    free(walls.items);
    return loaded && (tilemap_has_floor(map) ||
                      FAIL(why,
                           "%s: the map has no floor, since every cell blocks; name only what does "
                           "with --walls",
                           path));
}
