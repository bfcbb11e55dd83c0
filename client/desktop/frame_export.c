#include "client/desktop/frame_export.h"

#include <errno.h>
#include <stdio.h>

#include "common/os/process.h"

static bool write_frame(const canvas *canvas) {
    int width = (int)canvas_window_size(canvas).x, height = (int)canvas_window_size(canvas).y;
    uint8_t *pixels = canvas_read(canvas);
    printf("P6\n%d %d\n255\n", width, height);
    for (int y = height - 1; y >= 0; y--)
        fwrite(pixels + (ptrdiff_t)y * width * 3, 3, (size_t)width, stdout);
    free(pixels);
    return fflush(stdout) == 0 && !ferror(stdout);
}

bool frame_export(app *app, int frames_a_second, double seconds, problem *why) {
    double start = app->frontend.gui.time;
    for (int64_t frame = 0; (double)frame < seconds * frames_a_second; frame++) {
        app_frame(app, start + (double)frame / frames_a_second);
        if (app->done || !app->session.replay.playback || process_should_stop())
            break;
        canvas_paint(app->frontend.canvas);
        if (!write_frame(app->frontend.canvas))
            return errno == EPIPE || FAIL(why, "cannot write the frames: %s", strerror(errno));
        if (replay_controls_has_ended(&app->session.replay))
            break;
    }
    return true;
}
