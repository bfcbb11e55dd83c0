#include "client/maps/map_store.h"

#include <string.h>

stored_map *map_store_acquire(map_store *store, const message_welcome *welcome) {
    stored_map *entry = store->first;
    while (entry && (entry->size != welcome->map_size ||
                     memcmp(&entry->hash, &welcome->map_hash, sizeof entry->hash) != 0))
        entry = entry->next;
    if (!entry) {
        entry = NEW(stored_map);
        *entry = (stored_map){
            .hash = welcome->map_hash, .size = welcome->map_size, .next = store->first};
        store->first = entry;
    }
    entry->references++;
    return entry;
}

void map_store_release(map_store *store, stored_map *entry, const void *user) {
    if (!entry)
        return;
    if (entry->downloader == user)
        entry->downloader = NULL;
    if (--entry->references > 0)
        return;
    stored_map **link = &store->first;
    while (*link != entry)
        link = &(*link)->next;
    *link = entry->next;
    path_finder_free(&entry->finder);
    terrain_destroy(entry->terrain);
    free(entry->packed.items);
    free(entry);
}

bool map_store_append(stored_map *entry, const message *chunk, problem *why) {
    int arrived = entry->packed.count, size = int_min(entry->size - arrived, MAP_CHUNK_SIZE);
    if (chunk->progress.offset != arrived || chunk->chunk_size != (size_t)size)
        return FAIL(why, "a part of it is not the one that was asked for");
    LIST_RESERVE(entry->packed, arrived + size);
    memcpy(entry->packed.items + arrived, chunk->chunk, chunk->chunk_size);
    entry->packed.count += size;
    return true;
}

bytes map_store_take_chunks(stored_map *entry) {
    bytes chunks = {entry->packed.items, (size_t)entry->packed.count};
    memset(&entry->packed, 0, sizeof entry->packed);
    entry->downloader = NULL;
    return chunks;
}

bool map_store_unpack(stored_map *entry, bytes packed, problem *why) {
    map_hash hash = map_pack_hash(packed);
    if (memcmp(&hash, &entry->hash, sizeof hash) != 0)
        return FAIL(why, "it is not the one that was announced");
    tilemap map;
    if (!map_unpack(packed, &map, why))
        return false;
    entry->terrain = terrain_create(&map);
    return true;
}
