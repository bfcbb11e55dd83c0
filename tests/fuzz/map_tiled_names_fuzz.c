/* Any bytes can be a name, and blanks around one change nothing. */
#include "common/formats/tiled/name_meaning.h"
#include "common/os/file.h"
#include "tests/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bytes text = scratch_contents(data, size);
    const char *name = (const char *)text.data;
    if (size < sizeof(file_path) / 2) {
        file_path padded = file_path_of(" %s ", name);
        assert(tiled_meaning_of_layer(name) == tiled_meaning_of_layer(padded.text));
        assert(tiled_meaning_of_property(name) == tiled_meaning_of_property(padded.text));
    }
    free(text.data);
    return 0;
}
