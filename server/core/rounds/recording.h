/* The server's replays: one of the whole run, and one of each round. Unless the server is unpaced,
 * nothing here waits for a disk until recording_close. */
#ifndef SERVER_CORE_ROUNDS_RECORDING_H
#define SERVER_CORE_ROUNDS_RECORDING_H

#include "server/config/config.h"
#include "server/core/rounds/match.h"
#include "server/record/recorder.h"

/* All zero records nothing. */
typedef struct recording {
    recorder whole, round;
    bool in_round, round_tried;
    int32_t unattended_ticks;
    int32_t first_tick;           /* This names the chapter that was recorded last. */
    LIST(replay_writer *) ending; /* Rounds that are still on their way to the disk. */
    const round_report *report;   /* It is NULL until the round has one. */
} recording;

/* Checks that what the settings name can be written. No file is touched until the first step. */
bool recording_open(recording *self, const server_config *config, problem *why);
void recording_close(recording *self);

/* Call just before each step. */
void recording_note_inputs(recording *self, const world *world);
/* Call after each step. `attended` says whether any player or spectator is there. */
void recording_take(recording *self, const server_config *config, const match *match,
                    bool attended);
void recording_end_round(recording *self);
/* Only what is said to everyone is kept. */
void recording_hear(recording *self, const message_chat *chat);
void recording_hear_callout(recording *self, const callout *heard);

#endif
