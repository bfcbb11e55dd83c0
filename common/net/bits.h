/* Streams of bits. Running off the end sets a flag that stays set, so callers check once. */
#ifndef COMMON_NET_BITS_H
#define COMMON_NET_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The bits that the numbers from 0 to `largest` need. A constant if `largest` is. */
#define BITS_FOR(largest) (32 - __builtin_clz((uint32_t)(largest) | 1))

/* Copying a writer marks a place; copying it back undoes what was written since. */
typedef struct bit_writer {
    uint8_t *next, *end;
    uint64_t pending;
    int pending_count;
    bool overflow;
} bit_writer;

typedef struct bit_reader {
    const uint8_t *next, *end;
    uint64_t pending;
    int pending_count;
    bool failed;
} bit_reader;

static inline bit_writer bits_writer(uint8_t *buffer, size_t capacity) {
    return (bit_writer){.next = buffer, .end = buffer + capacity};
}
static inline bit_reader bits_reader(const uint8_t *data, size_t size) {
    return (bit_reader){.next = data, .end = data + size};
}

/* `value` fits in `count` bits, which is at most 32. */
static inline void bits_write(bit_writer *out, uint32_t value, int count) {
    out->pending |= (uint64_t)value << out->pending_count;
    for (out->pending_count += count; out->pending_count >= 8; out->pending_count -= 8) {
        if (out->next == out->end)
            out->overflow = true;
        else
            *out->next++ = (uint8_t)out->pending;
        out->pending >>= 8;
    }
}

static inline uint32_t bits_read(bit_reader *in, int count) {
    for (; in->pending_count < count; in->pending_count += 8) {
        if (in->next == in->end)
            in->failed = true;
        else
            in->pending |= (uint64_t)*in->next++ << in->pending_count;
    }
    uint32_t value = (uint32_t)(in->pending & (((uint64_t)1 << count) - 1));
    in->pending >>= count;
    in->pending_count -= count;
    return value;
}

/* A number from 0 to `largest`. Any other fails the stream and reads as 0. */
static inline int32_t bits_read_up_to(bit_reader *in, int32_t largest) {
    uint32_t value = bits_read(in, BITS_FOR(largest));
    in->failed |= value > (uint32_t)largest;
    return in->failed ? 0 : (int32_t)value;
}

static inline void bits_write_up_to(bit_writer *out, int32_t value, int32_t largest) {
    bits_write(out, (uint32_t)value, BITS_FOR(largest));
}

static inline int64_t bits_room(const bit_writer *out) {
    return out->overflow ? -1 : (out->end - out->next) * 8 - out->pending_count;
}

void bits_write_bytes(bit_writer *out, const void *data, size_t size);
void bits_read_bytes(bit_reader *in, void *data, size_t size);

/* Pads the last byte, and returns the size written from `buffer` on. */
size_t bits_finish(bit_writer *out, const uint8_t *buffer);
/* Whether all was read well, and nothing is left over. */
static inline bool bits_read_whole(const bit_reader *in) {
    return !in->failed && in->next == in->end;
}

#endif
