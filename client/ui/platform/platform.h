/* What the desktop program and the browser's page do differently. Each hands the interface one of
 * these, and a hook that is NULL takes its rows out of the menus. */
#ifndef CLIENT_UI_PLATFORM_PLATFORM_H
#define CLIENT_UI_PLATFORM_PLATFORM_H

#include "client/servers/server_list.h"
#include "client/ui/input/text_field.h"
#include "client/ui/platform/session_server.h"
#include "client/ui/sound/sound.h"

typedef struct platform {
    /* Begins to reach the server at the session's address, or to start the one that it describes.
     * The session outlives it. Returns NULL on failure. */
    session_server *(*open_server)(const session_def *def, problem *why);
    bool can_host_others, can_quit;

    /* Keeps a list of servers up to date. It is called each frame until `end_search`. */
    void (*search)(server_list *list, double now);
    void (*end_search)(void);
    /* Where there is only one server that can be joined, these are its address, its password and
     * its name. Otherwise they are NULL. */
    const char *home_address, *home_password, *home_name;

    /* Where the player cannot reach the folder of replays, these bring a file in and hand one out.
     */
    void (*import_replay)(void);
    void (*export_replay)(const char *path);

    sound_fetch *fetch_sound; /* It is NULL where the sounds are installed. */

    /* It is called each frame, with the field that is being typed in or NULL. A phone shows the
     * hint in an empty field, because its keyboard may cover everything else. */
    void (*edit_text)(text_field *field, const char *hint, bool secret);
    bool has_typing_bar; /* On a touch screen, it has buttons of its own that end the typing. */
    void (*set_full_screen)(SDL_Window *window, bool wanted);
} platform;

#endif
