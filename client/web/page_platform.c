#include "client/web/page_platform.h"

#include <emscripten.h>

#include "client/web/browser.h"
#include "client/web/home_server.h"
#include "common/base/text.h"
#include "common/net/invitation.h"
#include "common/program/user_data.h"

static struct {
    server_address parsed;
    char address[ADDRESS_SIZE], password[PASSWORD_SIZE], name[SERVER_NAME_SIZE];
} home;

static text_field *edited; /* The page's own field stands for this one, unless it is NULL. */

bool page_platform_set_home(const char *host, int port, const char *fragment, const char *name,
                            problem *why) {
    invitation link;
    if (!invitation_parse_fragment(fragment, &link, why))
        return false;
    home.parsed = (server_address){.port = port, .has_key = link.has_key, .key = link.key};
    text_clean(home.parsed.host, sizeof home.parsed.host, host);
    text_format(home.address, sizeof home.address, "%s:%d", home.parsed.host, port);
    text_clean(home.name, sizeof home.name, name);
    memcpy(home.password, link.password, sizeof home.password);
    page_platform.home_address = home.address;
    page_platform.home_password = home.password;
    page_platform.home_name = home.name;
    return true;
}

static session_server *start_solo_server(const hosted_def *hosted, problem *why) {
    const char *const chosen[][2] = {{"mode", hosted->mode},
                                     {"map", hosted->map},
                                     {"bots", hosted->bots},
                                     {"daily", hosted->daily ? "yes" : NULL},
                                     {"variety", hosted->variety ? "yes" : NULL},
                                     {"skill", hosted->skill}};
    char lines[COUNT_OF(chosen)][128];
    const char *settings[COUNT_OF(chosen) + 1] = {0};
    for (int i = 0, count = 0; i < COUNT_OF(chosen); i++) {
        if (!chosen[i][1])
            continue;
        text_format(lines[i], sizeof lines[i], "%s=%s", chosen[i][0], chosen[i][1]);
        settings[count++] = lines[i];
    }
    static file_path scores;
    scores = user_data_path("high_scores.json");
    return session_server_start_local(&(local_server_def){settings, scores.text}, why);
}

static session_server *open_server(const session_def *def, problem *why) {
    return *def->address ? home_server_open(&home.parsed, def)
                         : start_solo_server(&def->hosted, why);
}

/* The browser does the editing, so that a phone's keyboard, input methods and pasting all work. The
 * game's field follows it, and may cut or clean what was typed. */
static void edit_text(text_field *field, const char *hint, bool secret) {
    if (field || edited)
        browser_edit_text(field ? field->text : NULL, hint, secret);
    edited = field;
}

EMSCRIPTEN_KEEPALIVE void page_text_edited(const char *before_caret, const char *after_caret) {
    if (!edited)
        return;
    *edited = text_field_create("", edited->capacity);
    text_field_type(edited, after_caret);
    edited->caret = 0;
    text_field_type(edited, before_caret);
}

static void set_full_screen(SDL_Window *window, bool wanted) {
    (void)window;
    browser_set_full_screen(wanted);
}

platform page_platform = {.open_server = open_server,
                          .import_replay = browser_pick_replay,
                          .export_replay = browser_save_file,
                          .fetch_sound = browser_fetch,
                          .edit_text = edit_text,
                          .has_typing_bar = true,
                          .set_full_screen = set_full_screen};
