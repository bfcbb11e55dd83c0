/* A scenario's queries can all be searched, or it is refused with a reason. */
#include "common/formats/path_scenario.h"
#include "common/map/path.h"
#include "common/os/file.h"
#include "tests/support/fuzz.h"
#include "tests/support/terrains.h"

static path_finder finder;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static terrain *terrain;
    if (!terrain)
        terrain = terrain_from_rows(".....\n.###.\n.....\n");
    bytes contents = scratch_contents(data, size);
    path_scenario all = {0};
    problem why = {""};
    if (file_to_text(&contents, &why) &&
        path_scenario_parse((char *)contents.data, &terrain->map, &all, &why)) {
        assert(all.count > 0);
        for (const path_scenario_query *trial = all.items; trial < all.items + all.count; trial++) {
            path_query query = {.from = trial->from, .to = trial->to};
            assert(trial->length >= 0 && path_find(&finder, terrain, &query).result == PATH_FOUND);
        }
    } else {
        assert(why.text[0]);
    }
    free(all.items);
    free(contents.data);
    return 0;
}
