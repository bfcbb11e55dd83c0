/* How hard a run of waves is, and what each module is worth, with bots and no server round them.
 *
 *     waves_bench [PART [ROUNDS]]
 *
 * PART is runs, crowds or modules. */
#include <math.h>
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
        for (int cause = 0; cause < CAUSE_COUNT; cause++)
            deaths += result.causes[cause];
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

static const int32_t tried_waves[] = {4, 10, 13};
enum { SITUATIONS = CHASSIS_COUNT * COUNT_OF(tried_waves) };

/* One hard bot clears one wave, with lives to spare. The cost grows with the time that it takes
 * and, half as steeply, with how badly it is hurt. */
static double cost_of_wave(const terrain *terrain, int situation, uint64_t seed, module_set kit) {
    rules rules = mode_rules(modes[MODE_WAVES]);
    rules.first_wave = rules.last_wave = tried_waves[situation / CHASSIS_COUNT];
    rules.choice_time = 0;
    rules.reserves = 99;
    rules.wave_break = 1;
    rules.time_limit = 600 * TICK_HZ;
    bot_round_result result = bot_round_play(&(bot_round_def){
        terrain, modes[MODE_WAVES], 1, seed, .skill = &skills[SKILL_HARD], .rules = &rules,
        .chassis = 1 + situation % CHASSIS_COUNT, .modules = kit});
    return log(result.ticks) + log(5 + result.hurt_seconds + 10 * result.causes[CAUSE_ENEMY]) / 2;
}

/* Each module is added to, or taken from, a kit that is drawn by lot, and the same wave is played
 * again. */
static void measure_gains(const terrain *terrain, int situation, int kits,
                          double gains[MODULE_COUNT]) {
    for (int i = 0; i < kits; i++) {
        rng rng = {(uint64_t)situation * 1000 + (uint64_t)i};
        module_set kit = 0;
        while (module_set_count(kit) < tried_waves[situation / CHASSIS_COUNT] - 2)
            kit |= 1 << rng_below(&rng, MODULE_COUNT);
        double usual = cost_of_wave(terrain, situation, rng.state, kit);
        for (int module = 0; module < MODULE_COUNT; module++) {
            double changed = cost_of_wave(terrain, situation, rng.state, kit ^ 1 << module);
            gains[module] +=
                (module_set_has(kit, module) ? changed - usual : usual - changed) / kits;
        }
    }
}

/* The chance that a module is worth more than both of the others in an offer that has it. */
static double chance_of_being_best(const double gains[MODULE_COUNT], int module) {
    int worse = 0;
    for (int other = 0; other < MODULE_COUNT; other++)
        worse += gains[other] < gains[module];
    return (double)worse * (worse - 1) / ((MODULE_COUNT - 1) * (MODULE_COUNT - 2));
}

static void measure_modules(int kits) {
    terrain *terrain = load_for(1);
    double gains[SITUATIONS][MODULE_COUNT] = {0};
    for (int i = 0; i < SITUATIONS; i++)
        measure_gains(terrain, i, kits, gains[i]);
    for (int module = 0; module < MODULE_COUNT; module++) {
        double gain = 0, chance = 0;
        int firsts = 0;
        for (int i = 0; i < SITUATIONS; i++) {
            gain += gains[i][module] / SITUATIONS;
            chance += chance_of_being_best(gains[i], module) / SITUATIONS;
            firsts += chance_of_being_best(gains[i], module) == 1;
        }
        printf(
            "waves: module %s, %d kits\tsaves %.0f%% of a wave's cost; the best card in %.0f%% of "
            "its offers; the best of all in %d of %d situations\t\tnot always the best\n",
            module_names[module], kits * SITUATIONS, 100 - 100 * exp(-gain), 100 * chance, firsts,
            SITUATIONS);
    }
    terrain_destroy(terrain);
}

int main(int argc, char **argv) {
    const char *part = argc > 1 ? argv[1] : "";
    int rounds = argc > 2 ? int_clamp((int)strtol(argv[2], NULL, 10), 0, 1000) : 0;
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (strstr("runs", part)) {
        measure_runs(4, SKILL_HARD, rounds ? rounds : 30, "about half won, in about 20 min");
        measure_runs(4, SKILL_EASY, rounds ? rounds : 30, "hardly any won");
        measure_runs(1, SKILL_HARD, rounds ? rounds : 30, "");
    }
    if (strstr("crowds", part))
        measure_runs(64, SKILL_HARD, rounds ? rounds : 1, "");
    if (strstr("modules", part))
        measure_modules(rounds ? rounds : 5);
    return EXIT_SUCCESS;
}
