#include "client/desktop/desktop.h"

#include "client/desktop/udp_server.h"
#include "client/udp/server_discovery.h"

static server_discovery discovery;

static void search(server_list *list, double now) {
    server_discovery_update(&discovery, list, now);
}

static void end_search(void) {
    server_discovery_stop(&discovery);
}

/* What is typed arrives as SDL's events. */
static void edit_text(text_field *field, const char *hint, bool secret) {
    (void)hint;
    (void)secret;
    if (field && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!field && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

static void set_full_screen(SDL_Window *window, bool wanted) {
    SDL_SetWindowFullscreen(window, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

const platform desktop_platform = {.open_server = udp_server_open,
                                   .can_host_others = true,
                                   .can_quit = true,
                                   .search = search,
                                   .end_search = end_search,
                                   .edit_text = edit_text,
                                   .set_full_screen = set_full_screen};
