#include "common/net/input_packet.h"

#include <string.h>

#include "common/net/schema_code.h"

#define RECORD input_packet
static const field header_fields[] = {TICK(acknowledged),
                                      TICK(first_tick),
                                      NUMBER(count, 0, PACKET_INPUTS_MAX),
                                      POINT(camera, 0),
                                      ID(watched),
                                      NUMBER(reach.x, 0, REACH_CELLS_MAX),
                                      NUMBER(reach.y, 0, REACH_CELLS_MAX)};
#undef RECORD

COMPILE_FIELDS(header_fields)
const schema input_header_schema = COMPILED_SCHEMA(header_fields);
static const input_packet blank;

size_t input_packet_write(const input_packet *packet, uint8_t buffer[INPUT_PACKET_SIZE_MAX]) {
    bit_writer out = bits_writer(buffer, INPUT_PACKET_SIZE_MAX);
    schema_write(&out, &input_header_schema, packet, &blank);
    for (int i = 0; i < packet->count; i++) {
        const input *base = i ? &packet->inputs[i - 1] : blank.inputs;
        bool differs = memcmp(&packet->inputs[i], base, sizeof *base) != 0;
        bits_write(&out, differs, 1);
        if (differs)
            schema_write(&out, &input_schema, &packet->inputs[i], base);
    }
    return bits_finish(&out, buffer);
}

bool input_packet_read(const uint8_t *data, size_t size, input_packet *packet) {
    bit_reader in = bits_reader(data, size);
    memset(packet, 0, offsetof(input_packet, inputs));
    schema_read_change(&in, &input_header_schema, packet);
    for (int i = 0; i < packet->count; i++) {
        packet->inputs[i] = i ? packet->inputs[i - 1] : blank.inputs[0];
        if (bits_read(&in, 1))
            schema_read_change(&in, &input_schema, &packet->inputs[i]);
    }
    return bits_read_whole(&in);
}
