#include "common/net/status_query.h"

#include <assert.h>

#include "common/base/text.h"
#include "common/net/bits.h"

#define QUERY_MARK "\xff\xffOYSTA?"
#define REPLY_MARK "\xff\xffOYSTA!"

enum { MARK_SIZE = 8, FLAG_PASSWORD = 1 };

static void write_long(bit_writer *out, uint64_t value) {
    bits_write(out, (uint32_t)value, 32);
    bits_write(out, value >> 32, 32);
}

static uint64_t read_long(bit_reader *in) {
    uint64_t low = bits_read(in, 32);
    return low | (uint64_t)bits_read(in, 32) << 32;
}

static void write_text(bit_writer *out, const char *text) {
    size_t length = strlen(text);
    bits_write(out, length, 8);
    bits_write_bytes(out, text, length);
}

static void read_text(bit_reader *in, char text[STATUS_TEXT_SIZE]) {
    char raw[UINT8_MAX + 1] = "";
    bits_read_bytes(in, raw, bits_read(in, 8));
    text_clean(text, STATUS_TEXT_SIZE, raw);
}

static bit_writer write_header(uint8_t *buffer, const char *mark, uint64_t token) {
    bit_writer out = bits_writer(buffer, STATUS_QUERY_SIZE);
    bits_write_bytes(&out, mark, MARK_SIZE);
    write_long(&out, token);
    return out;
}

static bool read_header(bit_reader *in, const char *mark, uint64_t *token) {
    if (in->size < MARK_SIZE || memcmp(in->data, mark, MARK_SIZE) != 0)
        return false;
    bits_skip(in, 8 * MARK_SIZE);
    *token = read_long(in);
    return true;
}

void status_write_query(uint64_t token, uint8_t query[STATUS_QUERY_SIZE]) {
    memset(query, 0, STATUS_QUERY_SIZE);
    write_header(query, QUERY_MARK, token);
}

bool status_read_query(const uint8_t *data, size_t size, uint64_t *token) {
    bit_reader in = bits_reader(data, size);
    return size >= STATUS_QUERY_SIZE && read_header(&in, QUERY_MARK, token);
}

size_t status_write_reply(uint64_t token, const server_status *status,
                          uint8_t reply[STATUS_QUERY_SIZE]) {
    bit_writer out = write_header(reply, REPLY_MARK, token);
    write_long(&out, status->instance);
    bits_write(&out, status->protocol, 16);
    bits_write(&out, status->needs_password ? FLAG_PASSWORD : 0, 16);
    bits_write(&out, status->players, 16);
    bits_write(&out, status->places, 16);
    bits_write(&out, status->bots, 16);
    bits_write(&out, status->spectators, 16);
    write_text(&out, status->name);
    write_text(&out, status->map);
    write_text(&out, status->mode);
    assert(!out.overflow);
    return bits_finish(&out, reply);
}

bool status_read_reply(const uint8_t *data, size_t size, uint64_t *token, server_status *status) {
    bit_reader in = bits_reader(data, size);
    if (!read_header(&in, REPLY_MARK, token))
        return false;
    *status = (server_status){.instance = read_long(&in)};
    status->protocol = (uint16_t)bits_read(&in, 16);
    status->needs_password = bits_read(&in, 16) & FLAG_PASSWORD;
    status->players = (uint16_t)bits_read(&in, 16);
    status->places = (uint16_t)bits_read(&in, 16);
    status->bots = (uint16_t)bits_read(&in, 16);
    status->spectators = (uint16_t)bits_read(&in, 16);
    read_text(&in, status->name);
    read_text(&in, status->map);
    read_text(&in, status->mode);
    return !in.failed;
}
