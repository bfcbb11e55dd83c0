/* The game step, with characters that walk and a constant number of shots in flight. */
#include <stdio.h>

#include "common/os/process.h"
#include "server/game/projectiles.h"
#include "tests/support/arena.h"

enum { SHOTS_A_CHARACTER = 100, WARM_UP_TICKS = 240, BLOCKS = 15, BLOCK_TICKS = 20 };

typedef struct workload {
    world *world;
    rng rng;
    double block_ms[BLOCKS];
} workload;

static workload create(int characters, int side) {
    workload load = {.rng = {1}};
    world_def def = {.terrain = terrain_random(&load.rng, side, side, 3),
                     .mode = modes[MODE_DEATHMATCH],
                     .rules = mode_rules(modes[MODE_DEATHMATCH]),
                     .max_players = characters,
                     .extra_projectiles = characters * SHOTS_A_CHARACTER};
    def.rules.score_limit = def.rules.warmup_time = def.rules.spawn_shield = 0;
    def.rules.health = 10000; /* The dead would be no work. */
    load.world = world_create(&def);
    for (int i = 0; i < characters; i++)
        roster_add(load.world, &(player_def){"walker", .bot = true});
    return load;
}

/* Replacing the shots that have ended is part of the measured work. */
static void step(workload *load) {
    world *world = load->world;
    rng *rng = &load->rng;
    for (int i = 0; i < world->match.players; i++)
        if (rng_percent(rng, 3))
            world_player(world, i)->character.controls.move =
                angle_vector(rng_below(rng, ANGLE_TURN), MOVE_FULL);
    while (world->projectile_count < world->match.players * SHOTS_A_CHARACTER) {
        const entity *shooter = world_player(world, rng_below(rng, world->match.players));
        projectiles_fire(world, shooter,
                         (volley){.kind = SHOT_ROUND,
                                  .origin = shooter->pose.position,
                                  .heading = rng_below(rng, ANGLE_TURN),
                                  .speed = FIXED(0.15),
                                  .count = 1,
                                  .life = 2 * TICK_HZ});
    }
    world_step(world);
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_ms(workload *load) {
    qsort(load->block_ms, BLOCKS, sizeof(double), compare);
    return load->block_ms[BLOCKS / 2];
}

int main(void) {
    workload loads[] = {create(100, 81), create(1000, 256)};
    for (int tick = 0; tick < WARM_UP_TICKS; tick++)
        for (int i = 0; i < COUNT_OF(loads); i++)
            step(&loads[i]);
    for (int block = 0; block < BLOCKS; block++) {
        for (int i = 0; i < COUNT_OF(loads); i++) {
            double began = process_cpu_time();
            for (int tick = 0; tick < BLOCK_TICKS; tick++)
                step(&loads[i]);
            loads[i].block_ms[block] = (process_cpu_time() - began) * 1000 / BLOCK_TICKS;
        }
    }
    double small = median_ms(&loads[0]), large = median_ms(&loads[1]);
    printf("step, 100,000 shots and 1,000 characters\t%.2f ms\t-\tunder 8.33 ms\n", large);
    printf("the same, against a tenth of it\t%.1f times\t%.2f ms\tat most 12 times\n",
           large / small, small);
    for (int i = 0; i < COUNT_OF(loads); i++)
        arena_close(loads[i].world);
    return 0;
}
