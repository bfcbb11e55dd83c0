/* How a script that plays like a newcomer does in the first match, or with other settings.
 * Usage: newcomer_bench [ROUNDS [KEY=VALUE...]] */
#include <stdio.h>
#include <stdlib.h>

#include "client/local/local_settings.h"
#include "common/base/text.h"
#include "tests/support/newcomer.h"

int main(int argc, const char **argv) {
    int rounds = 100;
    problem why;
    if (argc > 1 && !text_to_int(argv[1], 1, 100000, &rounds, &why)) {
        fprintf(stderr, "%s\n", why.text);
        return EXIT_FAILURE;
    }
    double wins = 0, kills = 0, deaths = 0, seconds = 0;
    for (int seed = 1; seed <= rounds; seed++) {
        newcomer_result result = newcomer_play(argc > 2 ? argv + 2 : local_first_match, seed);
        wins += result.has_won;
        kills += result.kills;
        deaths += result.deaths;
        seconds += result.seconds;
    }
    printf(
        "a newcomer\twon %.0f of %d rounds; a round has %.1f kills, %.1f deaths and %.0f s\t-\t-\n",
        wins, rounds, kills / rounds, deaths / rounds, seconds / rounds);
    return EXIT_SUCCESS;
}
