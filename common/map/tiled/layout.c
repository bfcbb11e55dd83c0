#include "common/map/tiled/layout.h"

#include <assert.h>
#include <math.h>
#include <strings.h>

#include "common/map/tiled/names.h"

enum { NOT_DRAWN = ROLE_COUNT, UNDECIDED };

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
    if (tiled_meaning_of(layer->name) == MEANS_OVERHEAD)
        return ROLE_OVER;
    return layer->group == NO_GROUP ? UNDECIDED
                                    : role_of(document, &document->layers.items[layer->group]);
}

/* Unless a layer claims it, the first is the ground. */
static void choose_roles(const tiled_document *document, int *roles) {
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
static bool lay_tile(laying *work, cell at, uint32_t gid) {
    const tiled_sheet *sheet = tiled_sheet_of(&work->document->tiles, gid);
    int grid = work->document->tile_size;
    cell size =
        sheet->fits_grid ? (cell){grid, grid} : tiled_tile_size(&work->document->tiles, gid);
    if (size.x == grid && size.y == grid && sheet->offset_x == 0 && sheet->offset_y == 0)
        return lay(work, at, (piece){.gid = gid});
    if (gid & GID_FLIP_D)
        size = (cell){size.y, size.x};
    return lay_framed(work, gid,
                      &(tiled_frame){.pivot = {at.x, at.y + 1},
                                     .corner = {(double)sheet->offset_x / grid,
                                                (double)(sheet->offset_y - size.y) / grid},
                                     .size = {(double)size.x / grid, (double)size.y / grid},
                                     .turn = {1, 0}});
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
    for (size_t i = 0; i < count && laid; i++)
        laid = lay_framed(work, order[i]->gid, &order[i]->frame);
    free(order);
    return laid;
}

static bool lay_layer(laying *work, const tiled_layer *layer, problem *why) {
    work->opacity = (uint32_t)lround(layer->opacity * OPAQUE);
    bool laid = lay_objects(work, layer);
    for (tiled_cursor cursor = {.layer = layer}; laid && tiled_next(work->document, &cursor);)
        laid = lay_tile(work, cursor.at, cursor.gid);
    return laid || FAIL(why, "layer '%.60s': there are too many large or overlapping tiles to draw",
                        layer->name);
}

static piece_id *add_layer(tilemap *map, layer_role role) {
    map->layers[map->layer_count] = (map_layer){role, NEW_ARRAY(tile, tilemap_area(map))};
    return map->layers[map->layer_count++].tiles;
}

bool tiled_layout(const tiled_document *document, collage *pieces, tilemap *map, problem *why) {
    int *roles = NEW_ARRAY(int, document->layers.count), quotas[ROLE_COUNT] = {0};
    choose_roles(document, roles);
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
