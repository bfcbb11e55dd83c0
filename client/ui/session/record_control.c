#include "client/ui/session/record_control.h"

#include "client/ui/session/replay_list.h"

enum { NOTICE_SECONDS = 4 };

bool record_control_start(record_control *self, const char *file, problem *why) {
    self->recorder =
        (client_recorder){.writer = replay_writer_open(&(spool_def){.path = file}, why)};
    return self->recorder.writer;
}

/* The writer logs its own failure. */
static bool close_writer(replay_writer **writer) {
    bool whole = !*writer || replay_writer_close(*writer, &(problem){""});
    *writer = NULL;
    return whole;
}

static void announce(record_control *self, const char *notice, double now) {
    self->notice = notice;
    self->notice_at = now;
}

static void stop(record_control *self) {
    close_writer(&self->ending);
    self->ending = self->recorder.writer;
    self->recorder = (client_recorder){0};
}

void record_control_toggle(record_control *self, const scene *scene, double now) {
    if (self->recorder.writer) {
        stop(self);
        return;
    }
    file_path name = replay_name_in(replay_list_folder().text,
                                    &(replay_chapter){.terrain = scene->terrain, *scene->mode});
    self->recorder.writer =
        replay_writer_open(&(spool_def){name.text, .fresh = true}, &(problem){""});
    announce(self, self->recorder.writer ? NULL : "Cannot record", now);
}

void record_control_update(record_control *self, const net_client *client, double now) {
    client_recorder_update(&self->recorder, client);
    if (self->recorder.writer && replay_writer_failure(self->recorder.writer))
        stop(self);
    if (self->ending && replay_writer_finish(self->ending))
        announce(self,
                 close_writer(&self->ending) ? "Replay saved"
                                             : "The recording has stopped: it cannot be written",
                 now);
}

void record_control_close(record_control *self) {
    close_writer(&self->ending);
    close_writer(&self->recorder.writer);
}

bool record_control_shows(const record_control *self, double now) {
    return self->recorder.writer || (self->notice && now < self->notice_at + NOTICE_SECONDS);
}

void record_control_draw(const record_control *self, const gui_context *gui, point at) {
    if (self->recorder.writer) {
        rect plate = {at.x - 66, at.y - 12, 66, 24};
        gui_panel(gui, "plate", plate, GUI_WHITE);
        gui_panel(gui, "fill", rect_around((point){plate.x + 16, at.y}, 10, 10),
                  colour_faded(GUI_RED, 0.75F + 0.25F * (float)sin(gui->time * 4)));
        gui_text(gui, (point){plate.x + 27, at.y}, bold(TEXT_SMALL, GUI_WHITE, ALIGN_LEFT), "REC");
    } else if (self->notice) {
        gui_context passing = gui_timed(gui, self->notice_at, NOTICE_SECONDS);
        gui_text(&passing, at, bold(TEXT_SMALL, GUI_GOLD, ALIGN_RIGHT), "%s", self->notice);
    }
}
