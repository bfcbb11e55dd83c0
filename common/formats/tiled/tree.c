#include "common/formats/tiled/tree.h"

#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/formats/tiled/gid.h"
#include "common/program/json.h"

#define BLANKS " \t\n"
enum { PIXELS_MAX = 100000000, MEMBERS_MAX = 256, OLD_TILES_MAX = 16384 };

static const struct number_range {
    const char *key;
    double low, high;
} ranges[] = {
    {"x", -PIXELS_MAX, PIXELS_MAX},
    {"y", -PIXELS_MAX, PIXELS_MAX},
    {"offsetx", -PIXELS_MAX, PIXELS_MAX},
    {"offsety", -PIXELS_MAX, PIXELS_MAX},
    {"width", 0, PIXELS_MAX},
    {"height", 0, PIXELS_MAX},
    {"imagewidth", 0, PIXELS_MAX},
    {"imageheight", 0, PIXELS_MAX},
    {"tilewidth", 0, PIXELS_MAX},
    {"tileheight", 0, PIXELS_MAX},
    {"margin", 0, PIXELS_MAX},
    {"spacing", 0, PIXELS_MAX},
    {"rotation", -PIXELS_MAX, PIXELS_MAX},
    {"opacity", 0, 1},
    {"id", 0, GID_NUMBER},
    {"firstgid", 1, GID_NUMBER},
    {"gid", 0, UINT32_MAX},
};

/* A number from XML is still a string, and this gives it its value. */
static bool check_number(cJSON *value, const struct number_range *range, problem *why) {
    bool sound =
        cJSON_IsString(value)
            ? text_to_real(value->valuestring, range->low, range->high, &value->valuedouble, why)
            : (cJSON_IsNumber(value) && value->valuedouble >= range->low &&
               value->valuedouble <= range->high) ||
                  FAIL(why, "expected a number from %.0f to %.0f", range->low, range->high);
    return sound || FAIL_AT(why, "%s", range->key);
}

static bool check_numbers(cJSON *node, problem *why) {
    for (cJSON *child = node->child; child; child = child->next) {
        const char *key = child->string ? child->string : "";
        bool sound = strstr(key, "propert") || check_numbers(child, why);
        for (int i = 0; i < COUNT_OF(ranges) && sound; i++)
            sound = strcmp(key, ranges[i].key) != 0 || check_number(child, &ranges[i], why);
        if (!sound)
            return tiled_text(node, "name")[0] ? FAIL_AT(why, "'%.60s'", tiled_text(node, "name"))
                                               : false;
    }
    return true;
}

/* Keys and properties are searched from the first, and often once for each object of a layer.
 * Before Tiled 1.2, the keys of "tiles" and "tileproperties" were the tiles' ids. */
static bool check_members(const cJSON *node, problem *why) {
    const char *key = node->string ? node->string : "";
    bool has_tiles = strncmp(key, "tile", strlen("tile")) == 0;
    if ((cJSON_IsObject(node) || strcmp(key, "properties") == 0) &&
        cJSON_GetArraySize(node) > (has_tiles ? OLD_TILES_MAX : MEMBERS_MAX))
        return has_tiles ? FAIL(why,
                                "a tileset in this old form may describe at most %d tiles; "
                                "save it again from Tiled",
                                OLD_TILES_MAX)
                         : FAIL(why, "one thing may have at most %d properties", MEMBERS_MAX);
    for (const cJSON *child = node->child; child; child = child->next)
        if (!check_members(child, why))
            return false;
    return true;
}

/* Turns `"data": [1, 2]` into `"data": "1, 2"`, since a node for each cell would take twenty times
 * the memory of the map. Returns how many commas that hides. */
static size_t quote_cells(char *text) {
    size_t hidden = 0;
    while ((text = strstr(text, "\"data\""))) {
        text += strlen("\"data\"");
        text += strspn(text, BLANKS ":");
        char *end = *text == '[' ? text + 1 + strcspn(text + 1, "[]{}\"\\") : text;
        if (end == text || *end != ']')
            continue;
        for (*text = *end = '"'; text <= end; text++)
            hidden += *text == ',';
    }
    return hidden;
}

static bool refuse_json(const char *text, const char *fault, problem *why) {
    int line = 1;
    const char *line_start = text;
    for (; text < fault && *text; text++)
        if (*text == '\n') {
            line++;
            line_start = text + 1;
        }
    return FAIL(why,
                "line %d, column %d: the JSON is damaged or cut short; save it again from Tiled",
                line, (int)(text - line_start) + 1);
}

static cJSON *parse_json(char *text, problem *why) {
    size_t values = 0;
    for (const char *next = text; *next; next++)
        values += *next == ',' || *next == '[' || *next == '{';
    if (values - quote_cells(text) > TILED_VALUES_MAX) {
        problem_set(why, "a file may hold at most %d values besides its cells", TILED_VALUES_MAX);
        return NULL;
    }
    const char *fault = text;
    cJSON *tree = cJSON_ParseWithOpts(text, &fault, true);
    if (!tree)
        refuse_json(text, fault, why);
    return tree;
}

static bool check_type(const cJSON *tree, const char *wanted, problem *why) {
    const char *type = tiled_text(tree, "type");
    if (!type[0] && tiled_get(tree, "tilewidth")) /* Before Tiled 1.0, JSON had no "type". */
        type = tiled_get(tree, "layers") ? "map" : "tileset";
    if (strcmp(type, wanted) == 0)
        return true;
    if (tiled_get(tree, "jsonVersion") || tiled_get(tree, "layerInstances"))
        return FAIL(why, "this is a file of LDtk; turn on its export to Tiled in LDtk's project "
                         "settings, save, and give one of the .tmx files that it writes");
    return type[0] ? FAIL(why, "this is a '%.40s', not a %s from Tiled", type, wanted)
                   : FAIL(why, "this is JSON, but not a %s from Tiled", wanted);
}

cJSON *tiled_tree_parse(char *text, const char *type, problem *why) {
    cJSON *tree =
        text[strspn(text, BLANKS)] == '{' ? parse_json(text, why) : tiled_xml_parse(text, why);
    if (tree && check_type(tree, type, why) && check_members(tree, why) && check_numbers(tree, why))
        return tree;
    cJSON_Delete(tree);
    return NULL;
}

cJSON *tiled_tree_read(const map_source *source, const char *path, const char *type, problem *why) {
    bytes text;
    if (!map_source_read(source, path, MAP_FILE_BYTES_MAX, &text, why))
        return NULL;
    cJSON *tree = file_to_text(&text, why) ? tiled_tree_parse((char *)text.data, type, why) : NULL;
    free(text.data);
    if (!tree)
        problem_locate(why, "%s", path);
    return tree;
}

cJSON *tiled_get(const cJSON *node, const char *key) {
    return cJSON_IsObject(node) ? cJSON_GetObjectItemCaseSensitive(node, key) : NULL;
}

cJSON *tiled_first(const cJSON *node, const char *key) {
    /* An object is no list. check_numbers would take a member of it that is called "properties"
     * for custom properties, and leave its numbers unchecked. */
    const cJSON *list = tiled_get(node, key);
    return cJSON_IsObject(list) ? NULL : cJSON_GetArrayItem(list, 0);
}

cJSON *tiled_first_member(const cJSON *node, const char *key) {
    return cJSON_GetArrayItem(tiled_get(node, key), 0);
}

const char *tiled_text(const cJSON *node, const char *key) {
    return json_text(tiled_get(node, key));
}

double tiled_number(const cJSON *node, const char *key, double otherwise) {
    const cJSON *value = tiled_get(node, key);
    return value ? value->valuedouble : otherwise;
}

int tiled_int(const cJSON *node, const char *key, int otherwise) {
    return (int)tiled_number(node, key, otherwise);
}

bool tiled_is_true(const cJSON *value) {
    bool truth = cJSON_IsTrue(value) || (cJSON_IsNumber(value) && value->valuedouble != 0);
    if (cJSON_IsString(value))
        text_to_bool(value->valuestring, &truth, &(problem){""});
    return truth;
}

bool tiled_is_visible(const cJSON *node) {
    const cJSON *visible = tiled_get(node, "visible");
    return !visible || tiled_is_true(visible);
}

const char *tiled_class(const cJSON *node) {
    return tiled_text(node, tiled_get(node, "class") ? "class" : "type");
}

static const cJSON *find_property(const cJSON *properties, const char *name) {
    if (cJSON_IsObject(properties)) /* Before Tiled 1.2, they were an object and not a list. */
        return cJSON_GetObjectItem(properties, name);
    for (cJSON *property = cJSON_GetArrayItem(properties, 0); property; property = property->next)
        if (strcasecmp(tiled_text(property, "name"), name) == 0)
            return tiled_get(property, "value");
    return NULL;
}

const cJSON *tiled_property(const cJSON *node, const char *name) {
    const cJSON *own = find_property(tiled_get(node, "properties"), name);
    return own ? own : find_property(tiled_get(node, "inherited"), name);
}

const char *tiled_property_text(const cJSON *node, const char *name) {
    return json_text(tiled_property(node, name));
}

bool tiled_next_property(tiled_property_cursor *cursor) {
    static const char *const lists[] = {"properties", "inherited"};
    for (;;) {
        while (!cursor->next && cursor->lists_begun < COUNT_OF(lists))
            cursor->next = tiled_first_member(cursor->node, lists[cursor->lists_begun++]);
        const cJSON *property = cursor->next;
        if (!property)
            return false;
        cursor->next = property->next;
        cursor->name = property->string ? property->string : tiled_text(property, "name");
        cursor->value = property->string ? property : tiled_get(property, "value");
        if (cursor->lists_begun == 1 ||
            !find_property(tiled_get(cursor->node, "properties"), cursor->name))
            return true;
    }
}

const char *tiled_property_as_class(const tiled_property_cursor *property) {
    bool is_class =
        strcasecmp(property->name, "type") == 0 || strcasecmp(property->name, "kind") == 0;
    return is_class ? cJSON_GetStringValue(property->value) : NULL;
}
