#include "common/formats/tiled/tile_stack.h"

#include <string.h>

#include "common/base/rng.h"

static tile_stack_id *slot_for(const tile_stack_set *set, const tile_stack *wanted) {
    uint64_t words[sizeof *wanted / sizeof(uint64_t)], known[COUNT_OF(words)], hash = 0;
    memcpy(words, wanted, sizeof words);
    for (int i = 0; i < (wanted->boxed ? COUNT_OF(words) : 2); i++)
        hash = rng_mix(hash + words[i]);
    for (;; hash++) {
        tile_stack_id *slot = &set->table[hash & (set->table_size - 1)];
        if (!*slot || memcmp(memcpy(known, tile_stack_set_get(set, *slot), sizeof known), words,
                             sizeof words) == 0)
            return slot;
    }
}

static void grow_table(tile_stack_set *set) {
    free(set->table);
    set->table_size = set->table_size ? 4 * set->table_size : 256;
    set->table = NEW_ARRAY(tile_stack_id, set->table_size);
    for (tile_stack_id id = 1; id <= (tile_stack_id)set->stacks.count; id++)
        *slot_for(set, tile_stack_set_get(set, id)) = id;
}

tile_stack_id tile_stack_set_add(tile_stack_set *set, const tile_stack *wanted) {
    if (2 * (uint32_t)set->stacks.count >= set->table_size)
        grow_table(set);
    tile_stack_id *slot = slot_for(set, wanted);
    if (!*slot) {
        LIST_PUSH(set->stacks, *wanted);
        *slot = (tile_stack_id)set->stacks.count;
    }
    return *slot;
}

void tile_stack_set_free(tile_stack_set *set) {
    free(set->stacks.items);
    free(set->table);
}
