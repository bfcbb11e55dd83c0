#include "common/formats/tiled/reader.h"

#include <string.h>

#include "common/formats/tiled/features.h"
#include "common/formats/tiled/graphics.h"
#include "common/formats/tiled/spawns.h"
#include "common/formats/tiled/walls.h"

bool tiled_recognise(const char *text) {
    char first = text[strspn(text, " \t\n")];
    return first == '<' || first == '{';
}

static bool build(tiled_document *document, tilemap *map, problem *why) {
    *map = (tilemap){.width = document->width,
                     .height = document->height,
                     .kinds = NEW_ARRAY(uint8_t, document->width * document->height),
                     .tile_size = TILE_SIZE_DEFAULT};
    map_source_set_title(document->path, tiled_property_text(document->root, "title"), map);
    return tiled_features_take(document, map, why) && tiled_walls_build(document, map, why) &&
           tiled_places_add(document, map, why) && tilemap_check(map, why) &&
           tiled_graphics_build(document, map, why);
}

bool tiled_load(const map_source *source, const char *path, char *text, tilemap *map,
                problem *why) {
    tiled_document document = {.source = source, .path = path};
    bool loaded = tiled_document_read(&document, text, why) && build(&document, map, why);
    tiled_document_free(&document);
    return loaded || FAIL_AT(why, "%s", path);
}
