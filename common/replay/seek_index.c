#include "common/replay/seek_index.h"

#include <inttypes.h>

#include "common/game/state.h"

static bool check_order(const seek_point *at, const chunk *header, problem *why) {
    bool is_play = header->type == CHUNK_PLAY;
    if (header->start != (uint32_t)at->time)
        return FAIL(why, "a part before it is missing, or there twice");
    if ((header->type == CHUNK_HEAD) != (at->offset == PREAMBLE_SIZE) ||
        (header->type == CHUNK_CHAPTER && !at->grid_at) || (is_play && !at->chapter))
        return FAIL(why, "it is out of order");
    if (header->ticks > (is_play ? CHUNK_TICKS_MAX : 0) || (is_play && header->ticks == 0) ||
        header->start + header->ticks > TICK_MAX || header->kill_ticks >> header->ticks)
        return FAIL(why, "its length is impossible");
    return true;
}

bool seek_index_step(const seek_index *index, seek_point *at, chunk *header, problem *why) {
    if (!chunk_read_header(index->file, at->offset, header, why))
        return false;
    if (!check_order(at, header, why))
        return chunk_locate_problem(header, why);
    if (header->type == CHUNK_TILESET)
        at->tileset_at = at->offset;
    if (header->type == CHUNK_GRID)
        at->grid_at = at->offset;
    if (header->type == CHUNK_CHAPTER) {
        at->chapter_at = at->offset;
        at->chapter++;
    }
    at->time += (int32_t)header->ticks;
    at->offset += CHUNK_HEADER_SIZE + (int64_t)header->size;
    return true;
}

/* When there is no room for another seek point, every second one is dropped. */
static void add_seek_point(seek_index *index, int64_t *spacing) {
    if (index->point_count == SEEK_POINTS_MAX) {
        index->point_count /= 2;
        *spacing *= 2;
        for (int i = 0; i < index->point_count; i++)
            index->points[i] = index->points[2 * i];
    }
    index->points[index->point_count++] = index->end;
}

void seek_index_build(seek_index *index, int file, int64_t size) {
    *index = (seek_index){.file = file, .end.offset = PREAMBLE_SIZE};
    chunk header = {0};
    for (int64_t count = 0, spacing = 1; header.type != CHUNK_END; count++) {
        if (count % spacing == 0)
            add_seek_point(index, &spacing);
        seek_point next = index->end;
        if (next.offset + CHUNK_HEADER_SIZE > size ||
            !seek_index_step(index, &next, &header, &index->damage) || next.offset > size)
            return;
        index->end = next;
        index->kills += header.kills;
    }
    index->complete = index->end.offset == size ||
                      FAIL(&index->damage, "damaged at byte %" PRId64 ": something follows its end",
                           index->end.offset);
}

bool seek_index_find(const seek_index *index, int32_t time, seek_point *found, problem *why) {
    int nearest = 0;
    while (nearest + 1 < index->point_count && index->points[nearest + 1].time <= time)
        nearest++;
    chunk header;
    for (seek_point next = index->points[nearest]; next.time <= time;) {
        *found = next;
        if (!seek_index_step(index, &next, &header, why))
            return false;
    }
    return true;
}
