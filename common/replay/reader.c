#include "common/replay/reader.h"

#include <errno.h>

#include "common/base/text.h"
#include "common/os/io.h"
#include "common/program/json.h"
#include "common/replay/chapter_cache.h"
#include "common/replay/decoder.h"
#include "common/replay/upgrade.h"

struct replay {
    file_path path;
    replay_summary summary;
    seek_index index;
    decoder decoder;
    chapter_cache cache;

    seek_point next; /* The place just after `block`. */
    bool at_end;     /* Any damage that ends the file has been reported. */
    bool gives_stills;
    chunk block;
    bytes play;
    byte_reader frames; /* What is left of `play`. */
    int place;          /* The tick within the block of the last frame that was decoded. */
};

static bool check_preamble(replay *self, int file, problem *why) {
    self->summary.size = io_file_size(file);
    if (self->summary.size < 0)
        return FAIL(why, "it is not an ordinary file");
    uint8_t preamble[PREAMBLE_SIZE];
    /* A file that is cut short within its preamble still opens, because the rest is filled in. */
    chunk_write_preamble(preamble);
    if (io_read(file, preamble, sizeof preamble) < 0)
        return FAIL(why, "%s", strerror(errno));
    uint32_t format = little_endian_get(preamble + SIGNATURE_SIZE);
    if (memcmp(preamble, REPLAY_SIGNATURE, SIGNATURE_SIZE) != 0 || format == 0)
        return FAIL(why, "it is not an Orbyard replay, or its first bytes are damaged");
    if (format > REPLAY_FORMAT)
        return FAIL(why,
                    "it is in replay format %u, which is newer than this Orbyard's format %d; "
                    "update Orbyard to open it",
                    format, REPLAY_FORMAT);
    self->summary.format = (int)format;
    return true;
}

static void copy_text(char *to, size_t capacity, const cJSON *head, const char *key) {
    text_clean(to, capacity, json_text(cJSON_GetObjectItem(head, key)));
}

static bool read_head(replay *self, problem *why) {
    const seek_index *index = &self->index;
    if (index->end.offset == PREAMBLE_SIZE)
        return !*index->damage.text || FAIL(why, "%s", index->damage.text);
    chunk header;
    cJSON *head = chunk_read_json(index->file, PREAMBLE_SIZE, &header, why);
    bool sound = head && (file_schema_read(&self->decoder.schema, head, why) ||
                          chunk_locate_problem(&header, why));
    copy_text(self->summary.version, sizeof self->summary.version, head, "version");
    copy_text(self->summary.recorded, sizeof self->summary.recorded, head, "recorded");
    cJSON_Delete(head);
    return sound;
}

static bool load(replay *self, int file, problem *why) {
    if (!check_preamble(self, file, why))
        return false;
    seek_index_build(&self->index, file, self->summary.size);
    self->next = self->index.points[0];
    self->summary.ticks = self->index.end.time;
    self->summary.chapters = self->index.end.chapter;
    self->summary.kills = self->index.kills;
    self->summary.complete = self->index.complete;
    return read_head(self, why);
}

replay *replay_open(const char *name, problem *why) {
    int file = io_open(name, IO_OPEN_READ);
    if (file < 0) {
        problem_set(why, "cannot read %s: %s", name, strerror(errno));
        return NULL;
    }
    replay *self = NEW(struct replay);
    self->path = file_path_of("%s", name);
    self->index.file = file;
    if (load(self, file, why))
        return self;
    problem_locate(why, "%s", name);
    replay_close(self);
    return NULL;
}

void replay_close(replay *self) {
    if (!self)
        return;
    io_close(self->index.file);
    decoder_free(&self->decoder);
    chapter_cache_free(&self->cache);
    free(self->play.data);
    free(self);
}

const replay_summary *replay_summarize(const replay *self) {
    return &self->summary;
}

static replay_result damaged(replay *self, problem *why) {
    self->frames = (byte_reader){0};
    problem_locate(why, "%s", self->path.text);
    return REPLAY_DAMAGED;
}

static bool is_at_frames(const replay *self) {
    return self->block.type == CHUNK_PLAY ||
           (self->block.type == CHUNK_STILL && self->gives_stills && self->next.chapter > 0);
}

/* Moves on to the next chunk of play. The chunks on the way are read too, so that a pass through
 * the file finds all damage. */
static replay_result enter_block(replay *self, problem *why) {
    const seek_index *index = &self->index;
    do {
        if (self->next.offset >= index->end.offset) {
            bool unreported = *index->damage.text && !self->at_end;
            self->at_end = true;
            *why = index->damage;
            return unreported ? damaged(self, why) : REPLAY_END;
        }
        if (!seek_index_step(index, &self->next, &self->block, why)) {
            self->next = index->end;
            return damaged(self, why);
        }
        bytes contents;
        bool sound = chunk_read_contents(index->file, &self->block, &contents, why);
        free(self->play.data);
        self->play = contents;
        if (!sound)
            return damaged(self, why);
    } while (!is_at_frames(self));
    self->frames = (byte_reader){self->play.data, .end = self->play.data + self->play.size};
    self->place = -1;
    decoder_restart(&self->decoder);
    return REPLAY_FRAME;
}

static bool has_frame(const replay *self) {
    return self->frames.next != self->frames.end;
}

static replay_result advance(replay *self, problem *why) {
    replay_result result = has_frame(self) ? REPLAY_FRAME : enter_block(self, why);
    if (result != REPLAY_FRAME)
        return result;
    int place =
        varint_read_up_to(&self->frames, self->place < 0 ? 0 : (int64_t)self->block.ticks - 1);
    decoder_advance(&self->decoder, &self->frames);
    if (self->frames.failed || place <= self->place) {
        problem_set(why, "a frame makes no sense");
        chunk_locate_problem(&self->block, why);
        return damaged(self, why);
    }
    self->place = place;
    return REPLAY_FRAME;
}

static replay_result deliver(const replay *self, replay_result result, replay_frame *frame) {
    if (result != REPLAY_FRAME)
        return result;
    decoder_fill(&self->decoder, frame);
    upgrade_outcome(frame);
    frame->time = (int32_t)self->block.start + self->place;
    frame->chapter = self->next.chapter;
    frame->is_still = self->block.type == CHUNK_STILL;
    return result;
}

replay_result replay_read(replay *self, replay_frame *frame, problem *why) {
    return deliver(self, advance(self, why), frame);
}

void replay_rewind_with_stills(replay *self) {
    self->gives_stills = true;
    self->at_end = false;
    self->frames = (byte_reader){0};
    self->next = self->index.points[0];
}

static bool next_frame_shows_by(const replay *self, int32_t time) {
    byte_reader ahead = self->frames;
    return has_frame(self) && varint_read(&ahead) <= (uint32_t)time - self->block.start;
}

replay_result replay_seek(replay *self, int32_t time, replay_frame *frame, problem *why) {
    time = int_max(int_min(time, self->summary.ticks - 1), 0);
    self->at_end = false;
    self->frames = (byte_reader){0};
    if (self->summary.ticks > 0 && !seek_index_find(&self->index, time, &self->next, why))
        return damaged(self, why);
    replay_result result = advance(self, why);
    while (result == REPLAY_FRAME && next_frame_shows_by(self, time))
        result = advance(self, why);
    return deliver(self, result, frame);
}

const replay_chapter *replay_chapter_of(replay *self, const replay_frame *frame, problem *why) {
    seek_point at = self->next;
    if (frame->chapter == self->cache.loaded.chapter ||
        ((frame->chapter == at.chapter || seek_index_find(&self->index, frame->time, &at, why)) &&
         chapter_cache_load(&self->cache, self->index.file, &at, why))) {
        chapter_cache_show(&self->cache, frame);
        return &self->cache.chapter;
    }
    problem_locate(why, "%s", self->path.text);
    return NULL;
}

void replay_timeline(const replay *self, replay_slice *slices, int count) {
    const seek_index *index = &self->index;
    memset(slices, 0, (size_t)count * sizeof *slices);
    chunk header;
    for (seek_point at = index->points[0];
         at.time < index->end.time && seek_index_step(index, &at, &header, &(problem){""});) {
        for (uint32_t i = 0; i < header.ticks && header.start + i < (uint32_t)index->end.time; i++)
            slices[(int64_t)(header.start + i) * count / index->end.time].kills +=
                (int)(header.kill_ticks >> i & 1);
        replay_slice *first = &slices[(int64_t)header.start * count / index->end.time];
        first->chapters += header.type == CHUNK_CHAPTER;
        first->captures += header.type == CHUNK_CAPTURE;
    }
}
