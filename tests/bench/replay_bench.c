/* An hour of 16 bots: what recording it costs, how large it is, and how long a seek takes. */
#include <malloc.h>
#include <stdio.h>
#include <zstd.h>

#include "client/replay/playback.h"
#include "common/os/process.h"
#include "common/replay/tables.h"
#include "tests/support/arena.h"
#include "tests/support/recorded_match.h"
#include "tests/support/scratch.h"

enum { PLAYERS = 16, MINUTE = 60 * TICK_HZ, SEEKS = 500 };

/* Returns the seconds that the recorder took of each tick. */
static double record(const char *file, int minutes) {
    recorded_match match;
    recorded_match_begin(&match, &(spool_def){.path = file}, MODE_DEATHMATCH,
                         arena_shipped_map("drydock"), PLAYERS,
                         "score_limit=0 time_limit=0 pickup_time=16");
    match.recorder.keeps_inputs = true;
    double spent = 0;
    for (int tick = 0; tick < minutes * MINUTE; tick++) {
        double began = process_now();
        recorder_note_inputs(&match.recorder, match.world);
        spent += process_now() - began;
        world_step(match.world);
        began = process_now();
        recorder_add_frame(&match.recorder, match.world);
        spent += process_now() - began;
        server_bots_think(&match.bots, &match.match);
    }
    assert_true(recorded_match_end(&match, &(problem){""}));
    return spent / (minutes * MINUTE);
}

/* The baseline: a minute of the same frames as they lie in memory, compressed a second at a time.
 */
static double plain_megabytes(const char *file) {
    replay *source = replay_open(file, &(problem){""});
    replay_frame frame = {0};
    static uint8_t plain[4 * MEGABYTE], packed[ZSTD_COMPRESSBOUND(sizeof plain)];
    size_t total = 0, used = 0;
    for (int tick = 1; tick <= MINUTE; tick++) {
        replay_read(source, &frame, &(problem){""});
        for (const table *each = replay_tables; each < replay_tables + TABLE_COUNT; each++) {
            rows list = table_rows(each, &frame);
            for (size_t i = 0; i < (size_t)list.count * each->row_size && used < sizeof plain; i++)
                plain[used++] = list.items[i];
        }
        if (tick % TICK_HZ == 0) {
            total += ZSTD_compress(packed, sizeof packed, plain, used, 6);
            used = 0;
        }
    }
    replay_frame_free(&frame);
    replay_close(source);
    return (double)total / 1e6;
}

typedef struct viewing {
    double open_ms, worst_seek_ms, megabytes, heap_megabytes;
} viewing;

static double heap_megabytes(void) {
    return (double)(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

static viewing watch(const char *file) {
    scene scene = {0};
    double heap = heap_megabytes(), began = process_cpu_time();
    playback *playback = playback_open(file, &scene, &(problem){""});
    const playback_status *state = playback_get_status(playback);
    viewing seen = {(process_cpu_time() - began) * 1000,
                    .megabytes = (double)replay_summarize(state->source)->size / 1e6};
    rng rng = {1};
    for (int i = 0; i < SEEKS; i++) {
        began = process_cpu_time();
        playback_seek(playback, rng_below(&rng, state->last));
        seen.worst_seek_ms = fmax(seen.worst_seek_ms, (process_cpu_time() - began) * 1000);
    }
    seen.heap_megabytes = heap_megabytes() - heap;
    playback_close(playback);
    scene_free(&scene);
    return seen;
}

int main(void) {
    void *folder;
    scratch_enter(&folder);
    record("minute", 1);
    double cost = record("hour", 60);
    viewing minute = watch("minute"), hour = watch("hour");
    printf("replay of 16 players, a minute (baseline: its structs in zstd)\t%.2f MB\t%.2f "
           "MB\tunder 1 MB\n",
           hour.megabytes / 60, plain_megabytes("minute"));
    printf("recording it, a tick\t%.1f us\t-\t-\n", cost * 1e6);
    printf("opening an hour of it (baseline: a minute)\t%.1f ms\t%.1f ms\t-\n", hour.open_ms,
           minute.open_ms);
    printf("worst of 500 seeks in an hour (baseline: a minute)\t%.2f ms\t%.2f ms\tunder 100 ms\n",
           hour.worst_seek_ms, minute.worst_seek_ms);
    printf("memory to watch an hour (baseline: a minute)\t%.2f MB\t%.2f MB\tthe same\n",
           hour.heap_megabytes, minute.heap_megabytes);
    return scratch_leave(&folder);
}
