#include "common/formats/map_ini.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/formats/map_features.h"

/* No key appears in two sections, so a missing or misspelt section does no harm. */
enum { TITLE, TILESET, TILE_SIZE, UNDER, DETAILS, OVER, SPAWN, SPOT, PAIR, FIRST_MARKER };
enum { KEY_COUNT = FIRST_MARKER + MARKER_KIND_COUNT };
static const char *const keys[KEY_COUNT] = {"title", "tileset", "tile_size", "under", "details",
                                            "over",  "spawn",   "spot",      "pair",  "base",
                                            "zone",  "core",    "district"};

bool map_ini_find(const char *csv_path, file_path *path) {
    static const char *const extensions[] = {"ini", "INI", "Ini"};
    file_path stem = file_without_extension(csv_path);
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        *path = file_path_of("%s.%s", stem.text, extensions[i]);
        if (file_exists(path->text) && strcmp(path->text, csv_path) != 0)
            return true;
    }
    *path = file_path_of("%s.ini", stem.text);
    return false;
}

static bool find_key(const ini_entry *entry, int *key, problem *why) {
    return TEXT_TO_ROW(entry->key, keys, KEY_COUNT, key, why) || FAIL_AT(why, "unknown key");
}

static bool check_is_first(bool seen, const ini_entry *entry, problem *why) {
    return !seen || FAIL(why, "'%s' is given twice; keep one", entry->key);
}

static bool copy_value(char value[MAP_INI_VALUE_SIZE], const ini_entry *entry, problem *why) {
    if (!check_is_first(value[0] != '\0', entry, why))
        return false;
    if (strlen(entry->value) >= MAP_INI_VALUE_SIZE)
        return FAIL(why, "'%s' may be at most %d bytes long", entry->key, MAP_INI_VALUE_SIZE - 1);
    snprintf(value, MAP_INI_VALUE_SIZE, "%s", entry->value);
    return true;
}

static bool add_layer(map_ini *ini, layer_role role, const ini_entry *entry, problem *why) {
    if (ini->layer_count == COUNT_OF(ini->layers))
        return FAIL(why, "a map may have at most %d extra layers", COUNT_OF(ini->layers));
    if (!entry->value[0])
        return FAIL(why, "'%s' needs the name of a CSV file", entry->key);
    ini->layers[ini->layer_count].role = role;
    return copy_value(ini->layers[ini->layer_count++].file, entry, why);
}

static bool take_tile_size(map_ini *ini, const ini_entry *entry, problem *why) {
    if (!check_is_first(ini->tile_size != 0, entry, why))
        return false;
    return text_to_int(entry->value, 1, TILE_SIZE_MAX, &ini->tile_size, why) ||
           FAIL_AT(why, "%s", entry->key);
}

bool map_ini_take_setting(void *context, const ini_entry *entry, problem *why) {
    map_ini *ini = context;
    int key;
    if (!find_key(entry, &key, why))
        return false;
    switch (key) {
    case TITLE: return copy_value(ini->title, entry, why);
    case TILESET: return copy_value(ini->tileset, entry, why);
    case TILE_SIZE: return take_tile_size(ini, entry, why);
    case UNDER: return add_layer(ini, ROLE_UNDER, entry, why);
    case DETAILS: return add_layer(ini, ROLE_DETAILS, entry, why);
    case OVER: return add_layer(ini, ROLE_OVER, entry, why);
    default: return true;
    }
}

static bool add_place(tilemap *map, cell_list *places, const char *value, problem *why) {
    cell place;
    if (!text_to_pair(value, 0, MAP_SIZE_MAX, &place.x, &place.y, why) ||
        !tilemap_check_place(map, place, why))
        return false;
    LIST_PUSH(*places, place);
    return true;
}

/* Reads four whole numbers, and returns what follows them; or NULL. */
static const char *read_numbers(const char *text, int numbers[4]) {
    static const char gaps[] = " \t,;xX()";
    for (int i = 0; i < 4; i++) {
        text += strspn(text, gaps);
        char *end;
        long number = strtol(text, &end, 10);
        if (end == text || number < 0 || number > MAP_SIZE_MAX || !strchr(gaps, *end))
            return NULL;
        numbers[i] = (int)number;
        text = end;
    }
    return text + strspn(text, " \t,;)");
}

static bool add_pair(tilemap *map, const char *value, problem *why) {
    int n[4];
    const char *rest = read_numbers(value, n);
    if (!rest || *rest)
        return FAIL(why, "'%.40s' is not the column and row of each end, as in '1, 2, 8, 9'",
                    value);
    return map_add_pair(map, (teleporter_pair){{{n[0], n[1]}, {n[2], n[3]}}}, why);
}

/* A lone letter or a number is a team, and so is any word on a marker that needs one. */
static bool begins_label(const char *text, marker_kind kind) {
    if (*text == '"' || *text == '\'')
        return true;
    size_t length = strcspn(text, ",;\"");
    while (length > 0 && isblank((unsigned char)text[length - 1]))
        length--;
    return (kind == MARKER_ZONE || kind == MARKER_DISTRICT) && length > 1 &&
           !isdigit((unsigned char)*text) && !(length == 4 && strncasecmp(text, "none", 4) == 0);
}

/* Moves past the team, if one comes next. */
static bool read_team(const char **text, map_marker *marker, problem *why) {
    if (begins_label(*text, marker->kind))
        return true;
    char typed[64], team[64];
    size_t length = strcspn(*text, ",;\"");
    text_format(typed, sizeof typed, "%.*s", (int)length, *text);
    text_clean(team, sizeof team, typed);
    *text += length + strspn(*text + length, " \t,;");
    return map_team_parse(team, &marker->team, why);
}

static bool read_label(const char *text, map_marker *marker, problem *why) {
    size_t length = strlen(text);
    bool is_quoted = *text == '"' || *text == '\'';
    if (is_quoted && (length < 2 || text[length - 1] != *text))
        return FAIL(why, "the label %.40s has no closing quote at the end of the value", text);
    int quote = is_quoted, curly = (int)strlen("“");
    if (strstr(text, "“") == text && strcmp(text + length - curly, "”") == 0)
        quote = curly;
    char label[MAP_INI_VALUE_SIZE];
    text_format(label, sizeof label, "%.*s", (int)length - 2 * quote, text + quote);
    map_label_marker(marker, label);
    return true;
}

static bool add_marker(tilemap *map, marker_kind kind, const char *value, problem *why) {
    int n[4];
    const char *rest = read_numbers(value, n);
    if (!rest)
        return FAIL(why, "'%.40s' is not a column, a row, a width and a height, as in '1, 2, 4, 3'",
                    value);
    map_marker marker = {kind, .cells = {{n[0], n[1]}, {n[0] + n[2] - 1, n[1] + n[3] - 1}}};
    return read_team(&rest, &marker, why) && read_label(rest, &marker, why) &&
           map_add_marker(map, marker, why);
}

bool map_ini_take_place(void *context, const ini_entry *entry, problem *why) {
    tilemap *map = context;
    int key;
    if (!find_key(entry, &key, why))
        return false;
    if (key < SPAWN)
        return true;
    cell_list *places = key == SPAWN ? &map->spawns : &map->pickup_spots;
    if (key <= SPOT && places->count == MAP_PLACES_MAX)
        return FAIL(why, "a map may have at most %d of '%s'", MAP_PLACES_MAX, entry->key);
    bool added = key <= SPOT ? add_place(map, places, entry->value, why)
                 : key == PAIR
                     ? add_pair(map, entry->value, why)
                     : add_marker(map, (marker_kind)(key - FIRST_MARKER), entry->value, why);
    return added || FAIL_AT(why, "%s", entry->key);
}
