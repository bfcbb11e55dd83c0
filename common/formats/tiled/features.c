#include "common/formats/tiled/features.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/formats/map_features.h"
#include "common/formats/tiled/feature_marks.h"
#include "common/formats/tiled/rasterize.h"
#include "common/formats/tiled/spawns.h"
#include "common/program/log.h"

typedef struct label {
    char text[64];
} label;

typedef struct teleporter {
    cell at;
    int id, target; /* These are ids of objects, or 0. */
    label group;    /* If just two have the same, they are a pair. */
} teleporter;

typedef struct feature_reader {
    tiled_document *document;
    tilemap *map;
    bool by_name;
    tiled_feature *of_tile, *of_layer; /* One for each in the document's lists. */
    teleporter teleporters[2 * MAP_TELEPORTERS_MAX];
    int teleporter_count;
    int64_t budget;
} feature_reader;

/* A property's value, which may be text or a number. */
static label property_label(const cJSON *node, const char *name) {
    const cJSON *value = tiled_property(node, name);
    label label;
    if (cJSON_IsNumber(value))
        text_format(label.text, sizeof label.text, "%d", value->valueint);
    else
        text_clean(label.text, sizeof label.text, tiled_property_text(node, name));
    return label;
}

/* The nodes that say something of one thing: its object, its tile and its layer. Any may be NULL.
 */
typedef struct sources {
    const cJSON *nodes[3];
} sources;

static label nearest_label(sources from, const char *name) {
    label label = {""};
    for (int i = 0; i < COUNT_OF(from.nodes) && !label.text[0]; i++)
        label = property_label(from.nodes[i], name);
    return label;
}

static bool add_teleporter(feature_reader *reader, cell at, sources from, uint32_t gid,
                           problem *why) {
    const cJSON *object = from.nodes[0];
    teleporter found = {at, tiled_int(object, "id", 0), 0, nearest_label(from, "pair")};
    text_to_int(property_label(object, TARGET_PROPERTY).text, 1, INT32_MAX, &found.target, why);
    if (!found.group.text[0])
        text_clean(found.group.text, sizeof found.group.text, tiled_text(object, "name"));
    if (!found.group.text[0])
        text_format(found.group.text, sizeof found.group.text, "\n%u %.40s", gid & GID_NUMBER,
                    tiled_text(from.nodes[2], "name"));
    int i = 0;
    while (i < reader->teleporter_count && !cell_equal(reader->teleporters[i].at, at))
        i++;
    if (i == COUNT_OF(reader->teleporters))
        return FAIL(why, "a map may have at most %d pairs of teleporters", MAP_TELEPORTERS_MAX);
    if (i == reader->teleporter_count || object)
        reader->teleporters[i] = found;
    reader->teleporter_count = int_max(reader->teleporter_count, i + 1);
    return true;
}

static bool read_tiles(feature_reader *reader, const tiled_layer *layer, tiled_feature of_layer,
                       problem *why) {
    const tiled_tilesets *tilesets = &reader->document->tiles;
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(reader->document, &cursor);) {
        const tiled_tile *described = tiled_tile_of(tilesets, cursor.gid);
        tiled_feature feature = of_layer;
        if (described && described->is_feature) {
            feature = reader->of_tile[described - tilesets->tiles.items];
            feature.cell = tiled_kind_flipped(feature.cell, cursor.gid);
        }
        sources from = {{NULL, described ? described->node : NULL, layer->node}};
        if (feature.type == FEATURE_MARKER)
            return FAIL(why, "a %s must be an object, such as a rectangle, and not tiles",
                        marker_names[feature.marker]);
        if (feature.cell == CELL_TELEPORTER &&
            !add_teleporter(reader, cursor.at, from, cursor.gid, why))
            return false;
        if (feature.type == FEATURE_CELL)
            tilemap_set_kind(reader->map, cursor.at, feature.cell);
    }
    return true;
}

static void warn_off_map(const feature_reader *reader, const tiled_object *object) {
    log_warning("%s: object %d is off the map, and is left out", reader->document->path,
                tiled_int(object->node, "id", 0));
}

static bool add_marker(const feature_reader *reader, const tiled_object *object, marker_kind kind,
                       sources from, problem *why) {
    cell_box cells = tiled_object_cells(object, reader->document->tile_size, reader->map);
    if (cell_box_is_empty(cells)) {
        warn_off_map(reader, object);
        return true;
    }
    map_marker marker = {kind, .cells = cells};
    label stated = nearest_label(from, "label");
    map_label_marker(&marker, stated.text[0] ? stated.text : tiled_marker_name(object->node));
    label team = nearest_label(from, "team");
    return map_team_parse(team.text[0] ? team.text : tiled_marker_team(object->node), &marker.team,
                          why) &&
           map_add_marker(reader->map, marker, why);
}

static bool add_object(feature_reader *reader, const tiled_object *object, tiled_feature feature,
                       sources from, problem *why) {
    if (feature.type == FEATURE_MARKER)
        return add_marker(reader, object, feature.marker, from, why);
    if (feature.cell != CELL_TELEPORTER)
        return tiled_rasterize(object, reader->document->tile_size, feature.cell, reader->map,
                               &reader->budget) ||
               FAIL(why, "the objects are too many, large or intricate; use a layer of tiles");
    cell at = tiled_point_cell(tiled_box_at(&object->box, 0.5, 0.5));
    if (tilemap_contains(reader->map, at))
        return add_teleporter(reader, at, from, object->gid, why);
    warn_off_map(reader, object);
    return true;
}

/* `taken` says whether the object was a feature. */
static bool read_object(feature_reader *reader, const tiled_layer *layer, tiled_feature of_layer,
                        const tiled_object *object, bool *taken, problem *why) {
    const tiled_tilesets *tilesets = &reader->document->tiles;
    const tiled_tile *shown = tiled_tile_of(tilesets, object->gid);
    tiled_feature feature;
    if (!tiled_feature_of(object->node, reader->by_name, &feature, why))
        return false;
    if (!feature.type && shown && shown->is_feature) {
        double angle = atan2(object->box.rotation.y, object->box.rotation.x);
        feature = reader->of_tile[shown - tilesets->tiles.items];
        feature.cell = tiled_kind_turned(tiled_kind_flipped(feature.cell, object->gid),
                                         (int)lround(angle / M_PI_2));
    }
    if (!feature.type && of_layer.type && !tiled_place_of(reader->document, layer, object))
        feature = of_layer;
    *taken = feature.type != FEATURE_NONE;
    sources from = {{object->node, shown ? shown->node : NULL, layer->node}};
    return !*taken || add_object(reader, object, feature, from, why);
}

static bool read_objects(feature_reader *reader, tiled_layer *layer, tiled_feature of_layer,
                         problem *why) {
    int kept = 0;
    for (int i = 0; i < layer->objects.count; i++) {
        const tiled_object *object = &layer->objects.items[i];
        bool taken;
        if (!read_object(reader, layer, of_layer, object, &taken, why))
            return FAIL_AT(why, "object %d", tiled_int(object->node, "id", 0));
        if (!taken)
            layer->objects.items[kept++] = *object;
    }
    layer->objects.count = kept;
    return true;
}

static void mention_unused_name(const feature_reader *reader, const tiled_layer *layer) {
    tiled_feature named;
    if (tiled_feature_of(layer->node, true, &named, &(problem){""}) && named.type == FEATURE_CELL)
        log_info("%s: the layer '%.60s' makes no special cells, since the map lacks the true "
                 "property '" FEATURE_PROPERTY "'",
                 reader->document->path, layer->name);
}

static bool read_layer(feature_reader *reader, int index, bool has_marked_tiles, problem *why) {
    tiled_layer *layer = &reader->document->layers.items[index];
    tiled_feature *feature = &reader->of_layer[index];
    /* A layer called "Conveyors" may leave the directions to what it holds. */
    bool sound = tiled_feature_of(layer->node, reader->by_name, feature, why);
    if (!sound && feature->type != FEATURE_CELL)
        return false;
    if (!sound) {
        *feature = (tiled_feature){0};
        if (!has_marked_tiles && layer->grids.count > 0)
            return false;
    }
    if (!feature->type && layer->group != NO_GROUP)
        *feature = reader->of_layer[layer->group];
    layer->is_feature = feature->type != FEATURE_NONE;
    if (!layer->is_feature && !reader->by_name)
        mention_unused_name(reader, layer);
    return (!(layer->is_feature || has_marked_tiles) || read_tiles(reader, layer, *feature, why)) &&
           read_objects(reader, layer, *feature, why);
}

static bool read_layers(feature_reader *reader, problem *why) {
    tiled_document *document = reader->document;
    bool has_marked_tiles = false;
    for (int i = 0; i < document->tiles.tiles.count; i++) {
        tiled_tile *described = &document->tiles.tiles.items[i];
        if (!tiled_feature_of(described->node, reader->by_name, &reader->of_tile[i], why))
            return FAIL_AT(why, "tile %u", described->gid);
        has_marked_tiles |= described->is_feature = reader->of_tile[i].type != FEATURE_NONE;
    }
    for (int i = 0; i < document->layers.count; i++)
        if (!read_layer(reader, i, has_marked_tiles, why))
            return FAIL_AT(why, "layer '%.60s'", document->layers.items[i].name);
    return true;
}

static bool pair_by_target(const feature_reader *reader, const teleporter *from, problem *why) {
    const teleporter *to = reader->teleporters, *end = to + reader->teleporter_count;
    while (to < end && to->id != from->target)
        to++;
    if (to == end)
        return FAIL(why, "its '" TARGET_PROPERTY "', object %d, is no teleporter", from->target);
    bool is_the_way_back = to < from && to->target == from->id;
    return is_the_way_back || map_add_pair(reader->map, (teleporter_pair){{from->at, to->at}}, why);
}

static bool pair_by_group(const feature_reader *reader, const teleporter *from, problem *why) {
    const teleporter *partner = NULL;
    int others = 0;
    for (int i = 0; i < reader->teleporter_count; i++) {
        const teleporter *other = &reader->teleporters[i];
        if (other != from && !map_is_paired(reader->map, other->at) &&
            strcasecmp(other->group.text, from->group.text) == 0) {
            partner = other;
            others++;
        }
    }
    return others != 1 ||
           map_add_pair(reader->map, (teleporter_pair){{from->at, partner->at}}, why);
}

static bool pair_teleporters(const feature_reader *reader, problem *why) {
    const teleporter *first = reader->teleporters, *end = first + reader->teleporter_count;
    for (const teleporter *each = first; each < end; each++)
        tilemap_set_kind(reader->map, each->at, CELL_TELEPORTER);
    for (const teleporter *each = first; each < end; each++)
        if (each->target && !pair_by_target(reader, each, why))
            return FAIL_AT(why, "object %d", each->id);
    for (const teleporter *each = first; each < end; each++)
        if (!map_is_paired(reader->map, each->at) && !pair_by_group(reader, each, why))
            return false;
    cell lone;
    return first == end || map_complete_pairs(reader->map, &lone) ||
           FAIL(why,
                "the teleporter at %d, %d is in no pair; give it and one other the same name, or "
                "the same value of the property 'pair'",
                lone.x, lone.y);
}

bool tiled_features_take(tiled_document *document, tilemap *map, problem *why) {
    feature_reader reader = {document,
                             map,
                             tiled_map_names_features(document->root),
                             NEW_ARRAY(tiled_feature, document->tiles.tiles.count),
                             NEW_ARRAY(tiled_feature, document->layers.count),
                             .budget = RASTERIZE_BUDGET};
    bool read = read_layers(&reader, why) && pair_teleporters(&reader, why);
    free(reader.of_tile);
    free(reader.of_layer);
    return read;
}
