/* What a client sends 30 times a second: its acknowledgement, and the inputs that the server may
 * still lack. */
#ifndef COMMON_NET_INPUT_PACKET_H
#define COMMON_NET_INPUT_PACKET_H

#include "common/net/state_fields.h"

enum { PACKET_INPUTS_MAX = 30, INPUT_PACKET_SIZE_MAX = 640, REACH_CELLS_MAX = 127 };

typedef struct input_packet {
    int32_t acknowledged; /* The tick of the newest snapshot, or 0. */
    vec2 camera;          /* Where a spectator looks, unless it follows a character. */
    entity_id watched;    /* The character that a spectator follows, or 0. */
    /* How far each way a spectator would like to see, if that is farther than a player does. */
    cell reach;
    int32_t first_tick, count;
    input inputs[PACKET_INPUTS_MAX];
} input_packet;

/* All but the inputs, which follow it. */
extern const schema input_header_schema;

size_t input_packet_write(const input_packet *packet, uint8_t buffer[INPUT_PACKET_SIZE_MAX]);
bool input_packet_read(const uint8_t *data, size_t size, input_packet *packet);

#endif
