/* A CSV layer is a full rectangle of known tiles, or is refused with a reason. */
#include "common/formats/map_csv.h"
#include "tests/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bytes contents = scratch_contents(data, size);
    csv_layer layer;
    problem why = {""};
    if (map_csv_parse(&contents, tileset_builtin, &layer, &why)) {
        assert(layer.width > 0 && layer.height > 0);
        assert(layer.tiles.count == layer.width * layer.height);
        assert(layer.kinds.count == layer.tiles.count);
        for (int i = 0; i < layer.tiles.count; i++)
            assert(layer.kinds.items[i] < CELL_STORED_KIND_COUNT &&
                   tileset_check_tile(tileset_builtin, layer.tiles.items[i], &why));
        free(layer.tiles.items);
        free(layer.kinds.items);
    } else {
        assert(why.text[0]);
    }
    free(contents.data);
    return 0;
}
