#include "common/formats/map_csv_title.h"

#include <string.h>

#include "common/formats/map_cell.h"

void title_finder_take_field(title_finder *finder, const char *text) {
    finder->row.fields++;
    if (finder->done || !*text)
        return;
    if (!finder->row.columns.first)
        finder->row.columns.first = finder->row.fields;
    finder->row.columns.last = finder->row.fields;
    tile drawn;
    cell_kind kind;
    if (map_cell_parse_word(text, &kind)) {
        finder->row.surely_cells |= (finder->row.words >> kind & 1) != 0;
        finder->row.words |= 1U << kind;
    } else if (map_cell_parse(text, &drawn, &kind)) {
        finder->row.surely_cells = true;
    } else if (!map_cell_nearest_word(text)) { /* A typo must be refused, not lost in a title. */
        finder->row.has_other_text = true;
    }
}

void title_finder_end_row(title_finder *finder) {
    title_columns columns = finder->row.columns;
    bool is_blank_line = !columns.first && finder->row.fields <= 1;
    if (!finder->done && !is_blank_line) {
        if (columns.first && memcmp(&columns, &finder->columns, sizeof columns) != 0)
            finder->title_rows = finder->rows;
        finder->columns = columns;
        finder->done = finder->row.surely_cells;
        if (!finder->done && columns.first && (finder->row.has_other_text || !finder->row.words))
            finder->title_rows = finder->rows + 1;
    }
    finder->rows++;
    memset(&finder->row, 0, sizeof finder->row);
}
