#include "common/net/schema_code.h"

#include <string.h>

#include "common/base/text.h"

enum { TEXT_SIZE_MAX = 256 };

bit_writer schema_write_string(bit_writer out, const field *field, const char *string) {
    size_t length = (size_t)field->high;
    if (field->type == FIELD_TEXT) {
        length = strnlen(string, length);
        bits_write_up_to(&out, (int32_t)length, field->high);
    }
    bits_write_bytes(&out, string, length);
    return out;
}

bit_reader schema_read_string(bit_reader in, const field *field, char *string) {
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
