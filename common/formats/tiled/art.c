#include "common/formats/tiled/art.h"

#include <string.h>

#include "common/base/text.h"
#include "common/formats/map_cell.h"
#include "common/formats/tiled/layout.h"
#include "common/formats/tiled/packing.h"
#include "common/map/theme.h"

enum { ON_GROUND = 1, ELSEWHERE = 2 };

typedef struct artwork {
    const tiled_document *document;
    collage pieces;
    piece_id count;
    tile *tiles; /* By piece: first where it is shown, and in the end its tile. */
} artwork;

/* What the shown pieces have in common. */
typedef struct survey {
    const tiled_sheet *sheet;
    bool plain, one_sheet, builtin, fitted;
} survey;

static bool has_origin(const tiled_sheet *sheet, const char *origin) {
    return strcmp(tiled_property_text(sheet->node, ORIGIN_PROPERTY), origin) == 0;
}

static survey take_survey(artwork *art, const tilemap *map) {
    for (int layer = 0; layer < map->layer_count; layer++)
        for (int i = 0; i < tilemap_area(map); i++)
            art->tiles[map->layers[layer].tiles[i]] |= layer == 0 ? ON_GROUND : ELSEWHERE;
    art->tiles[0] = TILE_NONE;
    survey all = {NULL, true, true, true, true};
    for (piece_id id = 1; id <= art->count; id++) {
        if (!art->tiles[id])
            continue;
        const piece *shown = collage_get(&art->pieces, id);
        const tiled_sheet *sheet = tiled_sheet_of(&art->document->tiles, shown->gid);
        all.plain &= piece_is_plain(shown);
        all.one_sheet &= !all.sheet || all.sheet == sheet;
        all.builtin &= has_origin(sheet, ORIGIN_BUILTIN);
        all.fitted &= has_origin(sheet, ORIGIN_PALETTE)
                          ? art->tiles[id] == ON_GROUND
                          : has_origin(sheet, ORIGIN_BUILTIN) && art->tiles[id] == ELSEWHERE;
        all.sheet = sheet;
    }
    return all;
}

static bool is_bare_grid(const tiled_sheet *sheet, int tile_size) {
    return !sheet->collection && sheet->tile_width == tile_size &&
           sheet->tile_height == tile_size && tiled_int(sheet->node, "margin", 0) == 0 &&
           tiled_int(sheet->node, "spacing", 0) == 0 && !tiled_get(sheet->node, "transparentcolor");
}

static bool tile_of_palette(const tiled_sheets *all, uint32_t gid, tile *drawn, problem *why) {
    const tiled_tile *described = tiled_tile_of(all, gid);
    const char *text = tiled_property_text(described ? described->node : NULL, CELL_PROPERTY);
    bool wall;
    return map_cell_parse(text, drawn, &wall) ||
           FAIL(why, "tile %u needs the property '" CELL_PROPERTY "', with a value such as 3_1",
                gid & GID_NUMBER);
}

static bool tile_of_sheet(const tiled_sheet *sheet, uint32_t gid, tile_bounds bounds, tile *drawn,
                          problem *why) {
    cell place;
    if (bounds.columns * (int64_t)sheet->tile_width > INT16_MAX ||
        bounds.rows * (int64_t)sheet->tile_height > INT16_MAX)
        return FAIL(why, "the tiles of '%.60s' are too large for its image",
                    tiled_text(sheet->node, "name"));
    if (!tiled_sheet_place(sheet, gid, bounds.columns * sheet->tile_width,
                           bounds.rows * sheet->tile_height, &place, why))
        return false;
    *drawn = tile_at(place.x, place.y);
    return int_max(place.x, place.y) <= TILE_INDEX_MAX ||
           FAIL(why, "a tileset may be at most %d tiles a side", TILE_INDEX_MAX + 1);
}

/* For tiles that keep their places in the sheet that they came from. */
static bool keep_places(artwork *art, tile_bounds bounds, bool fitted, problem *why) {
    const tiled_sheets *all = &art->document->tiles;
    for (piece_id id = 1; id <= art->count; id++) {
        uint32_t gid = collage_get(&art->pieces, id)->gid;
        tile *drawn = &art->tiles[id];
        if (*drawn && !(fitted && *drawn == ON_GROUND
                            ? tile_of_palette(all, gid, drawn, why)
                            : tile_of_sheet(tiled_sheet_of(all, gid), gid, bounds, drawn, why)))
            return false;
        if (*drawn)
            *drawn |= gid_to_flips(gid);
    }
    return true;
}

/* Deck and walls everywhere, since an empty cell in Tiled is seldom meant as a hole. */
static void use_theme(artwork *art, tilemap *map) {
    while (map->layer_count > 1)
        free(map->layers[--map->layer_count].tiles);
    for (piece_id id = 0; id <= art->count; id++)
        art->tiles[id] = tile_at(0, 0);
}

static bool use_images(artwork *art, survey shown, tilemap *map, problem *why) {
    const tiled_document *document = art->document;
    tiled_images images = tiled_images_open(document);
    for (piece_id id = 1; id <= art->count; id++)
        tiled_images_seek(&images, collage_get(&art->pieces, id)->gid);
    bool done = true;
    tile_bounds bounds;
    if (images.missing > 0) {
        use_theme(art, map);
    } else if (shown.plain && shown.one_sheet && is_bare_grid(shown.sheet, document->tile_size)) {
        map->tile_size = document->tile_size;
        done = map_source_read_tileset(document->source,
                                       tiled_image_path(document, shown.sheet->first_gid).text, map,
                                       &bounds, why) &&
               keep_places(art, bounds, false, why);
    } else {
        map->tile_size = document->tile_size;
        map->tileset = TILESET_CUSTOM;
        done = tiled_pack(&images, &art->pieces, art->tiles, &map->tileset_png, why);
    }
    tiled_images_close(&images);
    return done;
}

/* The size that a CSV's numbers were meant for, which the built-in sheet does not show. */
static bool read_tile_size(const tiled_document *document, tilemap *map, problem *why) {
    const cJSON *size = tiled_property(document->root, "tile_size");
    file_path text = cJSON_IsString(size)
                         ? file_path_of("%s", size->valuestring)
                         : file_path_of("%g", size ? size->valuedouble : TILE_SIZE_DEFAULT);
    return text_to_int(text.text, 1, TILE_SIZE_MAX, &map->tile_size, why) ||
           FAIL_AT(why, "the property 'tile_size'");
}

static bool choose_tileset(artwork *art, tilemap *map, problem *why) {
    survey shown = take_survey(art, map);
    if (!shown.sheet) {
        use_theme(art, map);
        return true;
    }
    if (!shown.plain || !(shown.builtin || shown.fitted) || art->document->source->tileset)
        return use_images(art, shown, map, why);
    map->tileset = shown.builtin ? TILESET_BUILTIN : TILESET_FITTED;
    return read_tile_size(art->document, map, why) &&
           keep_places(art, tileset_builtin, !shown.builtin, why);
}

/* --tileset stands in for one image, and the map gives the size of its tiles. */
static bool check_override(const tiled_document *document, problem *why) {
    const map_source *source = document->source;
    if (source->tile_size && source->tile_size != document->tile_size)
        return FAIL(why, "--tile-size is %d, but this map's tiles are %d pixels; leave it out",
                    source->tile_size, document->tile_size);
    if (!source->tileset)
        return true;
    if (document->tiles.sheets.count != 1 ||
        (document->tiles.sheets.items[0].collection && document->tiles.sheets.items[0].node))
        return FAIL(why, "--tileset needs a map with one tileset of one image; choose this map's "
                         "images in Tiled");
    if (has_origin(&document->tiles.sheets.items[0], ORIGIN_PALETTE))
        return FAIL(why, "--tileset is for the numbers of a CSV; convert this map to CSV first");
    return file_exists(source->tileset) ||
           FAIL(why, "--tileset: there is no such file as %.400s", source->tileset);
}

bool tiled_art_build(const tiled_document *document, tilemap *map, problem *why) {
    artwork art = {.document = document};
    tiled_images_list(document);
    bool built = check_override(document, why) && tiled_layout(document, &art.pieces, map, why);
    art.count = (piece_id)art.pieces.pieces.count;
    art.tiles = NEW_ARRAY(tile, art.count + 1);
    built = built && choose_tileset(&art, map, why);
    for (int layer = 0; built && layer < map->layer_count; layer++)
        for (int i = 0; i < tilemap_area(map); i++)
            map->layers[layer].tiles[i] = art.tiles[map->layers[layer].tiles[i]];
    free(art.tiles);
    collage_free(&art.pieces);
    return built;
}
