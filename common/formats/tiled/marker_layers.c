#include "common/formats/tiled/marker_layers.h"

#include "common/formats/tiled/spawns.h"
#include "common/program/log.h"

enum { SHOWS_TILE = 1, SHOWS_WALL = 2, TILE_SLOTS = 1 << 18 };

static bool is_named_for_collision(const tiled_document *document, const tiled_layer *layer) {
    return layer->meaning == MEANS_COLLISION ||
           (layer->group != NO_GROUP &&
            is_named_for_collision(document, &document->layers.items[layer->group]));
}

static bool is_art(const tiled_document *document, const tiled_layer *layer) {
    return layer->visible && !is_named_for_collision(document, layer) &&
           !tiled_layer_marks_spawns(document, layer);
}

/* A tile looks like a wall if over three in four of its uses are on one. */
static uint8_t *find_shown(const tiled_document *document, const tilemap *map) {
    const tiled_layer *layers = document->layers.items, *end = layers + document->layers.count;
    int *on_walls = NEW_ARRAY(int, TILE_SLOTS);
    for (const tiled_layer *layer = layers; layer < end; layer++)
        if (is_art(document, layer))
            for (tiled_cursor cursor = {.layer = layer}; tiled_next(document, &cursor);)
                on_walls[cursor.gid % TILE_SLOTS] += tilemap_is_wall(map, cursor.at) ? 1 : -3;
    uint8_t *shown = NEW_ARRAY(uint8_t, tilemap_area(map));
    for (const tiled_layer *layer = layers; layer < end; layer++)
        if (is_art(document, layer))
            for (tiled_cursor cursor = {.layer = layer}; tiled_next(document, &cursor);)
                shown[tilemap_index(map, cursor.at)] |=
                    SHOWS_TILE | (on_walls[cursor.gid % TILE_SLOTS] > 0 ? SHOWS_WALL : 0);
    free(on_walls);
    return shown;
}

/* The share of a layer's tiles at which the other layers show that. */
static double share_showing(tiled_markers *markers, const tiled_layer *layer, int what) {
    if (!markers->shown)
        markers->shown = find_shown(markers->document, markers->map);
    int all = 0, showing = 0;
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(markers->document, &cursor); all++)
        showing += (markers->shown[tilemap_index(markers->map, cursor.at)] & what) != 0;
    return all > 0 ? (double)showing / all : 0;
}

static bool has_collision_tileset(const tiled_document *document, const tiled_layer *layer) {
    const tiled_tileset *checked = NULL;
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(document, &cursor);) {
        const tiled_tileset *tileset = tiled_tileset_of(&document->tiles, cursor.gid);
        if (tileset != checked &&
            tiled_meaning_of(tiled_text(tileset->node, "name")) != MEANS_COLLISION)
            return false;
        checked = tileset;
    }
    return true;
}

/* A layer called "Collision" may instead be the only picture of the walls, and must then be seen.
 */
static bool marks_walls(tiled_markers *markers, const tiled_layer *layer) {
    const tiled_document *document = markers->document;
    if (!is_named_for_collision(document, layer))
        return false;
    if (layer->opacity < 1 || has_collision_tileset(document, layer))
        return share_showing(markers, layer, SHOWS_TILE) > 0;
    return tiled_has_few_tiles(document, layer) &&
           share_showing(markers, layer, SHOWS_WALL) >= 0.25;
}

bool tiled_markers_only(tiled_markers *markers, const tiled_layer *layer) {
    bool only_markers = tiled_layer_marks_spawns(markers->document, layer)
                            ? share_showing(markers, layer, SHOWS_TILE) > 0.5
                            : marks_walls(markers, layer);
    if (only_markers)
        log_info("%s: the layer '%.60s' holds markers, and is not drawn unless it has a 'role'",
                 markers->document->path, layer->name);
    return only_markers;
}

void tiled_markers_free(tiled_markers *markers) {
    free(markers->shown);
}
