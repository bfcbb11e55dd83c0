#include "common/map/tiled/walls.h"

#include <string.h>

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/map/tiled/marks.h"
#include "common/map/tiled/places.h"
#include "common/map/tiled/shape.h"

enum { EFFORT_MAX = 1 << 28, REPORTED_MAX = 8 };

typedef struct building {
    const tiled_document *document;
    tilemap *map;
    tiled_mark *of_tile; /* In step with the document's list of tiles. */
    tiled_mark used[REPORTED_MAX];
    int used_count;
    int64_t effort;
} building;

static void note_use(building *site, tiled_mark mark) {
    for (const tiled_mark *known = site->used; known < site->used + site->used_count; known++)
        if (known->kind == mark.kind &&
            (known->name == mark.name || strcmp(known->name, mark.name) == 0))
            return;
    if (site->used_count < REPORTED_MAX)
        site->used[site->used_count++] = mark;
}

static tiled_mark mark_of_gid(const building *site, uint32_t gid) {
    const tiled_tile *described = tiled_tile_of(&site->document->tiles, gid);
    return described ? site->of_tile[described - site->document->tiles.tiles.items]
                     : (tiled_mark){0};
}

/* What decides for a thing within a layer. Nothing opens what --walls names. */
static tiled_mark combine(const building *site, tiled_mark outer, tiled_mark inner) {
    if (site->document->source->walls.count > 0)
        return outer.verdict == VERDICT_SOLID ? outer : inner;
    return outer.verdict == VERDICT_OPEN || inner.verdict == VERDICT_NONE ? outer : inner;
}

static void block_tiles(building *site, const tiled_layer *layer, tiled_verdict which) {
    tiled_mark of_layer = tiled_mark_layer(site->document, layer);
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(site->document, &cursor);) {
        tiled_mark mark = combine(site, of_layer, mark_of_gid(site, cursor.gid));
        if (mark.verdict == which) {
            site->map->wall[tilemap_index(site->map, cursor.at)] = true;
            note_use(site, mark);
        }
    }
}

/* A layer called "Obstacles" that has objects called "wall" holds other things too. */
static tiled_mark mark_for_objects(const building *site, const tiled_layer *layer) {
    tiled_mark mark = tiled_mark_layer(site->document, layer);
    for (int i = 0; i < layer->objects.count && mark.verdict == VERDICT_LIKELY; i++)
        if (tiled_mark_object(site->document, &layer->objects.items[i]).verdict == VERDICT_SOLID)
            return (tiled_mark){0};
    return mark;
}

static bool block_objects(building *site, const tiled_layer *layer, problem *why) {
    const tiled_document *document = site->document;
    tiled_mark of_layer = mark_for_objects(site, layer);
    for (int i = 0; i < layer->objects.count; i++) {
        const tiled_object *object = &layer->objects.items[i];
        tiled_mark own = tiled_mark_object(document, object);
        if (own.verdict == VERDICT_NONE && tiled_place_of(document, layer, object) != PLACE_NONE)
            continue;
        tiled_mark mark =
            combine(site, of_layer, own.verdict ? own : mark_of_gid(site, object->gid));
        if (mark.verdict < VERDICT_LIKELY)
            continue;
        note_use(site, mark);
        if (!tiled_shape_block(object, document->tile_size, site->map, &site->effort))
            return FAIL(why,
                        "layer '%.60s': the wall objects are too many, large or intricate; use a "
                        "layer of tiles",
                        layer->name);
    }
    return true;
}

/* When most of a layer called "Walls" is blocked already, the mapper has said by other means which
 * of it blocks, and the rest is doors and trim. */
static bool is_only_a_picture(const building *site, const tiled_layer *layer) {
    int balance = 0;
    for (tiled_cursor cursor = {.layer = layer}; tiled_next(site->document, &cursor);)
        balance += site->map->wall[tilemap_index(site->map, cursor.at)] ? 1 : -1;
    return balance > 0;
}

static void block_likely_layers(building *site) {
    const tiled_document *document = site->document;
    bool *chosen = NEW_ARRAY(bool, document->layers.count);
    for (int i = 0; i < document->layers.count; i++) {
        const tiled_layer *layer = &document->layers.items[i];
        chosen[i] = tiled_mark_layer(document, layer).verdict == VERDICT_LIKELY &&
                    !is_only_a_picture(site, layer);
    }
    for (int i = 0; i < document->layers.count; i++)
        if (chosen[i])
            block_tiles(site, &document->layers.items[i], VERDICT_LIKELY);
    free(chosen);
}

static void report(const building *site) {
    char sources[REPORTED_MAX * 80] = "";
    for (const tiled_mark *mark = site->used; mark < site->used + site->used_count; mark++) {
        text_append(sources, sizeof sources, "%s%s", *sources ? ", " : "", mark->kind);
        if (mark->name)
            text_append(sources, sizeof sources, " '%.40s'", mark->name);
    }
    if (site->used_count > 0)
        log_info("%s: walls come from %s", site->document->path, sources);
    else
        log_warning("%s: no walls were found, so all of it is floor; name what blocks with --walls",
                    site->document->path);
}

bool tiled_walls_build(const tiled_document *document, tilemap *map, problem *why) {
    if (!tiled_marks_check_names(document, why))
        return false;
    building site = {document, map, NEW_ARRAY(tiled_mark, document->tiles.tiles.count),
                     .effort = EFFORT_MAX};
    for (int i = 0; i < document->tiles.tiles.count; i++)
        site.of_tile[i] = tiled_mark_tile(document, &document->tiles.tiles.items[i]);
    bool built = true;
    for (int i = 0; i < document->layers.count && built; i++) {
        block_tiles(&site, &document->layers.items[i], VERDICT_SOLID);
        built = block_objects(&site, &document->layers.items[i], why);
    }
    if (built) {
        block_likely_layers(&site);
        report(&site);
    }
    free(site.of_tile);
    if (built && !tilemap_has_floor(map))
        return FAIL(
            why, "the map has no floor, since every cell blocks; name only what does with --walls");
    return built;
}
