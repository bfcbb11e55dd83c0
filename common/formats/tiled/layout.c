#include "common/formats/tiled/layout.h"

#include <assert.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "common/formats/tiled/markers.h"

enum { NOT_DRAWN = ROLE_COUNT, UNDECIDED };
enum { EMPTY_CELLS_A_PIECE = 16 }; /* Passing over this many costs about as much as laying one. */

typedef struct laying {
    const tiled_document *document;
    collage *pieces;
    tilemap *map;
    int64_t room; /* For more pieces to be laid, a cell each. */
    piece_id *cells;
    uint32_t opacity;
} laying;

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

/* Unless a layer claims it, the first is the ground. */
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
    int left = int_min(MAP_LAYERS_MAX, MAP_TILES_MAX / tilemap_area(map)) - 1,
        wanted[NOT_DRAWN + 1] = {0};
    for (int i = 0; i < count; i++)
        wanted[roles[i]]++;
    for (int round = 0; round < MAP_LAYERS_MAX; round++)
        for (int role = 0; role < ROLE_COUNT; role++)
            if (role != ROLE_GROUND && quotas[role] < wanted[role] && left > 0) {
                quotas[role]++;
                left--;
            }
}

static bool lay(laying *work, cell at, piece shown) {
    piece_id *slot = &work->cells[tilemap_index(work->map, at)];
    shown.beneath = *slot;
    shown.opacity = work->opacity;
    *slot = collage_add(work->pieces, &shown);
    return work->room-- > 0 && work->pieces->pieces.count <= COLLAGE_PIECES_MAX;
}

static bool fills_one_cell(const tiled_frame *frame) {
    spot corner = tiled_frame_at(frame, 0, 0);
    return frame->size.x == 1 && frame->size.y == 1 && frame->turn.x == 1 &&
           corner.x == floor(corner.x) && corner.y == floor(corner.y);
}

static bool lay_framed(laying *work, uint32_t gid, const tiled_frame *frame) {
    spot corners[4], low, high;
    tiled_frame_corners(frame, corners);
    spots_bounds(corners, 4, &low, &high);
    cell_range range = cells_between(work->map, low, high);
    for (cell at = range.first; at.y < range.end.y && frame->size.x * frame->size.y > 0; at.y++)
        for (at.x = range.first.x; at.x < range.end.x; at.x++) {
            piece part = {.gid = gid, .framed = true, .frame = *frame};
            part.frame.pivot = (spot){frame->pivot.x - at.x, frame->pivot.y - at.y};
            if (!lay(work, at, fills_one_cell(frame) ? (piece){.gid = gid} : part))
                return false;
        }
    return true;
}

/* A tile of another size than the grid's stands on its cell's bottom left corner. */
static tiled_frame frame_of_tile(const tiled_document *document, cell at, uint32_t gid) {
    cell pixels = tiled_tile_size(&document->tiles, gid);
    double grid = document->tile_size;
    spot size = tiled_sheet_of(&document->tiles, gid)->fits_grid ? (spot){1, 1}
                : gid & GID_FLIP_D ? (spot){pixels.y / grid, pixels.x / grid}
                                   : (spot){pixels.x / grid, pixels.y / grid};
    tiled_frame frame = {{at.x, at.y + 1}, {0, -size.y}, size, {1, 0}};
    tiled_tile_fit(&document->tiles, gid, &frame);
    return frame;
}

static bool fills_its_cell(const tiled_document *document, uint32_t gid) {
    const tiled_sheet *sheet = tiled_sheet_of(&document->tiles, gid);
    cell size = tiled_tile_size(&document->tiles, gid);
    return sheet->offset_x == 0 && sheet->offset_y == 0 &&
           (sheet->fits_grid ? !sheet->keeps_aspect || size.x == size.y
                             : size.x == document->tile_size && size.y == document->tile_size);
}

static bool lay_tile(laying *work, cell at, uint32_t gid) {
    if (fills_its_cell(work->document, gid))
        return lay(work, at, (piece){.gid = gid});
    tiled_frame frame = frame_of_tile(work->document, at, gid);
    return lay_framed(work, gid, &frame);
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
static bool lay_tiles_in_order(laying *work, const tiled_layer *layer) {
    const tilemap *map = work->map;
    uint32_t *gids = NEW_ARRAY(uint32_t, tilemap_area(map));
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(work->document, &cursor);)
        gids[tilemap_index(map, cursor.at)] = cursor.gid;
    const char *order = tiled_text(work->document->root, "renderorder");
    bool leftward = strstr(order, "left"), upward = strstr(order, "up");
    bool laid = (work->room -= tilemap_area(map) / EMPTY_CELLS_A_PIECE) > 0;
    for (int row = 0; row < map->height && laid; row++)
        for (int column = 0; column < map->width && laid; column++) {
            cell at = {leftward ? map->width - 1 - column : column,
                       upward ? map->height - 1 - row : row};
            uint32_t gid = gids[tilemap_index(map, at)];
            laid = !gid || lay_tile(work, at, gid);
        }
    free(gids);
    return laid;
}

static bool lay_tiles(laying *work, const tiled_layer *layer) {
    if (has_overlaps(work->document, layer))
        return lay_tiles_in_order(work, layer);
    bool laid = true;
    for (tiled_cursor cursor = {.layer = layer}; laid && tiled_next(work->document, &cursor);)
        laid = lay(work, cursor.at, (piece){.gid = cursor.gid});
    return laid;
}

static int from_the_top(const void *a, const void *b) {
    const tiled_object *one = *(const tiled_object *const *)a,
                       *other = *(const tiled_object *const *)b;
    if (one->frame.pivot.y != other->frame.pivot.y)
        return one->frame.pivot.y < other->frame.pivot.y ? -1 : 1;
    return (one > other) - (one < other);
}

static bool lay_objects(laying *work, const tiled_layer *layer) {
    typedef const tiled_object *reference;
    reference *order = NEW_ARRAY(reference, layer->objects.count);
    size_t count = 0;
    for (int i = 0; i < layer->objects.count; i++) {
        const cJSON *visible = tiled_get(layer->objects.items[i].node, "visible");
        if (layer->objects.items[i].gid && (!visible || tiled_is_true(visible)))
            order[count++] = &layer->objects.items[i];
    }
    if (strcasecmp(tiled_text(layer->node, "draworder"), "index") != 0)
        qsort(order, count, sizeof(reference), from_the_top);
    bool laid = true;
    for (size_t i = 0; i < count && laid; i++) {
        double opacity = layer->opacity * tiled_number(order[i]->node, "opacity", 1);
        work->opacity = (uint32_t)lround(opacity * OPAQUE);
        laid = work->opacity == 0 || lay_framed(work, order[i]->gid, &order[i]->frame);
    }
    free(order);
    return laid;
}

static bool lay_layer(laying *work, const tiled_layer *layer, problem *why) {
    bool laid = lay_objects(work, layer);
    work->opacity = (uint32_t)lround(layer->opacity * OPAQUE);
    return (laid && lay_tiles(work, layer)) ||
           FAIL(why, "layer '%.60s': there are too many large or overlapping tiles to draw",
                layer->name);
}

static piece_id *add_layer(tilemap *map, layer_role role) {
    map->layers[map->layer_count] = (map_layer){role, NEW_ARRAY(tile, tilemap_area(map))};
    return map->layers[map->layer_count++].tiles;
}

bool tiled_layout(const tiled_document *document, collage *pieces, tilemap *map, problem *why) {
    int *roles = NEW_ARRAY(int, document->layers.count), quotas[ROLE_COUNT] = {0};
    choose_roles(document, map, roles);
    share_layers(map, roles, document->layers.count, quotas);
    piece_id *latest[ROLE_COUNT] = {[ROLE_GROUND] = add_layer(map, ROLE_GROUND)};
    laying work = {document, pieces, map, .room = TILED_CELLS_MAX};
    bool laid = true;
    for (int i = 0; i < document->layers.count && laid; i++) {
        int role = roles[i];
        if (role == NOT_DRAWN)
            continue;
        if (quotas[role]-- > 0)
            latest[role] = add_layer(map, (layer_role)role);
        work.cells = latest[role];
        assert(work.cells); /* Even the largest map has room for a layer of each role. */
        laid = lay_layer(&work, &document->layers.items[i], why);
    }
    free(roles);
    return laid;
}
