#include "common/base/fixed.h"

#include <stdlib.h>

/* The floor of the length, by Newton's method from above. The first guess is at most 12% over. */
static int64_t length_of(int64_t x, int64_t y) {
    uint64_t across = (uint64_t)llabs(x), down = (uint64_t)llabs(y);
    if (across == 0 || down == 0)
        return (int64_t)(across + down);
    uint64_t square = across * across + down * down;
    uint64_t root = across + down - (across < down ? across : down) / 2;
    do
        root = (root + square / root) / 2;
    while (root * root > square);
    return (int64_t)root;
}

fixed vec2_length(vec2 v) {
    return (fixed)length_of(v.x, v.y);
}

fixed vec2_distance(vec2 a, vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

vec2 vec2_resize(vec2 v, fixed length) {
    enum { FINER = 64 }; /* A short vector's length would otherwise be rounded badly. */
    int64_t current = length_of((int64_t)v.x * FINER, (int64_t)v.y * FINER);
    if (current == 0)
        return v;
    return (vec2){(fixed)((int64_t)v.x * length * FINER / current),
                  (fixed)((int64_t)v.y * length * FINER / current)};
}

vec2 vec2_approach(vec2 from, vec2 to, fixed step) {
    if (vec2_within(from, to, step))
        return to;
    return vec2_add(from, vec2_resize(vec2_sub(to, from), step));
}
