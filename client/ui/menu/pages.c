#include "client/ui/menu/pages.h"

#include "client/ui/words.h"

enum { BOTS_MAX = 63 };

const char *const pages_skill_names[3] = {"easy", "normal", "hard"};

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
    add_button(pages, "Replays", DEED_OPEN, PAGE_REPLAYS, "Watch a match that you have recorded.");
    add_settings_and_guide(pages);
    add_button(pages, "Quit", DEED_ASK, REQUEST_QUIT, "");
}

static void fill_match(menu *pages) {
    add_button(pages, "Resume", DEED_BACK, 0, "");
    add_settings_and_guide(pages);
    if (pages->other_role)
        add_button(pages, pages->other_role, DEED_CHANGE_ROLE, 0,
                   "Change between playing and watching.");
    add_button(pages, "Leave match", DEED_ASK, REQUEST_LEAVE,
               "A match that you host ends with you.");
    add_button(pages, "Quit", DEED_ASK, REQUEST_QUIT, "");
}

static void fill_host(menu *pages) {
    static const char *const audiences[] = {"Only me", "Anyone"};
    static const char *mode_names[MODE_COUNT];
    for (int i = 0; i < MODE_COUNT; i++)
        mode_names[i] = modes[i].name;
    const char *inherited = getenv(PASSWORD_VARIABLE);
    form *sheet = &pages->sheet;
    form_add(sheet, (form_row){ROW_CHOICE, "Mode", mode_descriptions[pages->hosted.mode].text,
                               .value = &pages->hosted.mode, MODE_COUNT, mode_names});
    form_add(sheet,
             (form_row){ROW_CHOICE, "Map", "White dots are spawn points, and gold ones pickups.",
                        .value = &pages->maps.chosen, pages->maps.count, pages->maps.names});
    form_add(sheet, (form_row){ROW_CHOICE, "Bots", "In the waves they fight beside you.",
                               .value = &pages->hosted.bots, BOTS_MAX + 1});
    form_add(sheet, (form_row){ROW_CHOICE, "Bot skill", "How well they aim and dodge.",
                               .value = &pages->hosted.skill, COUNT_OF(pages_skill_names),
                               pages_skill_names});
    form_add(sheet,
             (form_row){ROW_CHOICE, "Open to", "Anyone means whoever can reach this computer.",
                        .value = &pages->hosted.is_open, COUNT_OF(audiences), audiences});
    form_add(sheet,
             (form_row){ROW_TEXT, "Port",
                        "The UDP port that others join. Menus on your LAN list 7460 to 7469.",
                        .text = pages->hosted.port, sizeof pages->hosted.port,
                        .needs = &pages->hosted.is_open});
    form_add(sheet, (form_row){ROW_TEXT, "Password", "What others must type to join, if anything.",
                               .text = pages->hosted.password, PASSWORD_SIZE,
                               inherited && *inherited ? "as in " PASSWORD_VARIABLE : "none",
                               .needs = &pages->hosted.is_open, .secret = true});
    add_main_button(pages, "Start", DEED_HOST, 0, "");
    add_back(pages);
}

static void fill_join(menu *pages) {
    form_add(&pages->sheet,
             (form_row){ROW_TEXT, "Address",
                        "A name or an IPv4 address, then :PORT if it is not 7460, then #KEY if its "
                        "host gave you one.",
                        DEED_JOIN, .text = pages->address, sizeof pages->address, "host:port"});
    add_main_button(pages, "Join", DEED_JOIN, false, "");
    add_button(pages, "Spectate", DEED_JOIN, true, "Watch without taking a player's place.");
    add_button(pages, "Add to favourites", DEED_ADD_FAVOURITE, 0, "Keep this address in the list.");
    add_back(pages);
}

static void fill_replays(menu *pages) {
    shelf *list = &pages->replays;
    shelf_load(list, list->first);
    for (int i = 0; i < list->count; i++)
        form_add(&pages->sheet, (form_row){ROW_BUTTON, list->items[i].label, list->items[i].help,
                                           DEED_WATCH, i, .value_text = list->items[i].length});
    if (list->total > SHELF_SIZE)
        add_button(pages, list->first + SHELF_SIZE < list->total ? "Older" : "Newest", DEED_BROWSE,
                   list->first + SHELF_SIZE, "");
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

static void fill_password(menu *pages) {
    form_add(&pages->sheet,
             (form_row){ROW_TEXT, "Password", "It travels encrypted, and is not saved.", DEED_ASK,
                        REQUEST_VISIT, .text = pages->destination.password, PASSWORD_SIZE,
                        .secret = true});
    add_main_button(pages, "Join", DEED_ASK, REQUEST_VISIT, "");
    add_back(pages);
}

/* The safe answer comes first, so that a hasty Enter trusts nothing. */
static void fill_new_key(menu *pages) {
    add_main_button(pages, "Do not join", DEED_BACK, 0,
                    "Your name and password have not been sent.");
    add_button(pages, "Trust the new key", DEED_TRUST, 0, "Forget the old key, and join.");
}

void pages_fill(menu *pages) {
    static void (*const fillers[PAGE_COUNT])(menu *) = {
        [PAGE_TITLE] = fill_title,       [PAGE_HOST] = fill_host,
        [PAGE_JOIN] = fill_join,         [PAGE_SETTINGS] = fill_settings,
        [PAGE_KEYS] = fill_keys,         [PAGE_GUIDE] = add_back,
        [PAGE_MATCH] = fill_match,       [PAGE_FAILURE] = fill_failure,
        [PAGE_PASSWORD] = fill_password, [PAGE_NEW_KEY] = fill_new_key,
        [PAGE_REPLAYS] = fill_replays};
    fillers[menu_page(pages)](pages);
}
