#include "common/formats/tiled/csv_export.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/formats/map_csv.h"
#include "common/formats/tiled/gid.h"
#include "common/formats/tiled/name_meaning.h"
#include "common/os/folder.h"
#include "common/program/log.h"

#define SEPARATORS " \t,;|\""
enum { EMPTY = -1, HEADINGS_MIN = 4 };

static bool is_row_of_numbers(const char *line, const char *end) {
    for (const char *next = line; next < end; next++) {
        bool is_sign = *next == '-' && isdigit((unsigned char)next[1]) &&
                       (next == line || !isdigit((unsigned char)next[-1]));
        bool in_number =
            next > line && strchr(".eE+", *next) &&
            (isdigit((unsigned char)next[-1]) || tolower((unsigned char)next[-1]) == 'e');
        if (!is_sign && !in_number && !strchr(SEPARATORS "0123456789", *next))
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

/* Reads the rest of a number as pandas and NumPy write it: 7.0, or 1.20e+01. This refuses
 * 2.14748E+09, which has lost digits, and 1.000, which may be a thousand. */
static bool read_fraction(const char *text, long long *number) {
    const char *digits = text + (*text == '.');
    int places = (int)strspn(digits, "0123456789");
    char *end = (char *)digits + places;
    bool scaled = tolower((unsigned char)*end) == 'e' && end[1] == '+' && end[2];
    long exponent = scaled ? strtol(end + 2, &end, 10) : 0;
    if (*end || exponent < 0 || (exponent > 0 && *number == 0) || exponent > int_min(places, 9) ||
        (!scaled && places == 3) || (int)strspn(digits + exponent, "0") < places - exponent)
        return false;
    for (int i = 0; i < exponent; i++)
        *number = *number * 10 + (*number < 0 ? '0' - digits[i] : digits[i] - '0');
    return true;
}

/* Reads a tile's id, which is negative if it is flipped. Any tile is reported as a wall, which
 * matters only if its layer turns out to block. */
static bool read_id(const char *text, uint32_t *value, cell_kind *kind) {
    char *end;
    long long number = strtoll(text, &end, 10);
    bool read =
        end > text &&
        (!*end || (number >= INT32_MIN && number <= UINT32_MAX && read_fraction(end, &number)));
    *kind = number == EMPTY ? CELL_FLOOR : CELL_WALL;
    *value = (uint32_t)number;
    return read && number >= INT32_MIN && number <= UINT32_MAX;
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
        else if (!layer->kinds.items[i])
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

/* Whether a file belongs to another map's export. "level_2_walls" could be the layer "2_walls" of
 * the map that "level_1_floor" is from, but not if there is a "level_2_floor". The same goes for
 * "level_walls", if there is a "level_floor". */
static bool has_its_own_ground(const char *path, const char *stem, const char *name) {
    const char *ground = file_name(path);
    bool numbered = isdigit((unsigned char)ground[name - stem]);
    for (const char *own = numbered ? name : next_layer_name(stem, name); own;
         own = next_layer_name(stem, own))
        for (const char *layer = NULL; (layer = next_layer_name(ground, layer));) {
            file_path twin = file_path_of("%.*s%s", (int)(own - stem), stem, layer);
            if (strcmp(twin.text, ground) != 0 && file_exists(file_beside(path, twin.text).text) &&
                strcmp(file_stem(twin.text).text, stem) != 0)
                return true;
        }
    return false;
}

/* The layer's name, if `stem` is of the same export as the ground at `path`; or else NULL. Of the
 * names that it could have, this is the shortest. */
static const char *layer_name(const char *path, const char *stem) {
    const char *found = NULL;
    for (const char *name = NULL; (name = next_layer_name(stem, name));)
        if (strncmp(stem, file_name(path), (size_t)(name - stem)) == 0)
            found = name;
    return found && !has_its_own_ground(path, stem, found) ? found : NULL;
}

static bool is_called(const char *path, const char *file, const char *wanted) {
    file_path stem = file_stem(file);
    if (strcasecmp(stem.text, wanted) == 0 || strcasecmp(file, wanted) == 0)
        return true;
    for (const char *name = NULL; (name = next_layer_name(stem.text, name));)
        if (strncmp(stem.text, file_name(path), (size_t)(name - stem.text)) == 0 &&
            strcasecmp(name, wanted) == 0)
            return true;
    return false;
}

static tiled_meaning meaning_of_file(const char *path, const char *file) {
    file_path stem = file_stem(file);
    const char *name = layer_name(path, stem.text);
    return name ? tiled_meaning_of_layer(name) : MEANS_NOTHING;
}

/* Finds the files of the same export that hold the `wanted` layer, or, if that is NULL, the layers
 * that block. */
static void find_layers(const char *path, const char *wanted, file_list *found) {
    folder_listing folder = folder_list(file_folder(path).text, NULL);
    char unused[400] = "";
    for (int i = 0; i < folder.count; i++) {
        const char *file = folder.items[i].name;
        if (strcasecmp(file_extension(file), ".csv") == 0) {
            tiled_meaning meaning = wanted ? MEANS_NOTHING : meaning_of_file(path, file);
            if (wanted ? is_called(path, file, wanted) : tiled_meaning_blocks(meaning))
                LIST_PUSH(*found, file_beside(path, file));
            else if (meaning == MEANS_UNCLEAR)
                log_warning("it is not clear whether the layer %s should block, and it does not; "
                            "name all that blocks with --walls",
                            file_beside(path, file).text);
            else if (!wanted && strcmp(file, file_name(path)) != 0 &&
                     layer_name(path, file_stem(file).text))
                text_append(unused, sizeof unused, "%s%s", *unused ? ", " : "", file);
        }
    }
    free(folder.items);
    if (*unused)
        log_info("these layers block only if --walls names them: %s", unused);
}

static int number_at(const csv_layer *layer, int index) {
    return layer->kinds.items[index] ? (int)(layer->tiles.items[index] & GID_NUMBER) : EMPTY;
}

/* Walls the cells that have any of some numbers, such as "7" or "7,8". Does nothing, and fails, if
 * the text is anything else or the ground lacks one of them. */
static bool block_numbers(const csv_layer *ground, const char *text, tilemap *map) {
    for (int pass = 0; pass < 2; pass++) {
        file_path copy = file_path_of("%s", text);
        for (char *rest = copy.text, *part; (part = strsep(&rest, ","));) {
            int number, count = 0;
            if (!text_to_int(part, EMPTY, GID_NUMBER, &number, &(problem){""}))
                return false;
            for (int i = 0; i < ground->tiles.count; i++)
                if (number_at(ground, i) == number) {
                    count++;
                    map->kinds[i] |= pass > 0;
                }
            if (count == 0)
                return false;
        }
    }
    return true;
}

static bool find_walls(text_list given, const char *path, const csv_layer *ground, tilemap *map,
                       file_list *found, problem *why) {
    if (given.count == 0)
        find_layers(path, NULL, found);
    for (int i = 0; i < given.count; i++) {
        int before = found->count;
        if (block_numbers(ground, given.items[i], map)) {
            log_info("%s: walls come from the tiles numbered %.60s", path, given.items[i]);
            continue;
        }
        if (file_exists(given.items[i]))
            LIST_PUSH(*found, file_path_of("%s", given.items[i]));
        else
            find_layers(path, given.items[i], found);
        if (found->count == before)
            return FAIL(why,
                        "--walls: '%.200s' is neither a file, nor a layer exported beside %.400s, "
                        "nor the number of a tile in it",
                        given.items[i], path);
    }
    return true;
}

static bool is_drawn(const tilemap *map, const char *ground, const char *path) {
    file_path stem = file_stem(path);
    const char *name = layer_name(ground, stem.text);
    return map->tileset == TILESET_CUSTOM && map->layer_count < tilemap_layers_max(map) &&
           tiled_meaning_of_layer(name ? name : stem.text) != MEANS_COLLISION;
}

static bool add_walls(bytes *text, bool drawn, tile_bounds bounds, tilemap *map, problem *why) {
    csv_layer layer;
    if (!map_csv_parse_with(text, &ids, &layer, why))
        return false;
    bool added = map_csv_check_size(&layer, map->width, map->height, why) &&
                 (!drawn || to_tiles(&layer, bounds, why));
    for (int i = 0; added && i < tilemap_area(map); i++)
        map->kinds[i] |= layer.kinds.items[i];
    if (added && drawn)
        map->layers[map->layer_count++] = (map_layer){ROLE_DETAILS, layer.tiles.items};
    else
        free(layer.tiles.items);
    free(layer.kinds.items);
    return added;
}

static bool read_walls(const map_source *source, const char *path, bool drawn, tile_bounds bounds,
                       tilemap *map, problem *why) {
    bytes text;
    if (!map_source_read(source, path, MAP_FILE_BYTES_MAX, &text, why))
        return false;
    bool added = add_walls(&text, drawn, bounds, map, why);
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

static bool is_on_edge(const csv_layer *layer, int index) {
    int x = index % layer->width, y = index / layer->width;
    return x == 0 || y == 0 || x == layer->width - 1 || y == layer->height - 1;
}

/* The tile on most of the edge, if there is one, is likely to be a wall. This is Boyer and Moore's
 * majority vote. */
static int likeliest_wall(const csv_layer *layer) {
    int number = EMPTY, lead = 0;
    for (int i = 0; i < layer->tiles.count; i++)
        if (is_on_edge(layer, i)) {
            number = lead == 0 ? number_at(layer, i) : number;
            lead += number_at(layer, i) == number ? 1 : -1;
        }
    return number;
}

static bool report_no_walls(const char *path, const csv_layer *ground, problem *why) {
    if (is_matrix(ground))
        return FAIL(why,
                    "%s: the cells are all 0 or 1, and nothing says which is wall; give --walls 1 "
                    "or --walls 0",
                    path);
    log_warning("%s: no walls were found, so all of it is floor; name the tiles that block, as "
                "with --walls %d, or the layers exported beside it that do",
                path, likeliest_wall(ground));
    return true;
}

/* Whether the first row or column counts up by ones, as the headings that pandas adds do, and the
 * next does not, as the tiles of one large picture would. */
static bool has_headings(const csv_layer *layer, int length, int step, int across) {
    bool first = length >= HEADINGS_MIN && length < layer->tiles.count && layer->kinds.items[0] &&
                 number_at(layer, 0) <= 1,
         second = true;
    for (int i = 1; i < length && first; i++) {
        first = number_at(layer, i * step) == number_at(layer, 0) + i;
        second &= number_at(layer, i * step + across) == number_at(layer, across) + i;
    }
    return first && !second;
}

static void warn_of_headings(const char *path, const csv_layer *layer) {
    bool row = has_headings(layer, layer->width, 1, layer->width);
    if (row || has_headings(layer, layer->height, layer->width, 1))
        log_warning("%s: the first %s counts up like headings, and is read as tiles; delete it if "
                    "it is not part of the map",
                    path, row ? "row" : "column");
}

static bool build(const map_source *source, const char *path, csv_layer *ground, tile_bounds bounds,
                  tilemap *map, problem *why) {
    file_list walls = {0};
    bool built =
        find_walls(source->walls, path, ground, map, &walls, why) &&
        (source->walls.count > 0 || walls.count > 0 || report_no_walls(path, ground, why)) &&
        (to_tiles(ground, bounds, why) || FAIL_AT(why, "%s", path));
    for (int i = 0; i < walls.count && built; i++)
        built = read_walls(source, walls.items[i].text, is_drawn(map, path, walls.items[i].text),
                           bounds, map, why);
    free(walls.items);
    return built && (tilemap_has_floor(map) ||
                     FAIL(why,
                          "%s: the map has no floor, since every cell blocks; name only what does "
                          "with --walls",
                          path));
}

bool tiled_export_load(const map_source *source, const char *path, bytes *text, tilemap *map,
                       problem *why) {
    map->tile_size = source->tile_size ? source->tile_size : TILE_SIZE_DEFAULT;
    tile_bounds bounds = {0};
    if (source->tileset && !map_source_read_tileset(source, source->tileset, map, &bounds, why))
        return false;
    csv_layer ground;
    if (!map_csv_parse_with(text, &ids, &ground, why))
        return FAIL_AT(why, "%s", path);
    warn_of_headings(path, &ground);
    map->width = ground.width;
    map->height = ground.height;
    map->layers[map->layer_count++] = (map_layer){ROLE_GROUND, ground.tiles.items};
    map->kinds = NEW_ARRAY(uint8_t, tilemap_area(map));
    bool built = build(source, path, &ground, bounds, map, why);
    free(ground.kinds.items);
    return built;
}
