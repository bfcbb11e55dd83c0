/* A frame of a step is committed only when the next tick or the step's end comes, because the last
 * one must carry the tallies. */
#include "server/env/step_recording.h"

#include <string.h>

#include "server/env/settings.h"

_Static_assert((int)REPLAY_TALLY_PARTS == (int)TALLY_PART_COUNT, "give the new part a column");
_Static_assert((int)LAG_TICKS_MAX <= (int)REPLAY_LAG_MAX, "widen the column");

static replay_frame *mark_agents(const step_recording *self, replay_frame *frame) {
    for (int i = 0; frame && i < frame->players.count; i++) {
        replay_player *row = &frame->players.items[i];
        int number = agents_find(self->agents, self->agent_count, row->id);
        row->is_agent = number >= 0;
        row->lag = number >= 0 ? self->agents[number].lag : 0;
    }
    return frame;
}

/* Only a frame that has been filled in says that it has inputs. */
static replay_frame *waiting_frame(const step_recording *self) {
    replay_frame *frame = replay_writer_frame(self->recorder->writer);
    return frame->head.has_inputs ? frame : NULL;
}

static replay_frame *fill_still(const step_recording *self) {
    return mark_agents(self, recorder_fill_still(self->recorder, self->world));
}

/* The agents act on the world as it is now, which no frame shows after an edit or a restore, or as
 * the recording begins. */
void step_recording_begin(const step_recording *self) {
    if (self->recorder->is_behind && fill_still(self))
        replay_writer_commit_still(self->recorder->writer);
}

void step_recording_add_inputs(const step_recording *self, bool is_in_step) {
    if (waiting_frame(self))
        replay_writer_commit(self->recorder->writer);
    if (is_in_step)
        recorder_note_inputs(self->recorder, self->world);
}

void step_recording_add_tick(const step_recording *self, bool is_in_step) {
    if (mark_agents(self, recorder_fill_frame(self->recorder, self->world)) && !is_in_step)
        replay_writer_commit(self->recorder->writer);
}

static void add_tallies(const step_recording *self, replay_frame *frame, bool is_over) {
    for (int i = 0; i < self->agent_count; i++) {
        const agent *each = &self->agents[i];
        replay_tally row = {.id = each->id, .terminated = is_over};
        memcpy(row.parts, each->last_tally.parts, sizeof row.parts);
        if (is_over || !tally_is_empty(&each->last_tally))
            LIST_PUSH(frame->tallies, row);
    }
}

/* A step that finds the time already up runs no tick, and so is kept as a still. */
void step_recording_end(const step_recording *self, bool is_over) {
    replay_frame *frame = waiting_frame(self);
    if (frame) {
        add_tallies(self, frame, is_over);
        replay_writer_commit(self->recorder->writer);
        return;
    }
    recorder_note_inputs(self->recorder, self->world);
    frame = fill_still(self);
    if (frame) {
        add_tallies(self, frame, is_over);
        replay_writer_commit_still(self->recorder->writer);
    }
}
