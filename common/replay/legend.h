/* A file's own account of its tables, columns and words, matched by name with this release's. What
 * only the file has is skipped, and what it lacks reads as 0. */
#ifndef COMMON_REPLAY_LEGEND_H
#define COMMON_REPLAY_LEGEND_H

#include <cJSON.h>

#include "common/replay/tables.h"

enum { STORED_TABLES_MAX = 32, WORD_UNKNOWN = -1 };

typedef struct stored_table {
    const table *known; /* Or NULL, as any of `columns` may be. */
    const column *columns[COLUMNS_MAX];
    uint64_t texts; /* A bit for each column that is one. */
    int column_count;
} stored_table;

typedef struct legend {
    stored_table tables[STORED_TABLES_MAX];
    int table_count;
    int16_t words[VOCABULARY_COUNT][WORDS_MAX];   /* Our number for each of the file's. */
    int16_t details[VOCABULARY_COUNT][WORDS_MAX]; /* The vocabulary named as each of our words. */
} legend;

/* Adds "tables" and "words". */
void legend_describe(cJSON *head);
bool legend_read(legend *key, const cJSON *head, problem *why);

/* Puts a row's words into our numbering, and its numbers into range. False to drop it. */
bool legend_translate(const legend *key, const stored_table *stored, uint8_t *row);

#endif
