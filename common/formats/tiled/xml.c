#include "common/formats/tiled/xml.h"

#include <expat.h>
#include <string.h>

#include "common/formats/tiled/tree.h"

enum { DEPTH_MAX = 100, PIECE_SIZE = 1 << 20 };

typedef struct reading {
    XML_Parser parser;
    cJSON *root;
    cJSON *open[DEPTH_MAX]; /* Where each open element's children go; NULL to skip them. */
    int depth, values;
    int data_depth; /* Of the <data> that is open, or 0. */
    LIST(char) cells;
    const char *fault;
} reading;

/* The elements that become nodes, in a list or alone. All others are skipped. */
static const struct element {
    const char *name, *list, *type;
} elements[] = {
    {"layer", "layers", "tilelayer"},
    {"objectgroup", "layers", "objectgroup"},
    {"imagelayer", "layers", "imagelayer"},
    {"group", "layers", "group"},
    {"tileset", "tilesets", NULL},
    {"tile", "tiles", NULL},
    {"object", "objects", NULL},
    {"chunk", "chunks", NULL},
    {"property", "properties", NULL},
    {"tileoffset", NULL, NULL},
    {"ellipse", NULL, NULL},
    {"point", NULL, NULL},
    {"text", NULL, NULL},
};

static void stop(reading *file, const char *fault) {
    file->fault = fault;
    XML_StopParser(file->parser, XML_FALSE);
}

static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return NULL;
}

static bool has_room(reading *file, int values) {
    if ((file->values += values) > TILED_VALUES_MAX)
        stop(file, "the file holds too many values besides its cells; the limit is 2000000");
    return !file->fault;
}

static void add_text(reading *file, cJSON *node, const char *key, const char *value) {
    if (value && has_room(file, 1))
        cJSON_AddStringToObject(node, key, value);
}

static cJSON *add_attributes(reading *file, cJSON *node, const char **attributes) {
    for (; *attributes; attributes += 2)
        add_text(file, node, attributes[0], attributes[1]);
    return node;
}

static cJSON *add_to_list(cJSON *parent, const char *key) {
    cJSON *list = tiled_get(parent, key), *node = cJSON_CreateObject();
    cJSON_AddItemToArray(list ? list : cJSON_AddArrayToObject(parent, key), node);
    return node;
}

static void add_points(reading *file, cJSON *object, const char *shape, const char *points) {
    char *copy = (char *)bytes_copy(points, strlen(points) + 1).data;
    for (char *rest = copy, *pair; (pair = strsep(&rest, " ")) && has_room(file, 1);)
        if (*pair) {
            cJSON *point = add_to_list(object, shape);
            add_text(file, point, "x", strsep(&pair, ","));
            add_text(file, point, "y", pair ? pair : "");
        }
    free(copy);
}

static void add_image(reading *file, cJSON *owner, const char **attributes) {
    static const char *const keys[][2] = {{"source", "image"},
                                          {"width", "imagewidth"},
                                          {"height", "imageheight"},
                                          {"trans", "transparentcolor"}};
    for (int i = 0; i < COUNT_OF(keys); i++)
        add_text(file, owner, keys[i][1], attribute(attributes, keys[i][0]));
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    reading *file = context;
    if (!file->data_depth)
        return;
    LIST_RESERVE(file->cells, file->cells.count + length);
    memcpy(file->cells.items + file->cells.count, text, (size_t)length);
    file->cells.count += length;
}

/* The oldest form of a layer has an element for each cell. */
static void add_cell(reading *file, const char *gid) {
    on_text(file, gid ? gid : "0", gid ? (int)strlen(gid) : 1);
    on_text(file, ",", 1);
}

static cJSON *add_element(reading *file, cJSON *parent, const char *name, const char **attributes) {
    const struct element *kind = elements;
    while (kind < elements + COUNT_OF(elements) && strcmp(kind->name, name) != 0)
        kind++;
    if (kind == elements + COUNT_OF(elements) || !has_room(file, 2))
        return NULL;
    cJSON *node =
        kind->list ? add_to_list(parent, kind->list) : cJSON_AddObjectToObject(parent, name);
    add_text(file, node, "type", kind->type);
    return add_attributes(file, node, attributes);
}

static cJSON *enter(reading *file, cJSON *parent, const char *name, const char **attributes) {
    if (strcmp(name, "data") == 0 && !file->data_depth) {
        file->data_depth = file->depth + 1;
        return add_attributes(file, parent, attributes);
    }
    if (strcmp(name, "properties") == 0)
        return parent;
    if (strcmp(name, "tile") == 0 && file->data_depth)
        add_cell(file, attribute(attributes, "gid"));
    else if (strcmp(name, "image") == 0)
        add_image(file, parent, attributes);
    else if ((strcmp(name, "polygon") == 0 || strcmp(name, "polyline") == 0) &&
             attribute(attributes, "points"))
        add_points(file, parent, name, attribute(attributes, "points"));
    else
        return add_element(file, parent, name, attributes);
    return NULL;
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes) {
    reading *file = context;
    if (file->depth == DEPTH_MAX) {
        stop(file, "elements may be nested at most 100 deep");
        return;
    }
    cJSON *node = NULL;
    if (file->depth == 0) {
        node = file->root = cJSON_CreateObject();
        add_text(file, node, "type", name);
        add_attributes(file, node, attributes);
    } else if (file->open[file->depth - 1]) {
        node = enter(file, file->open[file->depth - 1], name, attributes);
    }
    file->open[file->depth++] = node;
}

static void XMLCALL on_end(void *context, const char *name) {
    reading *file = context;
    if (file->fault)
        return;
    bool ends_data = file->depth == file->data_depth;
    cJSON *node = file->open[--file->depth];
    if (ends_data || (node && strcmp(name, "chunk") == 0)) {
        LIST_PUSH(file->cells, '\0');
        add_text(file, node, "data", file->cells.items);
        file->cells.count = 0;
    }
    if (ends_data)
        file->data_depth = 0;
}

/* Tiled writes none, and they could make a small file vast. */
static void XMLCALL on_doctype(void *context, const char *name, const char *system,
                               const char *public, int has_declarations) {
    (void)name, (void)system, (void)public;
    if (has_declarations)
        stop(context, "a DOCTYPE with declarations of its own is not read; remove it");
}

/* In pieces, since expat copies what it is given. */
static bool feed(XML_Parser parser, const char *text) {
    for (size_t length = 1; length > 0; text += length) {
        length = strnlen(text, PIECE_SIZE);
        if (XML_Parse(parser, text, (int)length, length == 0) != XML_STATUS_OK)
            return false;
    }
    return true;
}

cJSON *tiled_xml_parse(const char *text, problem *why) {
    reading file = {.parser = XML_ParserCreate(NULL)};
    XML_SetUserData(file.parser, &file);
    XML_SetElementHandler(file.parser, on_start, on_end);
    XML_SetCharacterDataHandler(file.parser, on_text);
    XML_SetStartDoctypeDeclHandler(file.parser, on_doctype);
    unsigned long line = 0;
    for (; *text == ' ' || *text == '\t' || *text == '\n';
         text++) /* XML allows none before "<?xml". */
        line += *text == '\n';
    if (!feed(file.parser, text)) {
        if (file.fault)
            problem_set(why, "%s", file.fault);
        else
            problem_set(why, "the XML is damaged or cut short (%s); save it again from Tiled",
                        XML_ErrorString(XML_GetErrorCode(file.parser)));
        problem_locate(why, "line %lu, column %lu", line + XML_GetCurrentLineNumber(file.parser),
                       XML_GetCurrentColumnNumber(file.parser) + 1);
        cJSON_Delete(file.root);
        file.root = NULL;
    }
    XML_ParserFree(file.parser);
    free(file.cells.items);
    return file.root;
}
