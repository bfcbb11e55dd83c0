/* Works out which of a program's commands answer the views of a lockstep match.
 *
 * The first command that the program writes after reading a view answers that view. Any further
 * commands are taken for a script that was written in advance, and answer the views to come. But if
 * the program then answers a view whose turn such a command has already taken, it is not a script.
 * From then on, only its first command after each view counts. */
#ifndef CLIENT_BOT_TURN_TRACKER_H
#define CLIENT_BOT_TURN_TRACKER_H

#include <stdbool.h>

#include "common/base/memory.h"

typedef struct sent_view {
    int64_t turn;    /* Turns count from 1. */
    int64_t line;    /* Its number among all the lines that were sent to the program. */
    int64_t read_at; /* How many bytes the program had written when it read this view. */
} sent_view;

/* A zeroed tracker is ready for use. */
typedef struct turn_tracker {
    int64_t turns, answered;
    LIST(sent_view) views; /* The views that no command has yet followed, oldest first. */
    int views_read;        /* How many of `views` the program has read. */
    bool has_surplus; /* The program has been found to write more than one command for a view. */
} turn_tracker;

void turn_tracker_free(turn_tracker *self);
/* `line` is the number of the line that holds the turn's view, or 0 if the view was dropped. */
void turn_tracker_begin_turn(turn_tracker *self, int64_t line);
/* Notes that the last view was taken back before the program read it. */
void turn_tracker_withdraw_view(turn_tracker *self);
/* Notes that the program is reading `line`. Of what it has written so far, `taken` bytes have been
 * parsed and `waiting` have not. */
void turn_tracker_note_read(turn_tracker *self, int64_t line, int64_t taken, int waiting);
/* Counts the command that ends at this byte of the program's output, if it answers a view. */
void turn_tracker_take_command(turn_tracker *self, int64_t end);

static inline bool turn_tracker_is_owed(const turn_tracker *self) {
    return self->answered < self->turns;
}

#endif
