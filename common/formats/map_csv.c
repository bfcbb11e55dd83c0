#include "common/formats/map_csv.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

#include "common/os/file.h"

enum { PIECE_SIZE = 1 << 20 }; /* Parsed at a time, so that a refusal does not wait for the end. */

typedef struct reading {
    csv_layer *layer;
    const csv_cell_kind *cells;
    tile_bounds bounds;
    problem *why;
    bool failed;
    int line;
    int margin;          /* Empty columns to the left of the map. */
    int gap_line;        /* An empty row that is a mistake only if the map goes on below it. */
    problem lone_figure; /* A title, unless the map is a single column. */
    struct {
        int fields, cells;
        int first_empty;    /* Likewise an empty field, if a cell follows it. */
        int words, figures; /* Fields of a possible title; `why` describes one of them. */
    } row;
} reading;

static void refuse(reading *file, int column) {
    problem_locate(file->why, "row %d, column %d", file->line, column);
    file->failed = true;
}

/* Rows of words above the map are its title. Whatever might have been a row of cells is refused. */
static void take_other_text(reading *file, const char *text) {
    problem cause;
    stray_text kind = file->cells->explain(text, &cause);
    problem_locate(&cause, "row %d, column %d", file->line, file->row.fields);
    bool first_figure = kind == STRAY_FIGURE && file->row.figures++ == 0;
    if (file->row.words++ == 0 || first_figure)
        *file->why = cause;
    if (first_figure)
        file->lone_figure = cause;
    file->failed = file->layer->tiles.count > 0 || kind == STRAY_TYPO || file->row.figures > 1;
}

static bool check_cell(reading *file, tile drawn) {
    const csv_layer *layer = file->layer;
    if (layer->height > 0 && file->row.fields <= file->margin)
        return FAIL(file->why,
                    "this row starts to the left of the first one, which may lack a cell");
    if (layer->height > 0 && file->row.cells == layer->width)
        return FAIL(file->why, "this row is longer than the first, which has %d cells",
                    layer->width);
    if (layer->height == MAP_SIZE_MAX || file->row.cells == MAP_SIZE_MAX)
        return FAIL(file->why, "a map may be at most %d cells a side", MAP_SIZE_MAX);
    return tileset_check_tile(file->bounds, drawn, file->why);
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
    } else if (file->cells->read(text + strspn(text, " "), &drawn, &wall)) {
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
    if (file->row.cells == 0) {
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

/* Whichever most often follows the end of a cell. Titles and padding then have no say. */
static unsigned char separator_of(bytes text) {
    size_t uses[256] = {0};
    bool after_cell = false;
    for (const uint8_t *next = text.data; *next && next < text.data + PIECE_SIZE; next++) {
        uses[*next] += after_cell;
        if (*next != '"' && !(after_cell && (*next == ' ' || isalpha(*next))))
            after_cell = isdigit(*next) || *next == '-' || *next == '_';
    }
    unsigned char commonest = ',';
    for (const unsigned char *other = (const unsigned char *)";\t|"; *other; other++)
        if (uses[*other] > uses[commonest])
            commonest = *other;
    return commonest;
}

static bool parse_text(bytes text, reading *file) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_blk_size(&parser, 1 << 16); /* Its buffer grows by this much at a time. */
    csv_set_delim(&parser, separator_of(text));
    bool well_formed = true;
    for (size_t done = 0, size; done < text.size && well_formed && !file->failed; done += size) {
        size = text.size - done < PIECE_SIZE ? text.size - done : PIECE_SIZE;
        well_formed = csv_parse(&parser, text.data + done, size, on_field, on_row, file) == size;
    }
    well_formed = well_formed && csv_fini(&parser, on_field, on_row, file) == 0;
    csv_free(&parser);
    if (!well_formed && !file->failed) {
        problem_set(file->why, "a quotation mark is out of place, or is never closed");
        refuse(file, file->row.fields + 1);
    }
    return !file->failed;
}

static bool check_whole(const reading *file, bytes text) {
    if (file->layer->width <= 1 && file->lone_figure.text[0])
        return FAIL(file->why, "%s", file->lone_figure.text);
    bool blank = strspn((const char *)text.data, " \t\n") == text.size;
    return file->layer->height > 0 ||
           FAIL(file->why, "the file %s; expected rows of cells such as 3_1 (floor) and 3-1 (wall)",
                blank ? "is empty" : "holds no map");
}

static bool parse(bytes *contents, const csv_cell_kind *cells, tile_bounds bounds, csv_layer *layer,
                  problem *why) {
    *layer = (csv_layer){0};
    reading file = {.layer = layer, .cells = cells, .bounds = bounds, .why = why, .line = 1};
    if (file_to_text(contents, why) && parse_text(*contents, &file) &&
        check_whole(&file, *contents))
        return true;
    free(layer->tiles.items);
    free(layer->wall.items);
    return false;
}

bool map_csv_parse(bytes *contents, tile_bounds bounds, csv_layer *layer, problem *why) {
    return parse(contents, &(csv_cell_kind){map_cell_parse, map_cell_explain}, bounds, layer, why);
}

bool map_csv_parse_with(bytes *contents, const csv_cell_kind *cells, csv_layer *layer,
                        problem *why) {
    return parse(contents, cells, (tile_bounds){0}, layer, why);
}

bool map_csv_check_size(const csv_layer *layer, int width, int height, problem *why) {
    return (layer->width == width && layer->height == height) ||
           FAIL(why, "this layer is %dx%d, and must have the map's size, %dx%d", layer->width,
                layer->height, width, height);
}
