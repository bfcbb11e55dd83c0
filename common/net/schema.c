#include "common/net/schema.h"

#include <assert.h>
#include <string.h>

#include "common/base/text.h"

enum { TEXT_SIZE_MAX = 256 };

static void write_number(bit_writer *out, const field *row, int32_t value, int32_t base) {
    assert(value >= row->low && value <= row->high);
    bits_write(out, value != base, 1);
    if (value == base)
        return;
    if (row->step_bits) {
        uint64_t step = (uint64_t)((int64_t)value - base + (1 << (row->step_bits - 1)));
        bool small = step >> row->step_bits == 0;
        bits_write(out, small, 1);
        if (small) {
            bits_write(out, (uint32_t)step, row->step_bits);
            return;
        }
    }
    bits_write(out, (uint32_t)((int64_t)value - row->low), row->bits);
}

static int32_t read_number(bit_reader *in, const field *row, int32_t base) {
    int64_t value = base;
    if (bits_read(in, 1)) {
        if (row->step_bits && bits_read(in, 1))
            value += (int64_t)bits_read(in, row->step_bits) - (1 << (row->step_bits - 1));
        else
            value = (int64_t)bits_read(in, row->bits) + row->low;
    }
    in->failed |= value < row->low || value > row->high;
    return in->failed ? row->low : (int32_t)value;
}

static void write_text(bit_writer *out, const field *row, const char *text) {
    size_t length = strnlen(text, (size_t)row->high);
    bits_write_up_to(out, (int32_t)length, row->high);
    bits_write_bytes(out, text, length);
}

static void read_text(bit_reader *in, const field *row, char *text) {
    assert(row->high < TEXT_SIZE_MAX);
    char raw[TEXT_SIZE_MAX] = "";
    bits_read_bytes(in, raw, (size_t)bits_read_up_to(in, row->high));
    text_clean(text, (size_t)row->high + 1, raw);
}

void schema_write(bit_writer *out, const schema *table, const void *record, const void *base) {
    for (const field *row = table->fields; row < table->fields + table->count; row++) {
        const void *member = (const char *)record + row->offset;
        switch (row->type) {
        case FIELD_NUMBER:
            write_number(out, row, *(const int32_t *)member,
                         *(const int32_t *)((const char *)base + row->offset));
            break;
        case FIELD_TEXT: write_text(out, row, member); break;
        case FIELD_BYTES: bits_write_bytes(out, member, (size_t)row->high); break;
        }
    }
}

void schema_read(bit_reader *in, const schema *table, void *record) {
    for (const field *row = table->fields; row < table->fields + table->count; row++) {
        void *member = (char *)record + row->offset;
        switch (row->type) {
        case FIELD_NUMBER: *(int32_t *)member = read_number(in, row, *(int32_t *)member); break;
        case FIELD_TEXT: read_text(in, row, member); break;
        case FIELD_BYTES: bits_read_bytes(in, member, (size_t)row->high); break;
        }
    }
}
