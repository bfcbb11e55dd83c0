/* A map's .ini never puts a place in a wall or a marker off the map, and is refused only with a
 * reason. */
#include "common/formats/map_features.h"
#include "common/formats/map_ini.h"
#include "tests/support/fuzz.h"
#include "tests/support/terrains.h"

static void visit(const uint8_t *data, size_t size, ini_visitor *visitor, void *context) {
    bytes contents = scratch_contents(data, size);
    problem why = {""};
    bool parsed = ini_file_parse(&contents, visitor, context, &why);
    assert(parsed || why.text[0]);
    free(contents.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    map_ini ini = {0};
    visit(data, size, map_ini_take_setting, &ini);
    assert(text_is_utf8(ini.title) && ini.tile_size >= 0 && ini.tile_size <= TILE_SIZE_MAX);

    terrain *terrain = terrain_from_rows("######\n#..#..\n#.....\n#..#..\n");
    tilemap_set_kind(&terrain->map, (cell){1, 1}, CELL_TELEPORTER);
    tilemap_set_kind(&terrain->map, (cell){5, 3}, CELL_TELEPORTER);
    visit(data, size, map_ini_take_place, &terrain->map);
    assert(map_complete_pairs(&terrain->map, &(cell){0}));
    assert(tilemap_check(&terrain->map, &(problem){""}));
    assert(fuzz_has_clean_labels(&terrain->map));
    terrain_destroy(terrain);
    return 0;
}
