#include "client/ui/menu/menu.h"

#include <assert.h>
#include <stdio.h>

#include "client/local/local_modes.h"
#include "client/ui/menu/pages.h"
#include "client/ui/words.h"
#include "common/base/text.h"
#include "common/net/protocol.h"

enum { USUAL_BOTS = 7 };

static void show_top(menu *menu) {
    menu->form = (form){.focus = menu->stack[menu->depth - 1].focus};
    pages_fill(menu);
    menu->opened++;
}

void menu_open(menu *menu, page_id page) {
    assert(menu->depth < MENU_DEPTH_MAX);
    if (menu->depth > 0)
        menu->stack[menu->depth - 1].focus = menu->form.focus;
    menu->stack[menu->depth].page = page;
    menu->stack[menu->depth++].focus = 0;
    show_top(menu);
    menu->form.resting = page == PAGE_JOIN;
    if (page == PAGE_JOIN)
        browser_open(&menu->servers, menu->settings);
    if (page == PAGE_PASSWORD)
        form_edit(&menu->form);
}

void menu_explain(menu *menu, const visit *stay) {
    static const page_id answers[] = {[NET_CLIENT_OTHER_REASON] = PAGE_FAILURE,
                                      [NET_CLIENT_NEEDS_PASSWORD] = PAGE_PASSWORD,
                                      [NET_CLIENT_WRONG_PASSWORD] = PAGE_PASSWORD,
                                      [NET_CLIENT_KEY_CHANGED] = PAGE_NEW_KEY};
    menu->destination = stay->def;
    menu->failure = stay->reason;
    menu->server_key = stay->connector.connector.key;
    *menu->mistake.text = '\0';
    if (answers[stay->refusal] == PAGE_PASSWORD) {
        *menu->destination.password = '\0';
        menu->destination.has_asker = true;
        menu->destination.asker = menu->server_key;
    }
    if (stay->refusal == NET_CLIENT_WRONG_PASSWORD)
        problem_set(&menu->mistake, "That was not the password. Try again.");
    else if (stay->refusal == NET_CLIENT_NEEDS_PASSWORD && *stay->def.password)
        problem_set(&menu->mistake, "Its key has changed, so the password was not sent.");
    menu_open(menu, answers[stay->refusal]);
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
    local_mode chosen = local_mode_at(menu->hosted.mode);
    menu->hosted.suited_mode = menu->hosted.mode;
    menu->hosted.bots = chosen.bots;
    menu->form.rows[0].help = chosen.info->goal;
    gallery_choose(&menu->maps, chosen.map);
}

void menu_create(menu *pages, settings *settings) {
    *pages = (menu){.settings = settings, .hosted.skill = 1};
    snprintf(pages->hosted.port, sizeof pages->hosted.port, "%d", DEFAULT_PORT);
    gallery_open(&pages->maps);
    suit_mode(pages);
}

void menu_destroy(menu *menu) {
    gallery_close(&menu->maps);
    server_discovery_stop(&menu->servers.seeker);
}

static void ask_to_host(menu *menu, hosting_def def, int bots) {
    snprintf(menu->hosted.bots_text, sizeof menu->hosted.bots_text, "%d", bots);
    def.bots = menu->hosted.bots_text;
    menu->destination = (visit_def){.hosted = def};
    menu->request = REQUEST_VISIT;
}

static bool host(menu *menu) {
    int port;
    if (menu->hosted.is_open &&
        !text_to_int(menu->hosted.port, 1, UINT16_MAX, &port, &menu->mistake)) {
        problem_locate(&menu->mistake, "Port");
        return false;
    }
    ask_to_host(menu,
                (hosting_def){.map = menu->maps.names[menu->maps.chosen],
                              .mode = local_mode_names()[menu->hosted.mode],
                              .skill = pages_skill_names[menu->hosted.skill],
                              .port = menu->hosted.is_open ? menu->hosted.port : NULL},
                menu->hosted.bots);
    if (menu->hosted.is_open)
        SDL_strlcpy(menu->destination.hosted.password, menu->hosted.password, PASSWORD_SIZE);
    return true;
}

static bool check_address(menu *menu, const char *address) {
    if (!*address)
        return FAIL(&menu->mistake, "Type the server's address first.");
    return server_address_parse(address, &(server_address){0}, &menu->mistake);
}

static bool join(menu *menu, const char *address, bool watching) {
    if (!check_address(menu, address))
        return false;
    menu->destination = (visit_def){.spectator = watching};
    SDL_strlcpy(menu->destination.address, address, ADDRESS_SIZE);
    menu->request = REQUEST_VISIT;
    return true;
}

static bool star(menu *menu, const char *address, bool wanted) {
    if (!settings_set_favourite(menu->settings, address, wanted))
        return FAIL(&menu->mistake, "There is room for %d favourites. Take the star off one first.",
                    FAVOURITES_MAX);
    return true;
}

static bool add_favourite(menu *menu) {
    if (!check_address(menu, menu->address))
        return false;
    server_list *list = &menu->servers.seeker.list;
    int row = server_list_name(list, menu->address);
    if (row >= 0)
        menu->servers.focus = row;
    if (row >= 0 && server_address_has_key(menu->address))
        SDL_strlcpy(list->entries[row].address, menu->address, ADDRESS_SIZE);
    menu->form.resting = row >= 0;
    return star(menu, row >= 0 ? list->entries[row].address : menu->address, true);
}

static bool act_on_server_entry(menu *menu, browser_wish wish) {
    const server_entry *entry = browser_focused(&menu->servers);
    if (wish == BROWSER_STAR)
        return star(menu, entry->address, !settings_is_favourite(menu->settings, entry->address));
    if (browser_obstacle(entry))
        return FAIL(&menu->mistake, "%s", browser_obstacle(entry));
    return join(menu, entry->address, wish == BROWSER_WATCH);
}

static bool perform(menu *menu, deed what, int argument) {
    settings *settings = menu->settings;
    switch (what) {
    case DEED_OPEN: menu_open(menu, (page_id)argument); break;
    case DEED_BACK: go_back(menu); break;
    case DEED_ASK: menu->request = (request)argument; break;
    case DEED_CHANGE_ROLE:
        menu->asked_role = true;
        go_back(menu);
        break;
    case DEED_PLAY_NOW: ask_to_host(menu, (hosting_def){0}, USUAL_BOTS); break;
    case DEED_HOST: return host(menu);
    case DEED_JOIN: return join(menu, menu->address, argument);
    case DEED_ADD_FAVOURITE: return add_favourite(menu);
    case DEED_TRUST:
        menu->destination.approved_key = menu->server_key;
        menu->request = REQUEST_VISIT;
        break;
    case DEED_WATCH:
        menu->destination =
            (visit_def){.spectator = true, .shown.file = shelf_path(&menu->replays, argument)};
        menu->request = REQUEST_VISIT;
        break;
    case DEED_BROWSE:
        menu->replays.first = argument;
        show_top(menu);
        break;
    case DEED_RESET_KEYS:
        settings->keys[settings->controls] = bindings_default((preset)settings->controls);
        break;
    case DEED_NONE: break;
    }
    return true;
}

static bool shows_servers(const menu *menu) {
    return menu->depth > 0 && menu_page(menu) == PAGE_JOIN;
}

void menu_update(menu *menu, double now) {
    if (shows_servers(menu))
        server_discovery_update(&menu->servers.seeker, now);
    else if (menu->servers.seeker.started)
        server_discovery_stop(&menu->servers.seeker);
}

form_result menu_point(menu *menu, point pointer) {
    return shows_servers(menu) ? browser_point(&menu->servers, &menu->form, pointer)
                               : form_point(&menu->form, pointer);
}

form_result menu_press(menu *menu, key pressed, point pointer) {
    *menu->mistake.text = '\0';
    browser_wish wish = shows_servers(menu)
                            ? browser_press(&menu->servers, &menu->form, pressed, pointer)
                            : BROWSER_PASS;
    switch (wish) {
    case BROWSER_PASS: break;
    case BROWSER_NOTHING: return FORM_IGNORED;
    case BROWSER_MOVED: return FORM_MOVED;
    default: return act_on_server_entry(menu, wish) ? FORM_CHOSEN : FORM_DENIED;
    }
    form_result result = form_press(&menu->form, pressed, pointer);
    const form_row *row = &menu->form.rows[menu->form.focus];
    if (menu->hosted.suited_mode != menu->hosted.mode)
        suit_mode(menu);
    if (result == FORM_CHOSEN && row->deed == DEED_BACK)
        result = FORM_BACK;
    if (result == FORM_BACK)
        go_back(menu);
    if (result == FORM_CHOSEN && !perform(menu, (deed)row->deed, row->argument))
        return FORM_DENIED;
    return result;
}
