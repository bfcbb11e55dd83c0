#include "common/formats/tiled/graphics.h"

#include <string.h>

#include "common/base/text.h"
#include "common/formats/map_cell.h"
#include "common/formats/tiled/atlas.h"
#include "common/formats/tiled/flatten.h"
#include "common/map/theme.h"

enum { ON_GROUND = 1, ELSEWHERE = 2 };

typedef struct graphics {
    const tiled_document *document;
    tile_stack_set stacks;
    tile_stack_id count;
    /* One for each stack. It first holds ON_GROUND and ELSEWHERE for where the stack is shown, and
     * in the end its tile. */
    tile *tiles;
} graphics;

/* What the stacks that are shown have in common. */
typedef struct tileset_usage {
    const tiled_tileset *tileset;
    bool plain, one_tileset, builtin, fitted;
} tileset_usage;

static bool has_origin(const tiled_tileset *tileset, const char *origin) {
    return strcmp(tiled_property_text(tileset->node, ORIGIN_PROPERTY), origin) == 0;
}

static tileset_usage find_usage(graphics *graphics, const tilemap *map) {
    for (int layer = 0; layer < map->layer_count; layer++)
        for (int i = 0; i < tilemap_area(map); i++)
            graphics->tiles[map->layers[layer].tiles[i]] |= layer == 0 ? ON_GROUND : ELSEWHERE;
    graphics->tiles[0] = TILE_NONE;
    tileset_usage all = {NULL, true, true, true, true};
    for (tile_stack_id id = 1; id <= graphics->count; id++) {
        if (!graphics->tiles[id])
            continue;
        const tile_stack *shown = tile_stack_set_get(&graphics->stacks, id);
        const tiled_tileset *tileset = tiled_tileset_of(&graphics->document->tiles, shown->gid);
        all.plain &= tile_stack_is_plain(shown);
        all.one_tileset &= !all.tileset || all.tileset == tileset;
        all.builtin &= has_origin(tileset, ORIGIN_BUILTIN);
        all.fitted &= has_origin(tileset, ORIGIN_PALETTE)
                          ? graphics->tiles[id] == ON_GROUND
                          : has_origin(tileset, ORIGIN_BUILTIN) && graphics->tiles[id] == ELSEWHERE;
        all.tileset = tileset;
    }
    return all;
}

static bool is_bare_grid(const tiled_tileset *tileset, int tile_size) {
    return !tileset->collection && tileset->tile_width == tile_size &&
           tileset->tile_height == tile_size && tileset->margin == 0 && tileset->spacing == 0 &&
           !tiled_get(tileset->node, "transparentcolor");
}

static bool tile_of_palette(const tiled_tilesets *all, uint32_t gid, tile *drawn, problem *why) {
    const tiled_tile *described = tiled_tile_of(all, gid);
    const char *text = tiled_property_text(described ? described->node : NULL, CELL_PROPERTY);
    cell_kind kind;
    return map_cell_parse(text, drawn, &kind) ||
           FAIL(why, "tile %u needs the property '" CELL_PROPERTY "', with a value such as 3_1",
                gid & GID_NUMBER);
}

static bool tile_of_tileset(const tiled_tileset *tileset, uint32_t gid, tile_bounds bounds,
                            tile *drawn, problem *why) {
    cell place;
    if (bounds.columns * (int64_t)tileset->tile_width > INT16_MAX ||
        bounds.rows * (int64_t)tileset->tile_height > INT16_MAX)
        return FAIL(why, "the tiles of '%.60s' are too large for its image",
                    tiled_text(tileset->node, "name"));
    if (!tiled_tileset_place(tileset, gid, bounds.columns * tileset->tile_width,
                             bounds.rows * tileset->tile_height, &place, why))
        return false;
    *drawn = tile_at(place.x, place.y);
    return int_max(place.x, place.y) <= TILE_INDEX_MAX ||
           FAIL(why, "a tileset may be at most %d tiles a side", TILE_INDEX_MAX + 1);
}

/* Gives each stack the place that its one tile has in the tileset that it came from. */
static bool keep_places(graphics *graphics, tile_bounds bounds, bool fitted, problem *why) {
    const tiled_tilesets *all = &graphics->document->tiles;
    for (tile_stack_id id = 1; id <= graphics->count; id++) {
        uint32_t gid = tile_stack_set_get(&graphics->stacks, id)->gid;
        tile *drawn = &graphics->tiles[id];
        if (*drawn && !(fitted && *drawn == ON_GROUND
                            ? tile_of_palette(all, gid, drawn, why)
                            : tile_of_tileset(tiled_tileset_of(all, gid), gid, bounds, drawn, why)))
            return false;
        if (*drawn)
            *drawn |= gid_to_flips(gid);
    }
    return true;
}

/* Falls back on the built-in theme. Every cell gets a tile, since an empty cell in Tiled is seldom
 * meant as a hole. */
static void use_theme(graphics *graphics, tilemap *map) {
    while (map->layer_count > 1)
        free(map->layers[--map->layer_count].tiles);
    for (tile_stack_id id = 0; id <= graphics->count; id++)
        graphics->tiles[id] = tile_at(0, 0);
}

static bool use_images(graphics *graphics, tileset_usage shown, tilemap *map, problem *why) {
    const tiled_document *document = graphics->document;
    tiled_images images = tiled_images_open(document);
    for (tile_stack_id id = 1; id <= graphics->count; id++)
        tiled_images_check(&images, tile_stack_set_get(&graphics->stacks, id)->gid);
    bool done = true;
    tile_bounds bounds;
    if (images.missing > 0) {
        use_theme(graphics, map);
    } else if (shown.plain && shown.one_tileset &&
               is_bare_grid(shown.tileset, document->tile_size)) {
        map->tile_size = document->tile_size;
        done = map_source_read_tileset(document->source,
                                       tiled_image_path(document, shown.tileset->first_gid).text,
                                       map, &bounds, why) &&
               keep_places(graphics, bounds, false, why);
    } else {
        map->tile_size = document->tile_size;
        map->tileset = TILESET_CUSTOM;
        done =
            tiled_atlas_build(&images, &graphics->stacks, graphics->tiles, &map->tileset_png, why);
    }
    tiled_images_close(&images);
    return done;
}

/* Reads the tile size that a converted CSV map had, which the built-in tileset does not show. */
static bool read_tile_size(const tiled_document *document, tilemap *map, problem *why) {
    const cJSON *size = tiled_property(document->root, "tile_size");
    file_path text = cJSON_IsString(size)
                         ? file_path_of("%s", size->valuestring)
                         : file_path_of("%g", size ? size->valuedouble : TILE_SIZE_DEFAULT);
    return text_to_int(text.text, 1, TILE_SIZE_MAX, &map->tile_size, why) ||
           FAIL_AT(why, "the property 'tile_size'");
}

static bool choose_tileset(graphics *graphics, tilemap *map, problem *why) {
    tileset_usage shown = find_usage(graphics, map);
    if (!shown.tileset) {
        use_theme(graphics, map);
        return true;
    }
    if (!shown.plain || !(shown.builtin || shown.fitted) || graphics->document->source->tileset)
        return use_images(graphics, shown, map, why);
    map->tileset = shown.builtin ? TILESET_BUILTIN : TILESET_FITTED;
    return read_tile_size(graphics->document, map, why) &&
           keep_places(graphics, tileset_builtin, !shown.builtin, why);
}

/* --tileset stands in for one image, and the map gives the size of its tiles. */
static bool check_override(const tiled_document *document, problem *why) {
    const map_source *source = document->source;
    if (source->tile_size && source->tile_size != document->tile_size)
        return FAIL(why, "--tile-size is %d, but this map's tiles are %d pixels; leave it out",
                    source->tile_size, document->tile_size);
    if (!source->tileset)
        return true;
    if (document->tiles.tilesets.count != 1 ||
        (document->tiles.tilesets.items[0].collection && document->tiles.tilesets.items[0].node))
        return FAIL(why, "--tileset needs a map with one tileset of one image; choose this map's "
                         "images in Tiled");
    if (has_origin(&document->tiles.tilesets.items[0], ORIGIN_PALETTE))
        return FAIL(why, "--tileset is for the numbers of a CSV; convert this map to CSV first");
    return file_exists(source->tileset) ||
           FAIL(why, "--tileset: there is no such file as %.400s", source->tileset);
}

bool tiled_graphics_build(const tiled_document *document, tilemap *map, problem *why) {
    graphics graphics = {.document = document};
    tiled_images_list(document);
    bool built =
        check_override(document, why) && tiled_flatten(document, &graphics.stacks, map, why);
    graphics.count = (tile_stack_id)graphics.stacks.stacks.count;
    graphics.tiles = NEW_ARRAY(tile, graphics.count + 1);
    built = built && choose_tileset(&graphics, map, why);
    for (int layer = 0; built && layer < map->layer_count; layer++)
        for (int i = 0; i < tilemap_area(map); i++)
            map->layers[layer].tiles[i] = graphics.tiles[map->layers[layer].tiles[i]];
    free(graphics.tiles);
    tile_stack_set_free(&graphics.stacks);
    return built;
}
