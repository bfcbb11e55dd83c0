/* Maps that arrive in chunks. */
#include "client/maps/map_store.h"
#include "tests/support/check.h"
#include "tests/support/terrains.h"

enum { SIDE = 640, CHUNK = MAP_CHUNK_SIZE }; /* A map of this size packs into two chunks. */

static problem why;
static map_store store;
static bytes packed;

static stored_map *acquire(void) {
    if (!packed.data) {
        terrain *terrain = terrain_random(&(rng){1}, SIDE, SIDE, 30);
        packed = map_pack(&terrain->map);
        terrain_destroy(terrain);
    }
    return map_store_acquire(&store, &(message_welcome){.map_size = (int32_t)packed.size,
                                                        .map_hash = map_pack_hash(packed)});
}

static bool append(stored_map *entry, size_t from, size_t to) {
    message chunk = {MESSAGE_CHUNK, .progress.offset = (int32_t)from, packed.data + from,
                     to - from};
    return map_store_append(entry, &chunk, &why);
}

static bool finish(stored_map *entry) {
    bytes chunks = map_store_take_chunks(entry);
    bool usable = map_store_unpack(entry, chunks, &why);
    free(chunks.data);
    return usable;
}

TEST(a_map_is_shared_and_another_client_can_finish_downloading_it) {
    int first, second;
    stored_map *entry = acquire();
    assert_ptr_equal(acquire(), entry);
    entry->downloader = &first;
    assert_true(append(entry, 0, CHUNK));
    map_store_release(&store, entry, &first);
    assert_null(entry->downloader);
    assert_null(entry->terrain);
    assert_true(append(entry, CHUNK, packed.size) && finish(entry));
    assert_int_equal(entry->terrain->map.width, SIDE);
    map_store_release(&store, entry, &second);
    assert_null(store.first);
}

TEST(a_chunk_that_is_misplaced_or_of_the_wrong_size_is_refused) {
    stored_map *entry = acquire();
    assert_false(append(entry, 5, 5 + CHUNK));
    assert_false(append(entry, 0, 0));
    assert_false(append(entry, 0, CHUNK - 1));
    assert_true(append(entry, 0, CHUNK));
    assert_false(append(entry, CHUNK, packed.size + 1));
    assert_contains(why.text, "not the one that was asked for");
    map_store_release(&store, entry, NULL);
}

TEST(a_map_with_the_wrong_hash_is_discarded) {
    stored_map *entry = acquire();
    entry->hash.bytes[31] ^= 1;
    assert_true(append(entry, 0, CHUNK) && append(entry, CHUNK, packed.size));
    assert_false(finish(entry));
    assert_contains(why.text, "not the one that was announced");
    assert_null(entry->terrain);
    assert_int_equal(entry->packed.count, 0);
    map_store_release(&store, entry, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_is_shared_and_another_client_can_finish_downloading_it),
        cmocka_unit_test(a_chunk_that_is_misplaced_or_of_the_wrong_size_is_refused),
        cmocka_unit_test(a_map_with_the_wrong_hash_is_discarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
