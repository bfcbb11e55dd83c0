#include "common/formats/tiled/walls.h"

#include <string.h>

#include "common/base/text.h"
#include "common/formats/tiled/rasterize.h"
#include "common/formats/tiled/solid_marks.h"
#include "common/formats/tiled/spawns.h"
#include "common/program/log.h"

enum { REPORTED_MAX = 8 };

typedef struct wall_builder {
    const tiled_document *document;
    tilemap *map;
    tiled_mark *of_tile; /* It has a mark for each tile in the document's list. */
    tiled_mark used[REPORTED_MAX];
    int used_count;
    int64_t budget;
} wall_builder;

static void note_use(wall_builder *builder, tiled_mark mark) {
    for (const tiled_mark *known = builder->used; known < builder->used + builder->used_count;
         known++)
        if (known->kind == mark.kind &&
            (known->name == mark.name || strcmp(known->name, mark.name) == 0))
            return;
    if (builder->used_count < REPORTED_MAX)
        builder->used[builder->used_count++] = mark;
}

static tiled_mark mark_of_gid(const wall_builder *builder, uint32_t gid) {
    const tiled_tile *described = tiled_tile_of(&builder->document->tiles, gid);
    return described ? builder->of_tile[described - builder->document->tiles.tiles.items]
                     : (tiled_mark){0};
}

/* Chooses between the marks of a layer and of a thing within it. What --walls names always blocks.
 */
static tiled_mark combine(const wall_builder *builder, tiled_mark outer, tiled_mark inner) {
    if (builder->document->source->walls.count > 0)
        return outer.verdict == VERDICT_SOLID ? outer : inner;
    return outer.verdict == VERDICT_OPEN || inner.verdict == VERDICT_NONE ? outer : inner;
}

static void block_tiles(wall_builder *builder, const tiled_layer *layer, tiled_verdict which) {
    tiled_mark of_layer = tiled_mark_layer(builder->document, layer);
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(builder->document, &cursor);) {
        tiled_mark mark = combine(builder, of_layer, mark_of_gid(builder, cursor.gid));
        if (mark.verdict == which && tilemap_kind(builder->map, cursor.at) <= CELL_WALL) {
            tilemap_set_kind(builder->map, cursor.at, CELL_WALL);
            note_use(builder, mark);
        }
    }
}

/* A layer called "Obstacles" that has objects called "wall" holds other things too. */
static tiled_mark mark_for_objects(const wall_builder *builder, const tiled_layer *layer) {
    tiled_mark mark = tiled_mark_layer(builder->document, layer);
    for (int i = 0; i < layer->objects.count && mark.verdict == VERDICT_LIKELY; i++)
        if (tiled_mark_object(builder->document, &layer->objects.items[i]).verdict == VERDICT_SOLID)
            return (tiled_mark){0};
    return mark;
}

static bool block_objects(wall_builder *builder, const tiled_layer *layer, problem *why) {
    const tiled_document *document = builder->document;
    tiled_mark of_layer = mark_for_objects(builder, layer);
    for (int i = 0; i < layer->objects.count; i++) {
        const tiled_object *object = &layer->objects.items[i];
        tiled_mark own = tiled_mark_object(document, object);
        if (own.verdict == VERDICT_NONE && tiled_place_of(document, layer, object) != PLACE_NONE)
            continue;
        tiled_mark mark =
            combine(builder, of_layer, own.verdict ? own : mark_of_gid(builder, object->gid));
        if (mark.verdict < VERDICT_LIKELY)
            continue;
        note_use(builder, mark);
        if (!tiled_rasterize(object, document->tile_size, CELL_WALL, builder->map,
                             &builder->budget))
            return FAIL(why,
                        "layer '%.60s': the wall objects are too many, large or intricate; use a "
                        "layer of tiles",
                        layer->name);
    }
    return true;
}

typedef struct tile_count {
    int blocked, open;
} tile_count;

static tile_count count_tiles(const wall_builder *builder, const tiled_layer *layer) {
    tile_count count = {0};
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(builder->document, &cursor);) {
        count.blocked += tilemap_kind(builder->map, cursor.at) == CELL_WALL;
        count.open += tilemap_kind(builder->map, cursor.at) == CELL_FLOOR;
    }
    return count;
}

static bool has_collision_layer(const tiled_document *document) {
    for (int i = 0; i < document->layers.count; i++)
        if (document->layers.items[i].meaning == MEANS_COLLISION)
            return true;
    return false;
}

/* When most of a layer called "Walls" is blocked already, the mapper has said by other means which
 * of it blocks, and the rest is doors and trim. A layer of collisions may cover much less of it,
 * as when only the foot of each wall blocks. */
static bool is_only_a_picture(const wall_builder *builder, const tiled_layer *layer) {
    const char *path = builder->document->path;
    tile_count count = count_tiles(builder, layer);
    if (count.blocked == 0 || count.open == 0)
        return count.blocked > 0;
    if (count.blocked > count.open) {
        log_info("%s: other marks say which of the layer '%.60s' blocks, so %d of its tiles do not",
                 path, layer->name, count.open);
        return true;
    }
    bool fills_map = count.blocked + count.open == tilemap_area(builder->map);
    if (!fills_map && (4 * count.blocked < count.open || !has_collision_layer(builder->document)))
        return false;
    log_warning("%s: other marks block only %d of the %d tiles of the layer '%.60s', and the rest "
                "are taken for a picture; if they should block, give it the property 'collides'",
                path, count.blocked, count.blocked + count.open, layer->name);
    return true;
}

static void block_likely_layers(wall_builder *builder) {
    const tiled_document *document = builder->document;
    bool *chosen = NEW_ARRAY(bool, document->layers.count);
    for (int i = 0; i < document->layers.count; i++) {
        const tiled_layer *layer = &document->layers.items[i];
        chosen[i] = tiled_mark_layer(document, layer).verdict == VERDICT_LIKELY &&
                    !is_only_a_picture(builder, layer);
    }
    for (int i = 0; i < document->layers.count; i++)
        if (chosen[i])
            block_tiles(builder, &document->layers.items[i], VERDICT_LIKELY);
    free(chosen);
}

/* Whether a layer's name may mean walls, and nothing else has settled it. */
static bool is_in_doubt(const wall_builder *builder, const tiled_layer *layer) {
    const tiled_document *document = builder->document;
    const tiled_layer *named = layer;
    while (!named->meaning && named->group != NO_GROUP)
        named = &document->layers.items[named->group];
    if (named->meaning != MEANS_UNCLEAR || tiled_mark_layer(document, layer).verdict)
        return false;
    for (int i = 0; i < layer->objects.count; i++)
        if (!tiled_mark_object(document, &layer->objects.items[i]).verdict)
            return true;
    tile_count count = count_tiles(builder, layer);
    return count.open > count.blocked;
}

/* The name of one of a layer's objects that may mean a wall and does not block; or NULL. */
static const char *object_in_doubt(const wall_builder *builder, const tiled_layer *layer) {
    for (int i = 0; i < layer->objects.count; i++) {
        const tiled_object *object = &layer->objects.items[i];
        const char *names[] = {tiled_class(object->node), tiled_text(object->node, "name")};
        for (int j = 0; j < COUNT_OF(names); j++)
            if (tiled_meaning_of(names[j]) == MEANS_UNCLEAR &&
                !tiled_mark_object(builder->document, object).verdict &&
                !tiled_mark_layer(builder->document, layer).verdict)
                return names[j];
    }
    return NULL;
}

static void warn_of_doubts(const wall_builder *builder) {
    const tiled_document *document = builder->document;
    char names[REPORTED_MAX * 60] = "";
    for (int i = 0; i < document->layers.count && document->source->walls.count == 0; i++) {
        const tiled_layer *layer = &document->layers.items[i];
        bool whole = is_in_doubt(builder, layer);
        const char *name = whole ? layer->name : object_in_doubt(builder, layer);
        if (name)
            text_append(names, sizeof names, "%s%s '%.40s'", *names ? ", " : "",
                        whole ? "the layer" : "objects such as", name);
    }
    if (*names)
        log_warning(
            "%s: it is not clear whether these should block, and they do not: %s; give each "
            "the property 'collides', true or false, or name all that blocks with --walls",
            document->path, names);
}

static void report(const wall_builder *builder) {
    char sources[REPORTED_MAX * 80] = "";
    for (const tiled_mark *mark = builder->used; mark < builder->used + builder->used_count;
         mark++) {
        text_append(sources, sizeof sources, "%s%s", *sources ? ", " : "", mark->kind);
        if (mark->name)
            text_append(sources, sizeof sources, " '%.40s'", mark->name);
    }
    if (builder->used_count > 0)
        log_info("%s: walls come from %s", builder->document->path, sources);
    else
        log_warning("%s: no walls were found, so all of it is floor; name what blocks with "
                    "--walls; the layers are: %s",
                    builder->document->path, tiled_layer_names(builder->document).text);
}

bool tiled_walls_build(const tiled_document *document, tilemap *map, problem *why) {
    if (!tiled_marks_check_names(document, why))
        return false;
    wall_builder builder = {document, map, tiled_mark_tiles(document), .budget = RASTERIZE_BUDGET};
    bool built = true;
    for (int i = 0; i < document->layers.count && built; i++) {
        block_tiles(&builder, &document->layers.items[i], VERDICT_SOLID);
        built = block_objects(&builder, &document->layers.items[i], why);
    }
    if (built) {
        block_likely_layers(&builder);
        report(&builder);
        warn_of_doubts(&builder);
    }
    free(builder.of_tile);
    if (built && !tilemap_has_floor(map))
        return FAIL(
            why, "the map has no floor, since every cell blocks; name only what does with --walls");
    return built;
}
