/* Plays the pinned match as WebAssembly, under Node. */
#include <inttypes.h>
#include <stdio.h>

#include "tests/support/bot_match.h"

int main(void) {
    uint64_t hash = bot_match_play_pinned();
    printf("%016" PRIx64 "\n", hash);
    return hash == PINNED_HASH ? EXIT_SUCCESS : EXIT_FAILURE;
}
