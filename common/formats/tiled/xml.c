#include "common/formats/tiled/xml.h"

#include <expat.h>
#include <string.h>

#include "common/base/memory.h"

enum { DEPTH_MAX = 100, PARSE_STEP = 1 << 20 };

typedef struct xml_reader {
    XML_Parser parser;
    cJSON *root;
    cJSON *open[DEPTH_MAX]; /* Where each open element's children go; NULL to skip them. */
    int depth, values;
    int data_depth; /* The depth of the <data> that is open, or 0. */
    LIST(char) cells;
    const char *fault;
} xml_reader;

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

static void stop(xml_reader *self, const char *fault) {
    self->fault = fault;
    XML_StopParser(self->parser, XML_FALSE);
}

static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return NULL;
}

static bool has_room(xml_reader *self, int values) {
    if ((self->values += values) > TILED_VALUES_MAX)
        stop(self, "the file holds too many values besides its cells; the limit is 2000000");
    return !self->fault;
}

static void add_text(xml_reader *self, cJSON *node, const char *key, const char *value) {
    if (value && has_room(self, 1))
        cJSON_AddStringToObject(node, key, value);
}

static cJSON *add_attributes(xml_reader *self, cJSON *node, const char **attributes) {
    for (; *attributes; attributes += 2)
        add_text(self, node, attributes[0], attributes[1]);
    return node;
}

static cJSON *add_to_list(cJSON *parent, const char *key) {
    cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, key), *node = cJSON_CreateObject();
    cJSON_AddItemToArray(list ? list : cJSON_AddArrayToObject(parent, key), node);
    return node;
}

static void add_points(xml_reader *self, cJSON *object, const char *shape, const char *points) {
    char *copy = (char *)bytes_copy(points, strlen(points) + 1).data;
    for (char *rest = copy, *pair; (pair = strsep(&rest, " ")) && has_room(self, 1);)
        if (*pair) {
            cJSON *point = add_to_list(object, shape);
            add_text(self, point, "x", strsep(&pair, ","));
            add_text(self, point, "y", pair ? pair : "");
        }
    free(copy);
}

static void add_image(xml_reader *self, cJSON *owner, const char **attributes) {
    static const char *const keys[][2] = {{"source", "image"},
                                          {"width", "imagewidth"},
                                          {"height", "imageheight"},
                                          {"trans", "transparentcolor"}};
    for (int i = 0; i < COUNT_OF(keys); i++)
        add_text(self, owner, keys[i][1], attribute(attributes, keys[i][0]));
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    xml_reader *self = context;
    if (!self->data_depth)
        return;
    LIST_RESERVE(self->cells, self->cells.count + length);
    memcpy(self->cells.items + self->cells.count, text, (size_t)length);
    self->cells.count += length;
}

/* The oldest form of a layer has an element for each cell. */
static void add_cell(xml_reader *self, const char *gid) {
    on_text(self, gid ? gid : "0", gid ? (int)strlen(gid) : 1);
    on_text(self, ",", 1);
}

static cJSON *add_element(xml_reader *self, cJSON *parent, const char *name,
                          const char **attributes) {
    const struct element *kind = elements;
    while (kind < elements + COUNT_OF(elements) && strcmp(kind->name, name) != 0)
        kind++;
    if (kind == elements + COUNT_OF(elements) || !has_room(self, 2))
        return NULL;
    cJSON *node =
        kind->list ? add_to_list(parent, kind->list) : cJSON_AddObjectToObject(parent, name);
    add_text(self, node, "type", kind->type);
    return add_attributes(self, node, attributes);
}

static cJSON *enter(xml_reader *self, cJSON *parent, const char *name, const char **attributes) {
    if (strcmp(name, "data") == 0 && !self->data_depth) {
        self->data_depth = self->depth + 1;
        return add_attributes(self, parent, attributes);
    }
    if (strcmp(name, "properties") == 0)
        return parent;
    if (strcmp(name, "tile") == 0 && self->data_depth)
        add_cell(self, attribute(attributes, "gid"));
    else if (strcmp(name, "image") == 0)
        add_image(self, parent, attributes);
    else if ((strcmp(name, "polygon") == 0 || strcmp(name, "polyline") == 0) &&
             attribute(attributes, "points"))
        add_points(self, parent, name, attribute(attributes, "points"));
    else
        return add_element(self, parent, name, attributes);
    return NULL;
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes) {
    xml_reader *self = context;
    if (self->depth == DEPTH_MAX) {
        stop(self, "elements may be nested at most 100 deep");
        return;
    }
    cJSON *node = NULL;
    if (self->depth == 0) {
        node = self->root = cJSON_CreateObject();
        add_text(self, node, "type", name);
        add_attributes(self, node, attributes);
    } else if (self->open[self->depth - 1]) {
        node = enter(self, self->open[self->depth - 1], name, attributes);
    }
    self->open[self->depth++] = node;
}

static void XMLCALL on_end(void *context, const char *name) {
    xml_reader *self = context;
    if (self->fault)
        return;
    bool ends_data = self->depth == self->data_depth;
    cJSON *node = self->open[--self->depth];
    if (ends_data || (node && strcmp(name, "chunk") == 0)) {
        LIST_PUSH(self->cells, '\0');
        add_text(self, node, "data", self->cells.items);
        self->cells.count = 0;
    }
    if (ends_data)
        self->data_depth = 0;
}

/* Refuses declarations, because Tiled writes none and their entities could make a small file vast.
 */
static void XMLCALL on_doctype(void *context, const char *name, const char *system,
                               const char *public, int has_declarations) {
    (void)name, (void)system, (void)public;
    if (has_declarations)
        stop(context, "a DOCTYPE with declarations of its own is not read; remove it");
}

/* The text is fed in pieces, since expat copies what it is given. */
static bool feed(XML_Parser parser, const char *text) {
    for (size_t length = 1; length > 0; text += length) {
        length = strnlen(text, PARSE_STEP);
        if (XML_Parse(parser, text, (int)length, length == 0) != XML_STATUS_OK)
            return false;
    }
    return true;
}

cJSON *tiled_xml_parse(const char *text, problem *why) {
    xml_reader self = {.parser = XML_ParserCreate(NULL)};
    XML_SetUserData(self.parser, &self);
    XML_SetElementHandler(self.parser, on_start, on_end);
    XML_SetCharacterDataHandler(self.parser, on_text);
    XML_SetStartDoctypeDeclHandler(self.parser, on_doctype);
    unsigned long line = 0;
    for (; *text == ' ' || *text == '\t' || *text == '\n';
         text++) /* XML allows none before "<?xml". */
        line += *text == '\n';
    if (!feed(self.parser, text)) {
        if (self.fault)
            problem_set(why, "%s", self.fault);
        else
            problem_set(why, "the XML is damaged or cut short (%s); save it again from Tiled",
                        XML_ErrorString(XML_GetErrorCode(self.parser)));
        problem_locate(why, "line %lu, column %lu", line + XML_GetCurrentLineNumber(self.parser),
                       XML_GetCurrentColumnNumber(self.parser) + 1);
        cJSON_Delete(self.root);
        self.root = NULL;
    }
    XML_ParserFree(self.parser);
    free(self.cells.items);
    return self.root;
}
