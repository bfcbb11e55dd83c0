#include "common/replay/decoder.h"

#include "common/base/text.h"

void decoder_free(decoder *self) {
    for (int i = 0; i < STORED_TABLES_MAX; i++) {
        free(self->now[i].items);
        free(self->before[i].items);
    }
}

void decoder_restart(decoder *self) {
    for (int i = 0; i < STORED_TABLES_MAX; i++)
        self->now[i].count = 0;
}

static void read_text(byte_reader *in, const column *column, uint8_t *row) {
    char text[2 * REPLAY_CHAT_SIZE];
    byte_stream_read_text(in, text, sizeof text);
    if (!column)
        return;
    memset(row + column->offset, 0, (size_t)column->high);
    text_clean((char *)row + column->offset, (size_t)column->high, text);
}

static void read_changes(byte_reader *in, const stored_table *stored, uint8_t *row) {
    for (uint64_t changed = varint_read(in); changed && !in->failed; changed &= changed - 1) {
        int place = __builtin_ctzll(changed);
        const column *column = stored->columns[place];
        if (place >= stored->column_count)
            in->failed = true;
        else if (stored->texts >> place & 1)
            read_text(in, column, row);
        else if (column)
            *column_in(column, row) = zigzag_apply(*column_in(column, row), varint_read(in));
        else
            varint_read(in);
    }
}

static void read_table(byte_reader *in, const stored_table *stored, rows before, rows *now) {
    size_t size = stored->known ? stored->known->row_size : 1;
    int count = varint_read_up_to(in, stored->known ? stored->known->rows_max : ROWS_MAX),
        cursor = 0;
    now->items = memory_reserve(now->items, &now->capacity, count, size);
    now->count = 0;
    while (now->count < count && !in->failed) {
        int unchanged = varint_read_up_to(in, int_min(count - now->count, before.count - cursor));
        if (unchanged > 0)
            memcpy(now->items + (size_t)now->count * size, before.items + (size_t)cursor * size,
                   (size_t)unchanged * size);
        cursor += unchanged;
        now->count += unchanged;
        if (now->count == count)
            return;

        uint8_t *row = now->items + (size_t)now->count * size;
        uint64_t source = varint_read(in);
        int base = source ? zigzag_apply(cursor, source - 1) : -1;
        if (base >= 0 && base < before.count) {
            memcpy(row, before.items + (size_t)base * size, size);
            cursor = base + 1;
        } else if (now->count > 0) {
            memcpy(row, row - size, size);
        } else {
            memset(row, 0, size);
        }
        in->failed |= source && (base < 0 || base >= before.count);
        read_changes(in, stored, row);
        now->count++;
    }
}

void decoder_advance(decoder *self, byte_reader *in) {
    for (int i = 0; i < self->schema.table_count; i++) {
        rows spare = self->before[i];
        self->before[i] = self->now[i];
        self->now[i] = spare;
        read_table(in, &self->schema.tables[i], self->before[i], &self->now[i]);
    }
}

static void fill_table(const decoder *self, int index, replay_frame *frame) {
    const stored_table *stored = &self->schema.tables[index];
    size_t size = stored->known->row_size;
    uint8_t *items = table_resize(stored->known, frame, self->now[index].count);
    int kept = 0;
    for (int i = 0; i < self->now[index].count; i++) {
        uint8_t *row = items + (size_t)kept * size;
        memcpy(row, self->now[index].items + (size_t)i * size, size);
        kept += file_schema_translate(&self->schema, stored, row);
    }
    table_resize(stored->known, frame, kept);
}

void decoder_fill(const decoder *self, replay_frame *frame) {
    replay_frame_clear(frame);
    for (int i = 0; i < self->schema.table_count; i++)
        if (self->schema.tables[i].known)
            fill_table(self, i, frame);
    for (int i = 0; i < frame->pieces.count; i++)
        frame->pieces.items[i].state.kind = KIND_PIECE;
}
