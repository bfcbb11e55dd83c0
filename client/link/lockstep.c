#include "client/link/lockstep.h"

#include <math.h>

enum { SHOWN_BEHIND_MAX = 2 * TICKS_PER_SNAPSHOT };

void client_lockstep_answer(client_lockstep *self, const client_world *world, input_latch *latch,
                            connection *connection) {
    int32_t tick = world->latest.frame->tick;
    if (self->answered_tick == tick || !client_world_own_id(world))
        return;
    self->answered_tick = tick;
    input_packet packet = {.acknowledged = tick,
                           .first_tick = int_min(tick + 1, TICK_MAX),
                           .count = TICKS_PER_SNAPSHOT};
    for (int i = 0; i < packet.count; i++)
        packet.inputs[i] = input_latch_take(latch);
    world->status->inputs += packet.count;
    uint8_t buffer[INPUT_PACKET_SIZE_MAX];
    connection_send_message(
        connection, &(message){MESSAGE_ANSWER, .progress.first_tick = world->welcome.first_tick,
                               .chunk = buffer, .chunk_size = input_packet_write(&packet, buffer)});
}

void client_lockstep_advance(client_lockstep *self, client_world *world, input_latch *latch,
                             connection *connection, double local) {
    int32_t tick = world->latest.frame->tick;
    double advanced = world->interpolation_clock.reading + local - world->local;
    world->interpolation_clock.reading = fmin(fmax(advanced, tick - SHOWN_BEHIND_MAX), tick);
    world->prediction_clock.reading = tick;
    world->local = local;
    if (world->status->takes_turns || self->answered_tick == tick || local < self->due)
        return;
    self->due = fmax(self->due + TICKS_PER_SNAPSHOT, local);
    client_lockstep_answer(self, world, latch, connection);
}
