#include "client/ui/menu/menu.h"

#include <assert.h>
#include <stdio.h>

#include "client/ui/menu/pages.h"
#include "client/ui/words.h"
#include "common/base/text.h"
#include "common/net/protocol.h"

enum { USUAL_BOTS = 7, WAVES_BOTS = 2 };

static void show_top(menu *pages) {
    pages->sheet = (form){.focus = pages->stack[pages->depth - 1].focus};
    pages_fill(pages);
    pages->opened++;
}

void menu_open(menu *pages, page_id page) {
    assert(pages->depth < MENU_DEPTH_MAX);
    if (pages->depth > 0)
        pages->stack[pages->depth - 1].focus = pages->sheet.focus;
    pages->stack[pages->depth].page = page;
    pages->stack[pages->depth++].focus = 0;
    show_top(pages);
    pages->sheet.resting = page == PAGE_JOIN;
    if (page == PAGE_JOIN)
        browser_open(&pages->servers, pages->prefs);
    if (page == PAGE_PASSWORD)
        form_edit(&pages->sheet);
}

void menu_explain(menu *pages, const visit *stay) {
    static const page_id answers[] = {[NET_CLIENT_OTHER_REASON] = PAGE_FAILURE,
                                      [NET_CLIENT_NEEDS_PASSWORD] = PAGE_PASSWORD,
                                      [NET_CLIENT_WRONG_PASSWORD] = PAGE_PASSWORD,
                                      [NET_CLIENT_KEY_CHANGED] = PAGE_NEW_KEY};
    pages->destination = stay->def;
    pages->failure = stay->reason;
    pages->server_key = stay->line.connector.key;
    *pages->mistake.text = '\0';
    if (answers[stay->refusal] == PAGE_PASSWORD) {
        *pages->destination.password = '\0';
        pages->destination.has_asker = true;
        pages->destination.asker = pages->server_key;
    }
    if (stay->refusal == NET_CLIENT_WRONG_PASSWORD)
        problem_set(&pages->mistake, "That was not the password. Try again.");
    else if (stay->refusal == NET_CLIENT_NEEDS_PASSWORD && *stay->def.password)
        problem_set(&pages->mistake, "Its key has changed, so the password was not sent.");
    menu_open(pages, answers[stay->refusal]);
}

void menu_close(menu *pages) {
    pages->depth = 0;
    pages->sheet = (form){0};
}

static void go_back(menu *pages) {
    if (menu_page(pages) == PAGE_TITLE)
        pages->sheet.focus = pages->sheet.count - 1;
    else if (--pages->depth > 0)
        show_top(pages);
    else
        menu_close(pages);
}

static void suit_mode(menu *pages) {
    const mode *chosen = &modes[pages->hosted.mode];
    pages->hosted.suited_mode = pages->hosted.mode;
    pages->hosted.bots = chosen->waves ? WAVES_BOTS : chosen->fights ? USUAL_BOTS : 0;
    pages->sheet.rows[0].help = mode_descriptions[pages->hosted.mode].text;
    gallery_choose(&pages->maps, chosen->map);
}

void menu_create(menu *pages, settings *prefs) {
    *pages = (menu){.prefs = prefs, .hosted.skill = 1};
    snprintf(pages->hosted.port, sizeof pages->hosted.port, "%d", DEFAULT_PORT);
    gallery_open(&pages->maps);
    suit_mode(pages);
}

void menu_destroy(menu *pages) {
    gallery_close(&pages->maps);
    scout_stop(&pages->servers.seeker);
}

static void ask_to_host(menu *pages, hosting_def def, int bots) {
    snprintf(pages->hosted.bots_text, sizeof pages->hosted.bots_text, "%d", bots);
    def.bots = pages->hosted.bots_text;
    pages->destination = (visit_def){.hosted = def};
    pages->asked = REQUEST_VISIT;
}

static bool host(menu *pages) {
    int port;
    if (pages->hosted.is_open &&
        !text_to_int(pages->hosted.port, 1, UINT16_MAX, &port, &pages->mistake)) {
        problem_locate(&pages->mistake, "Port");
        return false;
    }
    ask_to_host(pages,
                (hosting_def){.map = pages->maps.names[pages->maps.chosen],
                              .mode = modes[pages->hosted.mode].name,
                              .skill = pages_skill_names[pages->hosted.skill],
                              .port = pages->hosted.is_open ? pages->hosted.port : NULL},
                pages->hosted.bots);
    if (pages->hosted.is_open)
        SDL_strlcpy(pages->destination.hosted.password, pages->hosted.password, PASSWORD_SIZE);
    return true;
}

static bool check_address(menu *pages, const char *address) {
    if (!*address)
        return FAIL(&pages->mistake, "Type the server's address first.");
    return server_address_parse(address, &(server_address){0}, &pages->mistake);
}

static bool join(menu *pages, const char *address, bool watching) {
    if (!check_address(pages, address))
        return false;
    pages->destination = (visit_def){.spectator = watching};
    SDL_strlcpy(pages->destination.address, address, ADDRESS_SIZE);
    pages->asked = REQUEST_VISIT;
    return true;
}

static bool star(menu *pages, const char *address, bool wanted) {
    if (!settings_set_favourite(pages->prefs, address, wanted))
        return FAIL(&pages->mistake,
                    "There is room for %d favourites. Take the star off one first.",
                    FAVOURITES_MAX);
    return true;
}

static bool add_favourite(menu *pages) {
    if (!check_address(pages, pages->address))
        return false;
    directory *list = &pages->servers.seeker.list;
    int row = directory_name(list, pages->address);
    if (row >= 0)
        pages->servers.focus = row;
    if (row >= 0 && server_address_has_key(pages->address))
        SDL_strlcpy(list->entries[row].address, pages->address, ADDRESS_SIZE);
    pages->sheet.resting = row >= 0;
    return star(pages, row >= 0 ? list->entries[row].address : pages->address, true);
}

static bool act_on_listing(menu *pages, browser_wish wish) {
    const listing *entry = browser_focused(&pages->servers);
    if (wish == BROWSER_STAR)
        return star(pages, entry->address, !settings_is_favourite(pages->prefs, entry->address));
    if (browser_obstacle(entry))
        return FAIL(&pages->mistake, "%s", browser_obstacle(entry));
    return join(pages, entry->address, wish == BROWSER_WATCH);
}

static bool perform(menu *pages, deed what, int argument) {
    settings *prefs = pages->prefs;
    switch (what) {
    case DEED_OPEN: menu_open(pages, (page_id)argument); break;
    case DEED_BACK: go_back(pages); break;
    case DEED_ASK: pages->asked = (request)argument; break;
    case DEED_CHANGE_ROLE:
        pages->asked_role = true;
        go_back(pages);
        break;
    case DEED_PLAY_NOW: ask_to_host(pages, (hosting_def){0}, USUAL_BOTS); break;
    case DEED_HOST: return host(pages);
    case DEED_JOIN: return join(pages, pages->address, argument);
    case DEED_ADD_FAVOURITE: return add_favourite(pages);
    case DEED_TRUST:
        pages->destination.approved_key = pages->server_key;
        pages->asked = REQUEST_VISIT;
        break;
    case DEED_WATCH:
        pages->destination =
            (visit_def){.spectator = true, .shown.file = shelf_path(&pages->replays, argument)};
        pages->asked = REQUEST_VISIT;
        break;
    case DEED_BROWSE:
        pages->replays.first = argument;
        show_top(pages);
        break;
    case DEED_RESET_KEYS:
        prefs->keys[prefs->controls] = bindings_default((preset)prefs->controls);
        break;
    case DEED_NONE: break;
    }
    return true;
}

static bool shows_servers(const menu *pages) {
    return pages->depth > 0 && menu_page(pages) == PAGE_JOIN;
}

void menu_update(menu *pages, double now) {
    if (shows_servers(pages))
        scout_update(&pages->servers.seeker, now);
    else if (pages->servers.seeker.started)
        scout_stop(&pages->servers.seeker);
}

form_result menu_point(menu *pages, point pointer) {
    return shows_servers(pages) ? browser_point(&pages->servers, &pages->sheet, pointer)
                                : form_point(&pages->sheet, pointer);
}

form_result menu_press(menu *pages, key pressed, point pointer) {
    *pages->mistake.text = '\0';
    browser_wish wish = shows_servers(pages)
                            ? browser_press(&pages->servers, &pages->sheet, pressed, pointer)
                            : BROWSER_PASS;
    switch (wish) {
    case BROWSER_PASS: break;
    case BROWSER_NOTHING: return FORM_IGNORED;
    case BROWSER_MOVED: return FORM_MOVED;
    default: return act_on_listing(pages, wish) ? FORM_CHOSEN : FORM_DENIED;
    }
    form_result result = form_press(&pages->sheet, pressed, pointer);
    const form_row *row = &pages->sheet.rows[pages->sheet.focus];
    if (pages->hosted.suited_mode != pages->hosted.mode)
        suit_mode(pages);
    if (result == FORM_CHOSEN && row->deed == DEED_BACK)
        result = FORM_BACK;
    if (result == FORM_BACK)
        go_back(pages);
    if (result == FORM_CHOSEN && !perform(pages, (deed)row->deed, row->argument))
        return FORM_DENIED;
    return result;
}
