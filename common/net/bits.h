/* Streams of bits. Running off the end sets a flag that stays set, so callers check once. */
#ifndef COMMON_NET_BITS_H
#define COMMON_NET_BITS_H

#include <endian.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The bits that the numbers from 0 to `largest` need. A constant if `largest` is. */
#define BITS_FOR(largest) (32 - __builtin_clz((uint32_t)(largest) | 1))

enum { BITS_AT_ONCE = 56 };

/* Copying a writer marks a place; copying it back undoes what was written since. */
typedef struct bit_writer {
    uint8_t *next, *end;
    uint64_t pending;
    int pending_count;
    bool overflow;
} bit_writer;

typedef struct bit_reader {
    const uint8_t *data;
    size_t size, position; /* `size` is in bytes, and `position` is in bits. */
    bool failed;
} bit_reader;

static inline bit_writer bits_writer(uint8_t *buffer, size_t capacity) {
    return (bit_writer){.next = buffer, .end = buffer + capacity};
}
static inline bit_reader bits_reader(const uint8_t *data, size_t size) {
    return (bit_reader){.data = data, .size = size};
}

static inline uint64_t bits_lowest(uint64_t value, int count) {
    return value & (((uint64_t)1 << count) - 1);
}

/* `value` fits in `count` bits, which is at most BITS_AT_ONCE. */
static inline void bits_write(bit_writer *out, uint64_t value, int count) {
    out->pending |= value << out->pending_count;
    out->pending_count += count;
    uint64_t word = htole64(out->pending);
    size_t room = (size_t)(out->end - out->next), whole = (size_t)out->pending_count / 8;
    /* Storing a word, whatever it holds, leaves no branch that depends on the data. */
    if (room >= sizeof word) {
        memcpy(out->next, &word, sizeof word);
        out->next += whole;
    } else {
        out->overflow |= whole > room;
        for (size_t i = 0; i < whole && i < room; i++)
            *out->next++ = (uint8_t)(out->pending >> 8 * i);
    }
    out->pending >>= 8 * whole;
    out->pending_count %= 8;
}

/* Returns at least the next BITS_AT_ONCE bits without moving on. Bits past the end are zero. */
static inline uint64_t bits_peek(const bit_reader *in) {
    size_t first = in->position / 8;
    uint64_t word = 0;
    if (first + sizeof word <= in->size) {
        memcpy(&word, in->data + first, sizeof word);
        word = le64toh(word);
    } else {
        for (size_t i = in->size; i > first; i--)
            word = word << 8 | in->data[i - 1];
    }
    return word >> in->position % 8;
}

static inline void bits_skip(bit_reader *in, int count) {
    in->position += (size_t)count;
    in->failed |= in->position > 8 * in->size;
}

static inline uint32_t bits_read(bit_reader *in, int count) {
    uint64_t value = bits_lowest(bits_peek(in), count);
    bits_skip(in, count);
    return (uint32_t)value;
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

/* Moves `count` bits from one stream to the other. */
static inline void bits_copy(bit_writer *out, bit_reader in, int count) {
    for (; count > 0; count -= BITS_AT_ONCE, in.position += BITS_AT_ONCE) {
        int part = count < BITS_AT_ONCE ? count : BITS_AT_ONCE;
        bits_write(out, bits_lowest(bits_peek(&in), part), part);
    }
}

void bits_write_bytes(bit_writer *out, const void *data, size_t size);
void bits_read_bytes(bit_reader *in, void *data, size_t size);

/* Pads the last byte, and returns the size written from `buffer` on. */
size_t bits_finish(bit_writer *out, const uint8_t *buffer);
/* How many whole bytes are left after the one that is being read. */
static inline size_t bits_unread(const bit_reader *in) {
    return in->failed ? 0 : in->size - (in->position + 7) / 8;
}

/* Whether all was read well, and nothing is left over. */
static inline bool bits_read_whole(const bit_reader *in) {
    return !in->failed && bits_unread(in) == 0;
}

#endif
