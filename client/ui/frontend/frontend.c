#include "client/ui/frontend/frontend.h"

#include "client/profile/callsign.h"
#include "client/ui/gui/cell_legend.h"
#include "common/os/process.h"
#include "common/program/log.h"

static void apply_volume(frontend *frontend) {
    sound_set_volume(frontend->sound, (float)frontend->settings.effects_volume / 100,
                     (float)frontend->settings.music_volume / 100);
}

/* The first release saved this name for everyone who had not chosen one. */
#define OLD_USUAL_NAME "Pilot"

static void open_profile(frontend *frontend) {
    const char *settings_path = frontend->file.path.text, *stored = frontend->file.stored.name;
    profile_store_open(&frontend->profile,
                       *settings_path ? file_beside(settings_path, "profile.json").text : "",
                       frontend->gui.time);
    frontend->is_new = !*stored || (strcmp(stored, OLD_USUAL_NAME) == 0 &&
                                    !frontend->profile.profile.has_chosen_name);
    if (frontend->is_new && !frontend->is_named)
        callsign_make(process_fresh_seed(), frontend->settings.name);
}

bool frontend_open(frontend *frontend, const window_def *window, problem *why) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* A field shows an input method's whole draft, and the input method shows its candidates. */
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    frontend->canvas = canvas_create(window, why);
    if (!frontend->canvas)
        return false;
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        log_warning("gamepads will not work: %s", SDL_GetError());
    frontend->renderer = renderer_create(frontend->canvas);
    frontend->cell_legend = cell_legend_load();
    frontend->sound = sound_create(frontend->platform ? frontend->platform->fetch_sound : NULL);
    frontend->gui = gui_create(frontend->canvas, 0);
    open_profile(frontend);
    frontend->applied = frontend->saved = frontend->settings;
    frontend->applied.full_screen = false;
    frontend->devices.pointer = (point){(float)window->width * 0.6F, (float)window->height / 2};
    apply_volume(frontend);
    return true;
}

void frontend_close(frontend *frontend) {
    frontend_save(frontend);
    profile_store_flush(&frontend->profile, frontend->gui.time);
    sound_destroy(frontend->sound);
    texture_free(&frontend->cell_legend);
    renderer_destroy(frontend->renderer);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    canvas_destroy(frontend->canvas);
}

/* An upright screen has its view under the banner and above the hands. A tall one leaves room
 * above it for a notice too. */
static float lowest_view_top(point size) {
    return is_portrait(size) ? 104 + SDL_clamp(size.y - 740, 0, 58) : INFINITY;
}

/* A phone keeps its compact layout while it is played with a gamepad. */
static void fit_gui(frontend *frontend, double now) {
    gui_context compact = gui_create_compact(frontend->canvas, now);
    frontend->has_touch |= frontend->devices.on_touch;
    frontend->devices.fingers.size = compact.size;
    bool is_phone = frontend->has_touch && fminf(compact.size.x, compact.size.y) < 540;
    bool is_compact = frontend->devices.on_touch || is_phone;
    canvas_spread_text(frontend->canvas, is_compact, lowest_view_top(compact.size) * compact.unit);
    frontend->gui = (is_compact ? gui_create_compact : gui_create)(frontend->canvas, now);
}

void frontend_begin_frame(frontend *frontend, double now) {
    const settings *settings = &frontend->settings, *applied = &frontend->applied;
    if (settings->full_screen != applied->full_screen)
        frontend->platform->set_full_screen(canvas_window(frontend->canvas), settings->full_screen);
    if (settings->effects_volume != applied->effects_volume ||
        settings->music_volume != applied->music_volume)
        apply_volume(frontend);
    frontend->applied = frontend->settings;
    canvas_begin(frontend->canvas);
    fit_gui(frontend, now);
}

void frontend_save(frontend *frontend) {
    if (memcmp(&frontend->saved, &frontend->settings, sizeof frontend->settings) == 0)
        return;
    if (strcmp(frontend->saved.name, frontend->settings.name) != 0)
        profile_store_add(&frontend->profile, &(profile){.has_chosen_name = true});
    problem why;
    if (!settings_file_save(&frontend->file, &frontend->saved, &frontend->settings, &why)) {
        log_warning("%s", why.text);
        frontend->file.warning = why;
    }
    frontend->saved = frontend->settings;
}

void frontend_keep_name(frontend *frontend) {
    memset(frontend->saved.name, 0, NAME_SIZE);
}

void frontend_letterbox(frontend *frontend, point size) {
    canvas_letterbox(frontend->canvas, size);
    fit_gui(frontend, frontend->gui.time);
}

point frontend_pointer(const frontend *frontend) {
    return point_scale(canvas_from_window(frontend->canvas, frontend->devices.pointer),
                       1 / frontend->gui.unit);
}

point frontend_to_cells(const frontend *frontend, point at) {
    rect view = frontend->gui.view;
    at = (point){SDL_clamp(at.x - view.x, 0, view.width), SDL_clamp(at.y - view.y, 0, view.height)};
    return renderer_to_cells(frontend->renderer, point_scale(at, frontend->gui.unit));
}

void frontend_set_cursor(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

const char *frontend_key_label(const frontend *frontend, command command) {
    return key_label(bindings_shown(frontend_keys(frontend), command, frontend->devices.on_pad));
}
