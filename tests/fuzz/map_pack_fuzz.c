/* A map from a server is refused, or can be searched, planned, themed and sent on. */
#include <zstd.h>

#include "common/formats/map_file.h"
#include "common/map/marker_plan.h"
#include "common/map/theme.h"
#include "common/net/map_pack.h"
#include "common/picture/tileset.h"
#include "tests/support/fuzz.h"

enum { PLAIN_SIZE_MAX = 4096 };

static void try_pack(bytes packed) {
    tilemap map;
    problem why;
    if (!map_unpack(packed, &map, &why))
        return;
    assert(fuzz_is_clean(map.title) && fuzz_has_clean_labels(&map));
    free(map_pack(&map).data);
    theme_fitter fitter = theme_fit(&map);
    for (int i = 0; i < tilemap_area(&map); i++)
        assert(tileset_check_tile(tileset_builtin, theme_ground(&fitter, tilemap_cell(&map, i)),
                                  &why));
    terrain *terrain = terrain_create(&map);
    assert(terrain->regions.main_size > 0);
    static marker_plan plan;
    marker_plan_make(&plan, terrain, (marker_wants){2 + terrain->map.width % 3, true, 3, true});
    assert(plan.zone_count > 0 && plan.district_count > 0);
    terrain_destroy(terrain);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t plain[PLAIN_SIZE_MAX], squeezed[ZSTD_COMPRESSBOUND(PLAIN_SIZE_MAX)];
    static size_t plain_size;
    if (plain_size == 0) {
        tilemap map;
        if (!map_load(&(map_source){.name = SAMPLES "map/dock.csv"}, &map, &(problem){""}))
            abort();
        for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
            LIST_PUSH(map.markers,
                      (map_marker){(marker_kind)kind, 1, {{kind, 1}, {kind + 1, 2}}, "Dock"});
        bytes packed = map_pack(&map);
        plain_size = ZSTD_decompress(plain, sizeof plain, packed.data, packed.size);
        free(packed.data);
        tilemap_free(&map);
    }
    try_pack((bytes){(uint8_t *)data, size});
    bytes mixed = fuzz_overlay((bytes){plain, plain_size}, data, size);
    try_pack(
        (bytes){squeezed, ZSTD_compress(squeezed, sizeof squeezed, mixed.data, mixed.size, 1)});
    free(mixed.data);
    return 0;
}
