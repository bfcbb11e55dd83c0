#include "common/replay/catalog.h"

#include <inttypes.h>

#include "common/game/state.h"

static bool check_order(const bookmark *at, const chunk *header, problem *why) {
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

bool catalog_step(const catalog *index, bookmark *at, chunk *header, problem *why) {
    if (!chunk_read_header(index->file, at->offset, header, why))
        return false;
    if (!check_order(at, header, why))
        return chunk_blame(header, why);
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

/* When they run out, every second one goes. */
static void add_bookmark(catalog *index, int64_t *spacing) {
    if (index->mark_count == BOOKMARKS_MAX) {
        index->mark_count /= 2;
        *spacing *= 2;
        for (int i = 0; i < index->mark_count; i++)
            index->marks[i] = index->marks[2 * i];
    }
    index->marks[index->mark_count++] = index->end;
}

void catalog_build(catalog *index, int file, int64_t size) {
    *index = (catalog){.file = file, .end.offset = PREAMBLE_SIZE};
    chunk header = {0};
    for (int64_t count = 0, spacing = 1; header.type != CHUNK_END; count++) {
        if (count % spacing == 0)
            add_bookmark(index, &spacing);
        bookmark next = index->end;
        if (next.offset + CHUNK_HEADER_SIZE > size ||
            !catalog_step(index, &next, &header, &index->damage) || next.offset > size)
            return;
        index->end = next;
        index->kills += header.kills;
    }
    index->complete = index->end.offset == size ||
                      FAIL(&index->damage, "damaged at byte %" PRId64 ": something follows its end",
                           index->end.offset);
}

bool catalog_find(const catalog *index, int32_t time, bookmark *found, problem *why) {
    int nearest = 0;
    while (nearest + 1 < index->mark_count && index->marks[nearest + 1].time <= time)
        nearest++;
    chunk header;
    for (bookmark next = index->marks[nearest]; next.time <= time;) {
        *found = next;
        if (!catalog_step(index, &next, &header, why))
            return false;
    }
    return true;
}
