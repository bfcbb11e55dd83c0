#include "common/formats/tiled/feature_marks.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/formats/map_cell.h"
#include "common/formats/tiled/gid.h"

enum { LETTERS_SIZE = 32, DIRECTIONS = 4 };
/* In the order of the conveyors' kinds. */
static const char *const compass[DIRECTIONS] = {"north", "east", "south", "west"};

bool tiled_map_names_features(const cJSON *map) {
    return tiled_is_true(tiled_property(map, FEATURE_PROPERTY));
}

/* "Crates 2" gives "crates". */
static void take_letters(char letters[LETTERS_SIZE], const char *name) {
    int length = 0;
    for (; *name && length < LETTERS_SIZE - 1; name++)
        if (isalpha((unsigned char)*name) || (unsigned char)*name >= 0x80)
            letters[length++] = (char)tolower((unsigned char)*name);
    letters[length] = '\0';
}

/* Moves past a word and the "s" of its plural, if that is what comes next. */
static bool skip_word(const char **letters, const char *word) {
    if (strncmp(*letters, word, strlen(word)) != 0)
        return false;
    *letters += strlen(word);
    *letters += **letters == 's' && strcmp(*letters, "south") != 0;
    return true;
}

static bool is_word(const char *letters, const char *word) {
    return skip_word(&letters, word) && !*letters;
}

/* Returns the conveyor that goes that way, or CELL_FLOOR. */
static cell_kind skip_direction(const char **letters) {
    for (unsigned i = 0; i < DIRECTIONS; i++)
        if (skip_word(letters, map_cell_word(CELL_CONVEYOR_UP + i)) ||
            skip_word(letters, compass[i]))
            return CELL_CONVEYOR_UP + i;
    return CELL_FLOOR;
}

/* "Base B" gives "B", and a name that does not end in a lone letter gives "". */
static const char *lone_letter(const char *name) {
    const char *end = name + strlen(name);
    return end - name > 2 && isalpha((unsigned char)end[-1]) && strchr(" _-", end[-2]) ? end - 1
                                                                                       : end;
}

/* A conveyor whose name has no direction is given as a cell of CELL_FLOOR. */
static tiled_feature feature_of_name(const char *name) {
    char letters[LETTERS_SIZE] = "";
    take_letters(letters, name);
    for (marker_kind kind = 0; kind < MARKER_KIND_COUNT; kind++) {
        const char *rest = letters;
        if (skip_word(&rest, marker_names[kind]) && strcasecmp(rest, lone_letter(name)) == 0)
            return (tiled_feature){FEATURE_MARKER, .marker = kind};
    }
    for (cell_kind kind = CELL_PIT; kind < CELL_STORED_KIND_COUNT; kind++)
        if (is_word(letters, cell_kinds[kind].name))
            return (tiled_feature){FEATURE_CELL, .cell = kind};
    const char *rest = letters;
    cell_kind conveyor = skip_direction(&rest);
    if (!skip_word(&rest, "conveyor"))
        return (tiled_feature){0};
    if (!conveyor)
        conveyor = skip_direction(&rest);
    return *rest ? (tiled_feature){0} : (tiled_feature){FEATURE_CELL, .cell = conveyor};
}

/* A property's value may also be a word of the CSV, such as "left". */
static tiled_feature feature_of_value(const char *text) {
    cell_kind kind;
    return map_cell_parse_word(text, &kind) ? (tiled_feature){FEATURE_CELL, .cell = kind}
                                            : feature_of_name(text);
}

static tiled_feature feature_by_name(const cJSON *node) {
    tiled_feature feature = {0};
    for (tiled_property_cursor property = {.node = node};
         !feature.type && tiled_next_property(&property);) {
        const char *class_name = tiled_property_as_class(&property);
        if (class_name)
            feature = feature_of_value(class_name);
        else if (tiled_is_true(property.value))
            feature = feature_of_name(property.name);
    }
    if (!feature.type)
        feature = feature_of_name(tiled_class(node));
    return feature.type ? feature : feature_of_name(tiled_text(node, "name"));
}

static bool find_direction(const cJSON *node, cell_kind *conveyor, problem *why) {
    char letters[LETTERS_SIZE] = "";
    take_letters(letters, tiled_property_text(node, "direction"));
    const char *rest = letters;
    *conveyor = skip_direction(&rest);
    return (*conveyor && !*rest) ||
           FAIL(why,
                "a conveyor needs a direction: call it 'conveyor left' or the like, or give it "
                "the property 'direction', as up, down, left or right");
}

bool tiled_feature_of(const cJSON *node, bool by_name, tiled_feature *feature, problem *why) {
    const char *stated = tiled_property_text(node, FEATURE_PROPERTY);
    *feature = *stated   ? feature_of_value(stated)
               : by_name ? feature_by_name(node)
                         : (tiled_feature){0};
    if (*stated && !feature->type && strcasecmp(stated, "none") != 0)
        return FAIL(why,
                    "the property '" FEATURE_PROPERTY
                    "' is '%.40s', and must be pit, crate, barrel, "
                    "steam, up, down, left, right, teleporter, base, zone, core, district or none",
                    stated);
    return feature->type != FEATURE_CELL || feature->cell != CELL_FLOOR ||
           find_direction(node, &feature->cell, why);
}

const char *tiled_marker_name(const cJSON *object) {
    const char *name = tiled_text(object, "name");
    tiled_feature named = feature_of_name(name);
    if (feature_of_name(tiled_class(object)).type || !named.type)
        return name;
    return named.marker == MARKER_ZONE || named.marker == MARKER_DISTRICT ? lone_letter(name) : "";
}

const char *tiled_marker_team(const cJSON *object) {
    const char *name = tiled_text(object, "name");
    tiled_feature named = feature_of_name(name);
    bool has_team = named.marker == MARKER_BASE || named.marker == MARKER_CORE;
    return named.type == FEATURE_MARKER && has_team ? lone_letter(name) : "";
}

cell_kind tiled_kind_turned(cell_kind kind, int quarters) {
    return cell_kind_is_conveyor(kind)
               ? CELL_CONVEYOR_UP + (kind - CELL_CONVEYOR_UP + (unsigned)quarters) % DIRECTIONS
               : kind;
}

cell_kind tiled_kind_flipped(cell_kind kind, uint32_t gid) {
    cell push = cell_kinds[kind].push;
    if (gid & GID_FLIP_D)
        push = (cell){push.y, push.x};
    push = (cell){gid & GID_FLIP_H ? -push.x : push.x, gid & GID_FLIP_V ? -push.y : push.y};
    while (!cell_equal(cell_kinds[kind].push, push))
        kind = tiled_kind_turned(kind, 1);
    return kind;
}

cell_kind tiled_kind_unflipped(cell_kind kind, uint32_t gid) {
    cell_kind before = kind;
    while (tiled_kind_flipped(before, gid) != kind)
        before = tiled_kind_turned(before, 1);
    return before;
}
