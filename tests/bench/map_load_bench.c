/* The longest turn of a server's loop while the largest map is loaded, played and freed, beside the
 * same when the loop waits for the map; and the memory of a rotation that repeats a map. */
#include <assert.h>
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/formats/map_save.h"
#include "common/map/generator.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "server/core/commands/commands.h"
#include "server/core/reload.h"
#include "tests/support/scratch.h"
#include "tests/support/sim_match.h"

enum { TICKS_AFTER = 2 * TICK_HZ, MENTIONS = 20 };

static problem why;
static FILE *rows; /* Standard output itself would also get the console's replies. */

static void save_arena(const char *name, int side) {
    tilemap map = generator_equipped_arena(side, side, 1);
    bool saved = map_save(&map, name, &(file_list){0}, true, &why);
    assert(saved);
    tilemap_free(&map);
}

static double processor_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* In milliseconds. On a busy machine, only `work` is the server's own doing. */
typedef struct longest_turn {
    double time, work;
} longest_turn;

/* Types the line, and keeps to the clock until a while after it has taken effect. */
static longest_turn play_through(const char *line, int width_after) {
    longest_turn longest = {0};
    for (int left = TICKS_AFTER; left > 0; left -= !reload_is_pending(sim.server)) {
        double began = process_now(), worked = processor_seconds();
        if (line)
            commands_run(sim.server, NULL, line);
        line = NULL;
        server_tick(sim.server, began);
        longest.time = fmax(longest.time, 1000 * (process_now() - began));
        longest.work = fmax(longest.work, 1000 * (processor_seconds() - worked));
        process_sleep_until(began + 1.0 / TICK_HZ);
    }
    assert(world_map(rounds_world(sim.server->rounds))->width == width_after);
    return longest;
}

static const struct {
    const char *name, *line;
    int width_after;
} steps[] = {
    {"loading it", "map huge.csv", MAP_SIZE_MAX},
    {"a new round on it", "mode waves", MAP_SIZE_MAX},
    {"reloading it", "reload", MAP_SIZE_MAX},
    {"leaving and freeing it", "map small.csv", 64},
};

/* Eight bots play, and are recorded. */
static void measure(bool waits, longest_turn longest[COUNT_OF(steps)]) {
    sim_set_up(NULL);
    const char *const settings[] = {"map=small.csv", "mode=deathmatch", "bots=8",
                                    "record_folder=replays"};
    for (int i = 0; i < COUNT_OF(settings); i++)
        sim_set(settings[i]);
    sim.def.rounds.high_scores = "high_scores.json";
    bool ready = rotation_load(&sim.def.rounds.rotation, &sim.def.config, &why) &&
                 recording_open(&sim.def.rounds.recording, &sim.def.config, &why);
    assert(ready);
    sim_host();
    sim.server->waits_for_maps = waits;
    for (int i = 0; i < COUNT_OF(steps); i++)
        longest[i] = play_through(steps[i].line, steps[i].width_after);
    sim_tear_down(NULL);
}

static double resident_megabytes(void) {
    FILE *statm = fopen("/proc/self/statm", "re");
    char line[128], *resident = statm ? fgets(line, sizeof line, statm) : NULL;
    assert(resident);
    fclose(statm);
    return strtod(strchr(resident, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / MEGABYTE;
}

static double megabytes_of_rotation(int mentions) {
    server_config config = config_default();
    for (int i = 0; i < mentions; i++)
        text_append(config.rotation.text, sizeof config.rotation.text, "huge.csv,");
    malloc_trim(0);
    double before = resident_megabytes();
    rotation rotation;
    bool loaded = rotation_load(&rotation, &config, &why);
    assert(loaded && rotation.entries.count == mentions);
    malloc_trim(0);
    double taken = resident_megabytes() - before;
    rotation_free(&rotation);
    return taken;
}

int main(void) {
    rows = fdopen(dup(STDOUT_FILENO), "w");
    void *scratch;
    if (!rows || !freopen("/dev/null", "w", stdout) || scratch_enter(&scratch) != 0)
        return EXIT_FAILURE;
    process_map_large_blocks();
    log_set_least_level(LEVEL_WARNING);
    save_arena("small.csv", 64);
    save_arena("huge.csv", MAP_SIZE_MAX);

    double once = megabytes_of_rotation(1), often = megabytes_of_rotation(MENTIONS);
    fprintf(rows, "4096x4096, %d times in a rotation: memory\t%.0f MB\tonce %.0f MB\tthe same\n",
            MENTIONS, often, once);
    longest_turn ours[COUNT_OF(steps)], waiting[COUNT_OF(steps)];
    measure(false, ours);
    measure(true, waiting);
    for (int i = 0; i < COUNT_OF(steps); i++)
        fprintf(rows,
                "4096x4096, %s: longest tick\t%.1f ms, %.1f of them work\twaiting for maps "
                "%.1f ms\tunder 16.7 ms\n",
                steps[i].name, ours[i].time, ours[i].work, waiting[i].time);
    return scratch_leave(&scratch) != 0 || fclose(rows) != 0;
}
