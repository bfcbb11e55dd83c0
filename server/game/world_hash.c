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

uint64_t world_hash(const world *game) {
    uint64_t hash = rng_mix(game->random.state) + (uint64_t)game->tick;
    hash = hash_words(hash, &game->match, sizeof game->match);
    hash = hash_words(hash, &game->waves, sizeof game->waves);
    hash = hash_words(hash, game->spots, sizeof(pickup_spot) * (size_t)game->spot_count);
    for (int i = 0; i < world_entity_count(game); i++)
        hash = hash_words(hash, world_entity(game, i), sizeof(entity));
    for (int i = 0; i < game->volley_ids.count; i++)
        hash = hash_words(hash, world_volley(game, game->volley_ids.live[i]), sizeof(volley));
    return hash;
}
