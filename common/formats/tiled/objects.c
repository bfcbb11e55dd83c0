#include "common/formats/tiled/objects.h"

#include <string.h>
#include <strings.h>

#include "common/program/log.h"

enum { TEMPLATES_MAX = 1024 };

/* A template's one object or tileset, which its XML gives as a list. */
static cJSON *only(const cJSON *tree, const char *key, const char *list) {
    return tiled_get(tree, key) ? tiled_get(tree, key) : tiled_first(tree, list);
}

/* A template numbers its tile by a tileset of its own, which the map has under another number. If
 * either was moved, only its file's name is left to know it by. */
static uint32_t first_gid_in_map(const tiled_document *document, const char *home,
                                 const cJSON *tree) {
    file_path file = map_source_find(home, tiled_text(only(tree, "tileset", "tilesets"), "source"));
    uint32_t namesake = 0;
    for (int i = 0; i < document->tiles.sheets.count; i++) {
        const tiled_sheet *sheet = &document->tiles.sheets.items[i];
        if (sheet->external && file_is_same(sheet->home.text, file.text))
            return sheet->first_gid;
        if (sheet->external && !namesake && (!sheet->node || !file_exists(file.text)) &&
            strcasecmp(basename(sheet->home.text), basename(file.text)) == 0)
            namesake = sheet->first_gid;
    }
    return namesake;
}

static const tiled_template *find_template(tiled_document *document, const char *name,
                                           problem *why) {
    for (int i = 0; i < document->templates.count; i++)
        if (strcmp(document->templates.items[i].name, name) == 0)
            return &document->templates.items[i];
    if (document->templates.count == TEMPLATES_MAX) {
        problem_set(why, "a map may use at most %d templates", TEMPLATES_MAX);
        return NULL;
    }
    file_path path = map_source_find(document->path, name);
    cJSON *tree = tiled_tree_read(document->source, path.text, "template", why);
    if (!tree)
        return NULL;
    uint32_t gid = (uint32_t)tiled_number(only(tree, "object", "objects"), "gid", 0),
             own_first = (uint32_t)tiled_int(only(tree, "tileset", "tilesets"), "firstgid", 1),
             first = gid ? first_gid_in_map(document, path.text, tree) : 0;
    if (gid && !first)
        log_warning("%s: its tileset is not among the map's, so its objects have no tile; save the "
                    "map again from Tiled",
                    path.text);
    LIST_PUSH(document->templates, (tiled_template){(char *)bytes_copy(name, strlen(name) + 1).data,
                                                    tree, first ? gid - own_first + first : 0});
    return &document->templates.items[document->templates.count - 1];
}

static bool apply_template(tiled_document *document, cJSON *node, problem *why) {
    static const char *const keys[] = {"name",     "type",    "class",   "width", "height",
                                       "rotation", "visible", "ellipse", "point", "polygon",
                                       "polyline", "text",    "opacity"};
    const char *name = tiled_text(node, "template");
    const tiled_template *used = name[0] ? find_template(document, name, why) : NULL;
    if (!used)
        return !name[0];
    const cJSON *model = only(used->tree, "object", "objects");
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (tiled_get(model, keys[i]) && !tiled_get(node, keys[i]))
            cJSON_AddItemReferenceToObject(node, keys[i], tiled_get(model, keys[i]));
    if (tiled_get(model, "properties"))
        cJSON_AddItemReferenceToObject(node, "inherited", tiled_get(model, "properties"));
    if (used->gid && !tiled_get(node, "gid"))
        cJSON_AddNumberToObject(node, "gid", used->gid);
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
    frame->corner = (spot){-anchor.x * frame->size.x, -anchor.y * frame->size.y};
    tiled_tile_fit(&document->tiles, object->gid, frame);
}

bool tiled_objects_read(tiled_document *document, tiled_layer *layer, problem *why) {
    double size = document->tile_size;
    for (cJSON *node = tiled_first(layer->node, "objects"); node; node = node->next) {
        if (!apply_template(document, node, why))
            return FAIL_AT(why, "the template of object %d", tiled_int(node, "id", 0));
        if (tiled_get(node, "text")) /* It is a note, which neither blocks nor is a place. */
            continue;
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
