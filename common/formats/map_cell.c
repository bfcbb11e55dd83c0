#include "common/formats/map_cell.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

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

bool map_cell_parse(const char *text, tile *drawn, bool *wall) {
    *drawn = TILE_NONE;
    *wall = *text == '-';
    if ((*text == '-' || *text == '_') && text[1] == '\0')
        return true;
    int column, row;
    if (!(text = read_index(text, &column)) || (*text != '-' && *text != '_'))
        return false;
    *wall = *text == '-';
    if (!(text = read_index(text + 1, &row)))
        return false;
    *drawn = tile_at(column, row);
    for (; *text; text++) {
        switch (tolower((unsigned char)*text)) {
        case 'h': *drawn |= TILE_FLIP_H; break;
        case 'v': *drawn |= TILE_FLIP_V; break;
        case 'd': *drawn |= TILE_FLIP_D; break;
        default: return false;
        }
    }
    return true;
}

void map_cell_print(FILE *out, tile drawn, bool wall) {
    char mark = wall ? '-' : '_';
    if (drawn == TILE_NONE)
        putc_unlocked(mark, out);
    else
        fprintf(out, "%d%c%d", tile_column(drawn), mark, tile_row(drawn));
    for (int i = 0; i < 3; i++)
        if (drawn & (tile)TILE_FLIP_H << i)
            putc_unlocked("hvd"[i], out);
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
    if (text_is_utf8(text))
        problem_set(why,
                    "'%.40s' is not a cell; write COLUMN_ROW for floor or COLUMN-ROW for wall, as "
                    "in 3_1, with numbers up to %d and a comma between cells",
                    text, TILE_INDEX_MAX);
    else
        problem_set(why, "this is not UTF-8 text; save the file again as CSV in UTF-8");
    return matches(shape, typos)     ? STRAY_TYPO
           : matches(shape, numbers) ? STRAY_NUMBER
                                     : STRAY_WORDS;
}
