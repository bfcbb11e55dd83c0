#include "common/replay/writer.h"

#include <assert.h>
#include <ctype.h>

#include "common/os/date.h"
#include "common/os/process.h"
#include "common/replay/encoder.h"
#include "common/replay/file_schema.h"

enum {
    /* A crash loses the unwritten block and what was on its way to the disk, which is under a
     * second of play. */
    BLOCK_TICKS = 48,
    /* A longer gap between two frames is shortened to this. */
    GAP_MAX = CHUNK_TICKS_MAX - BLOCK_TICKS,
    BLOCK_BYTES = 16 * MEGABYTE,
};

struct replay_writer {
    spool *out;
    replay_frame frames[2], *current, *last;
    int32_t time;     /* The time of the last frame. */
    chunk block;      /* The header of the play that has not gone to the spool yet. */
    byte_writer play; /* The encoded frames of that play. */
    bool has_capture; /* That play has one. */
    bool has_chapter, finished;
    encoder encoder;
    map_lender lender;
};

/* The server chose this text, so it must not be able to name another folder. */
static file_path safe_for_file_name(const char *text) {
    file_path part = file_path_of("%s", text);
    for (char *letter = part.text; *letter; letter++)
        if (isascii(*letter) && !isalnum(*letter))
            *letter = '-';
    return part;
}

file_path replay_name_in(const char *folder, const replay_chapter *first) {
    return file_path_of("%s/%s_%s_%s" REPLAY_EXTENSION, folder,
                        date_to_file_name(process_date()).text,
                        safe_for_file_name(first->mode.name).text,
                        safe_for_file_name(first->terrain->map.title).text);
}

static void add(replay_writer *self, chunk_type type, bytes contents) {
    spool_add(self->out, (chunk){type, .start = self->block.start}, contents);
}

static void add_json(replay_writer *self, chunk_type type, cJSON *object) {
    char *text = cJSON_PrintUnformatted(object);
    add(self, type, bytes_copy(text, strlen(text)));
    cJSON_free(text);
    cJSON_Delete(object);
}

static cJSON *describe_file(void) {
    cJSON *head = cJSON_CreateObject();
    cJSON_AddStringToObject(head, "version", ORBYARD_VERSION);
    cJSON_AddStringToObject(head, "recorded", date_to_text(process_date()).text);
    file_schema_describe(head);
    return head;
}

replay_writer *replay_writer_open(const spool_def *def, problem *why) {
    spool *out = spool_open(def, why);
    if (!out)
        return NULL;
    replay_writer *self = NEW(replay_writer);
    self->out = out;
    self->current = &self->frames[0];
    self->last = &self->frames[1];
    self->block.type = CHUNK_PLAY;
    return self;
}

static void end_block(replay_writer *self, int32_t end) {
    if (self->play.count == 0)
        return;
    if (self->has_capture)
        add_json(self, CHUNK_CAPTURE, cJSON_CreateObject());
    self->has_capture = false;
    self->block.ticks = (uint32_t)end - self->block.start;
    spool_add(self->out, self->block, bytes_copy(self->play.items, (size_t)self->play.count));
    self->block = (chunk){CHUNK_PLAY, .start = (uint32_t)end};
    self->play.count = 0;
}

void replay_writer_borrow_from(replay_writer *self, map_lender lender) {
    self->lender = lender;
}

void replay_writer_begin_chapter(replay_writer *self, const replay_chapter *chapter) {
    const tilemap *map = &chapter->terrain->map;
    if (!self->has_chapter && !self->finished)
        add_json(self, CHUNK_HEAD, describe_file());
    self->has_chapter = true;
    if (self->finished || spool_failure(self->out))
        return;
    end_block(self, self->time + 1);
    if (map->tileset == TILESET_CUSTOM || map->sprites_png.size > 0)
        add(self, CHUNK_TILESET, chapter_images(map));
    spool_add_grid(self->out, (chunk){CHUNK_GRID, .start = self->block.start}, map, self->lender);
    add_json(self, CHUNK_CHAPTER, chapter_describe(chapter));
}

replay_frame *replay_writer_frame(replay_writer *self) {
    return self->current;
}

/* A destroyed enemy counts as a kill, but is not marked on the timeline, because there are too
 * many. */
static void note_marks(replay_writer *self, uint32_t place) {
    const replay_frame *frame = self->current;
    chunk *block = &self->block;
    for (int i = 0; i < frame->events.count; i++) {
        const event *event = &frame->events.items[i];
        bool is_kill = event->type == EVENT_KILL;
        block->kills += is_kill || (event->type == EVENT_EXPLOSION && event->actor);
        block->kill_ticks |= (uint64_t)is_kill << place;
        self->has_capture |= event->type == EVENT_OBJECTIVE &&
                             (event->detail == PIECE_SCORED || event->detail == PIECE_CAPTURED);
    }
}

static void encode_frame(replay_writer *self) {
    int32_t gap = int_clamp(self->current->head.tick - self->last->head.tick, 1, GAP_MAX);
    self->time = self->play.count > 0 ? self->time + gap : (int32_t)self->block.start;
    if ((uint32_t)self->time - self->block.start >= BLOCK_TICKS || self->play.count > BLOCK_BYTES)
        end_block(self, self->time);
    uint32_t place = (uint32_t)self->time - self->block.start;
    varint_write(&self->play, place);
    encoder_write(&self->encoder, &self->play, place > 0 ? self->last : NULL, self->current);
    note_marks(self, place);
}

void replay_writer_commit(replay_writer *self) {
    assert(self->has_chapter);
    if (self->time > TICK_MAX - CHUNK_TICKS_MAX)
        replay_writer_finish(self);
    if (!self->finished && !spool_failure(self->out))
        encode_frame(self);
    replay_frame *spare = self->last;
    self->last = self->current;
    self->current = spare;
    replay_frame_clear(spare);
}

void replay_writer_commit_still(replay_writer *self) {
    assert(self->has_chapter);
    if (!self->finished && !spool_failure(self->out)) {
        end_block(self, self->time + 1);
        byte_writer still = {0};
        varint_write(&still, 0);
        encoder_write(&self->encoder, &still, NULL, self->current);
        add(self, CHUNK_STILL, (bytes){still.items, (size_t)still.count});
    }
    replay_frame_clear(self->current);
}

const char *replay_writer_failure(const replay_writer *self) {
    return spool_failure(self->out);
}

bool replay_writer_finish(replay_writer *self) {
    if (!self->finished && self->has_chapter) {
        end_block(self, self->time + 1);
        add_json(self, CHUNK_END, cJSON_CreateObject());
    }
    spool_finish(self->out);
    self->finished = true;
    return spool_is_idle(self->out);
}

bool replay_writer_close(replay_writer *self, problem *why) {
    replay_writer_finish(self);
    bool whole = spool_close(self->out, why);
    replay_frame_free(&self->frames[0]);
    replay_frame_free(&self->frames[1]);
    free(self->play.items);
    free(self);
    return whole;
}
