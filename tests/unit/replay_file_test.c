/* Replay files that are cut short, damaged, long, or from another release; and disks that fail. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/replay/byte_stream.h"
#include "common/replay/file_schema.h"
#include "common/replay/seek_index.h"
#include "tests/support/arena.h"
#include "tests/support/recorded_match.h"
#include "tests/support/scratch.h"

enum { TICKS = 150 };

static problem why;
static uint64_t hashes[TICKS];

static replay_result read_all(const char *file, bool learn, int *frames, replay_summary *summary) {
    *frames = 0;
    replay *source = replay_open(file, &why);
    if (!source)
        return REPLAY_DAMAGED;
    replay_frame frame = {0};
    replay_result result;
    for (; (result = replay_read(source, &frame, &why)) == REPLAY_FRAME; ++*frames) {
        if (learn)
            hashes[frame.time] = recorded_match_hash(&frame);
        assert_int_equal(recorded_match_hash(&frame), hashes[frame.time]);
    }
    *summary = *replay_summarize(source);
    replay_frame_free(&frame);
    replay_close(source);
    return result;
}

static bytes record_small(void) {
    recorded_match match;
    int frames;
    recorded_match_begin(&match, &(spool_def){.path = "a.replay"}, MODE_DEATHMATCH, NULL, 1, "");
    recorded_match_run(&match, TICKS);
    assert_true(recorded_match_end(&match, &why));
    assert_int_equal(read_all("a.replay", true, &frames, &(replay_summary){0}), REPLAY_END);
    bytes whole;
    assert_true(file_read("a.replay", MEGABYTE, &whole, &why));
    return whole;
}

TEST(cut_at_any_byte_it_opens_incomplete_and_loses_under_a_second_at_a_time) {
    bytes whole = record_small();
    int longer = TICKS, frames;
    for (off_t size = (off_t)whole.size - 1; size >= 0; size--, longer = frames) {
        replay_summary summary = {0};
        assert_int_equal(truncate("a.replay", size), 0);
        assert_int_equal(read_all("a.replay", false, &frames, &summary), REPLAY_END);
        assert_false(summary.complete);
        assert_int_equal(summary.ticks, frames);
        assert_between(longer - frames, 0, TICK_HZ - 1);
    }
    free(whole.data);
}

TEST(a_flipped_bit_in_any_byte_is_named_and_gives_no_wrong_frame) {
    bytes whole = record_small();
    int file = open("a.replay", O_WRONLY), frames;
    for (size_t at = 0; at < whole.size; at++) {
        assert_int_equal(
            pwrite(file, &(uint8_t){whole.data[at] ^ (uint8_t)(1 << at % 8)}, 1, (off_t)at), 1);
        assert_int_equal(read_all("a.replay", false, &frames, &(replay_summary){0}),
                         REPLAY_DAMAGED);
        assert_contains(why.text, at < SIGNATURE_SIZE  ? "damaged"
                                  : at < PREAMBLE_SIZE ? "newer"
                                                       : "damaged at byte");
        assert_int_equal(pwrite(file, &whole.data[at], 1, (off_t)at), 1);
    }
    close(file);
    free(whole.data);
}

TEST(reading_goes_on_past_damaged_play_and_ends_at_a_damaged_header) {
    bytes whole = record_small();
    int file = open("a.replay", O_RDONLY);
    static seek_index index;
    seek_point second, last;
    seek_index_build(&index, file, (int64_t)whole.size);
    assert_true(seek_index_find(&index, 48, &second, &why));
    assert_true(seek_index_find(&index, 144, &last, &why));
    close(file);
    whole.data[second.offset + CHUNK_HEADER_SIZE] ^= 1;
    whole.data[last.offset] ^= 1;
    assert_true(file_write("a.replay", whole.data, whole.size, &why));

    replay *source = replay_open("a.replay", &why);
    replay_frame frame = {0};
    int results[REPLAY_DAMAGED + 1] = {0};
    for (int i = 0; i < TICKS; i++)
        results[replay_read(source, &frame, &why)]++;
    assert_int_equal(results[REPLAY_FRAME], 2 * 48);
    assert_int_equal(results[REPLAY_DAMAGED], 2);
    replay_frame_free(&frame);
    replay_close(source);
    free(whole.data);
}

TEST(a_newer_format_is_refused_by_name) {
    bytes whole = record_small();
    whole.data[SIGNATURE_SIZE] = 3;
    assert_true(file_write("a.replay", whole.data, whole.size, &why));
    assert_null(replay_open("a.replay", &why));
    assert_contains(why.text, "a.replay: it is in replay format 3, which is newer");
    free(whole.data);
}

static void append(FILE *file, chunk header, const void *data, size_t size) {
    bytes packed = chunk_pack(&header, (bytes){(uint8_t *)data, size});
    fwrite(packed.data, 1, packed.size, file);
    free(packed.data);
}

/* Its tables, columns and words are in another order, with some that are unknown and most missing.
 */
static void write_foreign(const uint8_t *play, size_t size) {
    static const char head[] =
        "{\"tables\":[{\"name\":\"weather\",\"columns\":[{\"name\":\"say\",\"type\":\"text\"}]},"
        "{\"name\":\"entities\",\"columns\":[{\"name\":\"type\"},{\"name\":\"mood\"},"
        "{\"name\":\"kind\"},{\"name\":\"status\"},{\"name\":\"x\"}]}],"
        "\"words\":{\"kind\":[\"turret\",\"enemy\"],\"enemy\":[\"boss\",\"mine\"],"
        "\"status\":[\"burning\",\"frozen\"]}}";
    static const char chapter[] =
        "{\"mode\":\"waves\",\"rules\":{\"health\":7,\"gravity\":3,\"reserves\":1000},\"map\":{"
        "\"width\":1,\"height\":1,\"tile_size\":16,\"layers\":[\"ground\"]}}";
    FILE *file = fopen("a.replay", "wb");
    fwrite(REPLAY_SIGNATURE "\1\0\0\0", 1, PREAMBLE_SIZE, file);
    append(file, (chunk){.type = CHUNK_HEAD}, head, sizeof head - 1);
    append(file, (chunk){.type = CHUNK_UNKNOWN}, "?", 1);
    append(file, (chunk){.type = CHUNK_GRID}, (uint8_t[5]){0}, 5);
    append(file, (chunk){.type = CHUNK_CHAPTER}, chapter, sizeof chapter - 1);
    append(file, (chunk){CHUNK_PLAY, .ticks = 1}, play, size);
    fclose(file);
}

TEST(another_release_is_read_by_its_names) {
    static const uint8_t play[] = {0, 1, 0, 0, 1,  2, 'h', 'i', 2, 0,
                                   0, 0, 0, 0, 31, 2, 18,  2,   6, 100};
    write_foreign(play, sizeof play);
    replay *source = replay_open("a.replay", &why);
    replay_frame frame = {0};
    assert_int_equal(replay_read(source, &frame, &why), REPLAY_FRAME);
    entity_state expected = {
        .kind = KIND_ENEMY, .type = ENEMY_MINE, .status = STATUS_FROZEN, .pose.position.x = 50};
    assert_int_equal(frame.entities.count, 1);
    assert_memory_equal(&frame.entities.items[0].state, &expected, sizeof expected);
    rules defaults = rules_default();
    defaults.health = 7;
    assert_memory_equal(&replay_chapter_of(source, &frame, &why)->rules, &defaults,
                        sizeof defaults);
    replay_frame_free(&frame);
    replay_close(source);
}

TEST(a_sort_that_is_listed_twice_keeps_its_detail_in_range) {
    cJSON *head = cJSON_Parse("{\"tables\":[{\"name\":\"events\",\"columns\":[{\"name\":\"type\"},"
                              "{\"name\":\"type\"},{\"name\":\"detail\"}]}],"
                              "\"words\":{\"event\":[\"kill\",\"hit\"]}}");
    static file_schema schema;
    assert_true(file_schema_read(&schema, head, &why));
    event row = {.type = 1, .detail = 4000};
    assert_true(file_schema_translate(&schema, &schema.tables[0], (uint8_t *)&row));
    assert_int_equal(row.type, EVENT_HIT);
    assert_int_equal(row.detail, 4000);
    cJSON_Delete(head);
}

TEST(the_largest_tileset_is_read_with_the_largest_sprites) {
    bytes images = {NEW_ARRAY(uint8_t, TILESET_BYTES_MAX + SPRITES_BYTES_MAX),
                    TILESET_BYTES_MAX + SPRITES_BYTES_MAX};
    FILE *out = fopen("images", "wb");
    append(out, (chunk){.type = CHUNK_TILESET}, images.data, images.size);
    fclose(out);
    free(images.data);
    int file = open("images", O_RDONLY);
    chunk header;
    assert_true(chunk_read_header(file, 0, &header, &why));
    assert_true(chunk_read_contents(file, &header, &images, &why));
    free(images.data);
    close(file);
}

TEST(more_rows_than_the_limit_are_damage) {
    static const uint8_t play[] = {0, 0, 0xff, 0xff, 0xff, 0x7f};
    int frames;
    write_foreign(play, sizeof play);
    assert_int_equal(read_all("a.replay", false, &frames, &(replay_summary){0}), REPLAY_DAMAGED);
    assert_contains(why.text, "in the play at 0:00: a frame makes no sense");
}

TEST(a_match_with_more_blocks_than_bookmarks_is_sought_exactly) {
    enum { GAP = 12, FRAMES = SEEK_POINTS_MAX * 4 * 5 / 2 };
    world *world = arena_open(MODE_SANDBOX, NULL, "");
    recorder recorder = {.writer =
                             replay_writer_open(&(spool_def){"a.replay", .blocking = true}, &why)};
    for (world->tick = 0; world->tick < FRAMES * GAP; world->tick += GAP)
        recorder_add_frame(&recorder, world);
    assert_true(replay_writer_close(recorder.writer, &why));
    arena_close(world);
    replay *source = replay_open("a.replay", &why);
    replay_frame frame = {0};
    for (int32_t time = FRAMES * GAP - 1; time >= 0; time -= 97) {
        assert_int_equal(replay_seek(source, time, &frame, &why), REPLAY_FRAME);
        assert_int_equal(frame.head.tick, time - time % GAP);
    }
    replay_frame_free(&frame);
    replay_close(source);
}

TEST(a_disk_that_takes_nothing_stops_the_recording_and_not_the_caller) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int unread = open("pipe", O_RDONLY | O_NONBLOCK);
    fcntl(unread, F_SETPIPE_SZ, 4096);
    recorded_match match;
    recorded_match_begin(&match, &(spool_def){"pipe", .backlog_max = 20000}, MODE_DEATHMATCH, NULL,
                         6, "");
    recorded_match_run(&match, 20 * TICK_HZ);
    assert_contains(replay_writer_failure(match.recorder.writer), "does not keep up");
    close(unread);
    assert_false(recorded_match_end(&match, &why));
}

TEST(closing_gives_up_on_a_file_that_never_opens) {
    assert_int_equal(mkfifo("pipe", 0600), 0); /* Opening it waits for a reader, and none comes. */
    spool *spool = spool_open(&(spool_def){.path = "pipe"}, &why);
    for (int i = 0; i < 3; i++)
        spool_add(spool, (chunk){.type = CHUNK_PLAY}, bytes_copy("play", 4));
    spool_finish(spool);
    assert_false(spool_is_idle(spool));
    assert_false(spool_close(spool, &why));
    assert_contains(why.text, "did not take the end of it in time");
}

TEST(only_a_replay_is_moved_aside_and_a_fresh_name_gains_a_number) {
    scratch_write("map.csv", "_,_\n");
    assert_null(replay_writer_open(&(spool_def){.path = "map.csv"}, &why));
    assert_contains(why.text, "map.csv is not a replay");
    for (int i = 0; i < 3; i++) {
        spool_def def = {"new/a.replay", .fresh = i < 2};
        recorded_match match;
        recorded_match_begin(&match, &def, MODE_SANDBOX, NULL, 0, "");
        recorded_match_run(&match, 1);
        assert_true(recorded_match_end(&match, &why));
    }
    assert_true(file_exists("new/a-2.replay") && !file_exists("new/a-3.replay"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(cut_at_any_byte_it_opens_incomplete_and_loses_under_a_second_at_a_time),
        SCRATCH_TEST(a_flipped_bit_in_any_byte_is_named_and_gives_no_wrong_frame),
        SCRATCH_TEST(reading_goes_on_past_damaged_play_and_ends_at_a_damaged_header),
        SCRATCH_TEST(a_newer_format_is_refused_by_name),
        SCRATCH_TEST(another_release_is_read_by_its_names),
        SCRATCH_TEST(a_sort_that_is_listed_twice_keeps_its_detail_in_range),
        SCRATCH_TEST(the_largest_tileset_is_read_with_the_largest_sprites),
        SCRATCH_TEST(more_rows_than_the_limit_are_damage),
        SCRATCH_TEST(a_match_with_more_blocks_than_bookmarks_is_sought_exactly),
        SCRATCH_TEST(a_disk_that_takes_nothing_stops_the_recording_and_not_the_caller),
        SCRATCH_TEST(closing_gives_up_on_a_file_that_never_opens),
        SCRATCH_TEST(only_a_replay_is_moved_aside_and_a_fresh_name_gains_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
