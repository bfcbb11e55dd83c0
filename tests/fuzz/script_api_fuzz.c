/* Whatever a script passes to the API, and from whichever hook, the world stays sound. */
#include "tests/support/fuzz.h"
#include "tests/support/script_world.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    script_world_play_monkey((bytes){(uint8_t *)data, size});
    return 0;
}
