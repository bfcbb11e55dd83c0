#include "common/formats/tiled/tilesets.h"

#include <math.h>
#include <string.h>

#include "common/base/text.h"
#include "common/program/log.h"

/* Before Tiled 1.2, JSON listed tiles under their ids, and their properties apart. */
static void modernise(cJSON *tileset) {
    cJSON *old = tiled_get(tileset, "tileproperties"), *tiles = tiled_get(tileset, "tiles"), *item;
    if (cJSON_IsObject(old) && !tiles)
        tiles = cJSON_AddObjectToObject(tileset, "tiles");
    while (cJSON_IsObject(old) && cJSON_IsObject(tiles) &&
           (item = cJSON_DetachItemFromArray(old, 0))) {
        cJSON *described = tiled_get(tiles, item->string);
        if (!described)
            described = cJSON_AddObjectToObject(tiles, item->string);
        cJSON_AddItemToObject(described, "properties", item);
    }
}

static bool list_tiles(tiled_tilesets *tilesets, const tiled_tileset *tileset, uint32_t end_gid,
                       problem *why) {
    modernise(tileset->node);
    for (const cJSON *node = tiled_first_member(tileset->node, "tiles"); node; node = node->next) {
        int id = node->string ? 0 : tiled_int(node, "id", 0);
        if (node->string && !text_to_int(node->string, 0, GID_NUMBER, &id, why))
            return FAIL_AT(why, "tileset '%.60s'", tiled_text(tileset->node, "name"));
        uint32_t gid = tileset->first_gid + (uint32_t)id;
        /* A tileset may have grown since the map was saved, and its new tiles must not hide the
         * next one's. */
        if (gid < end_gid)
            LIST_PUSH(tilesets->tiles, (tiled_tile){gid, node, false});
    }
    return true;
}

static bool open_tileset(tiled_tileset *tileset, const map_source *source, problem *why) {
    const char *name = tiled_text(tileset->node, "source");
    if (!name[0])
        return true;
    tileset->home = map_source_find(tileset->home.text, name);
    tileset->external = true;
    tileset->node = tiled_tree_read(source, tileset->home.text, "tileset", why);
    if (tileset->node || file_exists(tileset->home.text))
        return tileset->node != NULL;
    log_warning(
        "the tileset %s is missing, so none of its tiles can be drawn, or known to be solid",
        tileset->home.text);
    return true;
}

static void measure(tiled_tileset *tileset, int grid) {
    const cJSON *node = tileset->node, *offset = tiled_get(node, "tileoffset");
    tileset->tile_width = int_max(tiled_int(node, "tilewidth", grid), 1);
    tileset->tile_height = int_max(tiled_int(node, "tileheight", grid), 1);
    tileset->margin = tiled_int(node, "margin", 0);
    tileset->spacing = tiled_int(node, "spacing", 0);
    tileset->offset_x = tiled_int(offset, "x", 0);
    tileset->offset_y = tiled_int(offset, "y", 0);
    tileset->collection = !tiled_text(node, "image")[0];
    tileset->fits_grid = strcmp(tiled_text(node, "tilerendersize"), "grid") == 0;
    tileset->keeps_aspect = strcmp(tiled_text(node, "fillmode"), "preserve-aspect-fit") == 0;
}

static int by_gid(const void *a, const void *b) {
    return (int)((const tiled_tile *)a)->gid - (int)((const tiled_tile *)b)->gid;
}

bool tiled_tilesets_read(tiled_tilesets *tilesets, const map_source *source, const char *map_path,
                         const cJSON *map, problem *why) {
    for (cJSON *node = tiled_first(map, "tilesets"); node; node = node->next) {
        if (tilesets->tilesets.count == TILED_TILESETS_MAX)
            return FAIL(why, "a map may have at most %d tilesets", TILED_TILESETS_MAX);
        uint32_t first = (uint32_t)tiled_int(node, "firstgid", 1),
                 end = (uint32_t)tiled_int(node->next, "firstgid", GID_NUMBER);
        if (end < first)
            return FAIL(why, "the tilesets must be in rising order of 'firstgid'");
        LIST_PUSH(tilesets->tilesets,
                  (tiled_tileset){first, node, .home = file_path_of("%s", map_path)});
        tiled_tileset *tileset = &tilesets->tilesets.items[tilesets->tilesets.count - 1];
        if (!open_tileset(tileset, source, why) || !list_tiles(tilesets, tileset, end, why))
            return false;
        measure(tileset, tiled_int(map, "tilewidth", 0));
    }
    if (tilesets->tiles.count > 0)
        qsort(tilesets->tiles.items, (size_t)tilesets->tiles.count, sizeof(tiled_tile), by_gid);
    return true;
}

void tiled_tilesets_free(tiled_tilesets *tilesets) {
    for (int i = 0; i < tilesets->tilesets.count; i++)
        if (tilesets->tilesets.items[i].external)
            cJSON_Delete(tilesets->tilesets.items[i].node);
    free(tilesets->tilesets.items);
    free(tilesets->tiles.items);
}

const tiled_tileset *tiled_tileset_of(const tiled_tilesets *tilesets, uint32_t gid) {
    int low = 0, high = tilesets->tilesets.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (tilesets->tilesets.items[middle].first_gid <= (gid & GID_NUMBER))
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? &tilesets->tilesets.items[low - 1] : NULL;
}

const tiled_tile *tiled_tile_of(const tiled_tilesets *tilesets, uint32_t gid) {
    if (tilesets->tiles.count == 0)
        return NULL;
    return bsearch(&(tiled_tile){.gid = gid & GID_NUMBER}, tilesets->tiles.items,
                   (size_t)tilesets->tiles.count, sizeof(tiled_tile), by_gid);
}

cell tiled_tile_size(const tiled_tilesets *tilesets, uint32_t gid) {
    const tiled_tileset *tileset = tiled_tileset_of(tilesets, gid);
    const tiled_tile *own = tileset->collection ? tiled_tile_of(tilesets, gid) : NULL;
    if (!own)
        return (cell){tileset->tile_width, tileset->tile_height};
    return (cell){
        tiled_int(own->node, "width", tiled_int(own->node, "imagewidth", tileset->tile_width)),
        tiled_int(own->node, "height", tiled_int(own->node, "imageheight", tileset->tile_height))};
}

void tiled_tile_fit(const tiled_tilesets *tilesets, uint32_t gid, tiled_box *box) {
    const tiled_tileset *tileset = tiled_tileset_of(tilesets, gid);
    cell pixels = tiled_tile_size(tilesets, gid);
    tiled_point natural = {int_max(pixels.x, 1), int_max(pixels.y, 1)};
    bool turned = gid & GID_FLIP_D;
    tiled_point room = turned ? (tiled_point){box->size.y, box->size.x} : box->size, size = room;
    if (tileset->keeps_aspect)
        size = (tiled_point){fmin(room.x, room.y * natural.x / natural.y),
                             fmin(room.y, room.x * natural.y / natural.x)};
    tiled_point shown = turned ? (tiled_point){size.y, size.x} : size;
    box->corner.x += (box->size.x - shown.x) / 2 + tileset->offset_x * size.x / natural.x;
    box->corner.y += (box->size.y - shown.y) / 2 + tileset->offset_y * size.y / natural.y;
    box->size = shown;
}
