/* Which of a program's commands answer the views of a lockstep match.
 *
 * The first command that it writes after reading a view answers that view. Any further ones are
 * taken for a script, and answer the views to come. But if it then answers a view whose turn such a
 * line has taken, it is no script: from there on, only the first command after a view counts. */
#ifndef CLIENT_BOT_ANSWERS_H
#define CLIENT_BOT_ANSWERS_H

#include <stdbool.h>

#include "common/base/memory.h"

typedef struct sent_view {
    int64_t turn;    /* From 1. */
    int64_t line;    /* Its number among the lines for the program. */
    int64_t read_at; /* How many bytes the program had written when it read this. */
} sent_view;

/* All zero is new. */
typedef struct answers {
    int64_t turns, answered;
    LIST(sent_view) views; /* Oldest first. No command has yet followed any of them. */
    int views_read;
    bool has_surplus; /* It has been found to write more than one command for a view. */
} answers;

void answers_free(answers *self);

/* A turn begins. Its view is the line with this number, or 0 if it was left out. */
void answers_begin_turn(answers *self, int64_t line);
/* The program will never see the last view. */
void answers_withdraw_view(answers *self);
/* The program reads this line, having written `taken` bytes and `waiting` more. */
void answers_note_read(answers *self, int64_t line, int64_t taken, int waiting);

/* Counts the command that ends at this byte of the program's output, if it answers a view. */
void answers_take_command(answers *self, int64_t end);

static inline bool answers_are_owed(const answers *self) {
    return self->answered < self->turns;
}

#endif
