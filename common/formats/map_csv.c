#include "common/formats/map_csv.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

#include "common/formats/map_csv_title.h"
#include "common/os/file.h"

/* This much is parsed at a time, so that a refusal does not wait for the end of the file. */
enum { PARSE_STEP = 1 << 20 };

typedef struct parser {
    csv_layer *layer;
    const csv_cell_kind *cells;
    tile_bounds bounds;
    problem *why;
    bool failed;
    int line;
    int title_rows; /* In these, a word such as "pit" is no cell. */
    int margin;     /* Empty columns to the left of the map. */
    int gap_line;   /* An empty row that is a mistake only if the map goes on below it. */
    /* The error for a lone number above the map. It counts only if the map is one column wide, and
     * otherwise the number is a title. */
    problem lone_number;
    /* Likewise for a line such as "-----" that underlines no title. It counts only if it has a
     * stroke for each of the map's columns. */
    problem line_of_strokes;
    int strokes;
    struct {
        int fields, cells;
        int first_empty;    /* An empty field, which is a mistake only if a cell follows it. */
        int words, numbers; /* Fields of a possible title; `why` describes one of them. */
        char last_word[32]; /* A title says nothing twice running, but a row of walls does. */
    } row;
} parser;

static void refuse(parser *self, int column) {
    problem_locate(self->why, "row %d, column %d", self->line, column);
    self->failed = true;
}

/* Returns 0 unless the text is nothing but strokes and what might stand between cells. */
static int count_strokes(const char *text) {
    int count = 0;
    if (text[strspn(text, "-_#. ")] == '\0')
        for (; *text; text++)
            count += *text != '.' && *text != ' ';
    return count;
}

/* Rows of words above the map are its title. Whatever might have been a row of cells is refused. */
static void take_other_text(parser *self, const char *text) {
    problem cause;
    stray_text kind = self->cells->explain(text, &cause);
    problem_locate(&cause, "row %d, column %d", self->line, self->row.fields);
    bool first_number = kind == STRAY_NUMBER && self->row.numbers++ == 0;
    if (self->row.words++ == 0 || first_number)
        *self->why = cause;
    if (first_number)
        self->lone_number = cause;
    self->strokes = self->line_of_strokes.text[0] ? 0 : count_strokes(text);
    self->line_of_strokes = cause;
    self->failed = self->layer->tiles.count > 0 || kind == STRAY_TYPO || self->row.numbers > 1 ||
                   strcmp(text, self->row.last_word) == 0;
    snprintf(self->row.last_word, sizeof self->row.last_word, "%s", text);
}

static bool check_cell(parser *self, tile drawn) {
    const csv_layer *layer = self->layer;
    if (layer->height > 0 && self->row.fields <= self->margin)
        return FAIL(self->why,
                    "this row starts to the left of the first one, which may lack a cell");
    if (layer->height > 0 && self->row.cells == layer->width)
        return FAIL(self->why, "this row is longer than the first, which has %d cells",
                    layer->width);
    if (layer->height == MAP_SIZE_MAX || self->row.cells == MAP_SIZE_MAX)
        return FAIL(self->why, "a map may be at most %d cells a side", MAP_SIZE_MAX);
    return tileset_check_tile(self->bounds, drawn, self->why);
}

static void take_cell(parser *self, tile drawn, cell_kind kind) {
    if (self->layer->tiles.count == 0)
        self->margin = self->row.fields - 1;
    if (self->row.words > 0) {
        self->failed = true;
    } else if (self->gap_line) {
        self->line = self->gap_line;
        problem_set(self->why, "this row is empty, in the middle of the map; fill it or delete it");
        refuse(self, self->margin + 1);
    } else if (self->row.first_empty) {
        problem_set(self->why,
                    "this cell is empty; write '_' for floor or '-' for wall with no tile");
        refuse(self, self->row.first_empty);
    } else if (!check_cell(self, drawn)) {
        refuse(self, self->row.fields);
    } else {
        LIST_PUSH(self->layer->tiles, drawn);
        LIST_PUSH(self->layer->kinds, (uint8_t)kind);
        self->row.cells++;
    }
}

static const char *trim(char *field, size_t size) {
    if (size == 0)
        return "";
    for (; size > 0 && field[size - 1] == ' '; size--)
        field[size - 1] = '\0';
    return field + strspn(field, " ");
}

static void on_field(void *field, size_t size, void *context) {
    parser *self = context;
    if (self->failed)
        return;
    self->row.fields++;
    const char *text = trim(field, size);
    tile drawn;
    cell_kind kind;
    if (!*text) {
        if (!self->row.first_empty && self->layer->tiles.count > 0 &&
            self->row.fields > self->margin)
            self->row.first_empty = self->row.fields;
    } else if (self->line > self->title_rows && self->cells->read(text, &drawn, &kind)) {
        take_cell(self, drawn, kind);
    } else {
        take_other_text(self, text);
    }
}

static void on_row(int terminator, void *context) {
    (void)terminator;
    parser *self = context;
    csv_layer *layer = self->layer;
    if (self->failed)
        return;
    if (self->row.cells == 0) {
        if (layer->height > 0 && self->row.fields > 1 && !self->gap_line)
            self->gap_line = self->line;
    } else if (self->row.cells < layer->width) {
        problem_set(self->why, "this row has %d cells, and the first has %d", self->row.cells,
                    layer->width);
        refuse(self, self->margin + self->row.cells + 1);
    } else {
        layer->width = self->row.cells;
        layer->height++;
    }
    self->line++;
    memset(&self->row, 0, sizeof self->row);
}

static bool is_word(const uint8_t *start, const uint8_t *end) {
    char word[16] = "";
    cell_kind kind;
    if (end - start < (ptrdiff_t)sizeof word)
        memcpy(word, start, (size_t)(end - start));
    return map_cell_parse_word(word, &kind);
}

/* The separator is whichever most often follows the end of a cell, so that titles and padding do
 * not sway the choice. A word such as "left" counts for less, since it may be a heading. */
static unsigned char separator_of(bytes text) {
    enum { WORD_WEIGHT = 1, CELL_WEIGHT = 4 };
    size_t uses[256] = {0}, weight = 0;
    const uint8_t *word = text.data;
    for (const uint8_t *next = text.data; *next && next < text.data + PARSE_STEP; next++) {
        if (!isalpha(*next) && !weight && word < next && is_word(word, next))
            weight = WORD_WEIGHT;
        word = isalpha(*next) ? word : next + 1;
        uses[*next] += weight;
        if (*next != '"' && !(weight && (*next == ' ' || isalpha(*next))))
            weight = isdigit(*next) || *next == '-' || *next == '_' ? CELL_WEIGHT : 0;
    }
    unsigned char commonest = ',';
    for (const unsigned char *other = (const unsigned char *)";\t|"; *other; other++)
        if (uses[*other] > uses[commonest])
            commonest = *other;
    return commonest;
}

typedef struct csv_visitor {
    void (*take_field)(void *field, size_t size, void *context);
    void (*end_row)(int terminator, void *context);
    void *context;
    const bool *done; /* Once this is set, the rest of the text may be left out. */
} csv_visitor;

/* False if a quotation mark is wrong. */
static bool visit(bytes text, unsigned char separator, csv_visitor with) {
    struct csv_parser csv;
    csv_init(&csv, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_blk_size(&csv, 1 << 16); /* Its buffer grows by this much at a time. */
    csv_set_delim(&csv, separator);
    bool well_formed = true;
    for (size_t done = 0, size; done < text.size && well_formed && !*with.done; done += size) {
        size = text.size - done < PARSE_STEP ? text.size - done : PARSE_STEP;
        well_formed = csv_parse(&csv, text.data + done, size, with.take_field, with.end_row,
                                with.context) == size;
    }
    well_formed = well_formed && csv_fini(&csv, with.take_field, with.end_row, with.context) == 0;
    csv_free(&csv);
    return well_formed;
}

static void on_title_field(void *field, size_t size, void *context) {
    title_finder_take_field(context, trim(field, size));
}

static void on_title_row(int terminator, void *context) {
    (void)terminator;
    title_finder_end_row(context);
}

static bool parse_text(bytes text, parser *self) {
    unsigned char separator = separator_of(text);
    title_finder title = {.done = self->cells->read != map_cell_parse};
    visit(text, separator, (csv_visitor){on_title_field, on_title_row, &title, &title.done});
    self->title_rows = title.title_rows;
    if (!visit(text, separator, (csv_visitor){on_field, on_row, self, &self->failed}) &&
        !self->failed) {
        problem_set(self->why, "a quotation mark is out of place, or is never closed");
        refuse(self, self->row.fields + 1);
    }
    return !self->failed;
}

static bool check_whole(const parser *self, bytes text) {
    if (self->layer->width <= 1 && self->lone_number.text[0])
        return FAIL(self->why, "%s", self->lone_number.text);
    if (self->strokes > 0 && self->strokes == self->layer->width)
        return FAIL(self->why, "%s", self->line_of_strokes.text);
    bool blank = strspn((const char *)text.data, " \t\n") == text.size;
    return self->layer->height > 0 ||
           FAIL(self->why, "the file %s; expected rows of cells such as 3_1 (floor) and 3-1 (wall)",
                blank ? "is empty" : "holds no map");
}

static bool parse(bytes *contents, const csv_cell_kind *cells, tile_bounds bounds, csv_layer *layer,
                  problem *why) {
    *layer = (csv_layer){0};
    parser self = {.layer = layer, .cells = cells, .bounds = bounds, .why = why, .line = 1};
    if (file_to_text(contents, why) && parse_text(*contents, &self) &&
        check_whole(&self, *contents))
        return true;
    free(layer->tiles.items);
    free(layer->kinds.items);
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
