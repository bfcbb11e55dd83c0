/* A fingerprint of a world, by which two are compared. */
#include <string.h>

#include "server/game/world.h"

/* Only for records that are all 32-bit words, and so have no padding. */
static uint64_t hash_words(uint64_t hash, const void *record, size_t size) {
    for (size_t i = 0; i < size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)record + i, sizeof word);
        hash = rng_mix(hash ^ word) + 1;
    }
    return hash;
}

uint64_t world_hash(const world *world) {
    uint64_t hash = rng_mix(world->random.state) + (uint64_t)world->tick;
    hash = hash_words(hash, &world->match, sizeof world->match);
    hash = hash_words(hash, world->mode_memory, sizeof world->mode_memory);
    hash = hash_words(hash, world->formations, sizeof world->formations);
    hash = hash_words(hash, world->spots, sizeof(pickup_spot) * (size_t)world->spot_count);
    for (int i = 0; i < world_entity_count(world); i++)
        hash = hash_words(hash, world_entity(world, i), sizeof(entity));
    for (int i = 0; i < world->volley_ids.count; i++)
        hash = hash_words(hash, world_volley(world, world->volley_ids.live[i]), sizeof(volley));
    return hash;
}
