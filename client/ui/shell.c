#include "client/ui/shell.h"

#include "common/program/log.h"

static void apply_volume(shell *home) {
    sound_set_volume(home->mixer, (float)home->settings.effects_volume / 100,
                     (float)home->settings.music_volume / 100);
}

bool shell_open(shell *home, const canvas_def *window, problem *why) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* A field shows an input method's whole draft, and the input method shows its candidates. */
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    home->canvas = canvas_create(window, why);
    if (!home->canvas)
        return false;
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        log_warning("gamepads will not work: %s", SDL_GetError());
    home->world = stage_create(home->canvas);
    home->mixer = sound_create();
    home->ink = pen_create(home->canvas, 0);
    home->applied = home->saved = home->settings;
    home->applied.full_screen = false;
    home->devices.pointer = (point){(float)window->width * 0.6F, (float)window->height / 2};
    apply_volume(home);
    return true;
}

void shell_close(shell *home) {
    shell_save(home);
    sound_destroy(home->mixer);
    stage_destroy(home->world);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    canvas_destroy(home->canvas);
}

void shell_begin_frame(shell *home, double now) {
    const settings *settings = &home->settings, *applied = &home->applied;
    if (settings->full_screen != applied->full_screen)
        SDL_SetWindowFullscreen(canvas_window(home->canvas),
                                settings->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (settings->effects_volume != applied->effects_volume ||
        settings->music_volume != applied->music_volume)
        apply_volume(home);
    home->applied = home->settings;
    canvas_begin(home->canvas);
    home->ink = pen_create(home->canvas, now);
}

void shell_save(shell *home) {
    if (memcmp(&home->saved, &home->settings, sizeof home->settings) == 0)
        return;
    problem why;
    if (!settings_file_save(&home->file, &home->saved, &home->settings, &why)) {
        log_warning("%s", why.text);
        home->file.warning = why;
    }
    home->saved = home->settings;
}

void shell_letterbox(shell *home, point size) {
    canvas_letterbox(home->canvas, size);
    home->ink = pen_create(home->canvas, home->ink.time);
}

point shell_pointer(const shell *home) {
    return point_scale(canvas_from_window(home->canvas, home->devices.pointer), 1 / home->ink.unit);
}

void shell_set_cursor(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void shell_set_typing(bool typing) {
    if (typing && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!typing && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

const char *shell_key_label(const shell *home, command command) {
    return key_label(bindings_shown(&home->settings.keys[home->settings.controls], command,
                                    home->devices.on_pad));
}
