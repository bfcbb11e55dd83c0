/* A saved state that has been changed at all is refused, and no part is read past its end. */
#include <orbyard/env.h>

#include "server/env/save_format.h"
#include "tests/support/fuzz.h"

static bytes valid_state(void) {
    static bytes valid;
    if (!valid.data) {
        orbyard_env *env = orbyard_env_create((const char *[]){"bots=1", "spare=0", NULL});
        orbyard_env_state *state = orbyard_env_clone(env, 0);
        valid.data = orbyard_env_state_save(state, &valid.size);
        orbyard_env_state_destroy(state);
        orbyard_env_destroy(env);
    }
    return valid;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bytes valid = valid_state(), mixed = fuzz_overlay(valid, data, size);
    orbyard_env_state *state = orbyard_env_state_load(mixed.data, mixed.size);
    assert(!state == (memcmp(mixed.data, valid.data, valid.size) != 0));
    orbyard_env_state_destroy(state);
    free(mixed.data);
    assert(!orbyard_env_load(data, size));

    /* The checksum would keep the search from ever reaching the parts. */
    saved_reader in = {data, .end = data + size};
    while (!in.failed) {
        uint64_t number;
        free(saved_take(&in).data);
        saved_read(&in, &number, sizeof number);
        assert(in.next <= in.end);
    }
    return 0;
}
