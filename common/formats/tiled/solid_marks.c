#include "common/formats/tiled/solid_marks.h"

#include <float.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/formats/tiled/name_meaning.h"

/* Many games ask only whether a property is there, so their mappers leave it empty. */
static bool is_blank(const cJSON *value) {
    return !value || (cJSON_IsString(value) && !value->valuestring[0]);
}

static bool affirms(const cJSON *value) {
    if (!cJSON_IsString(value))
        return !value || tiled_is_true(value);
    const char *text = value->valuestring;
    problem ignored;
    bool truth;
    double number;
    if (text_to_bool(text, &truth, &ignored))
        return truth;
    return text_to_real(text, -DBL_MAX, DBL_MAX, &number, &ignored) ? number != 0
                                                                    : !tiled_value_denies(text);
}

static tiled_mark by_given_property(text_list given, const cJSON *node, const char *kind) {
    tiled_mark mark = {0};
    for (tiled_property_cursor property = {.node = node}; tiled_next_property(&property);)
        for (int i = 0; i < given.count; i++) {
            if (strcasecmp(given.items[i], property.name) != 0)
                continue;
            if (affirms(property.value))
                return (tiled_mark){VERDICT_SOLID, kind, given.items[i]};
            mark.verdict = VERDICT_OPEN;
        }
    return mark;
}

static bool names_a_blocking_class(const tiled_property_cursor *property) {
    const char *class_name = tiled_property_as_class(property);
    return class_name && tiled_meaning_blocks(tiled_meaning_of(class_name));
}

/* `blank` is what a property such as `blocked` gives when it has no value. */
static tiled_mark by_usual_property(const cJSON *node, const char *kind, tiled_verdict blank) {
    tiled_mark mark = {0};
    for (tiled_property_cursor property = {.node = node}; tiled_next_property(&property);) {
        tiled_meaning meaning = tiled_meaning_of_property(property.name);
        tiled_verdict said = VERDICT_NONE;
        if (meaning == MEANS_OPEN)
            said = affirms(property.value) ? VERDICT_OPEN : VERDICT_SOLID;
        else if (tiled_meaning_blocks(meaning) && affirms(property.value))
            said = is_blank(property.value) ? blank : VERDICT_SOLID;
        else if (meaning == MEANS_SOLID)
            said = VERDICT_OPEN;
        else if (!mark.verdict && names_a_blocking_class(&property))
            said = VERDICT_LIKELY;
        if (said == VERDICT_SOLID)
            return (tiled_mark){said, kind, property.name};
        if (said && mark.verdict != VERDICT_OPEN)
            mark = (tiled_mark){said, kind, property.name};
    }
    return mark;
}

static tiled_mark by_property(text_list given, const cJSON *node, const char *kind,
                              tiled_verdict blank) {
    return given.count > 0 ? by_given_property(given, node, kind)
                           : by_usual_property(node, kind, blank);
}

static tiled_verdict verdict_of(tiled_meaning meaning) {
    return meaning == MEANS_WALL           ? VERDICT_LIKELY
           : tiled_meaning_blocks(meaning) ? VERDICT_SOLID
           : meaning == MEANS_OPEN         ? VERDICT_OPEN
                                           : VERDICT_NONE;
}

/* A name that was asked for outweighs a property; one that is only usual does not. */
static tiled_mark by_name(text_list given, tiled_mark so_far, tiled_mark named) {
    if (so_far.verdict == VERDICT_SOLID || !named.name[0])
        return so_far;
    for (int i = 0; i < given.count; i++)
        if (strcasecmp(given.items[i], named.name) == 0)
            return (tiled_mark){VERDICT_SOLID, named.kind, named.name};
    return given.count == 0 && so_far.verdict != VERDICT_OPEN && named.verdict ? named : so_far;
}

/* Turns VERDICT_LIKELY into VERDICT_SOLID, because only a whole layer can be a mere picture of
 * walls. */
static tiled_mark made_certain(tiled_mark mark) {
    mark.verdict = mark.verdict == VERDICT_LIKELY ? VERDICT_SOLID : mark.verdict;
    return mark;
}

static tiled_mark mark_of_name(const char *name, const char *kind) {
    return made_certain((tiled_mark){verdict_of(tiled_meaning_of(name)), kind, name});
}

static tiled_mark mark_layer(text_list given, const tiled_layer *layer) {
    tiled_mark mark = by_property(given, layer->node, "the layer property", VERDICT_LIKELY);
    mark =
        by_name(given, mark, mark_of_name(tiled_text(layer->node, "class"), "layers of the class"));
    return by_name(given, mark, (tiled_mark){verdict_of(layer->meaning), "the layer", layer->name});
}

static tiled_mark mark_tile(text_list given, const tiled_tile *described, tiled_verdict blank) {
    const cJSON *node = described->node;
    tiled_mark mark =
        by_name(given, made_certain(by_property(given, node, "the tile property", blank)),
                mark_of_name(tiled_class(node), "tiles of the class"));
    /* The shapes are a layer of objects, which the XML puts in a list. */
    bool has_shapes = tiled_first(tiled_get(node, "objectgroup"), "objects") ||
                      tiled_first(tiled_first(node, "layers"), "objects");
    if (mark.verdict == VERDICT_NONE && given.count == 0 && has_shapes)
        return (tiled_mark){VERDICT_SOLID, "tiles with collision shapes", NULL};
    return mark;
}

static tiled_mark mark_object(text_list given, const tiled_object *object) {
    const cJSON *node = object->node;
    tiled_mark mark = made_certain(by_property(given, node, "the object property", VERDICT_SOLID));
    mark = by_name(given, mark, mark_of_name(tiled_class(node), "objects of the class"));
    return by_name(given, mark, mark_of_name(tiled_text(node, "name"), "objects named"));
}

tiled_mark tiled_mark_layer(const tiled_document *document, const tiled_layer *layer) {
    text_list given = document->source->walls;
    tiled_mark mark = mark_layer(given, layer);
    if (mark.verdict != VERDICT_NONE || layer->group == NO_GROUP)
        return mark;
    mark = tiled_mark_layer(document, &document->layers.items[layer->group]);
    /* A group called "walls" also holds their shadows and the like. */
    return mark.verdict == VERDICT_LIKELY && tiled_name_is_decor(layer->name) ? (tiled_mark){0}
                                                                              : mark;
}

/* Where other tiles fill such a property in, those that leave it empty do not mean it. */
static tiled_verdict blank_for_tiles(const tiled_tilesets *tilesets) {
    for (int i = 0; i < tilesets->tiles.count; i++)
        for (tiled_property_cursor property = {.node = tilesets->tiles.items[i].node};
             tiled_next_property(&property);)
            if (!is_blank(property.value) && affirms(property.value) &&
                tiled_meaning_of_property(property.name) == MEANS_SOLID)
                return VERDICT_NONE;
    return VERDICT_SOLID;
}

tiled_mark *tiled_mark_tiles(const tiled_document *document) {
    const tiled_tilesets *tilesets = &document->tiles;
    tiled_mark *marks = NEW_ARRAY(tiled_mark, tilesets->tiles.count);
    tiled_verdict blank = blank_for_tiles(tilesets);
    for (int i = 0; i < tilesets->tiles.count; i++)
        marks[i] = mark_tile(document->source->walls, &tilesets->tiles.items[i], blank);
    return marks;
}

tiled_mark tiled_mark_object(const tiled_document *document, const tiled_object *object) {
    return mark_object(document->source->walls, object);
}

layer_names tiled_layer_names(const tiled_document *document) {
    layer_names names = {""};
    for (int i = 0; i < document->layers.count; i++)
        text_append(names.text, sizeof names.text, "%s'%.40s'", i ? ", " : "",
                    document->layers.items[i].name);
    return names;
}

static bool has_name(const tiled_document *document, text_list one) {
    for (int i = 0; i < document->tiles.tiles.count; i++)
        if (mark_tile(one, &document->tiles.tiles.items[i], VERDICT_SOLID).verdict)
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
        return FAIL(
            why,
            "--walls: no layer, object, class or property is called '%.60s'; the layers are: %s",
            given.items[i], tiled_layer_names(document).text);
    }
    return true;
}
