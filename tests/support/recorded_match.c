#include "tests/support/recorded_match.h"

#include "common/replay/tables.h"
#include "tests/support/arena.h"

void recorded_match_begin(recorded_match *self, const spool_def *file, mode_id mode,
                          terrain *terrain, int bots, const char *changes) {
    problem why = {""};
    *self = (recorded_match){arena_open(mode, terrain, changes),
                             .recorder.writer = replay_writer_open(file, &why)};
    assert_string_equal(why.text, "");
    self->match = (match){.world = self->world, .index = world_index_create(self->world)};
    for (int i = 0; i < bots; i++) {
        player_def def = {.bot = true};
        brain_name(i, def.name);
        server_bots_adopt(&self->bots, roster_add(self->world, &def), SKILL_NORMAL, 1);
    }
}

void recorded_match_run(recorded_match *self, int ticks) {
    for (int i = 0; i < ticks; i++) {
        world_step(self->world);
        recorder_add_frame(&self->recorder, self->world);
        server_bots_think(&self->bots, &self->match);
    }
}

bool recorded_match_end(recorded_match *self, problem *why) {
    server_bots_free(&self->bots);
    world_index_free(&self->match.index);
    arena_close(self->world);
    return replay_writer_close(self->recorder.writer, why);
}

uint64_t recorded_match_hash(const replay_frame *frame) {
    uint64_t hash = 0;
    for (const table *each = replay_tables; each < replay_tables + TABLE_COUNT; each++) {
        rows list = table_rows(each, frame);
        hash = rng_mix(hash + (uint64_t)list.count + 1);
        for (size_t i = 0; i < (size_t)list.count * each->row_size; i += sizeof(uint32_t))
            hash = rng_mix(hash + *(const uint32_t *)(list.items + i) + 1);
    }
    return hash;
}
