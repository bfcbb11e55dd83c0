#include "common/replay/encoder.h"

static const replay_chat blank_row; /* The largest. */

typedef struct comparison {
    const table *which;
    int32_t *hints;
    rows before, now;
    int cursor; /* The row of `before` that is expected next. */
} comparison;

static const uint8_t *row_of(const comparison *pair, rows list, int index) {
    return list.items + (size_t)index * pair->which->row_size;
}

static int32_t *hint_for(const comparison *pair, const uint8_t *row) {
    const uint32_t *key = (const uint32_t *)row;
    uint32_t mixed = key[0] + (pair->which->key_count > 1 ? key[1] * 7919 : 0);
    return &pair->hints[mixed % ENCODER_HINTS];
}

static bool starts_as(const comparison *pair, int index, const uint8_t *row, size_t size) {
    return index < pair->before.count && memcmp(row_of(pair, pair->before, index), row, size) == 0;
}

/* Where the row was in the frame before, or -1. */
static int find_base(const comparison *pair, const uint8_t *row) {
    size_t key_size = (size_t)pair->which->key_count * sizeof(int32_t);
    if (starts_as(pair, pair->cursor, row, key_size))
        return pair->cursor;
    int32_t hint = *hint_for(pair, row);
    return key_size > 0 && starts_as(pair, hint, row, key_size) ? hint : -1;
}

static bool differs(const column *which, const uint8_t *base, const uint8_t *row) {
    if (which->type != COLUMN_TEXT)
        return *column_in(which, base) != *column_in(which, row);
    return strcmp((const char *)base + which->offset, (const char *)row + which->offset) != 0;
}

static void write_changes(tape *out, const table *which, const uint8_t *base, const uint8_t *row) {
    uint64_t changed = 0;
    for (int i = 0; i < which->column_count; i++)
        changed |= (uint64_t)differs(&which->columns[i], base, row) << i;
    tape_put(out, changed);
    for (; changed; changed &= changed - 1) {
        const column *each = &which->columns[__builtin_ctzll(changed)];
        const char *text = (const char *)row + each->offset;
        if (each->type == COLUMN_TEXT)
            tape_put_text(out, text, strlen(text));
        else
            tape_put(out, step_between(*column_in(each, base), *column_in(each, row)));
    }
}

static void write_row(tape *out, comparison *pair, int index) {
    const uint8_t *row = row_of(pair, pair->now, index);
    int found = find_base(pair, row);
    const uint8_t *base = found >= 0  ? row_of(pair, pair->before, found)
                          : index > 0 ? row_of(pair, pair->now, index - 1)
                                      : (const uint8_t *)&blank_row;
    tape_put(out, found >= 0 ? 1 + (uint64_t)step_between(pair->cursor, found) : 0);
    write_changes(out, pair->which, base, row);
    if (found >= 0)
        pair->cursor = found + 1;
}

static void write_table(tape *out, comparison *pair) {
    int unchanged = 0;
    tape_put(out, (uint64_t)pair->now.count);
    for (int i = 0; i < pair->now.count; i++) {
        const uint8_t *row = row_of(pair, pair->now, i);
        if (starts_as(pair, pair->cursor, row, pair->which->row_size)) {
            unchanged++;
            pair->cursor++;
        } else {
            tape_put(out, (uint64_t)unchanged);
            unchanged = 0;
            write_row(out, pair, i);
        }
        if (pair->which->key_count > 0)
            *hint_for(pair, row) = i;
    }
    if (unchanged > 0)
        tape_put(out, (uint64_t)unchanged);
}

static rows storable_rows(const table *which, const replay_frame *frame) {
    rows list = frame ? table_rows(which, frame) : (rows){0};
    list.count = int_min(list.count, which->rows_max);
    return list;
}

void encoder_write(encoder *self, tape *out, const replay_frame *before, const replay_frame *now) {
    for (int i = 0; i < TABLE_COUNT; i++) {
        const table *which = &replay_tables[i];
        write_table(out, &(comparison){which, self->hints[i], storable_rows(which, before),
                                       .now = storable_rows(which, now)});
    }
}
