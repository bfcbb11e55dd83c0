/* A record's table of ranged fields, which drives writing, reading and checking alike. A record is
 * sent as its difference from another. Each six fields in a row cost one bit if they are all the
 * same, so a table lists together those that change together. */
#ifndef COMMON_NET_SCHEMA_H
#define COMMON_NET_SCHEMA_H

#include "common/base/memory.h"
#include "common/net/bits.h"

typedef enum field_type { FIELD_NUMBER, FIELD_TEXT, FIELD_BYTES } field_type;

typedef struct field {
    field_type type;
    uint16_t offset;
    uint8_t bits;
    uint8_t step_bits; /* A change of about so many bits is sent in place of the value. */
    int32_t low, high; /* For text and bytes, `high` is the size. */
} field;

typedef struct schema {
    const field *fields;
    int count;
    /* A schema that is sent many times a tick has these, from schema_code.h. */
    void (*write)(bit_writer *out, const void *record, const void *base);
    void (*read)(bit_reader *in, void *record);
} schema;

/* These describe members of the type that RECORD names where they are used. */
#define STEPPED(member, low, high, step_bits)                                                      \
    {                                                                                              \
        FIELD_NUMBER, offsetof(RECORD, member), BITS_FOR((int64_t)(high) - (low)), step_bits, low, \
            high                                                                                   \
    }
#define NUMBER(member, low, high) STEPPED(member, low, high, 0)
#define TEXT(member)                                                                               \
    { FIELD_TEXT, offsetof(RECORD, member), .high = sizeof((RECORD *)0)->member - 1 }
#define BYTES(member)                                                                              \
    { FIELD_BYTES, offsetof(RECORD, member), .high = sizeof((RECORD *)0)->member }
#define SCHEMA(fields)                                                                             \
    { fields, .count = COUNT_OF(fields) }

void schema_write(bit_writer *out, const schema *schema, const void *record, const void *base);

/* `record` holds the base on entry. A number out of range fails the stream, and text is cleaned. */
void schema_read(bit_reader *in, const schema *schema, void *record);
/* The same for a base that is known to be in range, and so it looks only at what has changed. */
void schema_read_change(bit_reader *in, const schema *schema, void *record);

#endif
