/* What this release stores of a frame, and by what names. To store one more thing, add a column.
 * A name, once used, keeps its meaning for ever. */
#ifndef COMMON_REPLAY_TABLES_H
#define COMMON_REPLAY_TABLES_H

#include "common/replay/frame.h"

enum { COLUMNS_MAX = 64, WORDS_MAX = 256, ROWS_MAX = 1 << 18 };

/* The names of an enumeration's values, or of a set's bits. */
typedef struct vocabulary {
    const char *name;
    const char *const *words;
    int count;
} vocabulary;

typedef enum vocabulary_id {
    WORDS_KIND,
    WORDS_TEAM,
    WORDS_STATUS,
    WORDS_ORB,
    WORDS_PHASE,
    WORDS_OUTCOME,
    WORDS_SHOT,
    WORDS_EVENT,
    WORDS_ACTION,
    WORDS_CHASSIS,
    WORDS_PAINT,
    WORDS_HEAD,
    WORDS_PIECE,
    WORDS_LOOK,
    WORDS_PIECE_FLAG,
    WORDS_MODULE,
    WORDS_CALLOUT,
    WORDS_STAT,
    WORDS_BUTTON,
    WORDS_ORDER,
    WORDS_ABILITY,
    WORDS_CELL,
    VOCABULARY_COUNT = WORDS_CELL + 11 /* The rest are found by name, for COLUMN_DETAIL. */
} vocabulary_id;

typedef enum column_type {
    COLUMN_NUMBER,
    COLUMN_ID,
    COLUMN_LENGTH,
    COLUMN_ANGLE,
    COLUMN_TICKS,
    COLUMN_TEXT,
    COLUMN_FLAGS,
    COLUMN_WORD,   /* A number from `low` to a `high` that is not 0 has no word, and is kept. */
    COLUMN_SORT,   /* A word that says what the row is. A reader drops what it does not know. */
    COLUMN_DETAIL, /* A word of the vocabulary that is named as the row's sort, or a number. */
    COLUMN_TYPE_COUNT
} column_type;

typedef struct column {
    const char *name;
    column_type type;
    size_t offset;
    int32_t low, high; /* For text, `high` is the size. */
    vocabulary_id words;
} column;

typedef struct table {
    const char *name;
    const column *columns;
    int column_count;
    size_t offset; /* The offset of its list in a replay_frame. */
    size_t row_size;
    int rows_max;
    int key_count; /* This many numbers at the start of a row tell it from the others. */
} table;

enum { TABLE_COUNT = 14 };
extern const table replay_tables[TABLE_COUNT];
extern const vocabulary replay_vocabularies[VOCABULARY_COUNT];
extern const char *const column_type_names[COLUMN_TYPE_COUNT];

typedef struct rows {
    uint8_t *items;
    int count, capacity;
} rows;

rows table_rows(const table *table, const replay_frame *frame);
/* Gives the frame's list this many rows, and returns them. */
uint8_t *table_resize(const table *table, replay_frame *frame, int count);

static inline int32_t *column_in(const column *column, const uint8_t *row) {
    return (int32_t *)(row + column->offset);
}

#endif
