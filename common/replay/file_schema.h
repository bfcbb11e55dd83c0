/* The schema that a replay file stores of its own tables, columns and words, matched by name with
 * this release's. What only the file has is skipped, and what it lacks reads as 0. */
#ifndef COMMON_REPLAY_FILE_SCHEMA_H
#define COMMON_REPLAY_FILE_SCHEMA_H

#include <cJSON.h>

#include "common/replay/tables.h"

enum { STORED_TABLES_MAX = 32, WORD_UNKNOWN = -1 };

typedef struct stored_table {
    /* It is NULL if this release has no such table, as is each column that it lacks. */
    const table *known;
    const column *columns[COLUMNS_MAX];
    const column *sort; /* The one of them that says what a row is, or NULL. */
    uint64_t texts;     /* A bit for each column that holds text. */
    int column_count;
} stored_table;

typedef struct file_schema {
    stored_table tables[STORED_TABLES_MAX];
    int table_count;
    int16_t words[VOCABULARY_COUNT][WORDS_MAX]; /* Our number for each of the file's. */
    /* For each of our words, the vocabulary of the same name, if there is one. */
    int16_t details[VOCABULARY_COUNT][WORDS_MAX];
} file_schema;

/* Adds this release's "tables" and "words" to a file's head. */
void file_schema_describe(cJSON *head);
bool file_schema_read(file_schema *schema, const cJSON *head, problem *why);

/* Puts a row's words into our numbering, and its numbers into range. False if the row is of a sort
 * that we do not know, and must be dropped. */
bool file_schema_translate(const file_schema *schema, const stored_table *stored, uint8_t *row);

#endif
