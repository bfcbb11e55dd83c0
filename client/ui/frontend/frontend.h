/* What every screen shares: the window, the speakers, the input devices, the settings and the
 * profile. */
#ifndef CLIENT_UI_FRONTEND_FRONTEND_H
#define CLIENT_UI_FRONTEND_FRONTEND_H

#include "client/profile/profile_store.h"
#include "client/render/renderer.h"
#include "client/ui/frontend/settings_file.h"
#include "client/ui/gui/gui.h"
#include "client/ui/input/devices.h"
#include "client/ui/platform/platform.h"
#include "client/ui/sound/sound.h"

typedef struct frontend {
    const platform *platform;
    canvas *canvas;
    renderer *renderer;
    texture cell_legend;
    sound *sound;
    devices devices;
    gui_context gui; /* It is made anew for each frame. */
    bool has_touch;  /* A finger has been used, so a small window is a phone's. */

    settings settings;
    settings applied, saved; /* These are `settings` as last put into effect, and as last saved. */
    settings_file file;
    profile_store profile; /* Its file lies beside the settings. */
    bool is_named;         /* A name was given for this run, so none is made up. */
    bool is_new;           /* When it opened, the player had never chosen a name. */
} frontend;

/* `platform`, `file` and `settings` must be set, and the rest but `is_named` zero. */
bool frontend_open(frontend *frontend, const window_def *window, problem *why);
void frontend_close(frontend *frontend);

/* Puts changed settings into effect, and starts a frame. */
void frontend_begin_frame(frontend *frontend, double now);
/* Calls canvas_letterbox, and fits the GUI to the new frame. */
void frontend_letterbox(frontend *frontend, point size);
/* Writes the settings if they have changed. */
void frontend_save(frontend *frontend);
/* Has the name saved, though it was only given for this run. */
void frontend_keep_name(frontend *frontend);

static inline livery frontend_livery(const frontend *frontend) {
    return profile_livery(&frontend->profile.profile, frontend->settings.name);
}

/* Returns the mouse's position in the GUI's units. */
point frontend_pointer(const frontend *frontend);
/* Returns the place on the map that shows at a point of the GUI, or nearest to it. */
point frontend_to_cells(const frontend *frontend, point at);
/* Shows the system's pointer only while a screen wants it. */
void frontend_set_cursor(bool shown);

static inline const bindings *frontend_keys(const frontend *frontend) {
    return &frontend->settings.keys[frontend->settings.controls];
}
/* Sticks work alike in both presets. */
static inline bool frontend_is_classic(const frontend *frontend) {
    return frontend->settings.controls == PRESET_CLASSIC && devices_on_mouse(&frontend->devices);
}

/* Returns the label of a command's key on the device in use. It lasts until the next call. */
const char *frontend_key_label(const frontend *frontend, command command);

#endif
