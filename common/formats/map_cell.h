/* The text of one cell of a CSV map, such as 3_1, 3-1h, pit or 3_1:crate. */
#ifndef COMMON_FORMATS_MAP_CELL_H
#define COMMON_FORMATS_MAP_CELL_H

#include <stdio.h>

#include "common/map/tilemap.h"

bool map_cell_parse(const char *text, tile *drawn, cell_kind *kind);
void map_cell_print(FILE *out, tile drawn, cell_kind kind);

/* Each kind that a map may hold, but floor and wall, has a word. It is read in any letter case. */
const char *map_cell_word(cell_kind kind);
bool map_cell_parse_word(const char *text, cell_kind *kind);
/* The word that `text` misses by one letter, or NULL. */
const char *map_cell_nearest_word(const char *text);

typedef enum stray_text {
    STRAY_WORDS,  /* It could be a title or a column's heading. */
    STRAY_NUMBER, /* A number or a date: one may be a title, but several were cells. */
    STRAY_TYPO,   /* It was meant for one cell or more. */
} stray_text;

/* Says what is wrong with text that is not a cell. */
stray_text map_cell_explain(const char *text, problem *why);

#endif
