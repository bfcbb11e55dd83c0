#include "common/base/fixed.h"

/* Newton's method from above, which stops at the floor of the root. */
static uint64_t square_root(uint64_t square) {
    if (square == 0)
        return 0;
    uint64_t root = (uint64_t)1 << ((65 - __builtin_clzll(square)) / 2);
    for (uint64_t next; (next = (root + square / root) / 2) < root;)
        root = next;
    return root;
}

fixed vec2_length(vec2 v) {
    return (fixed)square_root((uint64_t)vec2_dot(v, v));
}

fixed vec2_distance(vec2 a, vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

vec2 vec2_resize(vec2 v, fixed length) {
    enum { FINER = 64 }; /* A short vector's length would otherwise be rounded badly. */
    int64_t current = (int64_t)square_root((uint64_t)vec2_dot(v, v) * FINER * FINER);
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
