#include "common/map/tiled/objects.h"

#include <string.h>

enum { TEMPLATES_MAX = 1024 };

static const cJSON *find_template(tiled_document *document, const char *name, problem *why) {
    for (int i = 0; i < document->templates.count; i++)
        if (strcmp(document->templates.items[i].name, name) == 0)
            return document->templates.items[i].tree;
    if (document->templates.count == TEMPLATES_MAX) {
        problem_set(why, "a map may use at most %d templates", TEMPLATES_MAX);
        return NULL;
    }
    cJSON *tree =
        tiled_tree_read(document->source, tiled_path(document->path, name).text, "template", why);
    if (tree)
        LIST_PUSH(document->templates,
                  (tiled_template){(char *)bytes_copy(name, strlen(name) + 1).data, tree});
    return tree;
}

/* A template's one object or tileset, which its XML gives as a list. */
static cJSON *only(const cJSON *tree, const char *key, const char *list) {
    return tiled_get(tree, key) ? tiled_get(tree, key) : tiled_first(tree, list);
}

/* A template numbers its tile by a tileset of its own, which the map has under another number. */
static uint32_t gid_in_map(const tiled_document *document, const cJSON *tree, uint32_t gid) {
    const cJSON *own = only(tree, "tileset", "tilesets");
    file_path file = tiled_path("", tiled_text(own, "source"));
    for (int i = 0; i < document->tiles.sheets.count; i++) {
        const tiled_sheet *sheet = &document->tiles.sheets.items[i];
        if (sheet->external && strcmp(basename(sheet->home.text), basename(file.text)) == 0)
            return gid - (uint32_t)tiled_int(own, "firstgid", 1) + sheet->first_gid;
    }
    return 0;
}

static bool apply_template(tiled_document *document, cJSON *node, problem *why) {
    static const char *const keys[] = {"name",   "type",     "class",    "width",
                                       "height", "rotation", "visible",  "ellipse",
                                       "point",  "polygon",  "polyline", "text"};
    const char *name = tiled_text(node, "template");
    const cJSON *tree = name[0] ? find_template(document, name, why) : NULL;
    if (!tree)
        return !name[0];
    const cJSON *model = only(tree, "object", "objects");
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (tiled_get(model, keys[i]) && !tiled_get(node, keys[i]))
            cJSON_AddItemReferenceToObject(node, keys[i], tiled_get(model, keys[i]));
    if (tiled_get(model, "properties"))
        cJSON_AddItemReferenceToObject(node, "inherited", tiled_get(model, "properties"));
    if (tiled_get(model, "gid") && !tiled_get(node, "gid"))
        cJSON_AddNumberToObject(
            node, "gid", gid_in_map(document, tree, (uint32_t)tiled_number(model, "gid", 0)));
    return true;
}

/* A tile hangs from its bottom left corner, unless its tileset says otherwise. */
static spot anchor_of(const tiled_sheet *sheet) {
    const char *anchor = tiled_text(sheet->node, "objectalignment");
    if (!anchor[0] || strcmp(anchor, "unspecified") == 0)
        return (spot){0, 1};
    return (spot){strstr(anchor, "left")    ? 0
                  : strstr(anchor, "right") ? 1
                                            : 0.5,
                  strstr(anchor, "top")      ? 0
                  : strstr(anchor, "bottom") ? 1
                                             : 0.5};
}

static void fit_to_tile(const tiled_document *document, tiled_object *object) {
    const tiled_sheet *sheet = tiled_sheet_of(&document->tiles, object->gid);
    tiled_frame *frame = &object->frame;
    double pixel = 1.0 / document->tile_size;
    cell natural = tiled_tile_size(&document->tiles, object->gid);
    if (frame->size.x == 0 || frame->size.y == 0)
        frame->size = (spot){natural.x * pixel, natural.y * pixel};
    spot anchor = anchor_of(sheet);
    frame->corner = (spot){sheet->offset_x * pixel - anchor.x * frame->size.x,
                           sheet->offset_y * pixel - anchor.y * frame->size.y};
}

bool tiled_objects_read(tiled_document *document, tiled_layer *layer, problem *why) {
    double size = document->tile_size;
    for (cJSON *node = tiled_first(layer->node, "objects"); node; node = node->next) {
        if (!apply_template(document, node, why))
            return FAIL_AT(why, "the template of object %d", tiled_int(node, "id", 0));
        tiled_object object = {node,
                               (uint32_t)tiled_number(node, "gid", 0),
                               {.pivot = {layer->offset.x + tiled_number(node, "x", 0) / size,
                                          layer->offset.y + tiled_number(node, "y", 0) / size},
                                .size = {tiled_number(node, "width", 0) / size,
                                         tiled_number(node, "height", 0) / size},
                                .turn = tiled_turn(tiled_number(node, "rotation", 0))}};
        if (object.gid && !tiled_sheet_of(&document->tiles, object.gid))
            return FAIL(why, "object %d: tile %u is in none of the map's tilesets",
                        tiled_int(node, "id", 0), object.gid & GID_NUMBER);
        if (object.gid)
            fit_to_tile(document, &object);
        LIST_PUSH(layer->objects, object);
    }
    return true;
}

const char *tiled_object_class(const tiled_document *document, const tiled_object *object) {
    const tiled_tile *shown = tiled_tile_of(&document->tiles, object->gid);
    const char *own = tiled_class(object->node);
    return own[0] || !shown ? own : tiled_class(shown->node);
}
