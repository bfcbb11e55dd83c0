#include "common/replay/chunk.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <zlib.h>
#include <zstd.h>

#include "common/game/rules.h"
#include "common/map/tilemap.h"
#include "common/os/io.h"
#include "common/replay/byte_stream.h"

enum { COMPRESSION_LEVEL = 6, TAG_SIZE = 4, CHECKED_SIZE = CHUNK_HEADER_SIZE - 4 };

static const struct {
    const char *tag, *meaning;
    size_t size_max; /* The limit on its size once it is unpacked. */
} types[] = {
    [CHUNK_HEAD] = {"HEAD", "its list of fields", MEGABYTE},
    [CHUNK_TILESET] = {"TSET", "a tileset", TILESET_BYTES_MAX + SPRITES_BYTES_MAX},
    [CHUNK_GRID] = {"GRID", "a map", MAP_SIZE_MAX *MAP_SIZE_MAX + 4 * MAP_TILES_MAX},
    [CHUNK_CHAPTER] = {"CHAP", "a chapter's rules", MEGABYTE},
    [CHUNK_PLAY] = {"PLAY", "the play", 64 * MEGABYTE},
    [CHUNK_CAPTURE] = {"GOAL", "the mark of a capture", MEGABYTE},
    [CHUNK_STILL] = {"STIL", "a moment between two ticks", 64 * MEGABYTE},
    [CHUNK_END] = {"DONE", "its end", MEGABYTE},
    [CHUNK_UNKNOWN] = {"????", "a part from a later release", 64 * MEGABYTE},
};

static uint32_t checksum_of(const uint8_t *data, size_t size) {
    return (uint32_t)crc32_z(0, data, size);
}

void chunk_write_preamble(uint8_t preamble[PREAMBLE_SIZE]) {
    memcpy(preamble, REPLAY_SIGNATURE, SIGNATURE_SIZE);
    little_endian_put(preamble + SIGNATURE_SIZE, REPLAY_FORMAT);
}

bytes chunk_pack(const chunk *header, bytes contents) {
    size_t room = ZSTD_compressBound(contents.size);
    uint8_t *packed = NEW_ARRAY(uint8_t, CHUNK_HEADER_SIZE + room);
    uint8_t *body = packed + CHUNK_HEADER_SIZE;
    size_t size = ZSTD_compress(body, room, contents.data, contents.size, COMPRESSION_LEVEL);
    assert(!ZSTD_isError(size));
    const uint32_t numbers[] = {(uint32_t)size,
                                header->start,
                                header->ticks,
                                header->kills,
                                (uint32_t)header->kill_ticks,
                                (uint32_t)(header->kill_ticks >> 32),
                                checksum_of(body, size)};
    memcpy(packed, types[header->type].tag, TAG_SIZE);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        little_endian_put(packed + TAG_SIZE + 4 * i, numbers[i]);
    little_endian_put(packed + CHECKED_SIZE, checksum_of(packed, CHECKED_SIZE));
    return (bytes){packed, CHUNK_HEADER_SIZE + size};
}

static bool read_exactly(int file, int64_t offset, bytes into, problem *why) {
    ptrdiff_t size = io_read_at(file, offset, into.data, into.size);
    return size == (ptrdiff_t)into.size ||
           FAIL(why, "it cannot be read: %s", size < 0 ? strerror(errno) : "the file has shrunk");
}

bool chunk_read_header(int file, int64_t offset, chunk *header, problem *why) {
    uint8_t raw[CHUNK_HEADER_SIZE];
    if (!read_exactly(file, offset, (bytes){raw, sizeof raw}, why))
        return false;
    if (little_endian_get(raw + CHECKED_SIZE) != checksum_of(raw, CHECKED_SIZE))
        return FAIL(why, "damaged at byte %" PRId64 ": a header fails its checksum", offset);
    *header = (chunk){.size = little_endian_get(raw + 4),
                      .start = little_endian_get(raw + 8),
                      .ticks = little_endian_get(raw + 12),
                      .kills = little_endian_get(raw + 16),
                      .kill_ticks =
                          little_endian_get(raw + 20) | (uint64_t)little_endian_get(raw + 24) << 32,
                      .checksum = little_endian_get(raw + 28),
                      .offset = offset};
    while (header->type < CHUNK_UNKNOWN && memcmp(raw, types[header->type].tag, TAG_SIZE) != 0)
        header->type++;
    return true;
}

static bool unpack(const chunk *header, bytes packed, bytes *contents, problem *why) {
    if (checksum_of(packed.data, packed.size) != header->checksum)
        return FAIL(why, "it fails its checksum");
    unsigned long long size = ZSTD_getFrameContentSize(packed.data, packed.size);
    if (size > types[header->type].size_max)
        return FAIL(why, "it does not unpack to %zu bytes or fewer", types[header->type].size_max);
    *contents = (bytes){NEW_ARRAY(uint8_t, size), (size_t)size};
    return ZSTD_decompress(contents->data, contents->size, packed.data, packed.size) == size ||
           FAIL(why, "it cannot be unpacked");
}

bool chunk_read_contents(int file, const chunk *header, bytes *contents, problem *why) {
    *contents = (bytes){0};
    if (header->size > ZSTD_compressBound(types[header->type].size_max)) {
        problem_set(why, "it is larger than %zu bytes", types[header->type].size_max);
        return chunk_locate_problem(header, why);
    }
    bytes packed = {NEW_ARRAY(uint8_t, header->size), header->size};
    bool sound = read_exactly(file, header->offset + CHUNK_HEADER_SIZE, packed, why) &&
                 unpack(header, packed, contents, why);
    free(packed.data);
    return sound || chunk_locate_problem(header, why);
}

cJSON *chunk_read_json(int file, int64_t offset, chunk *header, problem *why) {
    bytes text = {0};
    cJSON *object = NULL;
    if (chunk_read_header(file, offset, header, why) &&
        chunk_read_contents(file, header, &text, why) &&
        !(object = cJSON_ParseWithLength((const char *)text.data, text.size))) {
        problem_set(why, "it is not JSON");
        chunk_locate_problem(header, why);
    }
    free(text.data);
    return object;
}

bool chunk_locate_problem(const chunk *header, problem *why) {
    uint32_t seconds = header->start / TICK_HZ;
    return FAIL_AT(why, "damaged at byte %" PRId64 ", in %s at %u:%02u", header->offset,
                   types[header->type].meaning, seconds / 60, seconds % 60);
}
