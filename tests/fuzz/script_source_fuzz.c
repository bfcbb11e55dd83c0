/* Whatever a script's file holds, it plays, or fails with one clean line that names it. */
#include "common/program/log.h"
#include "tests/support/fuzz.h"
#include "tests/support/script_world.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bytes text = scratch_contents(data, size);
    log_set_least_level(LEVEL_WARNING);
    problem why = script_world_failure((const char *)text.data, 3);
    assert(!*why.text || strncmp(why.text, "test.lua:", strlen("test.lua:")) == 0);
    assert(!strpbrk(why.text, "\n\x1b"));
    free(text.data);
    return 0;
}
