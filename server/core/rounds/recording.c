#include "server/core/rounds/recording.h"

#include "common/program/log.h"

enum { ENDING_MAX = 8, UNATTENDED_TICKS_MAX = 3600 * TICK_HZ };

/* Unpaced ticks could outrun any disk, so those wait for it. */
bool recording_open(recording *self, const server_config *config, problem *why) {
    const char *file = config->record.text, *folder = config->record_folder.text;
    file_path trial = file_path_of("%s/trial" REPLAY_EXTENSION, folder);
    if (*folder)
        file_make_folders_for(trial.text);
    if (*folder && !file_check_output(trial.text, NULL, 0, why))
        return FAIL_AT(why, "record_folder");
    return !*file || (self->whole.writer = replay_writer_open(
                          &(spool_def){.path = file, .blocking = config->unpaced}, why));
}

static void close_writer(replay_writer *writer) {
    problem why;
    if (writer && !replay_writer_close(writer, &why))
        log_warning("a recording is incomplete: %s", why.text);
}

void recording_close(recording *self) {
    close_writer(self->whole.writer);
    close_writer(self->round.writer);
    for (int i = 0; i < self->ending.count; i++)
        close_writer(self->ending.items[i]);
    free(self->ending.items);
    *self = (recording){0};
}

static void open_round(recording *self, const server_config *config, const world *world) {
    problem why = {"the disk has not yet taken the rounds before it"};
    file_path name = replay_name_in(config->record_folder.text,
                                    &(replay_chapter){.terrain = world->terrain, world->mode_info});
    if (self->ending.count < ENDING_MAX)
        self->round.writer = replay_writer_open(
            &(spool_def){name.text, .fresh = true, .blocking = config->unpaced}, &why);
    if (!self->round.writer)
        log_warning("this round is not recorded: %s", why.text);
}

static void close_ended(recording *self) {
    for (int i = self->ending.count - 1; i >= 0; i--) {
        if (replay_writer_finish(self->ending.items[i])) {
            close_writer(self->ending.items[i]);
            LIST_REMOVE(self->ending, i);
        }
    }
}

/* Bots that only fill the empty places are nobody's match. One that was asked for is worth keeping,
 * but without an end it would fill the disk. */
static bool keeps_unattended(recording *self, const server_config *config) {
    if (!*config->record_folder.text || config->bots == 0)
        return false;
    if (config->duration != CONFIG_AUTOMATIC || config->rounds != CONFIG_AUTOMATIC)
        return true;
    if (++self->unattended_ticks == UNATTENDED_TICKS_MAX)
        log_info("an hour of bots alone is recorded; from now on, only what someone is there for");
    return self->unattended_ticks < UNATTENDED_TICKS_MAX;
}

static void hold_map(void *map) {
    hosted_map_hold(map);
}

static void release_map(void *map) {
    hosted_map_release(map);
}

void recording_note_inputs(recording *self, const world *world) {
    recorder_note_inputs(&self->whole, world);
    recorder_note_inputs(&self->round, world);
}

void recording_take(recording *self, const server_config *config, const match *match,
                    bool attended) {
    close_ended(self);
    bool keeps_round = attended || keeps_unattended(self, config);
    if (keeps_round && !self->round_tried && *config->record_folder.text)
        open_round(self, config, match->world);
    self->round_tried |= keeps_round;
    recorder *const both[] = {&self->whole, &self->round};
    for (int i = 0; i < COUNT_OF(both); i++) {
        if (both[i]->writer)
            replay_writer_borrow_from(both[i]->writer,
                                      (map_lender){match->map, hold_map, release_map});
        both[i]->keeps_inputs = config->record_inputs;
        if (!self->in_round)
            recorder_restart(both[i], 0);
        else if (self->first_tick != match->first_tick)
            recorder_note_new_map(both[i]);
        if (both[i]->writer && self->report)
            replay_frame_add_report(replay_writer_frame(both[i]->writer), self->report);
        if (both[i] == &self->whole || keeps_round)
            recorder_add_frame(both[i], match->world);
        else
            both[i]->events_taken = match->world->event_count;
    }
    self->in_round = true;
    self->first_tick = match->first_tick;
}

void recording_end_round(recording *self) {
    if (self->round.writer)
        LIST_PUSH(self->ending, self->round.writer);
    self->round = (recorder){0};
    self->report = NULL;
    self->in_round = self->round_tried = false;
}

void recording_hear(recording *self, const message_chat *chat) {
    replay_writer *const both[] = {self->whole.writer, self->round.writer};
    for (int i = 0; i < COUNT_OF(both); i++)
        if (both[i] && !chat->team_only)
            replay_frame_add_chat(replay_writer_frame(both[i]), chat->from, chat->name, chat->text,
                                  false);
}

void recording_hear_callout(recording *self, const callout *heard) {
    replay_writer *const both[] = {self->whole.writer, self->round.writer};
    for (int i = 0; i < COUNT_OF(both); i++)
        if (both[i])
            replay_frame_add_callout(replay_writer_frame(both[i]), heard);
}
