/* The page's entry points. The browser owns the main loop, so client/web/page calls these. Each
 * that can fail returns the reason, or NULL. */
#include <emscripten.h>

#include "client/local/local_modes.h"
#include "client/ui/app.h"
#include "client/web/page_platform.h"
#include "common/base/text.h"
#include "common/net/protocol.h"
#include "common/program/user_data.h"

static app game;
static problem failure;

EMSCRIPTEN_KEEPALIVE int page_protocol(void) {
    return PROTOCOL_VERSION;
}

EMSCRIPTEN_KEEPALIVE const char *page_open(int width, int height, bool has_touch_screen) {
    frontend *frontend = &game.frontend;
    frontend->platform = &page_platform;
    settings_file_load(&frontend->file, user_data_path("settings.ini").text);
    frontend->settings = frontend->file.stored;
    if (!frontend_open(frontend, &(window_def){width, height, false}, &failure))
        return failure.text;
    frontend->devices.on_touch = has_touch_screen;
    SDL_StopTextInput();
    return NULL;
}

EMSCRIPTEN_KEEPALIVE const char *page_set_home(const char *host, int port, const char *fragment,
                                               const char *name) {
    return page_platform_set_home(host, port, fragment, name, &failure) ? NULL : failure.text;
}

/* Returns "" until the player has chosen one. */
EMSCRIPTEN_KEEPALIVE const char *page_stored_name(void) {
    return game.frontend.is_new ? "" : game.frontend.file.stored.name;
}

/* A name that is not kept lasts for this visit, as that of --name does. One that is too long is
 * cut, because a friend who follows a link should not be stopped by it, and nor is one whose link
 * has a name asked anything. */
EMSCRIPTEN_KEEPALIVE void page_set_name(const char *typed, bool kept) {
    frontend *frontend = &game.frontend;
    char name[NAME_SIZE];
    text_clean(name, sizeof name, typed);
    game.welcomes = kept;
    if (!*name)
        return;
    memcpy(frontend->settings.name, name, NAME_SIZE);
    if (!kept)
        memcpy(frontend->saved.name, name, NAME_SIZE);
    frontend->is_named = true;
}

EMSCRIPTEN_KEEPALIVE void page_show_title(double now) {
    app_start(&game, NULL, now);
}

EMSCRIPTEN_KEEPALIVE void page_join(bool spectator, double now) {
    session_def def = {.spectator = spectator};
    game.welcomes &= !spectator;
    SDL_strlcpy(def.address, page_platform.home_address, sizeof def.address);
    SDL_strlcpy(def.password, page_platform.home_password, sizeof def.password);
    app_start(&game, &def, now);
}

EMSCRIPTEN_KEEPALIVE const char *page_play_alone(const char *mode, bool spectator, double now) {
    static char bots[12];
    game.welcomes = false;
    int index = 0;
    if (*mode && !TEXT_TO_ROW(mode, local_mode_names(), local_mode_count(), &index, &failure))
        return failure.text;
    text_format(bots, sizeof bots, "%d", local_mode_at(index)->bots);
    app_start(&game,
              &(session_def){.hosted = {.mode = local_mode_names()[index], .bots = bots},
                             .spectator = spectator},
              now);
    return NULL;
}

EMSCRIPTEN_KEEPALIVE bool page_is_in_match(void) {
    return !game.at_title && !*game.session.def.replay.file.text;
}

EMSCRIPTEN_KEEPALIVE void page_watch_replay(const char *path) {
    app_open(&game, &(session_def){.spectator = true, .replay.file = file_path_of("%s", path)});
}

/* A hidden page is updated, so that it keeps its place in the match, but not painted. Returns what
 * is on show: the title, a menu, the wait for a match, or the match. */
EMSCRIPTEN_KEEPALIVE int page_update(double now) {
    app_frame(&game, now);
    return game.at_title ? 0 : game.menu.depth > 0 ? 1 : !game.session.playing ? 2 : 3;
}

EMSCRIPTEN_KEEPALIVE void page_paint(void) {
    canvas_paint(game.frontend.canvas);
}

/* A phone's keyboard gives no key that SDL would know. */
EMSCRIPTEN_KEEPALIVE void page_end_typing(bool entered) {
    SDL_Keysym pressed = {.scancode = entered ? SDL_SCANCODE_RETURN : SDL_SCANCODE_ESCAPE};
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = pressed}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .state = SDL_RELEASED, .keysym = pressed}});
}

/* SDL would report a touch that the system has taken over as a tap. */
EMSCRIPTEN_KEEPALIVE void page_cancel_touches(void) {
    fingers_cancel(&game.frontend.devices.fingers);
}

/* The browser enters and leaves full screen by itself too. */
EMSCRIPTEN_KEEPALIVE void page_full_screen_changed(bool is_full) {
    game.frontend.settings.full_screen = game.frontend.applied.full_screen = is_full;
}

/* Tells the server that the player has left, and finishes any recording. */
EMSCRIPTEN_KEEPALIVE void page_close(void) {
    frontend_save(&game.frontend);
    profile_store_flush(&game.frontend.profile, game.frontend.gui.time);
    app_stop(&game);
}
