/* Seeded random numbers (SplitMix64). Any state is a good seed. Not for secrets. */
#ifndef COMMON_BASE_RNG_H
#define COMMON_BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct rng {
    uint64_t state;
} rng;

/* Scrambles the bits of a number, so it also serves as a hash. */
static inline uint64_t rng_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(rng *rng) {
    return rng_mix(rng->state += 0x9e3779b97f4a7c15U);
}

/* From 0 to `limit` - 1. */
static inline int32_t rng_below(rng *rng, int32_t limit) {
    return (int32_t)((rng_next(rng) >> 32) * (uint64_t)limit >> 32);
}

/* From `low` to `high`, both included. */
static inline int32_t rng_range(rng *rng, int32_t low, int32_t high) {
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_percent(rng *rng, int32_t chance) {
    return rng_below(rng, 100) < chance;
}

#endif
