/* Where a CSV map begins, when the rows at its top hold words such as "pit" or "left", which may be
 * cells, a title or headings.
 *
 * A row is surely cells if it has a cell that is not a bare word, or the same word twice. The rows
 * of nothing but such words just above it are cells too, if they fill the same columns. */
#ifndef COMMON_FORMATS_MAP_CSV_TITLE_H
#define COMMON_FORMATS_MAP_CSV_TITLE_H

#include <stdbool.h>

typedef struct title_columns {
    int first, last; /* From 1; 0 in an empty row. */
} title_columns;

/* All zero is ready for a file's first field. */
typedef struct title_finder {
    bool done;
    int title_rows;        /* The result: so many rows are above the map. */
    int rows;              /* So many have ended. */
    title_columns columns; /* Those that the rows since the title fill. */
    struct {
        int fields;
        title_columns columns;
        unsigned words; /* A bit for each cell_kind. */
        bool surely_cells, has_other_text;
    } row;
} title_finder;

/* `text` is trimmed. */
void title_finder_take_field(title_finder *finder, const char *text);
void title_finder_end_row(title_finder *finder);

#endif
