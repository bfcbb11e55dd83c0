/* One player's inputs, each waiting for the tick that it names. A tick uses exactly one, so no way
 * of sending them makes a character faster. */
#ifndef SERVER_CORE_SESSIONS_INPUT_QUEUE_H
#define SERVER_CORE_SESSIONS_INPUT_QUEUE_H

#include "common/net/input_packet.h"
#include "common/net/snapshot.h"

enum { INPUT_QUEUE_TICKS = 64 };

typedef struct queued_input {
    int32_t tick;
    input controls;
} queued_input;

/* All zero is an empty queue. Only a few inputs wait at a time, so they are kept at the front,
 * where they stay in the cache, and not in a ring. */
typedef struct input_queue {
    input_ack ack;
    int32_t silent_ticks;
    int count;
    input held;                              /* This stands in for an input that is missing. */
    input overdue;                           /* The orders and presses of inputs that came late. */
    queued_input waiting[INPUT_QUEUE_TICKS]; /* The earliest is first. */
} input_queue;

void input_queue_receive(input_queue *queue, const input_packet *packet, int32_t next_tick);
input input_queue_take(input_queue *queue, int32_t tick);
/* Says how the inputs have arrived since the last call. */
input_ack input_queue_report(input_queue *queue);

#endif
