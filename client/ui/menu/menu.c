#include "client/ui/menu/menu.h"

#include <assert.h>
#include <stdio.h>

#include "client/local/local_modes.h"
#include "client/ui/gui/ui_text.h"
#include "client/ui/menu/livery_page.h"
#include "client/ui/menu/pages.h"
#include "client/ui/menu/play_page.h"
#include "common/base/text.h"
#include "common/net/protocol.h"

static void show_top(menu *menu) {
    menu->form = (form){.focus = menu->stack[menu->depth - 1].focus};
    pages_fill(menu);
    menu->opened++;
}

static void end_search(menu *menu) {
    if (menu->searching)
        menu->platform->end_search();
    menu->searching = false;
}

void menu_open(menu *menu, page_id page) {
    assert(menu->depth < MENU_DEPTH_MAX);
    if (menu->depth > 0)
        menu->stack[menu->depth - 1].focus = menu->form.focus;
    menu->stack[menu->depth].page = page;
    menu->stack[menu->depth++].focus = 0;
    if (page == PAGE_INVITE) {
        invite_page_update(&menu->invite, 0);
        menu->stack[menu->depth - 1].focus = menu->invite.has_link ? INVITE_LINK : INVITE_ADDRESS;
    }
    if (page == PAGE_PROFILE)
        profile_store_refresh(menu->profile);
    if (page == PAGE_CHASSIS)
        menu->stack[menu->depth - 1].focus = menu->settings->chassis;
    show_top(menu);
    menu->form.unfocused = page == PAGE_JOIN;
    if (page == PAGE_JOIN) {
        end_search(menu);
        server_browser_open(&menu->browser, menu->settings);
    }
    if (page == PAGE_PASSWORD)
        form_edit(&menu->form);
}

void menu_welcome(menu *menu, const session_def *next, bool is_named, bool has_keyboard) {
    menu->destination = next ? *next : (session_def){0};
    SDL_strlcpy(menu->livery.suggested, menu->settings->name, NAME_SIZE);
    SDL_strlcpy(menu->livery.typed, is_named ? menu->settings->name : "", NAME_SIZE);
    menu_open(menu, PAGE_WELCOME);
    if (next) /* Friends are waiting, so one press joins them. */
        menu->form.focus = LIVERY_ROWS;
    else if (is_named)
        menu->form.focus++;
    else if (has_keyboard)
        form_edit(&menu->form);
}

void menu_explain(menu *menu, const client_session *session, const net_key *server_key) {
    static const page_id answers[] = {
        [NET_CLIENT_OTHER_REASON] = PAGE_FAILURE,    [NET_CLIENT_FULL] = PAGE_FAILURE,
        [NET_CLIENT_TURNED_AWAY] = PAGE_FAILURE,     [NET_CLIENT_NEEDS_PASSWORD] = PAGE_PASSWORD,
        [NET_CLIENT_WRONG_PASSWORD] = PAGE_PASSWORD, [NET_CLIENT_KEY_CHANGED] = PAGE_NEW_KEY,
        [NET_CLIENT_SHUT_DOWN] = PAGE_FAILURE};
    menu->destination = session->def;
    menu->failure = session->reason;
    if (*session->server_name && session->refusal == NET_CLIENT_SHUT_DOWN)
        problem_set(&menu->failure, "The host has closed %s. Thanks for playing!",
                    session->server_name);
    menu->had_joined = *session->server_name;
    menu->refusal = session->refusal;
    menu->server_key = *server_key;
    *menu->error.text = '\0';
    if (answers[session->refusal] == PAGE_PASSWORD) {
        *menu->destination.password = '\0';
        menu->destination.has_password_key = true;
        menu->destination.password_key = menu->server_key;
    }
    if (session->refusal == NET_CLIENT_WRONG_PASSWORD)
        problem_set(&menu->error, "That was not the password. Try again.");
    else if (session->refusal == NET_CLIENT_NEEDS_PASSWORD && *session->def.password)
        problem_set(&menu->error, "Its key has changed, so the password was not sent.");
    menu_open(menu, answers[session->refusal]);
}

void menu_depart(menu *menu, request departure) {
    menu->departure = departure;
    if (menu->guests == 0 || (menu->depth > 0 && menu_page(menu) == PAGE_LEAVE))
        menu->request = departure;
    else
        menu_open(menu, PAGE_LEAVE);
}

void menu_close(menu *menu) {
    menu->depth = 0;
    menu->form = (form){0};
}

static void go_back(menu *menu) {
    if (menu_page(menu) == PAGE_TITLE)
        menu->form.focus = menu->form.count - 1;
    else if (--menu->depth > 0)
        show_top(menu);
    else
        menu_close(menu);
}

static void suit_mode(menu *menu) {
    const local_mode *chosen = local_mode_at(menu->hosted.mode);
    menu->hosted.suited_mode = menu->hosted.mode;
    menu->hosted.bots = pages_bots_choice(chosen->bots);
    menu->form.rows[0].help = chosen->goal;
    menu->hosted.takes_any_map = !chosen->has_own_map;
    map_picker_leave_to_server(&menu->picker, menu->hosted.mode);
}

/* Scripts may have been added or edited since the page was last open. */
static void find_modes(menu *menu) {
    local_modes_refresh();
    menu->hosted.mode = int_min(menu->hosted.mode, local_mode_count() - 1);
    menu->picker.is_planned = false;
}

void menu_create(menu *menu, const platform *platform, settings *settings, profile_store *profile) {
    *menu = (struct menu){
        .platform = platform, .settings = settings, .profile = profile, .hosted.skill = 2};
    snprintf(menu->hosted.port, sizeof menu->hosted.port, "%d", DEFAULT_PORT);
    map_picker_open(&menu->picker);
    suit_mode(menu);
}

void menu_destroy(menu *menu) {
    map_picker_close(&menu->picker);
    end_search(menu);
}

static void ask_to_host(menu *menu, hosted_def def, int bots) {
    snprintf(menu->hosted.bots_text, sizeof menu->hosted.bots_text, "%d", bots);
    def.bots = menu->hosted.bots_text;
    def.variety = true;
    menu->destination = (session_def){.hosted = def};
    menu->request = REQUEST_SESSION;
}

static bool host(menu *menu) {
    int port;
    if (menu->hosted.is_open &&
        !text_to_int(menu->hosted.port, 1, UINT16_MAX, &port, &menu->error)) {
        problem_locate(&menu->error, "Port");
        return false;
    }
    ask_to_host(menu,
                (hosted_def){.map = map_picker_chosen(&menu->picker),
                             .mode = local_mode_names()[menu->hosted.mode],
                             .skill = pages_skill_names[menu->hosted.skill],
                             .port = menu->hosted.is_open ? menu->hosted.port : NULL,
                             .daily = menu->hosted.is_daily,
                             .lobby = true,
                             .web = menu->hosted.is_open},
                pages_bot_counts[menu->hosted.bots]);
    text_format(menu->destination.hosted.name, SERVER_NAME_SIZE, "%s's match",
                menu->settings->name);
    if (menu->hosted.is_open)
        SDL_strlcpy(menu->destination.hosted.password, menu->hosted.password, PASSWORD_SIZE);
    return true;
}

static bool check_address(menu *menu, const char *address) {
    if (!*address)
        return FAIL(&menu->error, "Type the server's address first.");
    if (strlen(address) == sizeof menu->address - 1)
        return FAIL(
            &menu->error,
            "That is too long for this field. Give the link to orbyard on the command line.");
    return server_address_parse(address, &(server_address){0}, &menu->error);
}

static bool join(menu *menu, const char *address, bool watching) {
    if (!check_address(menu, address))
        return false;
    menu->destination = (session_def){.spectator = watching};
    menu->request = REQUEST_SESSION;
    return session_def_set_address(&menu->destination, address, &menu->error);
}

static void join_home(menu *menu, bool watching) {
    menu->destination = (session_def){.spectator = watching};
    SDL_strlcpy(menu->destination.address, menu->platform->home_address, ADDRESS_SIZE);
    SDL_strlcpy(menu->destination.password, menu->platform->home_password, PASSWORD_SIZE);
    menu->request = REQUEST_SESSION;
}

static bool star(menu *menu, const char *address, bool wanted) {
    if (!settings_set_favourite(menu->settings, address, wanted))
        return FAIL(&menu->error, "There is room for %d favourites. Take the star off one first.",
                    FAVOURITES_MAX);
    return true;
}

static bool add_favourite(menu *menu) {
    if (!check_address(menu, menu->address))
        return false;
    server_list *list = &menu->browser.list;
    address_text kept = server_address_to_keep(menu->address);
    int row = server_list_add(list, kept.text);
    if (row >= 0)
        menu->browser.focus = row;
    if (row >= 0 && server_address_has_key(kept.text))
        SDL_strlcpy(list->entries[row].address, kept.text, ADDRESS_SIZE);
    menu->form.unfocused = row >= 0;
    return star(menu, row >= 0 ? list->entries[row].address : kept.text, true);
}

static bool act_on_server_entry(menu *menu, server_browser_action action) {
    const server_entry *entry = server_browser_focused(&menu->browser);
    if (action == SERVER_BROWSER_STAR)
        return star(menu, entry->address, !settings_is_favourite(menu->settings, entry->address));
    if (server_browser_incompatibility(entry))
        return FAIL(&menu->error, "%s", server_browser_incompatibility(entry));
    return join(menu, entry->address, action == SERVER_BROWSER_WATCH);
}

static bool perform(menu *menu, menu_action action, int argument) {
    settings *settings = menu->settings;
    switch (action) {
    case MENU_ACTION_OPEN:
        if (argument == PAGE_HOST || argument == PAGE_PLAY)
            find_modes(menu);
        menu_open(menu, (page_id)argument);
        break;
    case MENU_ACTION_BACK: go_back(menu); break;
    case MENU_ACTION_DEPART: menu_depart(menu, (request)argument); break;
    case MENU_ACTION_ASK: menu->request = (request)argument; break;
    case MENU_ACTION_CHANGE_ROLE:
        menu->asked_role = true;
        go_back(menu);
        break;
    case MENU_ACTION_PICK_CHASSIS:
        settings->chassis = argument;
        menu_close(menu);
        break;
    case MENU_ACTION_PLAY_NOW: play_page_start(menu, argument); break;
    case MENU_ACTION_TUTORIAL: play_page_start_tutorial(menu); break;
    case MENU_ACTION_NEXT_ROW: menu->form.focus++; break;
    case MENU_ACTION_HOST: return host(menu);
    case MENU_ACTION_JOIN: return join(menu, menu->address, argument);
    case MENU_ACTION_JOIN_HOME: join_home(menu, argument); break;
    case MENU_ACTION_IMPORT_REPLAY: menu->platform->import_replay(); break;
    case MENU_ACTION_EXPORT_REPLAY:
        menu->platform->export_replay(menu->destination.replay.file.text);
        break;
    case MENU_ACTION_ADD_FAVOURITE: return add_favourite(menu);
    case MENU_ACTION_SPECTATE:
        menu->destination.spectator = true;
        menu->request = REQUEST_SESSION;
        break;
    case MENU_ACTION_TRUST:
        menu->destination.approved_key = menu->server_key;
        menu->request = REQUEST_SESSION;
        break;
    case MENU_ACTION_WATCH:
        menu->destination = (session_def){
            .spectator = true, .replay.file = replay_list_path(&menu->replays, argument)};
        menu->request = REQUEST_SESSION;
        break;
    case MENU_ACTION_BROWSE:
        menu->replays.first = argument;
        show_top(menu);
        break;
    case MENU_ACTION_COPY:
        return invite_page_copy(&menu->invite, (invite_part)argument, &menu->error);
    case MENU_ACTION_ASK_ROUTER:
        menu->invite.hosting->ask_router(menu->invite.hosting, argument);
        break;
    case MENU_ACTION_PLAYERS:
        menu->players.asked = (players_choice)argument;
        menu_close(menu);
        break;
    case MENU_ACTION_RESET_KEYS:
        settings->keys[settings->controls] = bindings_default((preset)settings->controls);
        break;
    case MENU_ACTION_NONE: break;
    }
    return true;
}

static bool shows_servers(const menu *menu) {
    return menu->depth > 0 && menu_page(menu) == PAGE_JOIN;
}

void menu_update(menu *menu, double now) {
    if (menu->depth > 0 && menu_page(menu) == PAGE_INVITE) {
        /* Its rows follow the router, which answers in its own time. */
        invite_page_update(&menu->invite, now);
        menu->form.count = 0;
        pages_fill(menu);
    }
    if (!shows_servers(menu)) {
        end_search(menu);
        return;
    }
    menu->searching = true;
    menu->platform->search(&menu->browser.list, now);
}

form_result menu_point(menu *menu, point pointer) {
    return shows_servers(menu) ? server_browser_point(&menu->browser, &menu->form, pointer)
                               : form_point(&menu->form, pointer);
}

static form_result press_on_page(menu *menu, key pressed, point pointer) {
    server_browser_action action =
        shows_servers(menu) ? server_browser_press(&menu->browser, &menu->form, pressed, pointer)
                            : SERVER_BROWSER_PASS;
    switch (action) {
    case SERVER_BROWSER_PASS: break;
    case SERVER_BROWSER_NOTHING: return FORM_IGNORED;
    case SERVER_BROWSER_MOVED: return FORM_MOVED;
    default: return act_on_server_entry(menu, action) ? FORM_CHOSEN : FORM_DENIED;
    }
    form_result result = form_press(&menu->form, pressed, pointer);
    const form_row *row = &menu->form.rows[menu->form.focus];
    if (menu->hosted.suited_mode != menu->hosted.mode)
        suit_mode(menu);
    if (result == FORM_CHOSEN && row->action == MENU_ACTION_BACK)
        result = FORM_BACK;
    if (result == FORM_BACK)
        go_back(menu);
    if (result == FORM_CHOSEN && !perform(menu, (menu_action)row->action, row->argument))
        return FORM_DENIED;
    return result;
}

form_result menu_press(menu *menu, key pressed, point pointer) {
    *menu->error.text = '\0';
    page_id page = menu_page(menu);
    if (page == PAGE_PLAY && play_page_press(menu, pressed, pointer))
        return FORM_MOVED;
    if (page != PAGE_WELCOME && page != PAGE_LIVERY)
        return press_on_page(menu, pressed, pointer);
    form_result result = pressed == KEY_MOUSE_LEFT && livery_page_click(menu, pointer)
                             ? FORM_MOVED
                             : press_on_page(menu, pressed, pointer);
    bool has_left = menu_page(menu) != page || menu->request != REQUEST_NONE;
    livery_page_keep(menu, page);
    menu->was_welcomed |= page == PAGE_WELCOME && has_left;
    return result;
}
