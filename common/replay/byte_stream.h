/* The bytes of a replay's frames: varints, text, zigzag deltas and little-endian words. */
#ifndef COMMON_REPLAY_BYTE_STREAM_H
#define COMMON_REPLAY_BYTE_STREAM_H

#include <endian.h>
#include <stdbool.h>
#include <string.h>

#include "common/base/memory.h"

typedef LIST(uint8_t) byte_writer;

/* After a failure, everything reads as 0. */
typedef struct byte_reader {
    const uint8_t *next, *end;
    bool failed;
} byte_reader;

/* A varint has seven bits to a byte, lowest first. The top bit says that more follow. */
static inline void varint_write(byte_writer *out, uint64_t number) {
    uint8_t *next = (uint8_t *)LIST_RESERVE(*out, out->count + 10) + out->count;
    for (; number >= 0x80; number >>= 7)
        *next++ = (uint8_t)(number | 0x80);
    *next++ = (uint8_t)number;
    out->count = (int)(next - out->items);
}

static inline uint64_t varint_read(byte_reader *in) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && in->next < in->end && !in->failed; shift += 7) {
        number |= (uint64_t)(*in->next & 0x7f) << shift;
        if (*in->next++ < 0x80)
            return number;
    }
    in->failed = true;
    return 0;
}

static inline int varint_read_up_to(byte_reader *in, int64_t most) {
    uint64_t number = varint_read(in);
    in->failed |= most < 0 || number > (uint64_t)most;
    return in->failed ? 0 : (int)number;
}

static inline void byte_stream_write_text(byte_writer *out, const char *text, size_t size) {
    varint_write(out, size);
    LIST_RESERVE(*out, out->count + (int)size);
    memcpy(out->items + out->count, text, size);
    out->count += (int)size;
}

/* Text that does not fit in `capacity` is cut short. */
static inline void byte_stream_read_text(byte_reader *in, char *text, size_t capacity) {
    uint64_t size = varint_read(in);
    in->failed |= size > (uint64_t)(in->end - in->next);
    size = in->failed ? 0 : size;
    size_t kept = size < capacity ? (size_t)size : capacity - 1;
    memcpy(text, in->next, kept);
    text[kept] = '\0';
    in->next += size;
}

/* Zigzag coding stores a difference of 0, -1, 1, -2... as 0, 1, 2, 3..., so that a small one is a
 * short varint. Differences wrap round at 32 bits. */
static inline uint32_t zigzag_delta(int32_t from, int32_t to) {
    uint32_t step = (uint32_t)to - (uint32_t)from;
    return step << 1 ^ (0 - (step >> 31));
}
static inline int32_t zigzag_apply(int32_t from, uint64_t coded) {
    return (int32_t)((uint32_t)from + (uint32_t)(coded >> 1 ^ (0 - (coded & 1))));
}

static inline void little_endian_put(uint8_t *at, uint32_t number) {
    memcpy(at, &(uint32_t){htole32(number)}, sizeof number);
}
static inline uint32_t little_endian_get(const uint8_t *at) {
    uint32_t stored;
    memcpy(&stored, at, sizeof stored);
    return le32toh(stored);
}

#endif
