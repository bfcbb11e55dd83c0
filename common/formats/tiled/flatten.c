#include "common/formats/tiled/flatten.h"

#include <assert.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "common/formats/tiled/marker_layers.h"

enum { NOT_DRAWN = ROLE_COUNT, UNDECIDED };
/* Passing over this many empty cells costs about as much as laying one tile. */
enum { EMPTY_CELLS_A_TILE = 16 };

typedef struct flattener {
    const tiled_document *document;
    tile_stack_set *stacks;
    tilemap *map;
    /* How many more cells' worth of tiles may be laid, which bounds the time that a map can take.
     */
    int64_t room;
    tile_stack_id *cells;
    uint32_t opacity;
    /* The game draws the special cells, and a picture of a crate must not outlast the crate. Only
     * on the ground does such a tile stay, since it would leave a hole. */
    bool keeps_features;
} flattener;

static bool shows_something(const tiled_document *document, const tiled_layer *layer) {
    for (int i = 0; i < layer->objects.count; i++)
        if (layer->objects.items[i].gid)
            return true;
    return tiled_next(document, &(tiled_cursor){.layer = layer});
}

static int stated_role(const tiled_layer *layer) {
    const char *text = tiled_property_text(layer->node, "role");
    for (int role = 0; role < ROLE_COUNT; role++)
        if (strcasecmp(text, layer_role_names[role]) == 0)
            return role;
    return strcasecmp(text, "none") == 0 ? NOT_DRAWN : UNDECIDED;
}

/* What the layer or its nearest group says, by the property `role` or by its name. */
static int role_of(const tiled_document *document, const tiled_layer *layer) {
    if (stated_role(layer) != UNDECIDED)
        return stated_role(layer);
    if (layer->is_feature)
        return NOT_DRAWN;
    if (layer->meaning == MEANS_OVERHEAD)
        return ROLE_OVER;
    return layer->group == NO_GROUP ? UNDECIDED
                                    : role_of(document, &document->layers.items[layer->group]);
}

static void hide_markers(const tiled_document *document, const tilemap *map, int *roles) {
    tiled_markers markers = {document, map, NULL};
    for (int i = 0; i < document->layers.count; i++)
        if (roles[i] == UNDECIDED && tiled_markers_only(&markers, &document->layers.items[i]))
            roles[i] = NOT_DRAWN;
    tiled_markers_free(&markers);
}

/* The first layer that is drawn is the ground, unless another claims that role. */
static void choose_roles(const tiled_document *document, const tilemap *map, int *roles) {
    int ground = -1;
    for (int i = 0; i < document->layers.count; i++) {
        const tiled_layer *layer = &document->layers.items[i];
        bool kept_if_empty = stated_role(layer) != UNDECIDED && layer->grids.count > 0;
        roles[i] = layer->visible && (kept_if_empty || shows_something(document, layer))
                       ? role_of(document, layer)
                       : NOT_DRAWN;
        if (roles[i] == ROLE_GROUND && ground < 0)
            ground = i;
    }
    hide_markers(document, map, roles);
    for (int i = 0; i < document->layers.count; i++)
        if (roles[i] == UNDECIDED) {
            roles[i] = ground < 0 ? ROLE_GROUND : i < ground ? ROLE_UNDER : ROLE_DETAILS;
            ground = ground < 0 ? i : ground;
        }
}

/* How many of our layers each role gets. Where that is too few, its last takes all the rest. */
static void share_layers(const tilemap *map, const int *roles, int count, int quotas[ROLE_COUNT]) {
    int left = tilemap_layers_max(map) - 1, wanted[NOT_DRAWN + 1] = {0};
    for (int i = 0; i < count; i++)
        wanted[roles[i]]++;
    for (int round = 0; round < MAP_LAYERS_MAX; round++)
        for (int role = 0; role < ROLE_COUNT; role++)
            if (role != ROLE_GROUND && quotas[role] < wanted[role] && left > 0) {
                quotas[role]++;
                left--;
            }
}

static bool lay(flattener *flattener, cell at, tile_stack shown) {
    const tiled_tile *described =
        flattener->keeps_features ? NULL : tiled_tile_of(&flattener->document->tiles, shown.gid);
    if (described && described->is_feature)
        return flattener->room-- > 0;
    tile_stack_id *slot = &flattener->cells[tilemap_index(flattener->map, at)];
    shown.beneath = *slot;
    shown.opacity = flattener->opacity;
    *slot = tile_stack_set_add(flattener->stacks, &shown);
    return flattener->room-- > 0 && flattener->stacks->stacks.count <= TILE_STACKS_MAX;
}

static bool fills_one_cell(const tiled_box *box) {
    tiled_point corner = tiled_box_at(box, 0, 0);
    return box->size.x == 1 && box->size.y == 1 && box->rotation.x == 1 &&
           corner.x == floor(corner.x) && corner.y == floor(corner.y);
}

static bool lay_boxed(flattener *flattener, uint32_t gid, const tiled_box *box) {
    tiled_point corners[4], low, high;
    tiled_box_corners(box, corners);
    tiled_points_bounds(corners, 4, &low, &high);
    cell_box range = tiled_cells_between(flattener->map, low, high);
    for (cell at = range.min; at.y <= range.max.y && box->size.x * box->size.y > 0; at.y++)
        for (at.x = range.min.x; at.x <= range.max.x; at.x++) {
            tile_stack part = {.gid = gid, .boxed = true, .box = *box};
            part.box.pivot = (tiled_point){box->pivot.x - at.x, box->pivot.y - at.y};
            if (!lay(flattener, at, fills_one_cell(box) ? (tile_stack){.gid = gid} : part))
                return false;
        }
    return true;
}

/* A tile of another size than the grid's stands on its cell's bottom left corner. */
static tiled_box box_of_tile(const tiled_document *document, cell at, uint32_t gid) {
    cell pixels = tiled_tile_size(&document->tiles, gid);
    double grid = document->tile_size;
    tiled_point size = tiled_tileset_of(&document->tiles, gid)->fits_grid ? (tiled_point){1, 1}
                       : gid & GID_FLIP_D ? (tiled_point){pixels.y / grid, pixels.x / grid}
                                          : (tiled_point){pixels.x / grid, pixels.y / grid};
    tiled_box box = {{at.x, at.y + 1}, {0, -size.y}, size, {1, 0}};
    tiled_tile_fit(&document->tiles, gid, &box);
    return box;
}

static bool fills_its_cell(const tiled_document *document, uint32_t gid) {
    const tiled_tileset *tileset = tiled_tileset_of(&document->tiles, gid);
    cell size = tiled_tile_size(&document->tiles, gid);
    return tileset->offset_x == 0 && tileset->offset_y == 0 &&
           (tileset->fits_grid ? !tileset->keeps_aspect || size.x == size.y
                               : size.x == document->tile_size && size.y == document->tile_size);
}

static bool lay_tile(flattener *flattener, cell at, uint32_t gid) {
    if (fills_its_cell(flattener->document, gid))
        return lay(flattener, at, (tile_stack){.gid = gid});
    tiled_box box = box_of_tile(flattener->document, at, gid);
    return lay_boxed(flattener, gid, &box);
}

static bool has_overlaps(const tiled_document *document, const tiled_layer *layer) {
    uint32_t previous = 0;
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(document, &cursor);) {
        if (cursor.gid != previous && !fills_its_cell(document, cursor.gid))
            return true;
        previous = cursor.gid;
    }
    return false;
}

/* Where tiles overlap, the map's render order decides, whichever chunks they are stored in. */
static bool lay_tiles_in_order(flattener *flattener, const tiled_layer *layer) {
    const tilemap *map = flattener->map;
    uint32_t *gids = NEW_ARRAY(uint32_t, tilemap_area(map));
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(flattener->document, &cursor);)
        gids[tilemap_index(map, cursor.at)] = cursor.gid;
    const char *order = tiled_text(flattener->document->root, "renderorder");
    bool leftward = strstr(order, "left"), upward = strstr(order, "up");
    bool laid = (flattener->room -= tilemap_area(map) / EMPTY_CELLS_A_TILE) > 0;
    for (int row = 0; row < map->height && laid; row++)
        for (int column = 0; column < map->width && laid; column++) {
            cell at = {leftward ? map->width - 1 - column : column,
                       upward ? map->height - 1 - row : row};
            uint32_t gid = gids[tilemap_index(map, at)];
            laid = !gid || lay_tile(flattener, at, gid);
        }
    free(gids);
    return laid;
}

static bool lay_tiles(flattener *flattener, const tiled_layer *layer) {
    if (has_overlaps(flattener->document, layer))
        return lay_tiles_in_order(flattener, layer);
    bool laid = true;
    for (tiled_cursor cursor = {.layer = layer}; laid && tiled_next(flattener->document, &cursor);)
        laid = lay(flattener, cursor.at, (tile_stack){.gid = cursor.gid});
    return laid;
}

static int from_the_top(const void *a, const void *b) {
    const tiled_object *one = *(const tiled_object *const *)a,
                       *other = *(const tiled_object *const *)b;
    if (one->box.pivot.y != other->box.pivot.y)
        return one->box.pivot.y < other->box.pivot.y ? -1 : 1;
    return (one > other) - (one < other);
}

static bool lay_objects(flattener *flattener, const tiled_layer *layer) {
    typedef const tiled_object *reference;
    reference *order = NEW_ARRAY(reference, layer->objects.count);
    size_t count = 0;
    for (int i = 0; i < layer->objects.count; i++)
        if (layer->objects.items[i].gid && tiled_is_visible(layer->objects.items[i].node))
            order[count++] = &layer->objects.items[i];
    if (strcasecmp(tiled_text(layer->node, "draworder"), "index") != 0)
        qsort(order, count, sizeof(reference), from_the_top);
    bool laid = true;
    for (size_t i = 0; i < count && laid; i++) {
        double opacity = layer->opacity * tiled_number(order[i]->node, "opacity", 1);
        flattener->opacity = (uint32_t)lround(opacity * OPAQUE);
        laid = flattener->opacity == 0 || lay_boxed(flattener, order[i]->gid, &order[i]->box);
    }
    free(order);
    return laid;
}

static bool lay_layer(flattener *flattener, const tiled_layer *layer, problem *why) {
    bool laid = lay_objects(flattener, layer);
    flattener->opacity = (uint32_t)lround(layer->opacity * OPAQUE);
    return (laid && lay_tiles(flattener, layer)) ||
           FAIL(why, "layer '%.60s': there are too many large or overlapping tiles to draw",
                layer->name);
}

static tile_stack_id *add_layer(tilemap *map, layer_role role) {
    map->layers[map->layer_count] = (map_layer){role, NEW_ARRAY(tile, tilemap_area(map))};
    return map->layers[map->layer_count++].tiles;
}

bool tiled_flatten(const tiled_document *document, tile_stack_set *stacks, tilemap *map,
                   problem *why) {
    int *roles = NEW_ARRAY(int, document->layers.count), quotas[ROLE_COUNT] = {0};
    choose_roles(document, map, roles);
    share_layers(map, roles, document->layers.count, quotas);
    tile_stack_id *latest[ROLE_COUNT] = {[ROLE_GROUND] = add_layer(map, ROLE_GROUND)};
    flattener flattener = {document, stacks, map, .room = TILED_CELLS_MAX};
    bool laid = true;
    for (int i = 0; i < document->layers.count && laid; i++) {
        int role = roles[i];
        if (role == NOT_DRAWN)
            continue;
        if (quotas[role]-- > 0)
            latest[role] = add_layer(map, (layer_role)role);
        flattener.cells = latest[role];
        flattener.keeps_features = role == ROLE_GROUND;
        assert(flattener.cells); /* Even the largest map has room for a layer of each role. */
        laid = lay_layer(&flattener, &document->layers.items[i], why);
    }
    free(roles);
    return laid;
}
