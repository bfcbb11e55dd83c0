#include "common/map/map_csv.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

#include "common/base/file.h"

typedef struct reading {
    csv_layer *layer;
    tile_bounds bounds;
    problem *why;
    bool failed;
    int line;
    int margin;   /* Empty columns to the left of the map. */
    int gap_line; /* An empty row that is a mistake only if the map goes on below it. */
    struct {
        int fields, cells;
        int first_empty; /* Likewise an empty field, if a cell follows it. */
        int words;       /* Fields of a possible title; `why` describes the first. */
        bool has_digits;
    } row;
} reading;

static const char *read_index(const char *text, int *index) {
    if (!isdigit((unsigned char)*text))
        return NULL;
    for (*index = 0; isdigit((unsigned char)*text); text++)
        if ((*index = *index * 10 + (*text - '0')) > TILE_INDEX_MAX)
            return NULL;
    return text;
}

static bool parse_cell(const char *text, tile *drawn, bool *wall) {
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

/* Such as 1-Feb, Feb-01, 2/1/2026, 01.02.2026 or 2026-02-01. */
static bool looks_like_date(const char *text) {
    int digits = 0, letters = 0, marks = 0;
    bool dashes_only = true;
    for (; *text; text++) {
        if (isdigit((unsigned char)*text))
            digits++;
        else if (isalpha((unsigned char)*text))
            letters++;
        else if (strchr("-/.", *text))
            marks++;
        else
            return false;
        dashes_only &= *text != '/';
    }
    return digits > 0 && marks > 0 &&
           (letters == 3 || (letters == 0 && (marks == 2 || !dashes_only)));
}

static void refuse(reading *file, int column) {
    problem_locate(file->why, "row %d, column %d", file->line, column);
    file->failed = true;
}

static void take_other_text(reading *file, const char *text) {
    bool date = looks_like_date(text);
    file->row.has_digits |= strpbrk(text, "0123456789") != NULL;
    if (date)
        problem_set(file->why,
                    "'%.40s' is a date: a spreadsheet made it from a wall such as 2-1. Format the "
                    "cells as text, then type or import them again",
                    text);
    else if (file->row.words++ == 0)
        problem_set(file->why,
                    "'%.40s' is not a cell; write COLUMN_ROW for floor or COLUMN-ROW for wall, as "
                    "in 3_1, with numbers up to %d",
                    text, TILE_INDEX_MAX);
    else
        return;
    refuse(file, file->row.fields);
    bool may_be_title = !date && file->layer->tiles.count == 0;
    file->failed = !may_be_title;
}

static bool check_cell(reading *file, tile drawn) {
    const csv_layer *layer = file->layer;
    tile_bounds bounds = file->bounds;
    if (layer->height > 0 && file->row.fields <= file->margin)
        return FAIL(file->why, "this row starts to the left of the first one");
    if (layer->height > 0 && file->row.cells == layer->width)
        return FAIL(file->why, "this row is longer than the first, which has %d cells",
                    layer->width);
    if (layer->height == MAP_SIZE_MAX || file->row.cells == MAP_SIZE_MAX)
        return FAIL(file->why, "a map may be at most %d cells a side", MAP_SIZE_MAX);
    if (drawn && bounds.columns &&
        (tile_column(drawn) >= bounds.columns || tile_row(drawn) >= bounds.rows))
        return FAIL(file->why,
                    "tile %d, %d is outside the tileset, which has %d columns and %d rows; check "
                    "the tile size",
                    tile_column(drawn), tile_row(drawn), bounds.columns, bounds.rows);
    return true;
}

static void take_cell(reading *file, tile drawn, bool wall) {
    if (file->layer->tiles.count == 0)
        file->margin = file->row.fields - 1;
    if (file->row.words > 0) {
        file->failed = true;
    } else if (file->gap_line) {
        file->line = file->gap_line;
        problem_set(file->why, "this row is empty, in the middle of the map; fill it or delete it");
        refuse(file, file->margin + 1);
    } else if (file->row.first_empty) {
        problem_set(file->why,
                    "this cell is empty; write '_' for floor or '-' for wall with no tile");
        refuse(file, file->row.first_empty);
    } else if (!check_cell(file, drawn)) {
        refuse(file, file->row.fields);
    } else {
        LIST_PUSH(file->layer->tiles, drawn);
        LIST_PUSH(file->layer->wall, wall);
        file->row.cells++;
    }
}

static void on_field(void *field, size_t size, void *context) {
    reading *file = context;
    if (file->failed)
        return;
    file->row.fields++;
    char *text = field;
    for (; size > 0 && text[size - 1] == ' '; size--)
        text[size - 1] = '\0';
    tile drawn;
    bool wall;
    if (size == 0) {
        if (!file->row.first_empty && file->layer->tiles.count > 0 &&
            file->row.fields > file->margin)
            file->row.first_empty = file->row.fields;
    } else if (parse_cell(text + strspn(text, " "), &drawn, &wall)) {
        take_cell(file, drawn, wall);
    } else {
        take_other_text(file, text);
    }
}

static void on_row(int terminator, void *context) {
    (void)terminator;
    reading *file = context;
    csv_layer *layer = file->layer;
    if (file->failed)
        return;
    if (file->row.words > 1 && file->row.has_digits) {
        file->failed = true; /* More likely a row of mistyped cells than a title. */
    } else if (file->row.cells == 0) {
        if (layer->height > 0 && file->row.fields > 1 && !file->gap_line)
            file->gap_line = file->line;
    } else if (file->row.cells < layer->width) {
        problem_set(file->why, "this row has %d cells, and the first has %d", file->row.cells,
                    layer->width);
        refuse(file, file->margin + file->row.cells + 1);
    } else {
        layer->width = file->row.cells;
        layer->height++;
    }
    file->line++;
    memset(&file->row, 0, sizeof file->row);
}

/* No cell holds any of these, so the commonest is the separator. */
static unsigned char separator_of(bytes text) {
    size_t uses[256] = {0};
    for (size_t i = 0; i < text.size; i++)
        uses[text.data[i]]++;
    unsigned char commonest = ',';
    for (const unsigned char *other = (const unsigned char *)";\t|"; *other; other++)
        if (uses[*other] > uses[commonest])
            commonest = *other;
    return commonest;
}

static bool parse_text(bytes text, reading *file) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, separator_of(text));
    bool well_formed =
        csv_parse(&parser, text.data, text.size, on_field, on_row, file) == text.size &&
        csv_fini(&parser, on_field, on_row, file) == 0;
    csv_free(&parser);
    if (!well_formed && !file->failed) {
        problem_set(file->why, "a quotation mark is out of place, or is never closed");
        refuse(file, file->row.fields + 1);
    }
    if (!file->failed && file->layer->height == 0)
        return FAIL(
            file->why,
            "the file holds no map; expected rows of cells such as 3_1 (floor) and 3-1 (wall)");
    return !file->failed;
}

bool map_csv_parse(bytes *contents, tile_bounds bounds, csv_layer *layer, problem *why) {
    *layer = (csv_layer){0};
    reading file = {.layer = layer, .bounds = bounds, .why = why, .line = 1};
    if (file_to_text(contents, why) && parse_text(*contents, &file))
        return true;
    free(layer->tiles.items);
    free(layer->wall.items);
    return false;
}
