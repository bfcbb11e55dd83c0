#include "common/formats/tiled/collage.h"

#include <string.h>

#include "common/base/rng.h"

static piece_id *slot_for(const collage *all, const piece *wanted) {
    uint64_t words[sizeof *wanted / sizeof(uint64_t)], known[COUNT_OF(words)], hash = 0;
    memcpy(words, wanted, sizeof words);
    for (int i = 0; i < (wanted->framed ? COUNT_OF(words) : 2); i++)
        hash = rng_mix(hash + words[i]);
    for (;; hash++) {
        piece_id *slot = &all->table[hash & (all->table_size - 1)];
        if (!*slot ||
            memcmp(memcpy(known, collage_get(all, *slot), sizeof known), words, sizeof words) == 0)
            return slot;
    }
}

static void grow_table(collage *all) {
    free(all->table);
    all->table_size = all->table_size ? 4 * all->table_size : 256;
    all->table = NEW_ARRAY(piece_id, all->table_size);
    for (piece_id id = 1; id <= (piece_id)all->pieces.count; id++)
        *slot_for(all, collage_get(all, id)) = id;
}

piece_id collage_add(collage *all, const piece *wanted) {
    if (2 * (uint32_t)all->pieces.count >= all->table_size)
        grow_table(all);
    piece_id *slot = slot_for(all, wanted);
    if (!*slot) {
        LIST_PUSH(all->pieces, *wanted);
        *slot = (piece_id)all->pieces.count;
    }
    return *slot;
}

void collage_free(collage *all) {
    free(all->pieces.items);
    free(all->table);
}
