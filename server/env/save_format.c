#include "server/env/save_format.h"

#include <sodium.h>
#include <string.h>

enum { CHECKSUM_SIZE = crypto_generichash_BYTES_MIN, LABEL_SIZE = 128 };

static void checksum(uint8_t sum[CHECKSUM_SIZE], const void *data, size_t size) {
    if (sodium_init() < 0)
        abort();
    crypto_generichash(sum, CHECKSUM_SIZE, data, size, NULL, 0);
}

/* A stream into memory fails only when the memory runs out, which ends the program everywhere. */
static void require(bool had_memory) {
    if (!had_memory)
        abort();
}

static void put(saved_writer *out, const void *data, size_t size) {
    require(size == 0 || fwrite(data, size, 1, out->stream) == 1);
}

void saved_begin(saved_writer *out, saved_label label) {
    out->stream = open_memstream(&out->data, &out->size);
    require(out->stream && fprintf(out->stream, "Orbyard %s %s\n", label.kind, label.release) > 0);
}

void saved_add(saved_writer *out, const void *part, size_t size) {
    put(out, &(uint64_t){size}, sizeof(uint64_t));
    put(out, part, size);
}

bytes saved_end(saved_writer *out) {
    uint8_t sum[CHECKSUM_SIZE];
    require(fflush(out->stream) == 0);
    checksum(sum, out->data, out->size);
    put(out, sum, sizeof sum);
    require(fclose(out->stream) == 0);
    return (bytes){(uint8_t *)out->data, out->size};
}

static bool is_whole(const uint8_t *data, size_t size) {
    uint8_t sum[CHECKSUM_SIZE];
    if (size < sizeof sum)
        return false;
    checksum(sum, data, size - sizeof sum);
    return memcmp(sum, data + size - sizeof sum, sizeof sum) == 0;
}

bool saved_open(saved_reader *in, const void *data, size_t size, saved_label label, problem *why) {
    char line[LABEL_SIZE] = "", kind[16] = "", release[96] = "";
    if (data)
        memcpy(line, data, size < sizeof line ? size : sizeof line - 1);
    const char *line_end = strchr(line, '\n');
    if (!data || !line_end || sscanf(line, "Orbyard %15[a-z] %95[ -~]", kind, release) != 2 ||
        strcmp(kind, label.kind) != 0)
        return FAIL(why, "this is not a saved %s, or it is damaged", label.kind);
    if (strcmp(release, label.release) != 0)
        return FAIL(why,
                    "this %s was saved by Orbyard %s, and loads only in that release; this is %s",
                    label.kind, release, label.release);
    size_t line_size = (size_t)(line_end + 1 - line);
    if (size < line_size + CHECKSUM_SIZE || !is_whole(data, size))
        return FAIL(why, "this saved %s is damaged or cut short", label.kind);
    const uint8_t *start = data;
    *in = (saved_reader){start + line_size, .end = start + size - CHECKSUM_SIZE};
    return true;
}

static const uint8_t *advance(saved_reader *in, uint64_t size) {
    in->failed |= size > (uint64_t)(in->end - in->next);
    if (in->failed)
        return NULL;
    in->next += size;
    return in->next - size;
}

static const uint8_t *next_part(saved_reader *in, uint64_t *size) {
    const uint8_t *size_at = advance(in, sizeof *size);
    if (!size_at)
        return NULL;
    memcpy(size, size_at, sizeof *size);
    return advance(in, *size);
}

bytes saved_take(saved_reader *in) {
    uint64_t size;
    const uint8_t *part = next_part(in, &size);
    return part && size > 0 ? bytes_copy(part, size) : (bytes){0};
}

void saved_read(saved_reader *in, void *part, size_t size) {
    uint64_t found_size;
    const uint8_t *found = next_part(in, &found_size);
    if (found && found_size == size)
        memcpy(part, found, size);
    else
        in->failed = true;
}
