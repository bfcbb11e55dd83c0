/* What a round's map costs: making a station for a thousand, and planning markers where a map has
 * none. */
#include <stdio.h>
#include <time.h>

#include "common/map/generator.h"
#include "common/map/station.h"
#include "common/net/map_pack.h"
#include "tests/support/marker_walks.h"

enum { PLAYERS = 1000 };

static double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void measure_station(const char *purpose, int teams) {
    double began = processor_seconds();
    tilemap map = station_generate(&(station_def){PLAYERS, teams, 1});
    bytes packed = map_pack(&map);
    terrain *terrain = terrain_create(&map);
    printf(
        "station for %d %s, %dx%d: made, packed and prepared\t%.0f ms, %zu kB\t-\tunder 500 ms\n",
        PLAYERS, purpose, terrain->map.width, terrain->map.height,
        (processor_seconds() - began) * 1000, packed.size / 1000);
    free(packed.data);
    terrain_destroy(terrain);
}

static void measure_plans(int side) {
    static marker_plan plan;
    tilemap map = generator_arena(side, side, 1);
    terrain *terrain = terrain_create(&map);
    for (int teams = 2; teams <= 4; teams += 2) {
        marker_wants wants = {teams, false, station_zones_for(PLAYERS), true};
        double began = processor_seconds();
        marker_plan_make(&plan, terrain, wants);
        double took = processor_seconds() - began;
        printf(
            "markers for %d teams on a bare %dx%d arena\t%.1f ms, unfair by %.1f cells\t-\t20 ms\n",
            teams, side, side, took * 1000, marker_unfairness(terrain, &plan, wants).zones);
    }
    terrain_destroy(terrain);
}

int main(void) {
    measure_station("in teams", 4);
    measure_station("alone", 0);
    measure_plans(64);
    measure_plans(MAP_SIZE_MAX);
    return 0;
}
