/* Bytes written and read in order, with numbers in as few as they need. */
#ifndef COMMON_REPLAY_TAPE_H
#define COMMON_REPLAY_TAPE_H

#include <stdbool.h>
#include <string.h>

#include "common/base/memory.h"

typedef LIST(uint8_t) tape;

/* After a failure, everything reads as 0. */
typedef struct tape_reader {
    const uint8_t *next, *end;
    bool failed;
} tape_reader;

/* Seven bits to a byte, lowest first. The top bit says that more follow. */
static inline void tape_put(tape *out, uint64_t number) {
    uint8_t *next = (uint8_t *)LIST_RESERVE(*out, out->count + 10) + out->count;
    for (; number >= 0x80; number >>= 7)
        *next++ = (uint8_t)(number | 0x80);
    *next++ = (uint8_t)number;
    out->count = (int)(next - out->items);
}

static inline uint64_t tape_get(tape_reader *in) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && in->next < in->end && !in->failed; shift += 7) {
        number |= (uint64_t)(*in->next & 0x7f) << shift;
        if (*in->next++ < 0x80)
            return number;
    }
    in->failed = true;
    return 0;
}

static inline int tape_get_up_to(tape_reader *in, int64_t most) {
    uint64_t number = tape_get(in);
    in->failed |= most < 0 || number > (uint64_t)most;
    return in->failed ? 0 : (int)number;
}

static inline void tape_put_text(tape *out, const char *text, size_t size) {
    tape_put(out, size);
    LIST_RESERVE(*out, out->count + (int)size);
    memcpy(out->items + out->count, text, size);
    out->count += (int)size;
}

/* Cuts it short if it does not fit. */
static inline void tape_get_text(tape_reader *in, char *text, size_t capacity) {
    uint64_t size = tape_get(in);
    in->failed |= size > (uint64_t)(in->end - in->next);
    size = in->failed ? 0 : size;
    size_t kept = size < capacity ? size : capacity - 1;
    memcpy(text, in->next, kept);
    text[kept] = '\0';
    in->next += size;
}

/* A step of 0, -1, 1, -2... as 0, 1, 2, 3... Steps wrap round at 32 bits. */
static inline uint32_t step_between(int32_t from, int32_t to) {
    uint32_t step = (uint32_t)to - (uint32_t)from;
    return step << 1 ^ (0 - (step >> 31));
}
static inline int32_t step_from(int32_t from, uint64_t coded) {
    return (int32_t)((uint32_t)from + (uint32_t)(coded >> 1 ^ (0 - (coded & 1))));
}

static inline void little_endian_put(uint8_t *at, uint32_t number) {
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(number >> 8 * i);
}
static inline uint32_t little_endian_get(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

#endif
