#include "common/formats/tiled/document.h"

#include <math.h>
#include <string.h>

#include "common/formats/tiled/objects.h"
#include "common/program/log.h"

enum { REACH_MAX = 1 << 28 }; /* Cells from the origin, so that sums of them cannot overflow. */
enum { MARK_TILES_MAX = 4 };

static bool check_size(int width, int height, problem *why) {
    return (int_min(width, height) > 0 && int_max(width, height) <= MAP_SIZE_MAX) ||
           FAIL(why, "the size is %dx%d, and a map may be from 1 to %d cells a side", width, height,
                MAP_SIZE_MAX);
}

static bool is_infinite(const tiled_document *document) {
    return tiled_is_true(tiled_get(document->root, "infinite"));
}

static bool read_header(tiled_document *document, problem *why) {
    const cJSON *root = document->root;
    const char *orientation = tiled_text(root, "orientation");
    if (orientation[0] && strcmp(orientation, "orthogonal") != 0)
        return FAIL(why, "this map is %.40s, and only orthogonal maps can be played", orientation);
    int width = tiled_int(root, "tilewidth", 0), height = tiled_int(root, "tileheight", 0);
    if (width != height)
        return FAIL(why, "this map's tiles are %dx%d pixels, and only square ones can be played",
                    width, height);
    if (width < 1 || width > TILE_SIZE_MAX)
        return FAIL(why, "this map's tiles are %d pixels a side, and must be from 1 to %d", width,
                    TILE_SIZE_MAX);
    document->tile_size = width;
    document->width = tiled_int(root, "width", 0);
    document->height = tiled_int(root, "height", 0);
    return is_infinite(document) || check_size(document->width, document->height, why);
}

static bool check_gids(const tiled_document *document, const tiled_grid *grid, problem *why) {
    uint32_t first =
        document->tiles.sheets.count > 0 ? document->tiles.sheets.items[0].first_gid : UINT32_MAX;
    for (int i = 0; i < grid->width * grid->height; i++) {
        uint32_t number = grid->gids[i] & GID_NUMBER;
        if (number != 0 && number < first)
            return FAIL(why, "row %d, column %d: tile %u is in none of the map's tilesets",
                        i / grid->width + 1, i % grid->width + 1, number);
    }
    return true;
}

/* `node` is a chunk, or a layer that has none. */
static bool read_grid(tiled_document *document, tiled_layer *layer, const cJSON *node,
                      problem *why) {
    tiled_grid placed = {{tiled_int(node, "x", 0) + (int)lround(layer->offset.x),
                          tiled_int(node, "y", 0) + (int)lround(layer->offset.y)},
                         tiled_int(node, "width", document->width),
                         tiled_int(node, "height", document->height),
                         NULL};
    if (!check_size(placed.width, placed.height, why))
        return false;
    if ((document->cells_read += placed.width * placed.height) > TILED_CELLS_MAX)
        return FAIL(why, "all layers together may hold at most %d cells", TILED_CELLS_MAX);
    LIST_PUSH(layer->grids, placed);
    tiled_grid *grid = &layer->grids.items[layer->grids.count - 1];
    return tiled_grid_decode(grid, tiled_text(node, "data"), tiled_text(layer->node, "encoding"),
                             tiled_text(layer->node, "compression"), why) &&
           check_gids(document, grid, why);
}

static bool read_tiles(tiled_document *document, tiled_layer *layer, problem *why) {
    if (layer->offset.x != round(layer->offset.x) || layer->offset.y != round(layer->offset.y))
        log_warning("%s: the offset of layer '%.60s' is rounded to whole cells", document->path,
                    layer->name);
    const cJSON *chunk = tiled_first(layer->node, "chunks");
    const char *data = tiled_text(layer->node, "data");
    if (!chunk && (!is_infinite(document) || data[strspn(data, " \t\n")]))
        return read_grid(document, layer, layer->node, why);
    for (; chunk; chunk = chunk->next)
        if (!read_grid(document, layer, chunk, why))
            return FAIL_AT(why, "the chunk at %d, %d", tiled_int(chunk, "x", 0),
                           tiled_int(chunk, "y", 0));
    return true;
}

static tiled_layer describe(const tiled_document *document, const cJSON *node, int group) {
    tiled_layer outer = group == NO_GROUP ? (tiled_layer){.visible = true, .opacity = 1}
                                          : document->layers.items[group];
    const cJSON *visible = tiled_get(node, "visible");
    return (tiled_layer){
        .node = node,
        .name = tiled_text(node, "name"),
        .meaning = tiled_meaning_of_layer(tiled_text(node, "name")),
        .group = group,
        .visible = outer.visible && (!visible || tiled_is_true(visible)),
        .opacity = outer.opacity * tiled_number(node, "opacity", 1),
        .offset = {outer.offset.x + tiled_number(node, "offsetx", 0) / document->tile_size,
                   outer.offset.y + tiled_number(node, "offsety", 0) / document->tile_size}};
}

static bool read_layers(tiled_document *document, const cJSON *parent, int group, problem *why);

static bool read_layer(tiled_document *document, int index, problem *why) {
    tiled_layer *layer = &document->layers.items[index];
    const char *type = tiled_text(layer->node, "type");
    if (fmax(fabs(layer->offset.x), fabs(layer->offset.y)) > REACH_MAX)
        return FAIL(why, "its offset is too large");
    if (strcmp(type, "group") == 0)
        return read_layers(document, layer->node, index, why);
    if (strcmp(type, "objectgroup") == 0)
        return tiled_objects_read(document, layer, why);
    if (strcmp(type, "tilelayer") == 0)
        return read_tiles(document, layer, why);
    if (strcmp(type, "imagelayer") != 0)
        return FAIL(why, "its type, '%.40s', is unknown", type);
    if (layer->visible)
        log_warning("%s: the image layer '%.60s' is left out; only tiles are drawn", document->path,
                    layer->name);
    return true;
}

static bool read_layers(tiled_document *document, const cJSON *parent, int group, problem *why) {
    for (const cJSON *node = tiled_first(parent, "layers"); node; node = node->next) {
        tiled_layer layer = describe(document, node, group);
        LIST_PUSH(document->layers, layer);
        if (!read_layer(document, document->layers.count - 1, why))
            return FAIL_AT(why, "layer '%.60s'", layer.name);
    }
    return true;
}

static bool next_anywhere(tiled_cursor *cursor) {
    for (; cursor->grid < cursor->layer->grids.count; cursor->grid++, cursor->index = 0) {
        const tiled_grid *grid = &cursor->layer->grids.items[cursor->grid];
        while (cursor->index < grid->width * grid->height) {
            int i = cursor->index++;
            if (grid->gids[i] & GID_NUMBER) {
                cursor->gid = grid->gids[i];
                cursor->at =
                    (cell){grid->corner.x + i % grid->width, grid->corner.y + i / grid->width};
                return true;
            }
        }
    }
    return false;
}

bool tiled_next(const tiled_document *document, tiled_cursor *cursor) {
    while (next_anywhere(cursor))
        if ((unsigned)cursor->at.x < (unsigned)document->width &&
            (unsigned)cursor->at.y < (unsigned)document->height)
            return true;
    return false;
}

bool tiled_has_few_tiles(const tiled_document *document, const tiled_layer *layer) {
    uint32_t seen[MARK_TILES_MAX];
    int count = 0;
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(document, &cursor);) {
        int i = 0;
        while (i < count && seen[i] != (cursor.gid & GID_NUMBER))
            i++;
        if (i == MARK_TILES_MAX)
            return false;
        if (i == count)
            seen[count++] = cursor.gid & GID_NUMBER;
    }
    return count > 0;
}

static void move_origin(tiled_layer *layer, cell origin) {
    for (int i = 0; i < layer->grids.count; i++) {
        layer->grids.items[i].corner.x -= origin.x;
        layer->grids.items[i].corner.y -= origin.y;
    }
    for (int i = 0; i < layer->objects.count; i++) {
        layer->objects.items[i].frame.pivot.x -= origin.x;
        layer->objects.items[i].frame.pivot.y -= origin.y;
    }
}

/* An infinite map becomes the smallest box that holds its tiles. */
static bool crop(tiled_document *document, problem *why) {
    cell low = {INT32_MAX, INT32_MAX}, high = {INT32_MIN, INT32_MIN};
    for (int i = 0; i < document->layers.count; i++)
        for (tiled_cursor cursor = {.layer = &document->layers.items[i]}; next_anywhere(&cursor);) {
            low = (cell){int_min(low.x, cursor.at.x), int_min(low.y, cursor.at.y)};
            high = (cell){int_max(high.x, cursor.at.x), int_max(high.y, cursor.at.y)};
        }
    if (low.x > high.x)
        return FAIL(why, "this infinite map has no tiles, so it has no floor");
    document->width = high.x - low.x + 1;
    document->height = high.y - low.y + 1;
    for (int i = 0; i < document->layers.count; i++)
        move_origin(&document->layers.items[i], low);
    return check_size(document->width, document->height, why);
}

bool tiled_document_read(tiled_document *document, char *text, problem *why) {
    document->root = tiled_tree_parse(text, "map", why);
    return document->root && read_header(document, why) &&
           tiled_sheets_read(&document->tiles, document->source, document->path, document->root,
                             why) &&
           read_layers(document, document->root, NO_GROUP, why) &&
           (!is_infinite(document) || crop(document, why));
}

void tiled_document_free(tiled_document *document) {
    for (int i = 0; i < document->layers.count; i++) {
        tiled_layer *layer = &document->layers.items[i];
        for (int grid = 0; grid < layer->grids.count; grid++)
            free(layer->grids.items[grid].gids);
        free(layer->grids.items);
        free(layer->objects.items);
    }
    free(document->layers.items);
    for (int i = 0; i < document->templates.count; i++) {
        free(document->templates.items[i].name);
        cJSON_Delete(document->templates.items[i].tree);
    }
    free(document->templates.items);
    tiled_sheets_free(&document->tiles);
    cJSON_Delete(document->root);
}
