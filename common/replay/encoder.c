#include "common/replay/encoder.h"

/* This serves every table, because no row is larger than a line of chat. */
static const replay_chat blank_row;

typedef struct table_diff {
    const table *table;
    int32_t *hints;
    rows before, now;
    int cursor; /* The row of `before` that is expected next. */
} table_diff;

static const uint8_t *row_of(const table_diff *diff, rows list, int index) {
    return list.items + (size_t)index * diff->table->row_size;
}

static int32_t *hint_for(const table_diff *diff, const uint8_t *row) {
    const uint32_t *key = (const uint32_t *)row;
    uint32_t mixed = key[0] + (diff->table->key_count > 1 ? key[1] * 7919 : 0);
    return &diff->hints[mixed % ENCODER_HINTS];
}

static bool starts_as(const table_diff *diff, int index, const uint8_t *row, size_t size) {
    return index < diff->before.count && memcmp(row_of(diff, diff->before, index), row, size) == 0;
}

/* Where the row was in the frame before, or -1. */
static int find_base(const table_diff *diff, const uint8_t *row) {
    size_t key_size = (size_t)diff->table->key_count * sizeof(int32_t);
    if (starts_as(diff, diff->cursor, row, key_size))
        return diff->cursor;
    int32_t hint = *hint_for(diff, row);
    return key_size > 0 && starts_as(diff, hint, row, key_size) ? hint : -1;
}

static bool differs(const column *column, const uint8_t *base, const uint8_t *row) {
    if (column->type != COLUMN_TEXT)
        return *column_in(column, base) != *column_in(column, row);
    return strcmp((const char *)base + column->offset, (const char *)row + column->offset) != 0;
}

static void write_changes(byte_writer *out, const table *table, const uint8_t *base,
                          const uint8_t *row) {
    uint64_t changed = 0;
    for (int i = 0; i < table->column_count; i++)
        changed |= (uint64_t)differs(&table->columns[i], base, row) << i;
    varint_write(out, changed);
    for (; changed; changed &= changed - 1) {
        const column *column = &table->columns[__builtin_ctzll(changed)];
        const char *text = (const char *)row + column->offset;
        if (column->type == COLUMN_TEXT)
            byte_stream_write_text(out, text, strlen(text));
        else
            varint_write(out, zigzag_delta(*column_in(column, base), *column_in(column, row)));
    }
}

static void write_row(byte_writer *out, table_diff *diff, int index) {
    const uint8_t *row = row_of(diff, diff->now, index);
    int found = find_base(diff, row);
    const uint8_t *base = found >= 0  ? row_of(diff, diff->before, found)
                          : index > 0 ? row_of(diff, diff->now, index - 1)
                                      : (const uint8_t *)&blank_row;
    varint_write(out, found >= 0 ? 1 + (uint64_t)zigzag_delta(diff->cursor, found) : 0);
    write_changes(out, diff->table, base, row);
    if (found >= 0)
        diff->cursor = found + 1;
}

static void write_table(byte_writer *out, table_diff *diff) {
    int unchanged = 0;
    varint_write(out, (uint64_t)diff->now.count);
    for (int i = 0; i < diff->now.count; i++) {
        const uint8_t *row = row_of(diff, diff->now, i);
        if (starts_as(diff, diff->cursor, row, diff->table->row_size)) {
            unchanged++;
            diff->cursor++;
        } else {
            varint_write(out, (uint64_t)unchanged);
            unchanged = 0;
            write_row(out, diff, i);
        }
        if (diff->table->key_count > 0)
            *hint_for(diff, row) = i;
    }
    if (unchanged > 0)
        varint_write(out, (uint64_t)unchanged);
}

static rows storable_rows(const table *table, const replay_frame *frame) {
    rows list = frame ? table_rows(table, frame) : (rows){0};
    list.count = int_min(list.count, table->rows_max);
    return list;
}

void encoder_write(encoder *self, byte_writer *out, const replay_frame *before,
                   const replay_frame *now) {
    for (int i = 0; i < TABLE_COUNT; i++) {
        const table *table = &replay_tables[i];
        write_table(out, &(table_diff){table, self->hints[i], storable_rows(table, before),
                                       .now = storable_rows(table, now)});
    }
}
