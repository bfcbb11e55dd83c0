/* A file in any format, Tiled's and Moving AI's among them, gives a map that can be played and
 * drawn, or is refused with a reason. */
#include <stdio.h>

#include "common/formats/map_file.h"
#include "tests/support/fuzz.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    /* This silences our warnings. The fuzzer has a stream of its own. */
    stderr = fopen("/dev/null", "we");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *walls = "Floor";
    map_source source = {.walls = {.items = &walls, .count = size % 4 == 0}};
    bytes text = scratch_contents(data, size);
    tilemap map = {0};
    problem why = {""};
    if (map_parse(&source, SAMPLES "tiled/yard_fuzzed", &text, &map, &why)) {
        assert(tilemap_check(&map, &why) && tileset_check_layers(&map, &why));
        assert(map.layers[0].role == ROLE_GROUND && fuzz_is_clean(map.title) &&
               fuzz_has_clean_labels(&map));
    } else {
        assert(why.text[0]);
    }
    tilemap_free(&map);
    free(text.data);
    return 0;
}
