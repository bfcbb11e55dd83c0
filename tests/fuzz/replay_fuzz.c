/* A replay is refused, or can be played, sought, exported and imitated. The input is tried as a
 * whole file, and laid over one chunk of a sample, whose checksums are then made right. */
#include <fcntl.h>
#include <orbyard/replay.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "client/bot/view_json.h"
#include "client/replay/playback.h"
#include "common/ai/pixels.h"
#include "common/ai/policy_action.h"
#include "common/replay/seek_index.h"
#include "tests/support/fuzz.h"

enum { PARTS_MAX = 8 };

/* It goes as far as the first play. */
typedef struct sample {
    struct part {
        chunk header;
        bytes plain, packed;
    } parts[PARTS_MAX];
    int count;
} sample;

static sample samples[2];
static int file;

static void load_sample(sample *self, const char *name) {
    seek_index index = {.file = open(name, O_RDONLY)};
    seek_point at = {.offset = PREAMBLE_SIZE};
    problem why;
    while (at.time == 0) {
        assert(self->count < PARTS_MAX);
        struct part *each = &self->parts[self->count++];
        if (!seek_index_step(&index, &at, &each->header, &why) ||
            !chunk_read_contents(index.file, &each->header, &each->plain, &why))
            abort();
        each->packed = chunk_pack(&each->header, each->plain);
    }
    close(index.file);
}

static void check_scene(const scene *scene) {
    view view = {.find_name = scene->find_name, .names = scene->names};
    assert(rules_in_range(scene->rules) && fuzz_is_clean(scene->terrain->map.title));
    assert(fuzz_has_clean_labels(&scene->terrain->map));
    for (int i = 0; i < scene->entities.count; i++) {
        const entity_state *each = &scene->entities.items[i].state;
        assert(each->kind < KIND_COUNT && each->team <= TEAM_LAST && each->type < ENEMY_TYPE_COUNT);
        assert(i > 16 || fuzz_is_clean(scene_name(scene, each->id)));
    }
    for (int i = 0; i < int_min(scene->event_count, 16); i++) {
        assert(event_is_valid(&scene->events[i]));
        cJSON_Delete(view_json_event(&view, &scene->events[i]));
    }
}

static void imitate(const char *name, bool is_relative) {
    enum { ROWS = 3, EXTRA_BYTES = 1 << 14 };
    static orbyard_transition rows[ROWS];
    static orbyard_grid grids[ROWS];
    static orbyard_features features[ROWS];
    orbyard_extra extras[] = {{"status", 1, NULL},
                              {"opponents", 4, NULL},
                              {"allies", 4, NULL},
                              {"threats", 4, NULL},
                              {"pickups", 4, NULL},
                              {"allowed", 1, NULL},
                              {"objectives", ORBYARD_OBJECTIVE_ROWS, NULL},
                              {"hazards", ORBYARD_HAZARD_ROWS, NULL},
                              {"modules", ORBYARD_MODULE_ROWS, NULL},
                              {"cells", 5, NULL},
                              {"pixels", PIXELS_SIDE_MIN, NULL}};
    static float data[COUNT_OF(extras)][EXTRA_BYTES];
    for (int i = 0; i < COUNT_OF(extras); i++)
        extras[i].data = data[i];
    orbyard_replay *replay = orbyard_replay_open(name);
    if (!replay)
        return;
    const char *names[] = {"Agent 0", "Agent 1", NULL};
    const char *settings[] = {"actions=relative", "in_sight=1", NULL};
    orbyard_replay_buffers out = {rows, grids, features, extras, COUNT_OF(extras), ROWS};
    if (!orbyard_replay_follow(replay, names, is_relative ? settings : NULL, 6, &out))
        abort();
    action_set set = is_relative ? ACTIONS_RELATIVE : ACTIONS_ABSOLUTE;
    for (int count = 0; (count = orbyard_replay_read(replay)) > 0;)
        for (int i = 0; i < count; i++)
            assert(rows[i].player < 2 && action_check(&rows[i].action, set, &(problem){""}));
    for (int i = orbyard_replay_players(replay) - 1; i >= 0; i--)
        assert(fuzz_is_clean(orbyard_replay_player(replay, i)));
    orbyard_replay_close(replay);
}

static void play(bool is_relative) {
    imitate(file_path_of("/proc/self/fd/%d", file).text, is_relative);
    scene scene = {0};
    playback *playback =
        playback_open(file_path_of("/proc/self/fd/%d", file).text, &scene, &(problem){""});
    if (playback) {
        replay_timeline(playback_get_status(playback)->source, (replay_slice[7]){0}, 7);
        playback_advance(playback, 50.5);
        check_scene(&scene);
        playback_seek(playback, 3);
        check_scene(&scene);
    }
    playback_close(playback);
    scene_free(&scene);
    if (ftruncate(file, 0) != 0 || lseek(file, 0, SEEK_SET) != 0)
        abort();
}

static void append(const void *data, size_t size) {
    if (write(file, data, size) != (ssize_t)size)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!file) {
        load_sample(&samples[0], SAMPLES "replay/format1.replay");
        load_sample(&samples[1], SAMPLES "replay/format2_inputs.replay");
        file = memfd_create("replay", 0);
    }
    append(data, size);
    play(size % 2);
    if (size < 2)
        return 0;
    append(REPLAY_SIGNATURE "\1\0\0\0", PREAMBLE_SIZE);
    const sample *chosen = &samples[data[0] >> 7];
    const struct part *parts = chosen->parts;
    for (int i = 0; i < chosen->count; i++) {
        if (i != data[0] % chosen->count) {
            append(parts[i].packed.data, parts[i].packed.size);
            continue;
        }
        bytes mixed = bytes_copy(parts[i].plain.data, parts[i].plain.size);
        for (size_t j = 2; j < size; j++)
            mixed.data[(mixed.size * data[1] / 256 + j - 2) % mixed.size] ^= data[j];
        bytes packed = chunk_pack(&parts[i].header, mixed);
        append(packed.data, packed.size);
        free(packed.data);
        free(mixed.data);
    }
    play(size % 2);
    return 0;
}
