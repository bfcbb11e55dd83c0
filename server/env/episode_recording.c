/* A frame of a step is committed only when the next tick or the step's end comes, because the last
 * one must carry the tallies. */
#include "server/env/episode_recording.h"

#include <string.h>

_Static_assert((int)REPLAY_TALLY_PARTS == (int)TALLY_PART_COUNT, "give the new part a column");
_Static_assert((int)LAG_TICKS_MAX <= (int)REPLAY_LAG_MAX, "widen the column");

static replay_frame *mark_agents(const episode *episode, replay_frame *frame) {
    for (int i = 0; frame && i < frame->players.count; i++) {
        replay_player *row = &frame->players.items[i];
        int number = episode_agent_number(episode, row->id);
        row->is_agent = number >= 0;
        row->lag = number >= 0 ? episode->agents[number].lag : 0;
    }
    return frame;
}

/* Only a frame that has been filled in says that it has inputs. */
static replay_frame *waiting_frame(const episode *episode) {
    replay_frame *frame = replay_writer_frame(episode->recorder.writer);
    return frame->head.has_inputs ? frame : NULL;
}

static replay_frame *fill_still(episode *episode) {
    return mark_agents(episode, recorder_fill_still(&episode->recorder, episode->world));
}

/* The agents act on the world as it is now, which no frame shows after an edit or a restore, or as
 * the recording begins. */
void episode_record_step_start(episode *episode) {
    if (episode->recorder.is_behind && fill_still(episode))
        replay_writer_commit_still(episode->recorder.writer);
}

void episode_record_inputs(episode *episode, bool is_in_step) {
    if (waiting_frame(episode))
        replay_writer_commit(episode->recorder.writer);
    if (is_in_step)
        recorder_note_inputs(&episode->recorder, episode->world);
}

void episode_record_tick(episode *episode, bool is_in_step) {
    if (mark_agents(episode, recorder_fill_frame(&episode->recorder, episode->world)) &&
        !is_in_step)
        replay_writer_commit(episode->recorder.writer);
}

static void add_tallies(const episode *episode, replay_frame *frame, bool is_over) {
    for (int i = 0; i < episode->settings->agents; i++) {
        const agent *self = &episode->agents[i];
        replay_tally row = {.id = self->id, .terminated = is_over};
        memcpy(row.parts, self->last_tally.parts, sizeof row.parts);
        if (is_over || memcmp(&self->last_tally, &(tally){0}, sizeof(tally)) != 0)
            LIST_PUSH(frame->tallies, row);
    }
}

/* A step that finds the time already up runs no tick, and so is kept as a still. */
void episode_record_step_end(episode *episode, bool is_over) {
    replay_frame *frame = waiting_frame(episode);
    if (frame) {
        add_tallies(episode, frame, is_over);
        replay_writer_commit(episode->recorder.writer);
        return;
    }
    recorder_note_inputs(&episode->recorder, episode->world);
    frame = fill_still(episode);
    if (frame) {
        add_tallies(episode, frame, is_over);
        replay_writer_commit_still(episode->recorder.writer);
    }
}
