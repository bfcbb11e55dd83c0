/* Stands still for one round, and prints the winner and the scores. */
#include <assert.h>
#include <orbyard/bot.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    orbyard_bot *bot = orbyard_bot_connect(argv[argc - 1], "idler");
    assert(orbyard_bot_team_score(bot, "a") == -1);
    while (orbyard_bot_poll(bot, -1) == ORBYARD_BOT_VIEW &&
           strcmp(orbyard_bot_view(bot)->phase, "results") != 0) {
        assert(strcmp(orbyard_bot_view(bot)->winner, "") == 0);
        orbyard_bot_send(bot);
    }
    printf("%s", orbyard_bot_view(bot)->winner);
    const char *teams[] = {"a", "b", "c", "d", "e", "enemy", NULL};
    for (size_t i = 0; i < sizeof teams / sizeof *teams; i++)
        printf(" %d", orbyard_bot_team_score(bot, teams[i]));
    orbyard_bot_close(bot);
    return 0;
}
