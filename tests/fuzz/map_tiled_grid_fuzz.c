/* A layer's data, in any encoding, fills its grid and no more, and survives being written again. */
#include <sodium.h>

#include "common/formats/tiled/layer_data.h"
#include "tests/support/fuzz.h"

static void decode(const char *text, const char *encoding, const char *compression) {
    tiled_grid grid = {.width = 2, .height = 2}, again = grid;
    problem why = {""};
    if (tiled_grid_decode(&grid, text, encoding, compression, &why)) {
        char *encoded = tiled_grid_encode(&grid);
        bool decoded = tiled_grid_decode(&again, encoded, "base64", "zlib", &why);
        assert(decoded && memcmp(grid.gids, again.gids, 4 * sizeof *grid.gids) == 0);
        free(encoded);
    } else {
        assert(why.text[0]);
    }
    free(grid.gids);
    free(again.gids);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bytes text = scratch_contents(data, size);
    decode((char *)text.data, "csv", "");
    decode((char *)text.data, "base64", "");
    size_t length = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    char *wrapped = sodium_bin2base64(NEW_ARRAY(char, length), length, data, size,
                                      sodium_base64_VARIANT_ORIGINAL);
    const char *compressions[] = {"", "zlib", "zstd"};
    for (int i = 0; i < COUNT_OF(compressions); i++)
        decode(wrapped, "base64", compressions[i]);
    free(wrapped);
    free(text.data);
    return 0;
}
