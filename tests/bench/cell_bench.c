/* What changing one cell costs the server and a client, on a small map and on the largest. */
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "common/os/process.h"
#include "common/program/log.h"
#include "server/game/world_cells.h"
#include "tests/support/sim_match.h"

enum { CHANGES = 100, STEPS_A_CHANGE = SIM_STEP_HZ / 10, CRATE_SPACING = 4 };

static FILE *rows; /* The standard output is left to the console, whose replies are not wanted. */

/* The processor time of one change, and of the longest tick and frame that followed it. */
typedef struct cost {
    double server, client;
} cost;

/* Crates fill the corner that the player is in, up to the limit. */
static terrain *make_map(int side) {
    tilemap map = tilemap_create(side, side);
    int crates = 0;
    for (int y = 1; y < int_min(side, 512); y += CRATE_SPACING)
        for (int x = 1; x < int_min(side, 512) && crates < MAP_BREAKABLES_MAX;
             x += CRATE_SPACING, crates++)
            tilemap_set_kind(&map, (cell){x, y}, CELL_CRATE);
    return terrain_create(&map);
}

static double timed_step(sim_client *player, bool server_runs) {
    sim.server_stalled = !server_runs;
    player->stalled = server_runs;
    double began = process_cpu_time();
    sim_step();
    return process_cpu_time() - began;
}

/* The two ends take turns, so that each is timed alone. */
static cost play_on(sim_client *player) {
    cost longest = {0};
    for (int i = 0; i < STEPS_A_CHANGE; i++) {
        bool server_runs = (sim.steps + 1) % (SIM_STEP_HZ / TICK_HZ) == 0;
        double *most = server_runs ? &longest.server : &longest.client;
        *most = fmax(*most, timed_step(player, server_runs));
    }
    return longest;
}

static void change(world *world, int number, bool by_console) {
    cell at = {1 + number % 10 * CRATE_SPACING, 1 + number / 10 * CRATE_SPACING};
    if (by_console)
        sim_command(file_path_of("tile wall %d %d", at.x + 1, at.y).text);
    else
        world_set_cell(world, at,
                       tilemap_is_open(world_map(world), at) ? CELL_CRATE : CELL_CRATE_BROKEN);
}

static bool measure(sim_client *player, const char *what, bool by_console) {
    world *world = sim.server->rounds->match->world;
    int side = world_map(world)->width;
    cost mean = {0}, worst = {0};
    for (int i = 0; i < CHANGES; i++) {
        double began = process_cpu_time();
        change(world, i, by_console);
        double taken = process_cpu_time() - began;
        cost each = play_on(player);
        each.server += taken;
        mean = (cost){mean.server + each.server / CHANGES, mean.client + each.client / CHANGES};
        worst = (cost){fmax(worst.server, each.server), fmax(worst.client, each.client)};
    }
    cost idle = {0};
    for (int i = 0; i < CHANGES; i++) {
        cost each = play_on(player);
        idle = (cost){idle.server + each.server / CHANGES, idle.client + each.client / CHANGES};
    }
    fprintf(rows,
            "%s, %dx%d, and the tick\tserver %.3f ms (worst %.3f), client %.3f (%.3f)\t"
            "no change: server %.3f, client %.3f\tunder 1 ms more\n",
            what, side, side, mean.server * 1000, worst.server * 1000, mean.client * 1000,
            worst.client * 1000, idle.server * 1000, idle.client * 1000);
    return player->status->matches == 1 &&
           player->scene.terrain->map.changes->count == world->cells.changes.count;
}

static bool measure_map(int side) {
    sim_set_up(NULL);
    sim_add_hosted_map(make_map(side));
    sim_host();
    sim_client *player = sim_join("ada");
    player->steps_a_frame = 1;
    sim_place(player, (cell){20, 20});
    bool sound =
        measure(player, "breaking a crate", false) && measure(player, "the console's tile", true);
    sim_tear_down(NULL);
    if (!sound)
        log_error("the client loaded the map again, or lacks a change");
    return sound;
}

int main(void) {
    rows = fdopen(dup(STDOUT_FILENO), "w");
    if (!rows || !freopen("/dev/null", "w", stdout))
        return 1;
    return measure_map(64) && measure_map(MAP_SIZE_MAX) ? 0 : 1;
}
