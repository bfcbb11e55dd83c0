#include "common/map/tiled/marks.h"

#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/map/tiled/names.h"
#include "common/map/tiled/objects.h"

static const char *usual_properties[] = {"collides", "collidable", "collide", "collision",
                                         "solid",    "blocked",    "wall"};

static tiled_mark by_property(text_list given, const cJSON *node, const char *kind) {
    text_list names = given.count > 0 ? given
                                      : (text_list){.items = usual_properties,
                                                    .count = COUNT_OF(usual_properties)};
    tiled_mark mark = {0};
    for (int i = 0; i < names.count; i++) {
        const cJSON *value = tiled_property(node, names.items[i]);
        if (tiled_is_true(value))
            return (tiled_mark){VERDICT_SOLID, kind, names.items[i]};
        if (value)
            mark.verdict = VERDICT_OPEN;
    }
    return mark;
}

static bool is_wall_name(text_list given, const char *name) {
    for (int i = 0; i < given.count; i++)
        if (name[0] && strcasecmp(given.items[i], name) == 0)
            return true;
    return given.count == 0 && tiled_name_blocks(name);
}

/* A name that was asked for outweighs a property; one that is only usual does not. */
static tiled_mark by_name(text_list given, tiled_mark so_far, const char *name, const char *kind) {
    bool settled =
        so_far.verdict == VERDICT_SOLID || (so_far.verdict == VERDICT_OPEN && given.count == 0);
    return !settled && is_wall_name(given, name) ? (tiled_mark){VERDICT_SOLID, kind, name} : so_far;
}

static tiled_mark mark_layer(text_list given, const tiled_layer *layer) {
    tiled_mark mark = by_property(given, layer->node, "the layer property");
    mark = by_name(given, mark, tiled_text(layer->node, "class"), "layers of the class");
    tiled_mark named = by_name(given, mark, layer->name, "the layer");
    if (named.verdict != mark.verdict && given.count == 0 &&
        tiled_meaning_of(layer->name) == MEANS_WALL)
        named.verdict = VERDICT_LIKELY;
    return named;
}

static tiled_mark mark_tile(text_list given, const tiled_tile *described) {
    const cJSON *node = described->node;
    tiled_mark mark = by_name(given, by_property(given, node, "the tile property"),
                              tiled_class(node), "tiles of the class");
    /* The shapes are a layer of objects, which the XML puts in a list. */
    bool has_shapes = tiled_first(tiled_get(node, "objectgroup"), "objects") ||
                      tiled_first(tiled_first(node, "layers"), "objects");
    if (mark.verdict == VERDICT_NONE && given.count == 0 && has_shapes)
        return (tiled_mark){VERDICT_SOLID, "tiles with collision shapes", NULL};
    return mark;
}

static tiled_mark mark_object(text_list given, const tiled_object *object) {
    tiled_mark mark = by_property(given, object->node, "the object property");
    mark = by_name(given, mark, tiled_class(object->node), "objects of the class");
    return by_name(given, mark, tiled_text(object->node, "name"), "objects named");
}

tiled_mark tiled_mark_layer(const tiled_document *document, const tiled_layer *layer) {
    tiled_mark mark = mark_layer(document->source->walls, layer);
    if (mark.verdict == VERDICT_NONE && layer->group != NO_GROUP)
        return tiled_mark_layer(document, &document->layers.items[layer->group]);
    return mark;
}

tiled_mark tiled_mark_tile(const tiled_document *document, const tiled_tile *described) {
    return mark_tile(document->source->walls, described);
}

tiled_mark tiled_mark_object(const tiled_document *document, const tiled_object *object) {
    return mark_object(document->source->walls, object);
}

static bool has_name(const tiled_document *document, text_list one) {
    for (int i = 0; i < document->tiles.tiles.count; i++)
        if (mark_tile(one, &document->tiles.tiles.items[i]).verdict)
            return true;
    for (int i = 0; i < document->layers.count; i++) {
        const tiled_layer *layer = &document->layers.items[i];
        if (mark_layer(one, layer).verdict)
            return true;
        for (int j = 0; j < layer->objects.count; j++)
            if (mark_object(one, &layer->objects.items[j]).verdict)
                return true;
    }
    return false;
}

bool tiled_marks_check_names(const tiled_document *document, problem *why) {
    text_list given = document->source->walls;
    for (int i = 0; i < given.count; i++) {
        if (has_name(document, (text_list){.items = &given.items[i], .count = 1}))
            continue;
        char layers[400] = "";
        for (int j = 0; j < document->layers.count; j++)
            text_append(layers, sizeof layers, "%s'%.40s'", j ? ", " : "",
                        document->layers.items[j].name);
        return FAIL(
            why,
            "--walls: no layer, object, class or property is called '%.60s'; the layers are: %s",
            given.items[i], layers);
    }
    return true;
}
