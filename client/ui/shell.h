/* What every screen shares: the window, the speakers, the input devices and the settings. */
#ifndef CLIENT_UI_SHELL_H
#define CLIENT_UI_SHELL_H

#include "client/render/stage.h"
#include "client/ui/input/devices.h"
#include "client/ui/pen.h"
#include "client/ui/settings_file.h"
#include "client/ui/sound/sound.h"

typedef struct shell {
    canvas *canvas;
    stage *world;
    sound *mixer;
    devices devices;
    pen ink; /* This frame's. */

    settings settings;
    settings applied, saved; /* `settings`, as of the last time that each was done. */
    settings_file file;
} shell;

/* `file` and `prefs` must be set, and the rest zero. */
bool shell_open(shell *home, const canvas_def *window, problem *why);
void shell_close(shell *home);

/* Puts changed settings into effect, and starts a frame. */
void shell_begin_frame(shell *home, double now);
/* As canvas_letterbox, with a pen to suit. */
void shell_letterbox(shell *home, point size);
/* Writes the settings if they have changed. */
void shell_save(shell *home);

/* The mouse, in the pen's units. */
point shell_pointer(const shell *home);
/* Shows the system's pointer, and takes text, only while a screen wants them. */
void shell_set_cursor(bool shown);
void shell_set_typing(bool typing);

static inline bindings *shell_keys(shell *home) {
    return &home->settings.keys[home->settings.controls];
}
/* The label of a command's key, on the device in use. It lasts until the next call. */
const char *shell_key_label(const shell *home, command command);

#endif
