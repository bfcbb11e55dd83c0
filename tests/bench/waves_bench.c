/* How hard a run of waves is, and what each module is worth, with bots and no server round them.
 *
 *     waves_bench [PART [ROUNDS]]
 *
 * PART is runs, crowds or modules. */
#include <stdio.h>
#include <string.h>

#include "common/ai/brain.h"
#include "common/formats/map_file.h"
#include "common/map/station.h"
#include "common/os/process.h"
#include "tests/support/bot_round.h"

static terrain *load_for(int players) {
    const mode *mode = modes[MODE_WAVES];
    tilemap map;
    problem why;
    if (players > mode->map_players) {
        map = station_generate(&(station_def){players, .seed = 1});
    } else if (!map_load(&(map_source){.name = mode->map}, &map, &why)) {
        fprintf(stderr, "%s\n", why.text);
        exit(EXIT_FAILURE);
    }
    return terrain_create(&map);
}

static void measure_runs(int players, skill_level skill, int runs, const char *target) {
    terrain *terrain = load_for(players);
    int wins = 0, waves = 0, enemies = 0, shots = 0, deaths = 0, revivals = 0;
    int64_t ticks = 0, winning_ticks = 0;
    double began = process_cpu_time();
    for (int run = 0; run < runs; run++) {
        bot_round_result result =
            bot_round_play(&(bot_round_def){terrain, modes[MODE_WAVES], players, (uint64_t)run + 1,
                                            .rule = "time_limit=3600", .skill = &skills[skill]});
        bool is_won = result.outcome.kind == OUTCOME_WON && !result.ran_out_of_time;
        wins += is_won;
        winning_ticks += is_won ? result.ticks : 0;
        ticks += result.ticks;
        waves += result.wave;
        deaths += result.causes[CAUSE_ENEMY];
        revivals += result.revivals;
        enemies = int_max(enemies, result.most_enemies);
        shots = int_max(shots, result.most_shots);
    }
    printf("waves: %d %s, %d runs\t%d won, in %.1f min; to wave %.1f; %.1f falls each, %.0f%% "
           "revived; up to %d enemies and %d shots; %.0f us a tick with the bots\t\t%s\n",
           players, skills[skill].name, runs, wins,
           (double)winning_ticks / int_max(wins, 1) / TICK_HZ / 60, (double)waves / runs,
           (double)deaths / runs / players, 100.0 * revivals / int_max(deaths, 1), enemies, shots,
           1e6 * (process_cpu_time() - began) / (double)ticks, target);
    terrain_destroy(terrain);
}

int main(int argc, char **argv) {
    const char *part = argc > 1 ? argv[1] : "";
    int rounds = argc > 2 ? int_clamp((int)strtol(argv[2], NULL, 10), 0, 1000) : 0;
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (strstr("runs", part)) {
        measure_runs(4, SKILL_HARD, rounds ? rounds : 20, "about half won, in about 20 min");
        measure_runs(4, SKILL_EASY, rounds ? rounds : 10, "hardly any won");
        measure_runs(1, SKILL_HARD, rounds ? rounds : 12, "");
    }
    if (strstr("crowds", part))
        measure_runs(64, SKILL_HARD, rounds ? rounds : 1, "");
    return EXIT_SUCCESS;
}
