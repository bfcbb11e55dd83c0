#include "client/ui/replay/camcorder.h"

#include "client/ui/replay/shelf.h"

bool camcorder_start(camcorder *self, const char *file, problem *why) {
    self->pages = (client_recorder){.out = replay_writer_open(&(spool_def){.path = file}, why)};
    return self->pages.out;
}

/* The writer logs its own failure. */
static bool close_writer(replay_writer **writer) {
    bool whole = !*writer || replay_writer_close(*writer, &(problem){""});
    *writer = NULL;
    return whole;
}

static void announce(camcorder *self, const char *notice, double now) {
    self->notice = notice;
    self->notice_at = now;
}

static void stop(camcorder *self) {
    close_writer(&self->ending);
    self->ending = self->pages.out;
    self->pages = (client_recorder){0};
}

void camcorder_toggle(camcorder *self, const scene *scene, double now) {
    if (self->pages.out) {
        stop(self);
        return;
    }
    file_path name = replay_name_in(shelf_folder().text,
                                    &(replay_chapter){.terrain = scene->terrain, *scene->mode});
    self->pages.out = replay_writer_open(&(spool_def){name.text, .fresh = true}, &(problem){""});
    announce(self, self->pages.out ? NULL : "Cannot record", now);
}

void camcorder_update(camcorder *self, const net_client *client, double now) {
    client_recorder_update(&self->pages, client);
    if (self->pages.out && replay_writer_failure(self->pages.out))
        stop(self);
    if (self->ending && replay_writer_finish(self->ending))
        announce(self,
                 close_writer(&self->ending) ? "Replay saved"
                                             : "The recording has stopped: it cannot be written",
                 now);
}

void camcorder_close(camcorder *self) {
    close_writer(&self->ending);
    close_writer(&self->pages.out);
}

void camcorder_draw(const camcorder *self, const pen *ink, point at) {
    if (self->pages.out) {
        rect plate = {at.x - 66, at.y - 12, 66, 24};
        pen_panel(ink, "plate", plate, INK_WHITE);
        pen_panel(ink, "fill", rect_around((point){plate.x + 16, at.y}, 10, 10),
                  colour_faded(INK_RED, 0.75F + 0.25F * (float)sin(ink->time * 4)));
        pen_text(ink, (point){plate.x + 27, at.y}, bold(TEXT_SMALL, INK_WHITE, ALIGN_LEFT), "REC");
    } else if (self->notice) {
        pen passing = pen_passing(ink, self->notice_at, 4);
        pen_text(&passing, at, bold(TEXT_SMALL, INK_GOLD, ALIGN_RIGHT), "%s", self->notice);
    }
}
