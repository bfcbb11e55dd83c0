#include "common/map/tiled/places.h"

#include "common/base/log.h"
#include "common/map/tiled/names.h"
#include "common/map/tiled/objects.h"

tiled_place tiled_place_of(const tiled_document *document, const tiled_layer *layer,
                           const tiled_object *object) {
    const char *names[] = {tiled_object_class(document, object), tiled_text(object->node, "name"),
                           layer->name};
    tiled_meaning meaning = MEANS_NOTHING;
    for (int i = 0; i < COUNT_OF(names) && meaning == MEANS_NOTHING; i++)
        meaning = tiled_meaning_of(names[i]);
    return meaning == MEANS_SPAWN    ? PLACE_SPAWN
           : meaning == MEANS_PICKUP ? PLACE_PICKUP
                                     : PLACE_NONE;
}

static bool add_place(const tiled_document *document, const tiled_object *object, tiled_place kind,
                      tilemap *map, problem *why) {
    cell_list *places = kind == PLACE_SPAWN ? &map->spawns : &map->pickup_spots;
    const char *noun = kind == PLACE_SPAWN ? "spawn" : "pickup spot";
    if (places->count == MAP_PLACES_MAX)
        return FAIL(why, "a map may have at most %d %ss", MAP_PLACES_MAX, noun);
    cell at = spot_cell(tiled_frame_at(&object->frame, 0.5, 0.5));
    if (tilemap_is_wall(map, at))
        log_warning("%s: object %d, a %s, is %s at %d, %d and is left out; move it onto the floor",
                    document->path, tiled_int(object->node, "id", 0), noun,
                    tilemap_contains(map, at) ? "in a wall" : "off the map", at.x, at.y);
    else
        LIST_PUSH(*places, at);
    return true;
}

bool tiled_places_add(const tiled_document *document, tilemap *map, problem *why) {
    for (int i = 0; i < document->layers.count; i++) {
        const tiled_layer *layer = &document->layers.items[i];
        for (int j = 0; j < layer->objects.count; j++) {
            tiled_place kind = tiled_place_of(document, layer, &layer->objects.items[j]);
            if (kind != PLACE_NONE &&
                !add_place(document, &layer->objects.items[j], kind, map, why))
                return false;
        }
    }
    return true;
}
