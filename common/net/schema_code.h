/* How a record's numbers are coded. These functions are inlined and unrolled, so that for a table
 * that the compiler can see they become straight code, which is several times as fast. */
#ifndef COMMON_NET_SCHEMA_CODE_H
#define COMMON_NET_SCHEMA_CODE_H

#include <assert.h>

#include "common/base/fixed.h"
#include "common/base/memory.h"
#include "common/net/field.h"

#define SCHEMA_INLINE static inline __attribute__((always_inline))

enum {
    SCHEMA_GROUP_SIZE = 6,
    SCHEMA_LONG_STEP_BITS = 4 /* A long step has so many more bits than a short one. */
};

/* A branch on which fields have changed, or by how much, would often be mispredicted. So the
 * functions below work out every form, and then pick one. */
SCHEMA_INLINE int64_t schema_pick(bool condition, int64_t if_true, int64_t if_false) {
    return if_false ^ ((if_true ^ if_false) & -(int64_t)condition);
}

SCHEMA_INLINE int64_t schema_half_range(int bits) {
    return (int64_t)1 << bits >> 1;
}

SCHEMA_INLINE int32_t schema_number(const void *record, const field *field) {
    return *(const int32_t *)((const char *)record + field->offset);
}

/* A stepped field begins with 1 for a short step, 01 for a long one, or 00 for its value. */
SCHEMA_INLINE void schema_write_number(bit_writer *out, const field *field, int32_t value,
                                       int32_t base) {
    assert(value >= field->low && value <= field->high);
    int short_bits = field->step_bits, long_bits = short_bits + SCHEMA_LONG_STEP_BITS;
    int64_t code = (int64_t)value - field->low, bits = field->bits;
    if (short_bits > 0) {
        int64_t step = (int64_t)value - base;
        uint64_t as_long = (uint64_t)(step + schema_half_range(long_bits)),
                 as_short = (uint64_t)(step + schema_half_range(short_bits));
        bool is_long = long_bits < field->bits && as_long >> long_bits == 0,
             is_short = as_short >> short_bits == 0;
        code = schema_pick(is_short, (int64_t)(as_short << 1 | 1),
                           schema_pick(is_long, (int64_t)(as_long << 2 | 2), code << 2));
        bits = schema_pick(is_short, short_bits + 1, schema_pick(is_long, long_bits, bits) + 2);
    }
    bits_write(out, (uint64_t)schema_pick(value != base, code, 0),
               (int)schema_pick(value != base, bits, 0));
}

SCHEMA_INLINE int32_t schema_read_number(bit_reader *in, const field *field, int32_t base,
                                         bool has_changed) {
    uint64_t code = bits_peek(in);
    bool is_stepped = field->step_bits > 0, is_short = is_stepped && code & 1,
         is_step = is_stepped && code & 3;
    int prefix_bits = 2 * is_stepped - is_short;
    int bits = (int)schema_pick(is_step, field->step_bits + SCHEMA_LONG_STEP_BITS * !is_short,
                                field->bits);
    int64_t value = schema_pick(is_step, base - schema_half_range(bits), field->low) +
                    (int64_t)bits_lowest(code >> prefix_bits, bits);
    value = schema_pick(has_changed, value, base);
    in->position += (size_t)schema_pick(has_changed, prefix_bits + bits, 0);
    bool is_valid = value >= field->low && value <= field->high;
    in->failed |= !is_valid;
    return is_valid ? (int32_t)value : field->low;
}

bit_writer schema_write_string(bit_writer out, const field *field, const char *string);
bit_reader schema_read_string(bit_reader in, const field *field, char *string);

/* A group is a bit for whether any field has changed and, if so, a bit for each and the changed
 * ones' values. Text and bytes always count as changed. */
SCHEMA_INLINE void schema_write_group(bit_writer *out, const field *group, int size,
                                      const void *record, const void *base) {
    int32_t difference = 0;
#pragma GCC unroll 6
    for (int i = 0; i < size; i++)
        difference |= group[i].type != FIELD_NUMBER
                          ? 1
                          : schema_number(record, &group[i]) ^ schema_number(base, &group[i]);
    if (difference == 0) {
        bits_write(out, 0, 1);
        return;
    }
    uint32_t changes = 0;
#pragma GCC unroll 6
    for (int i = 0; i < size; i++)
        changes |= (uint32_t)(group[i].type != FIELD_NUMBER ||
                              schema_number(record, &group[i]) != schema_number(base, &group[i]))
                   << i;
    bits_write(out, changes << 1 | 1, 1 + size);
#pragma GCC unroll 6
    for (int i = 0; i < size; i++) {
        if (group[i].type == FIELD_NUMBER)
            schema_write_number(out, &group[i], schema_number(record, &group[i]),
                                schema_number(base, &group[i]));
        else
            *out = schema_write_string(*out, &group[i], (const char *)record + group[i].offset);
    }
}

SCHEMA_INLINE void schema_read_group(bit_reader *in, const field *group, int size, void *record) {
    uint64_t changes = bits_peek(in);
    in->position++;
    if (!(changes & 1))
        return;
    in->position += (size_t)size;
#pragma GCC unroll 6
    for (int i = 0; i < size; i++) {
        void *member = (char *)record + group[i].offset;
        bool has_changed = changes >> (i + 1) & 1;
        if (group[i].type == FIELD_NUMBER)
            *(int32_t *)member = schema_read_number(in, &group[i], *(int32_t *)member, has_changed);
        else if (has_changed)
            *in = schema_read_string(*in, &group[i], member);
    }
}

/* Defines NAME_write and NAME_read for the table NAME, of up to 96 fields. They work on a copy of
 * the stream, which can then stay in registers. */
#define COMPILE_FIELDS(name)                                                                       \
    static void name##_write(bit_writer *out, const void *record, const void *base) {              \
        bit_writer copy = *out;                                                                    \
        _Pragma("GCC unroll 16") for (int i = 0; i < COUNT_OF(name); i += SCHEMA_GROUP_SIZE)       \
            schema_write_group(&copy, name + i, int_min(COUNT_OF(name) - i, SCHEMA_GROUP_SIZE),    \
                               record, base);                                                      \
        *out = copy;                                                                               \
    }                                                                                              \
    static void name##_read(bit_reader *in, void *record) {                                        \
        bit_reader copy = *in;                                                                     \
        _Pragma("GCC unroll 16") for (int i = 0; i < COUNT_OF(name); i += SCHEMA_GROUP_SIZE)       \
            schema_read_group(&copy, name + i, int_min(COUNT_OF(name) - i, SCHEMA_GROUP_SIZE),     \
                              record);                                                             \
        *in = copy;                                                                                \
    }
#define COMPILED_SCHEMA(name)                                                                      \
    { name, COUNT_OF(name), name##_write, name##_read }

#endif
