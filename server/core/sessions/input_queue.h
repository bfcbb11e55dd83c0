/* One player's inputs, each waiting for the tick that it names. A tick uses exactly one, so no way
 * of sending them makes a character faster. */
#ifndef SERVER_CORE_SESSIONS_INPUT_QUEUE_H
#define SERVER_CORE_SESSIONS_INPUT_QUEUE_H

#include "common/net/input_packet.h"
#include "common/net/snapshot.h"

enum { INPUT_QUEUE_TICKS = 64 };

/* All zero is an empty queue. */
typedef struct input_queue {
    input inputs[INPUT_QUEUE_TICKS];
    int32_t ticks[INPUT_QUEUE_TICKS];
    input held;    /* This stands in for an input that is missing. */
    input overdue; /* The orders and presses of inputs that came late. */
    int32_t silent_ticks;
    input_ack ack;
} input_queue;

void input_queue_receive(input_queue *queue, const input_packet *packet, int32_t next_tick);
input input_queue_take(input_queue *queue, int32_t tick);
/* Says how the inputs have arrived since the last call. */
input_ack input_queue_report(input_queue *queue);

#endif
