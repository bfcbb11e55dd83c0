#include "client/bot/turn_tracker.h"

#include <string.h>

/* A program that is this many bytes ahead is copying a script, and writes whenever it has room. */
enum { SCRIPT_BYTES = 4096 };

void turn_tracker_free(turn_tracker *self) {
    free(self->views.items);
}

void turn_tracker_begin_turn(turn_tracker *self, int64_t line) {
    self->turns++;
    if (line > 0)
        LIST_PUSH(self->views, (sent_view){self->turns, .line = line});
}

void turn_tracker_withdraw_view(turn_tracker *self) {
    self->views.count -= self->views.count > self->views_read;
}

static void forget_view(turn_tracker *self, int index) {
    sent_view *gone = &self->views.items[index];
    memmove(gone, gone + 1, (size_t)(--self->views.count - index) * sizeof *gone);
    self->views_read -= index < self->views_read;
}

void turn_tracker_note_read(turn_tracker *self, int64_t line, int64_t taken, int waiting) {
    int index = self->views_read;
    if (index == self->views.count || self->views.items[index].line != line)
        return;
    sent_view *seen = &self->views.items[self->views_read++];
    seen->read_at = taken + waiting;
    if (waiting >= SCRIPT_BYTES && !self->has_surplus)
        forget_view(self, index);
    else if (index > 0 && seen[-1].read_at == seen->read_at)
        forget_view(self, index - 1);
}

void turn_tracker_take_command(turn_tracker *self, int64_t end) {
    int64_t turn = 0; /* It becomes that of the last view read since the previous command. */
    while (self->views_read > 0 && self->views.items[0].read_at < end) {
        turn = self->views.items[0].turn;
        forget_view(self, 0);
    }
    if (turn > self->answered)
        self->answered = turn;
    else if (turn > 0)
        self->has_surplus = true;
    else if (!self->has_surplus)
        self->answered++;
}
