#include "common/formats/tiled/sheets.h"

#include <math.h>
#include <string.h>

#include "common/base/text.h"
#include "common/program/log.h"

/* Before Tiled 1.2, JSON listed tiles under their ids, and their properties apart. */
static void modernise(cJSON *sheet) {
    cJSON *old = tiled_get(sheet, "tileproperties"), *tiles = tiled_get(sheet, "tiles"), *item;
    if (cJSON_IsObject(old) && !tiles)
        tiles = cJSON_AddObjectToObject(sheet, "tiles");
    while (cJSON_IsObject(old) && cJSON_IsObject(tiles) &&
           (item = cJSON_DetachItemFromArray(old, 0))) {
        cJSON *described = tiled_get(tiles, item->string);
        if (!described)
            described = cJSON_AddObjectToObject(tiles, item->string);
        cJSON_AddItemToObject(described, "properties", item);
    }
}

static bool list_tiles(tiled_sheets *all, const tiled_sheet *sheet, uint32_t end_gid,
                       problem *why) {
    modernise(sheet->node);
    for (const cJSON *node = tiled_first(sheet->node, "tiles"); node; node = node->next) {
        int id = tiled_int(node, "id", 0);
        if (node->string && !text_to_int(node->string, 0, GID_NUMBER, &id, why))
            return FAIL_AT(why, "tileset '%.60s'", tiled_text(sheet->node, "name"));
        if (sheet->first_gid + (uint32_t)id <
            end_gid) /* It may have grown since the map was saved. */
            LIST_PUSH(all->tiles, (tiled_tile){sheet->first_gid + (uint32_t)id, node});
    }
    return true;
}

static bool open_sheet(tiled_sheet *sheet, const map_source *source, problem *why) {
    const char *name = tiled_text(sheet->node, "source");
    if (!name[0])
        return true;
    sheet->home = map_source_find(sheet->home.text, name);
    sheet->external = true;
    sheet->node = tiled_tree_read(source, sheet->home.text, "tileset", why);
    if (sheet->node || file_exists(sheet->home.text))
        return sheet->node != NULL;
    log_warning(
        "the tileset %s is missing, so none of its tiles can be drawn, or known to be solid",
        sheet->home.text);
    return true;
}

static void measure(tiled_sheet *sheet, int grid) {
    const cJSON *node = sheet->node, *offset = tiled_get(node, "tileoffset");
    sheet->tile_width = int_max(tiled_int(node, "tilewidth", grid), 1);
    sheet->tile_height = int_max(tiled_int(node, "tileheight", grid), 1);
    sheet->offset_x = tiled_int(offset, "x", 0);
    sheet->offset_y = tiled_int(offset, "y", 0);
    sheet->collection = !tiled_text(node, "image")[0];
    sheet->fits_grid = strcmp(tiled_text(node, "tilerendersize"), "grid") == 0;
    sheet->keeps_aspect = strcmp(tiled_text(node, "fillmode"), "preserve-aspect-fit") == 0;
}

static int by_gid(const void *a, const void *b) {
    return (int)((const tiled_tile *)a)->gid - (int)((const tiled_tile *)b)->gid;
}

bool tiled_sheets_read(tiled_sheets *all, const map_source *source, const char *map_path,
                       const cJSON *map, problem *why) {
    for (cJSON *node = tiled_first(map, "tilesets"); node; node = node->next) {
        if (all->sheets.count == TILED_SHEETS_MAX)
            return FAIL(why, "a map may have at most %d tilesets", TILED_SHEETS_MAX);
        uint32_t first = (uint32_t)tiled_int(node, "firstgid", 1),
                 end = (uint32_t)tiled_int(node->next, "firstgid", GID_NUMBER);
        if (end < first)
            return FAIL(why, "the tilesets must be in rising order of 'firstgid'");
        LIST_PUSH(all->sheets, (tiled_sheet){first, node, .home = file_path_of("%s", map_path)});
        tiled_sheet *sheet = &all->sheets.items[all->sheets.count - 1];
        if (!open_sheet(sheet, source, why) || !list_tiles(all, sheet, end, why))
            return false;
        measure(sheet, tiled_int(map, "tilewidth", 0));
    }
    if (all->tiles.count > 0)
        qsort(all->tiles.items, (size_t)all->tiles.count, sizeof(tiled_tile), by_gid);
    return true;
}

void tiled_sheets_free(tiled_sheets *all) {
    for (int i = 0; i < all->sheets.count; i++)
        if (all->sheets.items[i].external)
            cJSON_Delete(all->sheets.items[i].node);
    free(all->sheets.items);
    free(all->tiles.items);
}

const tiled_sheet *tiled_sheet_of(const tiled_sheets *all, uint32_t gid) {
    int low = 0, high = all->sheets.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (all->sheets.items[middle].first_gid <= (gid & GID_NUMBER))
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? &all->sheets.items[low - 1] : NULL;
}

const tiled_tile *tiled_tile_of(const tiled_sheets *all, uint32_t gid) {
    if (all->tiles.count == 0)
        return NULL;
    return bsearch(&(tiled_tile){.gid = gid & GID_NUMBER}, all->tiles.items,
                   (size_t)all->tiles.count, sizeof(tiled_tile), by_gid);
}

cell tiled_tile_size(const tiled_sheets *all, uint32_t gid) {
    const tiled_sheet *sheet = tiled_sheet_of(all, gid);
    const tiled_tile *own = sheet->collection ? tiled_tile_of(all, gid) : NULL;
    if (!own)
        return (cell){sheet->tile_width, sheet->tile_height};
    return (cell){
        tiled_int(own->node, "width", tiled_int(own->node, "imagewidth", sheet->tile_width)),
        tiled_int(own->node, "height", tiled_int(own->node, "imageheight", sheet->tile_height))};
}

void tiled_tile_fit(const tiled_sheets *all, uint32_t gid, tiled_frame *frame) {
    const tiled_sheet *sheet = tiled_sheet_of(all, gid);
    cell pixels = tiled_tile_size(all, gid);
    spot natural = {int_max(pixels.x, 1), int_max(pixels.y, 1)};
    bool turned = gid & GID_FLIP_D;
    spot room = turned ? (spot){frame->size.y, frame->size.x} : frame->size, size = room;
    if (sheet->keeps_aspect)
        size = (spot){fmin(room.x, room.y * natural.x / natural.y),
                      fmin(room.y, room.x * natural.y / natural.x)};
    spot shown = turned ? (spot){size.y, size.x} : size;
    frame->corner.x += (frame->size.x - shown.x) / 2 + sheet->offset_x * size.x / natural.x;
    frame->corner.y += (frame->size.y - shown.y) / 2 + sheet->offset_y * size.y / natural.y;
    frame->size = shown;
}
