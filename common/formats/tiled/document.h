/* A Tiled map, read whole: its layers in one list, with everything placed on our grid. */
#ifndef COMMON_FORMATS_TILED_DOCUMENT_H
#define COMMON_FORMATS_TILED_DOCUMENT_H

#include "common/formats/tiled/geometry.h"
#include "common/formats/tiled/layer_data.h"
#include "common/formats/tiled/name_meaning.h"
#include "common/formats/tiled/tilesets.h"

enum { TILED_CELLS_MAX = 2 * MAP_TILES_MAX, NO_GROUP = -1 };

typedef struct tiled_object {
    const cJSON *node; /* It includes what its template gives. */
    uint32_t gid;
    tiled_box box;
} tiled_object;

/* A layer of tiles or of objects; or a group, which holds neither and precedes its members. */
typedef struct tiled_layer {
    const cJSON *node;
    const char *name;
    tiled_meaning meaning; /* What its name means. */
    bool is_feature;       /* It marks special cells or markers. */
    int group;
    bool visible; /* `visible`, `opacity` and `offset` include what its groups say. */
    double opacity;
    tiled_point offset;
    LIST(tiled_grid) grids;
    LIST(tiled_object) objects;
} tiled_layer;

typedef struct tiled_template {
    char *name;
    cJSON *tree;
    uint32_t gid; /* The gid of its tile, as the map numbers it; or 0. */
} tiled_template;

typedef struct tiled_document {
    const map_source *source;
    const char *path;
    cJSON *root;
    int width, height, tile_size;
    tiled_tilesets tiles;
    LIST(tiled_layer) layers;
    LIST(tiled_template) templates;
    int64_t cells_read;
} tiled_document;

/* `document` has its source and path. Changes the text. The caller frees the document even after a
 * failure. Every gid in it has a tileset. */
bool tiled_document_read(tiled_document *document, char *text, problem *why);
void tiled_document_free(tiled_document *document);

/* An object's class, or else that of its tile. */
const char *tiled_object_class(const tiled_document *document, const tiled_object *object);

/* Visits a layer's tiles that are on the map. It starts with only its `layer` set. */
typedef struct tiled_cursor {
    const tiled_layer *layer;
    int grid, index;
    cell at;
    uint32_t gid;
} tiled_cursor;
bool tiled_next(const tiled_document *document, tiled_cursor *cursor);

/* Whether a layer has tiles, and so few different ones that they may be marks and not art. */
bool tiled_has_few_tiles(const tiled_document *document, const tiled_layer *layer);

#endif
