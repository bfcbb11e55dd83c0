#include "common/formats/tiled/document.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "common/program/log.h"

/* A layer's offset is at most this many cells, so that sums of offsets cannot overflow. */
enum { REACH_MAX = 1 << 28 };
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
    uint32_t first = document->tiles.tilesets.count > 0
                         ? document->tiles.tilesets.items[0].first_gid
                         : UINT32_MAX;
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

enum { TEMPLATES_MAX = 1024 };

/* A template's one object or tileset, which its XML gives as a list. */
static cJSON *only(const cJSON *tree, const char *key, const char *list) {
    return tiled_get(tree, key) ? tiled_get(tree, key) : tiled_first(tree, list);
}

/* A template numbers its tile by a tileset of its own, which the map has under another number. If
 * either was moved, only its file's name is left to know it by. */
static uint32_t first_gid_in_map(const tiled_document *document, const char *home,
                                 const cJSON *tree) {
    file_path file = map_source_find(home, tiled_text(only(tree, "tileset", "tilesets"), "source"));
    uint32_t namesake = 0;
    for (int i = 0; i < document->tiles.tilesets.count; i++) {
        const tiled_tileset *tileset = &document->tiles.tilesets.items[i];
        if (tileset->external && file_is_same(tileset->home.text, file.text))
            return tileset->first_gid;
        if (tileset->external && !namesake && (!tileset->node || !file_exists(file.text)) &&
            strcasecmp(file_name(tileset->home.text), file_name(file.text)) == 0)
            namesake = tileset->first_gid;
    }
    return namesake;
}

static const tiled_template *find_template(tiled_document *document, const char *name,
                                           problem *why) {
    for (int i = 0; i < document->templates.count; i++)
        if (strcmp(document->templates.items[i].name, name) == 0)
            return &document->templates.items[i];
    if (document->templates.count == TEMPLATES_MAX) {
        problem_set(why, "a map may use at most %d templates", TEMPLATES_MAX);
        return NULL;
    }
    file_path path = map_source_find(document->path, name);
    cJSON *tree = tiled_tree_read(document->source, path.text, "template", why);
    if (!tree)
        return NULL;
    uint32_t gid = (uint32_t)tiled_number(only(tree, "object", "objects"), "gid", 0),
             own_first = (uint32_t)tiled_int(only(tree, "tileset", "tilesets"), "firstgid", 1),
             first = gid ? first_gid_in_map(document, path.text, tree) : 0;
    if (gid && !first)
        log_warning("%s: its tileset is not among the map's, so its objects have no tile; save the "
                    "map again from Tiled",
                    path.text);
    LIST_PUSH(document->templates, (tiled_template){(char *)bytes_copy(name, strlen(name) + 1).data,
                                                    tree, first ? gid - own_first + first : 0});
    return &document->templates.items[document->templates.count - 1];
}

static bool apply_template(tiled_document *document, cJSON *node, problem *why) {
    static const char *const keys[] = {"name",     "type",    "class",   "width", "height",
                                       "rotation", "visible", "ellipse", "point", "polygon",
                                       "polyline", "text",    "opacity"};
    const char *name = tiled_text(node, "template");
    const tiled_template *used = name[0] ? find_template(document, name, why) : NULL;
    if (!used)
        return !name[0];
    const cJSON *model = only(used->tree, "object", "objects");
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (tiled_get(model, keys[i]) && !tiled_get(node, keys[i]))
            cJSON_AddItemReferenceToObject(node, keys[i], tiled_get(model, keys[i]));
    if (tiled_get(model, "properties"))
        cJSON_AddItemReferenceToObject(node, "inherited", tiled_get(model, "properties"));
    if (used->gid && !tiled_get(node, "gid"))
        cJSON_AddNumberToObject(node, "gid", used->gid);
    return true;
}

/* A tile hangs from its bottom left corner, unless its tileset says otherwise. */
static tiled_point anchor_of(const tiled_tileset *tileset) {
    const char *anchor = tiled_text(tileset->node, "objectalignment");
    if (!anchor[0] || strcmp(anchor, "unspecified") == 0)
        return (tiled_point){0, 1};
    return (tiled_point){strstr(anchor, "left")    ? 0
                         : strstr(anchor, "right") ? 1
                                                   : 0.5,
                         strstr(anchor, "top")      ? 0
                         : strstr(anchor, "bottom") ? 1
                                                    : 0.5};
}

static void fit_to_tile(const tiled_document *document, tiled_object *object) {
    const tiled_tileset *tileset = tiled_tileset_of(&document->tiles, object->gid);
    tiled_box *box = &object->box;
    double pixel = 1.0 / document->tile_size;
    cell natural = tiled_tile_size(&document->tiles, object->gid);
    if (box->size.x == 0 || box->size.y == 0)
        box->size = (tiled_point){natural.x * pixel, natural.y * pixel};
    tiled_point anchor = anchor_of(tileset);
    box->corner = (tiled_point){-anchor.x * box->size.x, -anchor.y * box->size.y};
    tiled_tile_fit(&document->tiles, object->gid, box);
}

static bool read_objects(tiled_document *document, tiled_layer *layer, problem *why) {
    double size = document->tile_size;
    for (cJSON *node = tiled_first(layer->node, "objects"); node; node = node->next) {
        if (!apply_template(document, node, why))
            return FAIL_AT(why, "the template of object %d", tiled_int(node, "id", 0));
        if (tiled_get(node, "text")) /* It is a note, which neither blocks nor is a place. */
            continue;
        tiled_object object = {node,
                               (uint32_t)tiled_number(node, "gid", 0),
                               {.pivot = {layer->offset.x + tiled_number(node, "x", 0) / size,
                                          layer->offset.y + tiled_number(node, "y", 0) / size},
                                .size = {tiled_number(node, "width", 0) / size,
                                         tiled_number(node, "height", 0) / size},
                                .rotation = tiled_rotation(tiled_number(node, "rotation", 0))}};
        if (object.gid && !tiled_tileset_of(&document->tiles, object.gid))
            return FAIL(why, "object %d: tile %u is in none of the map's tilesets",
                        tiled_int(node, "id", 0), object.gid & GID_NUMBER);
        if (object.gid)
            fit_to_tile(document, &object);
        LIST_PUSH(layer->objects, object);
    }
    return true;
}

const char *tiled_object_class(const tiled_document *document, const tiled_object *object) {
    const tiled_tile *shown = tiled_tile_of(&document->tiles, object->gid);
    const char *own = tiled_class(object->node);
    return own[0] || !shown ? own : tiled_class(shown->node);
}

static tiled_layer describe(const tiled_document *document, const cJSON *node, int group) {
    tiled_layer outer = group == NO_GROUP ? (tiled_layer){.visible = true, .opacity = 1}
                                          : document->layers.items[group];
    return (tiled_layer){
        .node = node,
        .name = tiled_text(node, "name"),
        .meaning = tiled_meaning_of_layer(tiled_text(node, "name")),
        .group = group,
        .visible = outer.visible && tiled_is_visible(node),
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
        return read_objects(document, layer, why);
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
        layer->objects.items[i].box.pivot.x -= origin.x;
        layer->objects.items[i].box.pivot.y -= origin.y;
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
           tiled_tilesets_read(&document->tiles, document->source, document->path, document->root,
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
    tiled_tilesets_free(&document->tiles);
    cJSON_Delete(document->root);
}
