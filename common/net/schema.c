#include "common/net/schema.h"

#include <assert.h>
#include <string.h>

#include "common/base/text.h"

enum { TEXT_SIZE_MAX = 256 };

/* A number is sent as 0 if it is the same, or else as 1 and then its value. A stepped field has one
 * more bit, to say whether the value or the step follows. These two functions work out every form
 * and then pick one, because branches on which fields changed would mostly be mispredicted. */
static int64_t pick(bool condition, int64_t if_true, int64_t if_false) {
    return if_false ^ ((if_true ^ if_false) & -(int64_t)condition);
}

static void write_number(bit_writer *out, const field *field, int32_t value, int32_t base) {
    assert(value >= field->low && value <= field->high);
    bool stepped = field->step_bits != 0, changed = value != base;
    int64_t step = (int64_t)value - base + (1 << field->step_bits >> 1);
    bool small = stepped & ((uint64_t)step >> field->step_bits == 0);
    int64_t number = pick(small, step, (int64_t)value - field->low);
    int64_t code = (number << stepped | small) << 1 | 1;
    int64_t length = pick(small, field->step_bits, field->bits) + stepped + 1;
    bits_write(out, (uint64_t)pick(changed, code, 0), (int)pick(changed, length, 1));
}

static int32_t read_number(bit_reader *in, const field *field, int32_t base) {
    uint64_t code = bits_peek(in);
    bool stepped = field->step_bits != 0, changed = code & 1, small = stepped & (code >> 1 & 1);
    int length = (int)pick(small, field->step_bits, field->bits);
    int64_t number = (int64_t)bits_lowest(code >> (1 + stepped), length);
    int64_t origin = pick(small, (int64_t)base - (1 << field->step_bits >> 1), field->low);
    int64_t value = pick(changed, origin + number, base);
    bits_skip(in, (int)pick(changed, length + stepped + 1, 1));
    in->failed |= value < field->low || value > field->high;
    return in->failed ? field->low : (int32_t)value;
}

static bit_writer write_string(bit_writer out, const field *field, const char *string) {
    size_t length = (size_t)field->high;
    if (field->type == FIELD_TEXT) {
        length = strnlen(string, length);
        bits_write_up_to(&out, (int32_t)length, field->high);
    }
    bits_write_bytes(&out, string, length);
    return out;
}

static bit_reader read_string(bit_reader in, const field *field, char *string) {
    if (field->type == FIELD_BYTES) {
        bits_read_bytes(&in, string, (size_t)field->high);
        return in;
    }
    assert(field->high < TEXT_SIZE_MAX);
    char raw[TEXT_SIZE_MAX] = "";
    bits_read_bytes(&in, raw, (size_t)bits_read_up_to(&in, field->high));
    text_clean(string, (size_t)field->high + 1, raw);
    return in;
}

/* schema_write and schema_read work on a copy of the stream, which can then stay in registers. */
void schema_write(bit_writer *out, const schema *schema, const void *record, const void *base) {
    bit_writer copy = *out;
    for (const field *field = schema->fields, *end = field + schema->count; field < end; field++) {
        const void *member = (const char *)record + field->offset;
        if (field->type == FIELD_NUMBER)
            write_number(&copy, field, *(const int32_t *)member,
                         *(const int32_t *)((const char *)base + field->offset));
        else
            copy = write_string(copy, field, member);
    }
    *out = copy;
}

void schema_read(bit_reader *in, const schema *schema, void *record) {
    bit_reader copy = *in;
    for (const field *field = schema->fields, *end = field + schema->count; field < end; field++) {
        void *member = (char *)record + field->offset;
        if (field->type == FIELD_NUMBER)
            *(int32_t *)member = read_number(&copy, field, *(int32_t *)member);
        else
            copy = read_string(copy, field, member);
    }
    *in = copy;
}
