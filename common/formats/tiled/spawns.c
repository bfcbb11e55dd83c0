#include "common/formats/tiled/spawns.h"

#include "common/program/log.h"

static tiled_place place_of(tiled_meaning meaning) {
    return meaning == MEANS_SPAWN         ? PLACE_SPAWN
           : meaning == MEANS_OTHER_SPAWN ? PLACE_OTHER_SPAWN
           : meaning == MEANS_PICKUP      ? PLACE_PICKUP
                                          : PLACE_NONE;
}

static bool has_spawn_property(const cJSON *node) {
    for (tiled_property_cursor property = {.node = node}; tiled_next_property(&property);)
        if (tiled_is_true(property.value) && !cJSON_IsNumber(property.value) &&
            tiled_meaning_of_property(property.name) == MEANS_SPAWN)
            return true;
    return false;
}

static tiled_place place_of_layer(const tiled_document *document, const tiled_layer *layer) {
    if (has_spawn_property(layer->node))
        return PLACE_SPAWN;
    if (layer->group == NO_GROUP || (layer->meaning && layer->meaning != MEANS_NOT_PLAYER))
        return place_of(layer->meaning);
    /* A group called "Player" or "Items" is only a way to sort layers of all kinds. */
    const tiled_layer *group = &document->layers.items[layer->group];
    if (layer->objects.count == 0 || place_of_layer(document, group) != PLACE_SPAWN)
        return PLACE_NONE;
    return layer->meaning ? PLACE_OTHER_SPAWN : PLACE_SPAWN;
}

static bool is_for_others(tiled_meaning meaning) {
    return meaning == MEANS_NOT_PLAYER || meaning == MEANS_OTHER_SPAWN;
}

tiled_place tiled_place_of(const tiled_document *document, const tiled_layer *layer,
                           const tiled_object *object) {
    const char *class_name = tiled_object_class(document, object),
               *name = tiled_text(object->node, "name");
    tiled_meaning of_class = tiled_meaning_of(class_name), of_name = tiled_meaning_of(name);
    if (tiled_meaning_blocks(of_class) || (!of_class && tiled_meaning_blocks(of_name)))
        return PLACE_NONE;
    tiled_place place = place_of(of_class) ? place_of(of_class) : place_of(of_name);
    if (!place)
        place = has_spawn_property(object->node) ? PLACE_SPAWN : place_of_layer(document, layer);
    /* An object of the class "spawn" may be called "zombie", or be in the layer "Enemies". */
    bool for_others =
        (is_for_others(of_class) || is_for_others(of_name) || is_for_others(layer->meaning)) &&
        !tiled_name_has_player(class_name) && !tiled_name_has_player(name);
    return place == PLACE_SPAWN && for_others ? PLACE_OTHER_SPAWN : place;
}

static bool has_marks_of(const tiled_document *document, const tiled_layer *layer,
                         tiled_place kind) {
    if (layer->grids.count == 0 || place_of_layer(document, layer) != kind ||
        !tiled_has_few_tiles(document, layer))
        return false;
    int count = 0;
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(document, &cursor);)
        count++;
    return count <= document->width * document->height / 2;
}

bool tiled_layer_marks_spawns(const tiled_document *document, const tiled_layer *layer) {
    return has_marks_of(document, layer, PLACE_SPAWN) ||
           has_marks_of(document, layer, PLACE_OTHER_SPAWN);
}

static file_path where(const tilemap *map, cell at) {
    return tilemap_contains(map, at)
               ? file_path_of("in a %s", cell_kinds[tilemap_kind(map, at)].name)
               : file_path_of("off the map");
}

static bool add_object(const tiled_document *document, const tiled_object *object, tiled_place kind,
                       tilemap *map, problem *why) {
    cell_list *places = kind == PLACE_PICKUP ? &map->pickup_spots : &map->spawns;
    const char *noun = kind == PLACE_PICKUP ? "pickup spot" : "spawn";
    if (places->count == MAP_PLACES_MAX)
        return FAIL(why, "a map may have at most %d %ss", MAP_PLACES_MAX, noun);
    cell at = tiled_point_cell(tiled_box_at(&object->box, 0.5, 0.5));
    if (!tilemap_is_open(map, at))
        log_warning("%s: object %d, a %s, is %s at %d, %d and is left out; move it onto the floor",
                    document->path, tiled_int(object->node, "id", 0), noun, where(map, at).text,
                    at.x, at.y);
    else
        LIST_PUSH(*places, at);
    return true;
}

/* Asks about each name that may say whom a spawn is for. */
static bool has_name(const tiled_document *document, const tiled_layer *layer,
                     const tiled_object *object, bool (*is_such)(const char *name)) {
    return is_such(tiled_object_class(document, object)) ||
           is_such(tiled_text(object->node, "name")) ||
           (layer->meaning == MEANS_SPAWN && is_such(layer->name));
}

static bool has_spawn_for_player(const tiled_document *document) {
    for (int i = 0; i < document->layers.count; i++) {
        const tiled_layer *layer = &document->layers.items[i];
        for (int j = 0; j < layer->objects.count; j++)
            if (tiled_place_of(document, layer, &layer->objects.items[j]) == PLACE_SPAWN &&
                has_name(document, layer, &layer->objects.items[j], tiled_name_has_player))
                return true;
    }
    return false;
}

/* No list holds every monster. But beside a "PlayerSpawn", a "WyvernSpawn" is not for players. */
static bool add_objects(const tiled_document *document, tiled_place kind, tilemap *map,
                        problem *why) {
    bool names_player = kind == PLACE_SPAWN && has_spawn_for_player(document);
    for (int i = 0; i < document->layers.count; i++) {
        const tiled_layer *layer = &document->layers.items[i];
        for (int j = 0; j < layer->objects.count; j++) {
            const tiled_object *object = &layer->objects.items[j];
            bool is_anothers = names_player &&
                               has_name(document, layer, object, tiled_name_has_unknown) &&
                               !has_name(document, layer, object, tiled_name_has_player);
            if (tiled_place_of(document, layer, object) == kind && !is_anothers &&
                !add_object(document, object, kind, map, why))
                return false;
        }
    }
    return true;
}

/* Says of each tile in the document's list whether it marks that kind of spawn. Returns NULL if
 * none does. */
static bool *find_spawn_tiles(const tiled_tilesets *tilesets, tiled_place kind) {
    bool *marks = NULL;
    for (int i = 0; i < tilesets->tiles.count; i++) {
        const cJSON *node = tilesets->tiles.items[i].node;
        if (place_of(tiled_meaning_of(tiled_class(node))) == kind ||
            (kind == PLACE_SPAWN && has_spawn_property(node))) {
            marks = marks ? marks : NEW_ARRAY(bool, tilesets->tiles.count);
            marks[i] = true;
        }
    }
    return marks;
}

static void add_tiles(const tiled_document *document, tiled_place kind, tilemap *map) {
    const tiled_tilesets *tilesets = &document->tiles;
    bool *marks = find_spawn_tiles(tilesets, kind);
    for (int i = 0; i < document->layers.count; i++) {
        const tiled_layer *layer = &document->layers.items[i];
        bool whole = has_marks_of(document, layer, kind);
        int left_out = 0;
        for (tiled_cursor cursor = {.layer = layer};
             (whole || marks) && tiled_next(document, &cursor);) {
            const tiled_tile *described = whole ? NULL : tiled_tile_of(tilesets, cursor.gid);
            if (!whole && !(described && marks[described - tilesets->tiles.items]))
                continue;
            if (!tilemap_is_open(map, cursor.at) || map->spawns.count == MAP_PLACES_MAX)
                left_out++;
            else
                LIST_PUSH(map->spawns, cursor.at);
        }
        if (left_out > 0)
            log_warning("%s: %d of the spawns in the layer '%.60s' are left out, being %s",
                        document->path, left_out, layer->name,
                        map->spawns.count == MAP_PLACES_MAX ? "more than a map may have"
                                                            : "in walls");
    }
    free(marks);
}

static bool add_spawns(const tiled_document *document, tiled_place kind, tilemap *map,
                       problem *why) {
    if (!add_objects(document, kind, map, why))
        return false;
    add_tiles(document, kind, map);
    return true;
}

bool tiled_places_add(const tiled_document *document, tilemap *map, problem *why) {
    if (!add_objects(document, PLACE_PICKUP, map, why) ||
        !add_spawns(document, PLACE_SPAWN, map, why))
        return false;
    if (map->spawns.count > 0)
        return true;
    bool added = add_spawns(document, PLACE_OTHER_SPAWN, map, why);
    if (added && map->spawns.count > 0)
        log_info("%s: no spawn is named for players, so they start at those of other things",
                 document->path);
    return added;
}
