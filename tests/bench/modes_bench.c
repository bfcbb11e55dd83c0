/* How the modes play out, over many rounds of normal bots with no server round them.
 *
 *     modes_bench [PART [ROUNDS [NAME]]]
 *
 * PART is lengths, goals or sides, and NAME picks the rows whose names hold it. */
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/formats/map_file.h"
#include "common/map/station.h"
#include "common/os/folder.h"
#include "common/os/thread_pool.h"
#include "tests/support/bot_round.h"

enum { THREADS = 2, ROUNDS_MAX = 1000 };

typedef struct share {
    bot_round_def def;
    bool swaps_hunters; /* The team that only hunts changes with each round. */
    int first, rounds;
    bot_round_result *results;
} share;

static void play_share(void *shares, int number) {
    share *self = (share *)shares + number;
    for (int round = self->first; round < self->rounds; round += THREADS) {
        bot_round_def def = self->def;
        def.seed = (uint64_t)round + 1;
        def.hunting_team = self->swaps_hunters ? TEAM_A + round / THREADS % 2 : TEAM_NONE;
        self->results[round] = bot_round_play(&def);
    }
}

/* With no name it is the map that a server would choose for that crowd. */
static terrain *load(const mode *mode, const char *name, int players) {
    tilemap map;
    problem why;
    rules usual = mode_rules(mode);
    if (!name && mode->map_players && players > mode->map_players) {
        map = station_generate(
            &(station_def){players, mode_station_teams(mode, &usual, players), .seed = 1});
    } else if (!map_load(&(map_source){.name = name ? name : mode->map}, &map, &why)) {
        fprintf(stderr, "%s\n", why.text);
        exit(EXIT_FAILURE);
    }
    return terrain_create(&map);
}

static void play(mode_id mode, const char *map, int players, bool swaps_hunters, int rounds,
                 bot_round_result results[]) {
    terrain *terrain = load(modes[mode], map, players);
    share shares[THREADS];
    for (int i = 0; i < THREADS; i++)
        shares[i] =
            (share){{terrain, modes[mode], .players = players}, swaps_hunters, i, rounds, results};
    thread_pool_run_once(THREADS, play_share, shares);
    terrain_destroy(terrain);
}

static int shortest_first(const void *a, const void *b) {
    return ((const bot_round_result *)a)->ticks - ((const bot_round_result *)b)->ticks;
}

/* A large round takes long to play, and varies less, so it is played fewer times. */
static void measure_lengths(int rounds, const char *filter) {
    static const mode_id measured[] = {MODE_DEATHMATCH, MODE_TEAMS, MODE_CAPTURE, MODE_CONTROL,
                                       MODE_ROYALE};
    static const int crowds[] = {2, 4, 8, 16, 64, 200};
    bot_round_result results[ROUNDS_MAX];
    for (int i = 0; i < COUNT_OF(measured) * COUNT_OF(crowds); i++) {
        mode_id mode = measured[i / COUNT_OF(crowds)];
        int players = crowds[i % COUNT_OF(crowds)];
        int count = int_max(rounds * 8 / int_max(players, 8), THREADS), on_time = 0, short_ones = 0;
        char name[64];
        text_format(name, sizeof name, "%s of %d,", mode_names[mode], players);
        if (!strstr(name, filter))
            continue;
        play(mode, NULL, players, false, count, results);
        qsort(results, (size_t)count, sizeof *results, shortest_first);
        for (int round = 0; round < count; round++) {
            on_time += results[round].ran_out_of_time;
            short_ones += results[round].ticks < 180 * TICK_HZ;
        }
        const bot_round_result *median = &results[count / 2];
        printf("modes: %s %d rounds\t%d s (%d to %d); %d short, %d to the clock; best score %d of "
               "%d\t\t180 to "
               "720 s\n",
               name, count, median->ticks / TICK_HZ, results[0].ticks / TICK_HZ,
               results[count - 1].ticks / TICK_HZ, short_ones, on_time, median->best_score,
               median->score_limit);
    }
}

/* The last of the deck is a trap by design, so some must die of it. */
static void measure_venting(int rounds, int players) {
    bot_round_result results[ROUNDS_MAX];
    int deaths = 0, vented = 0, revivals = 0;
    play(MODE_ROYALE, NULL, players, false, rounds, results);
    for (int i = 0; i < rounds; i++) {
        for (int cause = 0; cause < CAUSE_COUNT; cause++)
            deaths += results[i].causes[cause];
        vented += results[i].causes[CAUSE_VACUUM];
        revivals += results[i].revivals;
    }
    printf("modes: royale of %d, %d rounds\t%d of %d deaths in the vacuum; %d revivals\t\t\n",
           players, rounds, vented, deaths, revivals);
}

static void measure_goals(int rounds, const char *filter) {
    bot_round_result results[ROUNDS_MAX];
    for (mode_id mode = MODE_CAPTURE; mode <= MODE_CONTROL; mode++) {
        if (!strstr(mode_names[mode], filter))
            continue;
        int wins = 0;
        play(mode, NULL, 8, true, rounds, results);
        for (int i = 0; i < rounds; i++)
            wins += results[i].outcome.kind == OUTCOME_WON &&
                    results[i].outcome.team != results[i].hunting_team;
        printf("modes: %s, against a team that only hunts\twins %d of %d\t\tfour in five\n",
               mode_names[mode], wins, rounds);
    }
    if (strstr("royale", filter)) {
        measure_venting(rounds, 16);
        measure_venting(int_max(rounds / 10, THREADS), 200);
    }
}

static void measure_sides(int rounds, const char *filter) {
    bot_round_result results[ROUNDS_MAX];
    folder_listing maps = folder_list(file_shipped("maps").text, "*.csv");
    for (int i = 0; i < 2 * maps.count; i++) {
        mode_id mode = i < maps.count ? MODE_CAPTURE : MODE_CONTROL;
        file_path map = file_stem(maps.items[i % maps.count].name);
        file_path name = file_path_of("%s on %s", mode_names[mode], map.text);
        if (!strstr(name.text, filter))
            continue;
        int wins[TEAM_COUNT] = {0};
        play(mode, map.text, 8, false, rounds, results);
        qsort(results, (size_t)rounds, sizeof *results, shortest_first);
        for (int round = 0; round < rounds; round++)
            wins[results[round].outcome.team]++;
        printf("modes: %s, %d rounds\ta %.1f%%, b %.1f%%; %d s (%d to %d)\t\tat most 58%%\n",
               name.text, rounds, 100.0 * wins[TEAM_A] / rounds, 100.0 * wins[TEAM_B] / rounds,
               results[rounds / 2].ticks / TICK_HZ, results[0].ticks / TICK_HZ,
               results[rounds - 1].ticks / TICK_HZ);
    }
    free(maps.items);
}

int main(int argc, char **argv) {
    const char *part = argc > 1 ? argv[1] : "", *filter = argc > 3 ? argv[3] : "";
    int rounds = argc > 2 ? int_clamp((int)strtol(argv[2], NULL, 10), 0, ROUNDS_MAX) : 0;
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (strstr("lengths", part))
        measure_lengths(rounds ? rounds : 20, filter);
    if (strstr("goals", part))
        measure_goals(rounds ? rounds : 40, filter);
    if (strstr("sides", part))
        measure_sides(rounds ? rounds : 200, filter);
    return EXIT_SUCCESS;
}
