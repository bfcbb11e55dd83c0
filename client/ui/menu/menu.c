#include "client/ui/menu/menu.h"

#include <assert.h>
#include <stdio.h>

#include "client/ui/words.h"
#include "common/base/text.h"
#include "common/net/protocol.h"
#include "common/net/udp.h"

enum { USUAL_BOTS = 7, WAVES_BOTS = 2, BOTS_MAX = 63 };

typedef enum deed {
    DEED_NONE,
    DEED_OPEN, /* The page in the row's argument. */
    DEED_BACK,
    DEED_ASK, /* The request in the argument. */
    DEED_PLAY_NOW,
    DEED_HOST,
    DEED_JOIN, /* As a spectator if the argument says so. */
    DEED_REJOIN,
    DEED_RESET_KEYS
} deed;

static const char *const skill_names[] = {"easy", "normal", "hard"};

static void add_button(menu *pages, const char *label, deed what, int argument, const char *help) {
    form_add(&pages->sheet,
             (form_row){ROW_BUTTON, label, help, .deed = (int)what, .argument = argument});
}

static void add_main_button(menu *pages, const char *label, deed what, int argument,
                            const char *help) {
    add_button(pages, label, what, argument, help);
    pages->sheet.rows[pages->sheet.count - 1].prominent = true;
}

static void add_back(menu *pages) {
    add_button(pages, "Back", DEED_BACK, 0, "");
}

static void add_settings_and_guide(menu *pages) {
    add_button(pages, "Settings", DEED_OPEN, PAGE_SETTINGS, "Your name, keys, sound and picture.");
    add_button(pages, "How to play", DEED_OPEN, PAGE_GUIDE,
               "The controls, the actions and every pickup.");
}

static void fill_title(menu *pages) {
    add_button(pages, "Play now", DEED_PLAY_NOW, 0, "Straight into a deathmatch against bots.");
    add_button(pages, "Host", DEED_OPEN, PAGE_HOST,
               "Choose the mode and map, alone or with friends.");
    add_button(pages, "Join", DEED_OPEN, PAGE_JOIN, "Play on a server, or watch.");
    add_settings_and_guide(pages);
    add_button(pages, "Quit", DEED_ASK, REQUEST_QUIT, "");
}

static void fill_match(menu *pages) {
    add_button(pages, "Resume", DEED_BACK, 0, "");
    add_settings_and_guide(pages);
    add_button(pages, "Leave match", DEED_ASK, REQUEST_LEAVE,
               "A match that you host ends with you.");
    add_button(pages, "Quit", DEED_ASK, REQUEST_QUIT, "");
}

static void fill_host(menu *pages) {
    static const char *const audiences[] = {"Only me", "Anyone"};
    static const char *mode_names[MODE_COUNT];
    for (int i = 0; i < MODE_COUNT; i++)
        mode_names[i] = modes[i].name;
    form *sheet = &pages->sheet;
    form_add(sheet, (form_row){ROW_CHOICE, "Mode", mode_descriptions[pages->hosted.mode].text,
                               .value = &pages->hosted.mode, MODE_COUNT, mode_names});
    form_add(sheet,
             (form_row){ROW_CHOICE, "Map", "White dots are spawn points, and gold ones pickups.",
                        .value = &pages->maps.chosen, pages->maps.count, pages->maps.names});
    form_add(sheet, (form_row){ROW_CHOICE, "Bots", "In the waves they fight beside you.",
                               .value = &pages->hosted.bots, BOTS_MAX + 1});
    form_add(sheet, (form_row){ROW_CHOICE, "Bot skill", "How well they aim and dodge.",
                               .value = &pages->hosted.skill, COUNT_OF(skill_names), skill_names});
    form_add(sheet,
             (form_row){ROW_CHOICE, "Open to", "Anyone means whoever can reach this computer.",
                        .value = &pages->hosted.is_open, COUNT_OF(audiences), audiences});
    form_add(sheet,
             (form_row){ROW_TEXT, "Port", "The UDP port that others join, when the match is open.",
                        .text = pages->hosted.port, sizeof pages->hosted.port});
    add_main_button(pages, "Start", DEED_HOST, 0, "");
    add_back(pages);
}

static void fill_join(menu *pages) {
    form_add(&pages->sheet,
             (form_row){ROW_TEXT, "Address",
                        "A name or an IPv4 address, then :PORT if it is not 7460.", DEED_JOIN,
                        .text = pages->address, sizeof pages->address, "host:port"});
    add_main_button(pages, "Join", DEED_JOIN, false, "");
    add_button(pages, "Spectate", DEED_JOIN, true, "Watch without taking a player's place.");
    for (int i = 0; i < RECENT_MAX; i++)
        if (*pages->prefs->recent[i])
            form_add(&pages->sheet,
                     (form_row){ROW_BUTTON, "Recent", "Join this server again.", DEED_REJOIN, i,
                                .value_text = pages->prefs->recent[i]});
    add_back(pages);
}

static void fill_settings(menu *pages) {
    static const row_kind kinds[] = {[SETTING_NAME] = ROW_TEXT,
                                     [SETTING_CHOICE] = ROW_CHOICE,
                                     [SETTING_SWITCH] = ROW_SWITCH,
                                     [SETTING_PERCENT] = ROW_SLIDER};
    for (const setting *row = setting_table; row < setting_table + SETTING_COUNT; row++) {
        void *place = setting_place(pages->prefs, row);
        form_add(&pages->sheet, (form_row){kinds[row->kind], row->label, row->help, .value = place,
                                           row->choice_count, row->choices, place, NAME_SIZE});
        if (place == &pages->prefs->controls)
            form_add(&pages->sheet,
                     (form_row){ROW_BUTTON, "Keys", "Each preset keeps its own keys.", DEED_OPEN,
                                PAGE_KEYS, .value_text = "Change…"});
    }
    add_back(pages);
}

static void fill_keys(menu *pages) {
    for (command each = 0; each < COMMAND_COUNT; each++)
        form_add(&pages->sheet,
                 (form_row){ROW_KEYS, commands[each].label,
                            "A key that is in use changes places with this one.",
                            .keys = &pages->prefs->keys[pages->prefs->controls], each});
    add_button(pages, "Reset to defaults", DEED_RESET_KEYS, 0, "");
    add_back(pages);
}

static void fill_failure(menu *pages) {
    add_main_button(pages, "Try again", DEED_ASK, REQUEST_VISIT, "");
    add_back(pages);
}

static void show_top(menu *pages) {
    static void (*const fillers[PAGE_COUNT])(menu *) = {
        [PAGE_TITLE] = fill_title,       [PAGE_HOST] = fill_host,      [PAGE_JOIN] = fill_join,
        [PAGE_SETTINGS] = fill_settings, [PAGE_KEYS] = fill_keys,      [PAGE_GUIDE] = add_back,
        [PAGE_MATCH] = fill_match,       [PAGE_FAILURE] = fill_failure};
    pages->sheet = (form){.focus = pages->stack[pages->depth - 1].focus};
    fillers[menu_page(pages)](pages);
    pages->opened++;
}

void menu_open(menu *pages, page_id page) {
    assert(pages->depth < MENU_DEPTH_MAX);
    if (pages->depth > 0)
        pages->stack[pages->depth - 1].focus = pages->sheet.focus;
    pages->stack[pages->depth].page = page;
    pages->stack[pages->depth++].focus = 0;
    show_top(pages);
    if (page == PAGE_JOIN)
        form_edit(&pages->sheet);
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
                              .skill = skill_names[pages->hosted.skill],
                              .port = pages->hosted.is_open ? pages->hosted.port : NULL},
                pages->hosted.bots);
    return true;
}

static bool join(menu *pages, const char *address, bool watching) {
    char host_name[ADDRESS_SIZE];
    int port;
    if (!*address)
        return FAIL(&pages->mistake, "Type the server's address first.");
    if (!udp_parse(address, host_name, sizeof host_name, &port, &pages->mistake))
        return false;
    pages->destination = (visit_def){.spectator = watching};
    SDL_strlcpy(pages->destination.address, address, ADDRESS_SIZE);
    pages->asked = REQUEST_VISIT;
    return true;
}

static bool perform(menu *pages, deed what, int argument) {
    settings *prefs = pages->prefs;
    switch (what) {
    case DEED_OPEN: menu_open(pages, (page_id)argument); break;
    case DEED_BACK: go_back(pages); break;
    case DEED_ASK: pages->asked = (request)argument; break;
    case DEED_PLAY_NOW: ask_to_host(pages, (hosting_def){0}, USUAL_BOTS); break;
    case DEED_HOST: return host(pages);
    case DEED_JOIN: return join(pages, pages->address, argument);
    case DEED_REJOIN: return join(pages, prefs->recent[argument], false);
    case DEED_RESET_KEYS:
        prefs->keys[prefs->controls] = bindings_default((preset)prefs->controls);
        break;
    case DEED_NONE: break;
    }
    return true;
}

form_result menu_press(menu *pages, key pressed, point pointer) {
    *pages->mistake.text = '\0';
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
