/* Fixed-point lengths and vectors, so that every machine computes the same world. */
#ifndef COMMON_BASE_FIXED_H
#define COMMON_BASE_FIXED_H

#include <stdbool.h>
#include <stdint.h>

typedef int32_t fixed; /* A length in 1/1024 of a cell, or a ratio in 1/1024. */
enum { FIXED_BITS = 10, FIXED_ONE = 1 << FIXED_BITS, FIXED_HALF = FIXED_ONE / 2 };

/* For constants only: the compiler does the floating-point part. */
#define FIXED(constant) ((fixed)((constant)*FIXED_ONE + 0.5))

typedef struct vec2 {
    fixed x, y;
} vec2;
typedef struct box {
    vec2 min, max;
} box; /* Both edges are inside. */

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}
static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}
static inline int32_t int_abs(int32_t a) {
    return a < 0 ? -a : a;
}
static inline int32_t int_sign(int32_t a) {
    return (a > 0) - (a < 0);
}
static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_min(int_max(value, low), high);
}

/* Runs a timer down by one tick. True at the moment that it ends. */
static inline bool count_down(int32_t *ticks) {
    return *ticks > 0 && --*ticks == 0;
}

static inline fixed fixed_mul(fixed a, fixed b) {
    return (fixed)((int64_t)a * b / FIXED_ONE);
}
/* Rounds to the nearest, so that 1.3 of 100 is 130. Neither may be negative. */
static inline int32_t fixed_share(int32_t amount, fixed share) {
    return (int32_t)(((int64_t)amount * share + FIXED_HALF) / FIXED_ONE);
}
static inline int32_t fixed_lerp(int32_t from, int32_t to, fixed weight) {
    return from + fixed_mul(to - from, weight);
}

static inline vec2 vec2_add(vec2 a, vec2 b) {
    return (vec2){a.x + b.x, a.y + b.y};
}
static inline vec2 vec2_sub(vec2 a, vec2 b) {
    return (vec2){a.x - b.x, a.y - b.y};
}
static inline vec2 vec2_times(vec2 v, int32_t factor) {
    return (vec2){v.x * factor, v.y * factor};
}
static inline vec2 vec2_scale(vec2 v, fixed ratio) {
    return (vec2){fixed_mul(v.x, ratio), fixed_mul(v.y, ratio)};
}
static inline bool vec2_equal(vec2 a, vec2 b) {
    return a.x == b.x && a.y == b.y;
}
static inline bool vec2_is_zero(vec2 v) {
    return v.x == 0 && v.y == 0;
}
static inline int64_t vec2_dot(vec2 a, vec2 b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}
static inline bool vec2_within(vec2 a, vec2 b, fixed distance) {
    vec2 gap = vec2_sub(a, b);
    return vec2_dot(gap, gap) <= (int64_t)distance * distance;
}

fixed vec2_length(vec2 v);
fixed vec2_distance(vec2 a, vec2 b);
/* `v` at another length. The zero vector stays zero. */
vec2 vec2_resize(vec2 v, fixed length);
/* `from`, moved towards `to` by at most `step`. */
vec2 vec2_approach(vec2 from, vec2 to, fixed step);

static inline box box_around(vec2 centre, vec2 half_size) {
    return (box){vec2_sub(centre, half_size), vec2_add(centre, half_size)};
}
static inline box box_square(vec2 centre, fixed half_size) {
    return box_around(centre, (vec2){half_size, half_size});
}
static inline vec2 box_centre(box area) {
    return (vec2){area.min.x + (area.max.x - area.min.x) / 2,
                  area.min.y + (area.max.y - area.min.y) / 2};
}

static inline box box_grown(box area, fixed margin) {
    return (box){vec2_sub(area.min, (vec2){margin, margin}),
                 vec2_add(area.max, (vec2){margin, margin})};
}

/* This has no branches, because a search through scattered points would mispredict them. */
static inline bool box_contains(box area, vec2 at) {
    return (at.x >= area.min.x) & (at.x <= area.max.x) & (at.y >= area.min.y) &
           (at.y <= area.max.y);
}

#endif
