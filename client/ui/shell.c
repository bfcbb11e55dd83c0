#include "client/ui/shell.h"

#include "common/program/log.h"

static void apply_volume(shell *home) {
    sound_set_volume(home->mixer, (float)home->prefs.effects_volume / 100,
                     (float)home->prefs.music_volume / 100);
}

bool shell_open(shell *home, const canvas_def *window, problem *why) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* A field shows an input method's whole draft, and the input method shows its candidates. */
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    home->screen = canvas_create(window, why);
    if (!home->screen)
        return false;
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        log_warning("gamepads will not work: %s", SDL_GetError());
    home->world = stage_create(home->screen);
    home->mixer = sound_create();
    home->ink = pen_create(home->screen, 0);
    home->applied = home->saved = home->prefs;
    home->applied.full_screen = false;
    home->hands.pointer = (point){(float)window->width * 0.6F, (float)window->height / 2};
    apply_volume(home);
    return true;
}

void shell_close(shell *home) {
    shell_save(home);
    sound_destroy(home->mixer);
    stage_destroy(home->world);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    canvas_destroy(home->screen);
}

void shell_begin_frame(shell *home, double now) {
    const settings *prefs = &home->prefs, *applied = &home->applied;
    if (prefs->full_screen != applied->full_screen)
        SDL_SetWindowFullscreen(canvas_window(home->screen),
                                prefs->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (prefs->effects_volume != applied->effects_volume ||
        prefs->music_volume != applied->music_volume)
        apply_volume(home);
    home->applied = home->prefs;
    canvas_begin(home->screen);
    home->ink = pen_create(home->screen, now);
}

void shell_save(shell *home) {
    if (memcmp(&home->saved, &home->prefs, sizeof home->prefs) == 0)
        return;
    problem why;
    if (!settings_file_save(&home->file, &home->saved, &home->prefs, &why)) {
        log_warning("%s", why.text);
        home->file.warning = why;
    }
    home->saved = home->prefs;
}

void shell_letterbox(shell *home, point size) {
    canvas_letterbox(home->screen, size);
    home->ink = pen_create(home->screen, home->ink.time);
}

point shell_pointer(const shell *home) {
    return point_scale(canvas_from_window(home->screen, home->hands.pointer), 1 / home->ink.unit);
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

const char *shell_key_label(const shell *home, command asked) {
    return key_label(
        bindings_shown(&home->prefs.keys[home->prefs.controls], asked, home->hands.on_pad));
}
