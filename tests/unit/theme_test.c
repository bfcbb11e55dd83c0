/* What stored maps rely on in the built-in sheet, and the looks of the shipped maps. */
#include "common/map/theme.h"

#include "common/formats/map_file.h"
#include "common/os/file.h"
#include "common/picture/bitmap.h"
#include "tests/support/check.h"

enum { THUMBNAIL = 8 };

/* These have been drawn again since the sample was made. Each is a row, and a range of columns. */
static const int RESTYLED[][3] = {
    {0, 12, 12}, {5, 15, 15}, {14, 9, 9}, {14, 15, 15}, {16, 4, 4},   {18, 3, 4}, {18, 11, 12},
    {19, 0, 0},  {22, 9, 15}, {23, 0, 6}, {23, 9, 9},   {23, 12, 12}, {28, 8, 9}, {28, 12, 12},
};

static bool is_restyled(int column, int row) {
    for (int i = 0; i < COUNT_OF(RESTYLED); i++)
        if (row == RESTYLED[i][0] && column >= RESTYLED[i][1] && column <= RESTYLED[i][2])
            return true;
    return false;
}

/* The mean difference, out of 255, between the channels of one tile's two thumbnails. */
static int difference(bitmap a, bitmap b, int column, int row) {
    int sum = 0;
    for (int y = row * THUMBNAIL; y < (row + 1) * THUMBNAIL; y++)
        for (int x = column * THUMBNAIL; x < (column + 1) * THUMBNAIL; x++)
            for (int shift = 0; shift < 32; shift += 8)
                sum += abs((int)(bitmap_row(a, y)[x] >> shift & 0xff) -
                           (int)(bitmap_row(b, y)[x] >> shift & 0xff));
    return sum / (4 * THUMBNAIL * THUMBNAIL);
}

TEST(every_released_tile_is_still_in_its_place) {
    bitmap sheet, released;
    problem why;
    assert_true(bitmap_load(file_shipped(THEME_SHEET).text, &sheet, &why));
    assert_true(bitmap_load(SAMPLES "released_tiles.png", &released, &why));
    assert_int_equal(sheet.width, THEME_COLUMNS * THEME_TILE_SIZE);
    assert_int_equal(sheet.height, THEME_ROWS * THEME_TILE_SIZE);
    bitmap now = bitmap_create(THEME_COLUMNS * THUMBNAIL, THEME_ROWS * THUMBNAIL);
    bitmap_resample(now, sheet);
    for (int row = 0; row < released.height / THUMBNAIL; row++)
        for (int column = 0; column < THEME_COLUMNS; column++) {
            int found = difference(now, released, column, row);
            if (found > (is_restyled(column, row) ? 40 : 0))
                fail_msg("tile %d_%d differs from the released one by %d", column, row, found);
        }
    free(sheet.pixels);
    free(released.pixels);
    free(now.pixels);
}

TEST(each_shipped_map_has_its_look_and_the_markers_that_modes_need) {
    static const struct {
        const char *name;
        theme_look look;
    } maps[] = {
        {"drydock", LOOK_SHIPYARD},  {"reactor", LOOK_SHIPYARD}, {"sprawl", LOOK_SHIPYARD},
        {"stacks", LOOK_SHIPYARD},   {"beltway", LOOK_FOUNDRY},  {"crucible", LOOK_FOUNDRY},
        {"depot", LOOK_FOUNDRY},     {"relay", LOOK_COMET},      {"shards", LOOK_COMET},
        {"commons", LOOK_GARDEN},    {"hothouse", LOOK_GARDEN},  {"slipway", LOOK_SHIPYARD},
        {"derelict", LOOK_SHIPYARD}, {"junction", LOOK_COMET},
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        tilemap map;
        problem why;
        assert_true(map_load(&(map_source){.name = maps[i].name}, &map, &why));
        assert_int_equal(theme_look_of(&map), maps[i].look);
        int counts[MARKER_KIND_COUNT] = {0};
        for (int k = 0; k < map.markers.count; k++)
            counts[map.markers.items[k].kind]++;
        assert_int_equal(counts[MARKER_BASE], 2);
        assert_int_equal(counts[MARKER_CORE], 2);
        assert_int_equal(counts[MARKER_ZONE], 3);
        /* The same numbers mean nothing in another sheet. */
        map.tileset = TILESET_CUSTOM;
        assert_int_equal(theme_look_of(&map), LOOK_SHIPYARD);
        tilemap_free(&map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_tile_is_still_in_its_place),
        cmocka_unit_test(each_shipped_map_has_its_look_and_the_markers_that_modes_need),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
