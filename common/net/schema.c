#include "common/net/schema.h"

#include "common/net/schema_code.h"

void schema_write(bit_writer *out, const schema *schema, const void *record, const void *base) {
    if (schema->write) {
        schema->write(out, record, base);
        return;
    }
    for (int i = 0; i < schema->count; i += SCHEMA_GROUP_SIZE)
        schema_write_group(out, schema->fields + i, int_min(schema->count - i, SCHEMA_GROUP_SIZE),
                           record, base);
}

void schema_read_change(bit_reader *in, const schema *schema, void *record) {
    if (schema->read)
        schema->read(in, record);
    else
        for (int i = 0; i < schema->count; i += SCHEMA_GROUP_SIZE)
            schema_read_group(in, schema->fields + i, int_min(schema->count - i, SCHEMA_GROUP_SIZE),
                              record);
    bits_skip(in, 0); /* Reading a group does not check for the end of the stream. */
}

void schema_read(bit_reader *in, const schema *schema, void *record) {
    schema_read_change(in, schema, record);
    for (const field *field = schema->fields; field < schema->fields + schema->count; field++) {
        if (field->type != FIELD_NUMBER || (schema_number(record, field) >= field->low &&
                                            schema_number(record, field) <= field->high))
            continue;
        *(int32_t *)((char *)record + field->offset) = field->low;
        in->failed = true;
    }
}
