#include "client/link/turns.h"

#include <math.h>

enum { SHOWN_BEHIND_MAX = 2 * TICKS_PER_SNAPSHOT };

void turns_answer(turns *self, const replica *replica, latch *controls, connection *connection) {
    int32_t tick = replica->latest.frame->tick;
    if (self->answered == tick || !replica_own_id(replica))
        return;
    self->answered = tick;
    input_packet packet = {.acknowledged = tick,
                           .first_tick = int_min(tick + 1, TICK_MAX),
                           .count = TICKS_PER_SNAPSHOT};
    for (int i = 0; i < packet.count; i++)
        packet.inputs[i] = latch_take(controls);
    replica->status->inputs += packet.count;
    uint8_t buffer[INPUT_PACKET_SIZE_MAX];
    connection_send_message(
        connection, &(message){MESSAGE_ANSWER, .progress.first_tick = replica->welcome.first_tick,
                               .chunk = buffer, .chunk_size = input_packet_write(&packet, buffer)});
}

void turns_advance(turns *self, replica *replica, latch *controls, connection *connection,
                   double local) {
    int32_t tick = replica->latest.frame->tick;
    double flowing = replica->past.reading + local - replica->local;
    replica->past.reading = fmin(fmax(flowing, tick - SHOWN_BEHIND_MAX), tick);
    replica->present.reading = tick;
    replica->local = local;
    if (replica->status->takes_turns || self->answered == tick || local < self->due)
        return;
    self->due = fmax(self->due + TICKS_PER_SNAPSHOT, local);
    turns_answer(self, replica, controls, connection);
}
