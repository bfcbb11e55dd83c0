/* A record's table of ranged fields, which drives writing, reading and checking alike. A record is
 * sent as its difference from another. Each six fields in a row cost one bit if they are all the
 * same, so a table lists together those that change together. */
#ifndef COMMON_NET_SCHEMA_H
#define COMMON_NET_SCHEMA_H

#include "common/base/memory.h"
#include "common/net/field.h"

typedef struct schema {
    const field *fields;
    int count;
    /* A schema that is sent many times a tick has these, from schema_code.h. */
    void (*write)(bit_writer *out, const void *record, const void *base);
    void (*read)(bit_reader *in, void *record);
} schema;

#define SCHEMA(fields)                                                                             \
    { fields, .count = COUNT_OF(fields) }

void schema_write(bit_writer *out, const schema *schema, const void *record, const void *base);

/* `record` holds the base on entry. A number out of range fails the stream, and text is cleaned. */
void schema_read(bit_reader *in, const schema *schema, void *record);
/* The same for a base that is known to be in range, and so it looks only at what has changed. */
void schema_read_change(bit_reader *in, const schema *schema, void *record);

#endif
