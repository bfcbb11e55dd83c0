#include "common/net/bits.h"

#include <assert.h>

void bits_write_bytes(bit_writer *out, const void *data, size_t size) {
    bits_copy(out, bits_reader(data, size), 8 * (int)size);
}

void bits_read_bytes(bit_reader *in, void *data, size_t size) {
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)data)[i] = (uint8_t)bits_read(in, 8);
}

size_t bits_finish(bit_writer *out, const uint8_t *buffer) {
    bits_write(out, 0, -out->pending_count & 7);
    assert(!out->overflow);
    return (size_t)(out->next - buffer);
}
