/* A world's image and its hash cover all of its state. */
#include "server/game/cover.h"
#include "server/game/world_cells.h"
#include "server/game/world_storage.h"

#include <stdio.h>
#include <string.h>

#include "server/game/collision.h"
#include "server/game/pieces.h"
#include "tests/support/arena.h"

enum { PLAYERS = 8 };

static world *open_waves(void) {
    return arena_open(MODE_WAVES, NULL, "pickup_time=16 wave_break=0.1 reserves=99");
}

static void play(world *world, rng rng, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < world->match.players; i++)
            arena_random_input(world, world_player(world, i), &rng);
        world_step(world);
    }
}

/* Every pool and array has something in it. */
static world *open_busy_world(void) {
    world *world = open_waves();
    for (int i = 0; i < PLAYERS; i++)
        arena_join(world, "tester", false);
    play(world, (rng){1}, 4 * TICK_HZ);
    for (uint64_t seed = 0; world->projectile_count == 0; seed++)
        play(world, (rng){seed}, 1);
    pieces_add_counter(world, "Bolts", PIECE_LOOK_NUMBER);
    world->squads[world->squad_count++] = (squad){{world->ranking[0]}};
    world_set_cell(world, (cell){0, 0}, CELL_CRATE);
    cover_damage(world, (cell){0, 0}, 0, TEAM_NONE, 1);
    return world;
}

/* Changes the first word of each item, downwards so that a count stays within its array. Both the
 * hash and an image must notice. */
static void assert_is_state(world *world, void *items, size_t item_size, int count,
                            const char *name) {
    world_image image = {0};
    world_image_take(&image, world);
    uint64_t before = world_hash(world);
    for (int i = 0; i < count; i++) {
        uint32_t *word = (uint32_t *)((char *)items + item_size * (size_t)i);
        *word = *word ? *word - 1 : 1;
    }
    if (world_hash(world) == before)
        fail_msg("the hash misses %s", name);
    world_image_restore(&image, world);
    if (world_hash(world) != before)
        fail_msg("an image misses %s", name);
    free(image.items);
}

TEST(every_member_is_state_unless_it_is_known_not_to_be) {
    world *world = open_busy_world();
    bool exempt[sizeof *world] = {0};
#define EXEMPT(name, ...)                                                                          \
    memset(exempt + offsetof(struct world, name), true, sizeof(__typeof__(world->name)));
#define EXEMPT_ARRAY(type, name, ...) EXEMPT(name, )
    // clang-format off
    EXEMPT(terrain, ) EXEMPT(mode, ) EXEMPT(finder, ) EXEMPT(own_finder, ) EXEMPT(event_count, )
    memset(exempt + offsetof(struct world, max_players), true, /* These are the capacities. */
           offsetof(struct world, event_count) - offsetof(struct world, max_players));
    memset(exempt + offsetof(struct world, is_between_steps), true, /* These serve one step. */
           offsetof(struct world, cells) - offsetof(struct world, is_between_steps));
    EXEMPT(store, ) /* The tests of scripts cover the store. */
    EXEMPT(cells, ) /* world_cells_test covers these. */
    WORLD_STORAGE(EXEMPT, EXEMPT, EXEMPT_ARRAY)
    for (size_t offset = 0; offset < sizeof *world; offset += sizeof(int32_t)) {
        // clang-format on
        char name[64];
        snprintf(name, sizeof name, "the member at offset %zu", offset);
        if (!exempt[offset])
            assert_is_state(world, (char *)world + offset, sizeof(int32_t), 1, name);
    }
    arena_close(world);
}

TEST(every_pool_and_array_but_the_events_is_state) {
    world *world = open_busy_world();
#define CHECK_POOL(name, capacity)                                                                 \
    assert_is_state(world, world->name.ids, sizeof(int32_t), capacity, #name);                     \
    assert_is_state(world, &world->name.last_id, sizeof(int32_t), 1, #name);
#define CHECK_GRID(name, capacity)                                                                 \
    assert_is_state(world, world->name.sorted, sizeof(grid_item), capacity, #name);                \
    assert_is_state(world, world->name.starts, sizeof(int32_t), 1, #name);
#define CHECK_ARRAY(type, name, capacity, ...)                                                     \
    if ((void *)world->name != world->events)                                                      \
        assert_is_state(world, world->name, sizeof(type), capacity, #name);
    WORLD_STORAGE(CHECK_POOL, CHECK_GRID, CHECK_ARRAY)
    arena_close(world);
}

TEST(a_world_with_another_past_goes_on_as_the_one_whose_image_it_is_given) {
    world *original = open_busy_world(), *copy = open_busy_world();
    play(copy, (rng){2}, 3 * TICK_HZ);
    world_image image = {0};
    world_image_take(&image, original);
    world_image_restore(&image, copy);
    for (uint64_t second = 0; second < 10; second++) {
        assert_int_equal(world_hash(copy), world_hash(original));
        play(original, (rng){second}, TICK_HZ);
        play(copy, (rng){second}, TICK_HZ);
    }
    free(image.items);
    arena_close(original);
    arena_close(copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_is_state_unless_it_is_known_not_to_be),
        cmocka_unit_test(every_pool_and_array_but_the_events_is_state),
        cmocka_unit_test(a_world_with_another_past_goes_on_as_the_one_whose_image_it_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
