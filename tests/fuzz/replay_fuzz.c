/* A replay is refused, or can be played, sought and exported. The input is tried as a whole file,
 * and laid over one chunk of the sample, whose checksums are then made right. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "client/bot/view_json.h"
#include "client/replay/playback.h"
#include "common/replay/seek_index.h"
#include "tests/support/fuzz.h"

enum { PARTS = 5 }; /* As far as the first play. */

static struct part {
    chunk header;
    bytes plain, packed;
} parts[PARTS];
static int file;

static void load_sample(void) {
    seek_index index = {.file = open(SAMPLES "replay/format1.replay", O_RDONLY)};
    seek_point at = {.offset = PREAMBLE_SIZE};
    problem why;
    for (struct part *each = parts; each < parts + PARTS; each++) {
        if (!seek_index_step(&index, &at, &each->header, &why) ||
            !chunk_read_contents(index.file, &each->header, &each->plain, &why))
            abort();
        each->packed = chunk_pack(&each->header, each->plain);
    }
    assert(parts[PARTS - 1].header.type == CHUNK_PLAY);
    close(index.file);
    file = memfd_create("replay", 0);
}

static void check_scene(const scene *scene) {
    view view = {.find_name = scene->find_name, .names = scene->names};
    assert(rules_in_range(scene->rules) && fuzz_is_clean(scene->terrain->map.title));
    assert(fuzz_has_clean_labels(&scene->terrain->map));
    for (int i = 0; i < scene->entities.count; i++) {
        const entity_state *each = &scene->entities.items[i].state;
        assert(each->kind < KIND_COUNT && each->team < TEAM_COUNT && each->type < ENEMY_TYPE_COUNT);
        assert(i > 16 || fuzz_is_clean(scene_name(scene, each->id)));
    }
    for (int i = 0; i < int_min(scene->event_count, 16); i++) {
        assert(event_is_valid(&scene->events[i]));
        cJSON_Delete(view_json_event(&view, &scene->events[i]));
    }
}

static void play(void) {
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
    if (!file)
        load_sample();
    append(data, size);
    play();
    if (size < 2)
        return 0;
    append(REPLAY_SIGNATURE "\1\0\0\0", PREAMBLE_SIZE);
    for (int i = 0; i < PARTS; i++) {
        if (i != data[0] % PARTS) {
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
    play();
    return 0;
}
