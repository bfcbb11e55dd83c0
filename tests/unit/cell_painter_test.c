/* The picture of each kind of cell, on every kind of tileset, as loaded and as changed in play. */
#include <string.h>

#include "common/base/rng.h"
#include "common/picture/tile_painter.h"
#include "tests/support/check.h"

enum { SIDE = 7, PIXELS = 16, GREEN = 0x208020 };
static const cell MIDDLE = {3, 3};

typedef struct square {
    uint32_t pixels[PIXELS * PIXELS];
} square;

static struct {
    tilemap map;
    tile_painter painter;
    cell_change items[SIDE * SIDE];
    cell_changes changes;
} fixture;

static void open_map(tileset_kind tileset) {
    fixture.map = tilemap_create(SIDE, SIDE);
    fixture.map.tileset = tileset;
    if (tileset == TILESET_CUSTOM) {
        bitmap grass = bitmap_create(TILE_SIZE_DEFAULT, TILE_SIZE_DEFAULT);
        bitmap_fill(grass, 0xff000000 | GREEN);
        fixture.map.tileset_png = bitmap_encode(grass);
        free(grass.pixels);
    }
    fixture.changes = (cell_changes){.items = fixture.items};
    fixture.map.changes = &fixture.changes;
    tile_painter_load(&fixture.painter, &fixture.map);
}

static void close_map(void) {
    tile_painter_free(&fixture.painter);
    tilemap_free(&fixture.map);
}

static void change(cell at, cell_kind kind) {
    cell_changes_put(&fixture.changes,
                     (cell_change){(int16_t)at.x, (int16_t)at.y, (int32_t)kind, TILE_KEPT});
}

static square paint(cell at) {
    square painted;
    tile_painter_paint(&fixture.painter, &fixture.map, at, false,
                       (bitmap){painted.pixels, PIXELS, PIXELS, PIXELS});
    return painted;
}

static bool is_opaque(square painted) {
    return bitmap_is_opaque((bitmap){painted.pixels, PIXELS, PIXELS, PIXELS});
}

static bool are_alike(square a, square b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

TEST(every_kind_has_its_own_picture_on_any_tileset_and_only_a_pit_shows_the_stars) {
    for (tileset_kind tileset = 0; tileset < TILESET_KIND_COUNT; tileset++) {
        open_map(tileset);
        square pictures[CELL_KIND_COUNT];
        for (cell_kind kind = 0; kind < CELL_DOOR; kind++) { /* A door is drawn as a piece. */
            change(MIDDLE, kind);
            pictures[kind] = paint(MIDDLE);
            assert_int_equal(is_opaque(pictures[kind]), kind != CELL_PIT);
            for (cell_kind other = 0; other < kind; other++)
                assert_false(are_alike(pictures[kind], pictures[other]));
        }
        close_map();
    }
}

TEST(a_cell_with_no_tile_gets_a_floor_unless_it_is_a_pit) {
    for (tileset_kind tileset = 0; tileset < TILESET_KIND_COUNT; tileset++) {
        open_map(tileset);
        fixture.map.layers[0].tiles[tilemap_index(&fixture.map, MIDDLE)] = TILE_NONE;
        for (cell_kind kind = CELL_PIT; kind < CELL_STORED_KIND_COUNT; kind++) {
            tilemap_set_kind(&fixture.map, MIDDLE, kind);
            assert_int_equal(is_opaque(paint(MIDDLE)), kind != CELL_PIT);
        }
        tilemap_set_kind(&fixture.map, MIDDLE, CELL_PIT);
        change(MIDDLE, CELL_WALL);
        assert_true(is_opaque(paint(MIDDLE)));
        close_map();
    }
}

TEST(a_pit_has_an_edge_only_beside_something_else) {
    open_map(TILESET_FITTED);
    for (int i = 0; i < 3 * SIDE; i++)
        tilemap_set_kind(&fixture.map, tilemap_cell(&fixture.map, i), CELL_PIT);
    assert_true(are_alike(paint((cell){0, 0}), (square){0}));
    assert_true(are_alike(paint((cell){3, 1}), (square){0}));
    assert_false(are_alike(paint((cell){3, 2}), (square){0}));
    close_map();
}

/* The middle of a pad, as someone would see it who sees no colours. */
static uint64_t emblem_of(square pad) {
    int brightness[64], most = 0;
    for (int i = 0; i < 64; i++) {
        uint32_t pixel = pad.pixels[(4 + i / 8) * PIXELS + 4 + i % 8];
        brightness[i] = (int)((pixel >> 16 & 0xff) + (pixel >> 8 & 0xff) + (pixel & 0xff));
        most = int_max(most, brightness[i]);
    }
    uint64_t bits = 0;
    for (int i = 0; i < 64; i++)
        bits |= (uint64_t)(3 * brightness[i] > 2 * most) << i;
    return bits;
}

TEST(the_ends_of_a_pair_look_alike_and_other_pairs_differ_in_shape) {
    enum { PAIRS = 8 };
    open_map(TILESET_CUSTOM);
    uint64_t emblems[PAIRS];
    for (int i = 0; i < PAIRS; i++) {
        cell one = tilemap_cell(&fixture.map, i), other = tilemap_cell(&fixture.map, PAIRS + i);
        tilemap_set_kind(&fixture.map, one, CELL_TELEPORTER);
        tilemap_set_kind(&fixture.map, other, CELL_TELEPORTER);
        LIST_PUSH(fixture.map.teleporters, (teleporter_pair){{one, other}});
        assert_true(are_alike(paint(one), paint(other)));
        emblems[i] = emblem_of(paint(one));
        for (int earlier = 0; earlier < i; earlier++)
            assert_between(__builtin_popcountll(emblems[i] ^ emblems[earlier]), 6, 64);
    }
    close_map();
}

TEST(whenever_a_change_alters_a_picture_it_alters_the_stamp) {
    rng rng = {15};
    int altered = 0;
    for (tileset_kind tileset = 0; tileset < TILESET_KIND_COUNT; tileset++) {
        open_map(tileset);
        for (int step = 0; step < 600; step++) {
            square before = paint(MIDDLE);
            uint64_t stamp = tile_painter_stamp(&fixture.map, MIDDLE);
            cell at = {1 + rng_below(&rng, SIDE - 2), 1 + rng_below(&rng, SIDE - 2)};
            if (rng_percent(&rng, 30) && cell_changes_find(&fixture.changes, at))
                cell_changes_remove(&fixture.changes, at);
            else
                change(at, (cell_kind)rng_below(&rng, rng_percent(&rng, 50) ? CELL_CRATE
                                                                            : CELL_KIND_COUNT));
            if (!are_alike(before, paint(MIDDLE))) {
                assert_int_not_equal(tile_painter_stamp(&fixture.map, MIDDLE), stamp);
                altered++;
            }
        }
        close_map();
    }
    assert_true(altered > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_kind_has_its_own_picture_on_any_tileset_and_only_a_pit_shows_the_stars),
        cmocka_unit_test(a_cell_with_no_tile_gets_a_floor_unless_it_is_a_pit),
        cmocka_unit_test(a_pit_has_an_edge_only_beside_something_else),
        cmocka_unit_test(the_ends_of_a_pair_look_alike_and_other_pairs_differ_in_shape),
        cmocka_unit_test(whenever_a_change_alters_a_picture_it_alters_the_stamp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
