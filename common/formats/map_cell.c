#include "common/formats/map_cell.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"

enum { SHAPE_SIZE = 16 };

static const char *read_index(const char *text, int *index) {
    if (!isdigit((unsigned char)*text))
        return NULL;
    for (*index = 0; isdigit((unsigned char)*text); text++)
        if ((*index = *index * 10 + (*text - '0')) > TILE_INDEX_MAX)
            return NULL;
    return text;
}

const char *map_cell_word(cell_kind kind) {
    return cell_kinds[kind].name + (cell_kind_is_conveyor(kind) ? strlen("conveyor_") : 0);
}

bool map_cell_parse_word(const char *text, cell_kind *kind) {
    if (!isalpha((unsigned char)*text))
        return false;
    for (cell_kind each = CELL_PIT; each < CELL_STORED_KIND_COUNT; each++) {
        if (strcasecmp(text, map_cell_word(each)) == 0 ||
            strcasecmp(text, cell_kinds[each].name) == 0) {
            *kind = each;
            return true;
        }
    }
    return false;
}

const char *map_cell_nearest_word(const char *text) {
    char lower[SHAPE_SIZE] = "";
    for (int i = 0; i < SHAPE_SIZE - 1 && text[i]; i++)
        lower[i] = (char)tolower((unsigned char)text[i]);
    for (cell_kind each = CELL_PIT; each < CELL_STORED_KIND_COUNT && strlen(lower) > 1; each++)
        if (text_distance(lower, map_cell_word(each)) == 1)
            return map_cell_word(each);
    return NULL;
}

/* Reads a floor or a wall, and returns what follows it; or NULL. */
static const char *read_tile(const char *text, tile *drawn, cell_kind *kind) {
    int column, row;
    bool is_bare = *text == '-' || *text == '_';
    if (!is_bare && (!(text = read_index(text, &column)) || (*text != '-' && *text != '_')))
        return NULL;
    *kind = *text++ == '-' ? CELL_WALL : CELL_FLOOR;
    if (is_bare)
        return text;
    if (!(text = read_index(text, &row)))
        return NULL;
    *drawn = tile_at(column, row);
    for (;; text++) {
        switch (tolower((unsigned char)*text)) {
        case 'h': *drawn |= TILE_FLIP_H; break;
        case 'v': *drawn |= TILE_FLIP_V; break;
        case 'd': *drawn |= TILE_FLIP_D; break;
        default: return text;
        }
    }
}

bool map_cell_parse(const char *text, tile *drawn, cell_kind *kind) {
    *drawn = TILE_NONE;
    const char *rest = read_tile(text, drawn, kind);
    if (!rest)
        return map_cell_parse_word(text, kind);
    if (!*rest)
        return true;
    rest += strspn(rest, " ");
    return *rest == ':' && map_cell_parse_word(rest + 1 + strspn(rest + 1, " "), kind);
}

void map_cell_print(FILE *out, tile drawn, cell_kind kind) {
    char mark = kind == CELL_WALL ? '-' : '_';
    if (drawn != TILE_NONE)
        fprintf(out, "%d%c%d", tile_column(drawn), mark, tile_row(drawn));
    else if (kind <= CELL_WALL)
        putc_unlocked(mark, out);
    for (int i = 0; i < 3; i++)
        if (drawn & (tile)TILE_FLIP_H << i)
            putc_unlocked("hvd"[i], out);
    if (kind > CELL_WALL)
        fprintf(out, "%s%s", drawn == TILE_NONE ? "" : ":", map_cell_word(kind));
}

/* Each number becomes 9 and each word, in any script, becomes a: "1-Feb" has the shape "9-a". */
static void take_shape(char shape[SHAPE_SIZE], const char *text) {
    int length = 0;
    for (; *text && length < SHAPE_SIZE - 1; text++) {
        unsigned char byte = (unsigned char)*text;
        char mark = (char)(isdigit(byte) ? '9' : isalpha(byte) || byte >= 0x80 ? 'a' : *text);
        if (length == 0 || shape[length - 1] != mark || !isalnum(mark))
            shape[length++] = mark;
    }
    shape[length] = '\0';
}

static bool matches(const char *shape, const char *const *patterns) {
    while (*patterns && fnmatch(*patterns, shape, 0) != 0)
        patterns++;
    return *patterns != NULL;
}

/* Whether it is a date as a spreadsheet writes one, in any language. Five digits are a count of
 * days. */
static bool is_date(const char *text, const char *shape) {
    static const char *const numeric[] = {"9/9*", "9[-.]9[-.]*", NULL};
    static const char *const worded[] = {"9[-./ ]a", "9[-./ ]a[-./ ]*", "9. a*", "a[-/]9", "9a9a",
                                         NULL};
    size_t length = strlen(text);
    return matches(shape, numeric) || (matches(shape, worded) && length >= strlen("1-Feb")) ||
           (strcmp(shape, "9") == 0 && length == strlen("46054"));
}

stray_text map_cell_explain(const char *text, problem *why) {
    static const char *const typos[] = {"9[-_]9*", "[-_][,;|\t]*", NULL};
    static const char *const numbers[] = {"9*", "*[-_]9*", NULL};
    char shape[SHAPE_SIZE];
    take_shape(shape, text);
    if (is_date(text, shape)) {
        problem_set(why,
                    "'%.40s' is a date: a spreadsheet made it from a wall such as 2-1. Format the "
                    "cells as text, then type or import them again",
                    text);
        return STRAY_NUMBER;
    }
    const char *colon = strchr(text, ':'), *meant = map_cell_nearest_word(colon ? colon + 1 : text);
    if (text_is_utf8(text) && meant)
        problem_set(why, "'%.40s' is not a cell; did you mean '%s'?", text, meant);
    else if (text_is_utf8(text))
        problem_set(why,
                    "'%.40s' is not a cell; write COLUMN_ROW for floor or COLUMN-ROW for wall, as "
                    "in 3_1, with numbers up to %d and a comma between cells; or _ for floor and - "
                    "for wall; or one of pit, "
                    "crate, barrel, steam, up, down, left, right and teleporter, as in 3_1:crate. "
                    "Spawns go in the map's .ini",
                    text, TILE_INDEX_MAX);
    else
        problem_set(why, "this is not UTF-8 text; save the file again as CSV in UTF-8");
    return matches(shape, typos)     ? STRAY_TYPO
           : matches(shape, numbers) ? STRAY_NUMBER
                                     : STRAY_WORDS;
}
