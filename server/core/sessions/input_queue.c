#include "server/core/sessions/input_queue.h"

enum { PATIENCE_TICKS = TICK_HZ / 2 }; /* A player who is silent for longer stands still. */

/* An input's slack is how many ticks early it came, and is negative if it came late. The client is
 * told the least since its last snapshot, and sets its clock by that. */
static void note_slack(input_ack *ack, int32_t tick, int32_t slack) {
    slack = int_clamp(slack, -SLACK_MAX, SLACK_MAX);
    if (ack->tight_tick == 0 || slack < ack->slack) {
        ack->tight_tick = tick;
        ack->slack = slack;
    }
}

/* A late input has missed its tick, but its presses and its order still happen on the next. */
static void keep_late_input(input_queue *queue, const input *late) {
    queue->overdue.buttons |= late->buttons & ~queue->held.buttons;
    if (late->order != ORDER_NONE)
        input_copy_order(&queue->overdue, late);
    queue->held = input_held(late);
    queue->silent_ticks = 0;
}

void input_queue_receive(input_queue *queue, const input_packet *packet, int32_t next_tick) {
    for (int i = 0; i < packet->count && packet->first_tick + i <= TICK_MAX; i++) {
        int32_t tick = packet->first_tick + i, slack = tick - next_tick;
        if (tick <= queue->ack.newest)
            continue;
        note_slack(&queue->ack, tick, slack);
        if (slack >= INPUT_QUEUE_TICKS)
            return;
        queue->ack.newest = tick;
        if (slack < 0) {
            keep_late_input(queue, &packet->inputs[i]);
        } else if (queue->count < INPUT_QUEUE_TICKS) {
            queue->waiting[queue->count++] = (queued_input){tick, packet->inputs[i]};
        }
    }
}

input input_queue_take(input_queue *queue, int32_t tick) {
    input next = queue->held;
    int due = 0;
    while (due < queue->count && queue->waiting[due].tick <= tick)
        due++;
    if (due > 0 && queue->waiting[due - 1].tick == tick) {
        next = queue->waiting[due - 1].controls;
        queue->silent_ticks = 0;
    } else if (++queue->silent_ticks > PATIENCE_TICKS) {
        next = (input){.aim = next.aim};
    }
    queue->count -= due;
    memmove(queue->waiting, queue->waiting + due, sizeof *queue->waiting * (size_t)queue->count);
    queue->held = input_held(&next);
    next.buttons |= queue->overdue.buttons;
    if (next.order == ORDER_NONE)
        input_copy_order(&next, &queue->overdue);
    queue->overdue = (input){0};
    return next;
}

input_ack input_queue_report(input_queue *queue) {
    input_ack ack = queue->ack;
    queue->ack.tight_tick = queue->ack.slack = 0;
    return ack;
}
