#include "client/link/lockstep.h"

#include <math.h>

enum { SHOWN_BEHIND_MAX = 2 * TICKS_PER_SNAPSHOT };

void turns_answer(turns *self, const client_world *client_world, input_latch *controls,
                  connection *connection) {
    int32_t tick = client_world->latest.frame->tick;
    if (self->answered == tick || !client_world_own_id(client_world))
        return;
    self->answered = tick;
    input_packet packet = {.acknowledged = tick,
                           .first_tick = int_min(tick + 1, TICK_MAX),
                           .count = TICKS_PER_SNAPSHOT};
    for (int i = 0; i < packet.count; i++)
        packet.inputs[i] = input_latch_take(controls);
    client_world->status->inputs += packet.count;
    uint8_t buffer[INPUT_PACKET_SIZE_MAX];
    connection_send_message(
        connection,
        &(message){MESSAGE_ANSWER, .progress.first_tick = client_world->welcome.first_tick,
                   .chunk = buffer, .chunk_size = input_packet_write(&packet, buffer)});
}

void turns_advance(turns *self, client_world *client_world, input_latch *controls,
                   connection *connection, double local) {
    int32_t tick = client_world->latest.frame->tick;
    double flowing = client_world->past.reading + local - client_world->local;
    client_world->past.reading = fmin(fmax(flowing, tick - SHOWN_BEHIND_MAX), tick);
    client_world->present.reading = tick;
    client_world->local = local;
    if (client_world->status->takes_turns || self->answered == tick || local < self->due)
        return;
    self->due = fmax(self->due + TICKS_PER_SNAPSHOT, local);
    turns_answer(self, client_world, controls, connection);
}
