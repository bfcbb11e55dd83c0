/* A thousand characters, all ordered in one tick to follow runners from all over a maze. */
#include <math.h>
#include <stdio.h>

#include "common/os/process.h"
#include "tests/support/arena.h"
#include "tests/support/layouts.h"

enum { SIDE = 512, CHASERS = 1000, RUNNERS = 200, TICKS = 30 * TICK_HZ };

typedef struct hunt {
    world *world;
    rng rng;
    cell began[CHASERS];
    bool caught_up[CHASERS];
} hunt;

static cell cell_of(const entity *who) {
    return cell_at(who->pose.position);
}

static entity *quarry_of(const hunt *hunt, int chaser) {
    return world_player(hunt->world, CHASERS + chaser % RUNNERS);
}

static void begin(hunt *hunt, int corridor) {
    tilemap map = layout_maze(&hunt->rng, SIDE, corridor);
    world_def def = {.terrain = terrain_create(&map),
                     .mode = modes[MODE_SANDBOX],
                     .rules = mode_rules(modes[MODE_SANDBOX]),
                     .max_players = CHASERS + RUNNERS};
    hunt->world = world_create(&def);
    for (int i = 0; i < CHASERS + RUNNERS; i++)
        roster_add(hunt->world, &(player_def){"runner", .bot = true});
    arena_run(hunt->world, 2 * TICK_HZ);
    for (int i = 0; i < CHASERS + RUNNERS; i++)
        entity_place(world_player(hunt->world, i),
                     cell_centre(regions_random_cell(&def.terrain->regions, &hunt->rng)));
    for (int i = 0; i < CHASERS; i++) {
        arena_order(world_player(hunt->world, i), ACTION_FOLLOW, quarry_of(hunt, i));
        hunt->began[i] = cell_of(world_player(hunt->world, i));
    }
}

/* Each picks somewhere new every few seconds, and never rests. */
static void steer_runners(hunt *hunt) {
    for (int i = 0; i < RUNNERS; i++) {
        entity *runner = quarry_of(hunt, i);
        bool walking = runner->body.route.active || runner->body.route.wanted;
        if (!walking || rng_below(&hunt->rng, 3 * TICK_HZ) == 0)
            runner->character.controls =
                (input){.order = ORDER_GOTO,
                        .goal = regions_random_cell(&hunt->world->terrain->regions, &hunt->rng)};
    }
}

static double distance(const hunt *hunt, cell from, cell to) {
    path found =
        path_find(hunt->world->finder, hunt->world->terrain, &(path_query){.from = from, .to = to});
    return path_length(&found);
}

/* How much nearer it has come to where its runner is now, as a share of running flat out. */
static double progress(const hunt *hunt, int chaser) {
    const rules *rules = &hunt->world->rules;
    cell goal = cell_of(quarry_of(hunt, chaser)), here = cell_of(world_player(hunt->world, chaser));
    double possible = (double)fixed_mul(rules->walk_speed, rules->chase_ratio) * TICKS / FIXED_ONE;
    return (distance(hunt, hunt->began[chaser], goal) - distance(hunt, here, goal)) / possible;
}

/* Those who have caught up are left out: they have nothing more to gain. */
static void report_progress(const hunt *hunt) {
    double sum = 0, least = INFINITY;
    int count = 0;
    for (int i = 0; i < CHASERS; i++) {
        if (hunt->caught_up[i])
            continue;
        double share = progress(hunt, i);
        sum += share;
        least = fmin(least, share);
        count++;
    }
    printf("the same, ground gained\t%.0f%% of full pace, the slowest %.0f%%\t-\tall above 50%%\n",
           100 * sum / count, 100 * least);
}

static void measure(int corridor) {
    hunt hunt = {.rng = {1}};
    begin(&hunt, corridor);
    double longest = 0, total = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        steer_runners(&hunt);
        double began = process_cpu_time();
        world_step(hunt.world);
        double taken = process_cpu_time() - began;
        longest = fmax(longest, taken);
        total += taken;
        for (int i = 0; i < CHASERS; i++)
            hunt.caught_up[i] |=
                route_cells_touch(world_map(hunt.world), cell_of(quarry_of(&hunt, i)),
                                  cell_of(world_player(hunt.world, i)));
    }
    printf("1,000 chases, 512x512 maze, corridors of %d\tlongest tick %.1f ms, mean %.2f\t-\t"
           "under 16.67 ms\n",
           corridor, longest * 1000, total * 1000 / TICKS);
    report_progress(&hunt);
    arena_close(hunt.world);
}

int main(void) {
    measure(1);
    measure(8);
    return 0;
}
