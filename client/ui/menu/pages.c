#include "client/ui/menu/pages.h"

#include "client/local/local_modes.h"
#include "client/ui/gui/ui_text.h"
#include "client/ui/menu/livery_page.h"
#include "client/ui/menu/play_page.h"

/* The last few are crowds, which a server that shares the window's thread could not run. */
enum { CROWDS = 6 };
const int pages_bot_counts[] = {0,  1,  2,  3,  4,  5,  6,  7,  8,   9,   10,  11,  12, 13,
                                14, 15, 19, 23, 31, 47, 63, 99, 149, 199, 299, 499, 999};

const char *const pages_skill_names[4] = {"novice", "easy", "normal", "hard"};

int pages_bots_choice(int bots) {
    int choice = 0;
    while (choice + 1 < COUNT_OF(pages_bot_counts) - CROWDS && pages_bot_counts[choice] < bots)
        choice++;
    return choice;
}

static void add_button(menu *menu, const char *label, menu_action action, int argument,
                       const char *help) {
    form_add(&menu->form,
             (form_row){ROW_BUTTON, label, help, .action = (int)action, .argument = argument});
}

static void add_main_button(menu *menu, const char *label, menu_action action, int argument,
                            const char *help) {
    add_button(menu, label, action, argument, help);
    menu->form.rows[menu->form.count - 1].prominent = true;
}

static void add_back(menu *menu) {
    add_button(menu, "Back", MENU_ACTION_BACK, 0, "");
}

static void add_settings_and_help(menu *menu) {
    add_button(menu, "Settings", MENU_ACTION_OPEN, PAGE_SETTINGS,
               "Your name, keys, sound and picture.");
    add_button(menu, "How to play", MENU_ACTION_OPEN, PAGE_HELP,
               "The controls, the robots, the map and every pickup.");
}

static void add_quit(menu *menu) {
    if (menu->platform->can_quit)
        add_button(menu, "Quit", MENU_ACTION_DEPART, REQUEST_QUIT, "");
}

static void fill_title(menu *menu) {
    const platform *platform = menu->platform;
    if (platform->home_address) {
        add_button(menu, "Join", MENU_ACTION_JOIN_HOME, false, platform->home_name);
        add_button(menu, "Spectate", MENU_ACTION_JOIN_HOME, true, platform->home_name);
    } else {
        add_button(menu, "Play now", MENU_ACTION_OPEN, PAGE_PLAY,
                   "Any mode against bots, or the tutorial.");
    }
    if (platform->can_host_others)
        add_button(menu, "Host", MENU_ACTION_OPEN, PAGE_HOST,
                   "Choose the mode and map, alone or with friends.");
    else
        add_button(menu, "Play alone", MENU_ACTION_OPEN, PAGE_HOST,
                   "Choose the mode, the map and the bots.");
    if (platform->search)
        add_button(menu, "Join", MENU_ACTION_OPEN, PAGE_JOIN, "Play on a server, or watch.");
    add_button(menu, "Replays", MENU_ACTION_OPEN, PAGE_REPLAYS,
               "Watch a match that you have recorded.");
    add_settings_and_help(menu);
    if (platform->home_address)
        add_button(menu, "Tutorial", MENU_ACTION_TUTORIAL, 0, "Learn by doing, in two minutes.");
    add_button(menu, "Profile", MENU_ACTION_OPEN, PAGE_PROFILE,
               "Your name and paint, records and challenges.");
    add_quit(menu);
}

static void fill_welcome(menu *menu) {
    bool joins = *menu->destination.address;
    livery_page_fill(menu, MENU_ACTION_NEXT_ROW);
    if (joins)
        add_main_button(menu, "Join your friends", MENU_ACTION_ASK, REQUEST_SESSION, "");
    add_button(menu, joins ? "Play the tutorial first" : "Start the tutorial", MENU_ACTION_TUTORIAL,
               0, "Learn by doing, in two minutes.");
    menu->form.rows[menu->form.count - 1].prominent = !joins;
    if (!joins)
        add_button(menu, "Skip the tutorial", MENU_ACTION_BACK, 0, "It stays under Play now.");
}

static void fill_livery(menu *menu) {
    livery_page_fill(menu, MENU_ACTION_NONE);
    add_main_button(menu, "Done", MENU_ACTION_BACK, 0, "");
}

static void fill_play(menu *menu) {
    play_page_fill(menu, MENU_ACTION_PLAY_NOW);
}

static void fill_profile(menu *menu) {
    add_main_button(menu, "Name and paint", MENU_ACTION_OPEN, PAGE_LIVERY, "");
}

static void fill_trained(menu *menu) {
    if (menu->platform->home_address)
        add_main_button(menu, "Join your friends", MENU_ACTION_JOIN_HOME, false,
                        menu->platform->home_name);
    add_main_button(menu, "Play a match", MENU_ACTION_PLAY_NOW, 0, "A deathmatch against bots.");
    add_button(menu, "Train again", MENU_ACTION_TUTORIAL, 0, "");
    add_button(menu, "Main menu", MENU_ACTION_ASK, REQUEST_LEAVE, "");
}

static void fill_match(menu *menu) {
    add_button(menu, "Resume", MENU_ACTION_BACK, 0, "");
    if (menu->offers_skip)
        add_button(menu, "Skip tutorial", MENU_ACTION_PLAY_NOW, 0,
                   "Go on to a match against bots.");
    if (menu->invite.hosting)
        add_button(menu, "Invite friends", MENU_ACTION_OPEN, PAGE_INVITE,
                   "A link to send, and a code for phones.");
    if (menu->players.count > 0)
        add_button(menu, "Players", MENU_ACTION_OPEN, PAGE_PLAYERS,
                   menu->players.hosts ? "Ignore or kick someone."
                                       : "Ignore someone, or vote to kick.");
    add_settings_and_help(menu);
    if (menu->offers_chassis)
        add_button(menu, "Chassis", MENU_ACTION_OPEN, PAGE_CHASSIS, "Choose your next robot.");
    if (menu->other_role)
        add_button(menu, menu->other_role, MENU_ACTION_CHANGE_ROLE, 0,
                   "Change between playing and watching.");
    bool is_replay = *menu->destination.replay.file.text;
    if (menu->platform->export_replay && is_replay)
        add_button(menu, "Download", MENU_ACTION_EXPORT_REPLAY, 0, "Keep this replay as a file.");
    add_button(menu, is_replay ? "Close replay" : "Leave match", MENU_ACTION_DEPART, REQUEST_LEAVE,
               is_replay ? "" : "A match that you host ends with you.");
    add_quit(menu);
}

static void fill_players(menu *menu) {
    players_page_fill(&menu->players, &menu->form, MENU_ACTION_PLAYERS);
    add_back(menu);
}

static void fill_chassis(menu *menu) {
    menu->form.columns = CHASSIS_COUNT; /* Left and right work even before the first frame. */
    for (int i = 0; i < CHASSIS_COUNT; i++)
        add_button(menu, chassis_names[i], MENU_ACTION_PICK_CHASSIS, i, chassis_defs[i]->summary);
}

static void add_copy(menu *menu, const char *label, invite_part part, const int *needs,
                     const char *help) {
    bool copied = invite_page_has_copied(&menu->invite, part);
    form_add(&menu->form,
             (form_row){ROW_BUTTON, copied ? "Copied" : label,
                        copied ? "It is on the clipboard. Paste it into a message." : help,
                        MENU_ACTION_COPY, (int)part,
                        .prominent = part == (menu->invite.has_link ? INVITE_LINK : INVITE_ADDRESS),
                        .needs = needs});
}

static void fill_invite(menu *menu) {
    invite_page *page = &menu->invite;
    add_copy(menu, "Copy link", INVITE_LINK, &page->has_link,
             "It opens the match in a browser. The installed game takes it too, under Join.");
    add_copy(menu, "Copy address", INVITE_ADDRESS, &page->has_address,
             "For Join in the installed game. It never holds the password.");
    form_add(
        &menu->form,
        (form_row){
            ROW_CHOICE, "Friends on",
            page->hosting->invite_count > 1
                ? "Each network has a link of its own. Choose the one that your friends are on."
                : "This computer is on no other network.",
            .value = &page->chosen, page->hosting->invite_count, page->choices});
    if (invite_page_would_close(page))
        add_button(menu, page->router == ROUTER_OPENING ? "Cancel" : "Close the ports",
                   MENU_ACTION_ASK_ROUTER, false, "Nobody new can then join from the internet.");
    else
        add_button(
            menu, page->router == ROUTER_FAILED ? "Try again" : "Open to the internet",
            MENU_ACTION_ASK_ROUTER, true,
            page->hosting->has_password
                ? "Anyone on the internet who has the password can then join."
                : "Anyone on the internet can then join, because the match has no password.");
    add_back(menu);
}

static void add_audience(menu *menu) {
    static const char *const audiences[] = {"Only me", "Anyone"};
    const char *inherited = getenv(PASSWORD_VARIABLE);
    form *form = &menu->form;
    form_add(form, (form_row){ROW_CHOICE, "Open to",
                              "Anyone means whoever can reach this computer, in a browser too.",
                              .value = &menu->hosted.is_open, COUNT_OF(audiences), audiences});
    form_add(form,
             (form_row){ROW_TEXT, "Port",
                        "Others join on it, by UDP and TCP. Menus on your LAN list 7460 to 7469.",
                        .text = menu->hosted.port, sizeof menu->hosted.port,
                        .needs = &menu->hosted.is_open});
    form_add(form, (form_row){ROW_TEXT, "Password", "What others must type to join, if anything.",
                              .text = menu->hosted.password, PASSWORD_SIZE,
                              inherited && *inherited ? "as in " PASSWORD_VARIABLE : "none",
                              .needs = &menu->hosted.is_open, .secret = true});
}

static void fill_host(menu *menu) {
    static const char *const seeds[] = {"Random", "Daily"};
    form *form = &menu->form;
    form_add(form, (form_row){ROW_CHOICE, "Mode", local_mode_at(menu->hosted.mode)->goal,
                              .value = &menu->hosted.mode, local_mode_count(), local_mode_names()});
    form_add(
        form,
        (form_row){
            ROW_CHOICE, "Map",
            "Automatic is the mode's own map or, in some modes, one that is built to fit a crowd.",
            .value = &menu->picker.chosen, menu->picker.count, menu->picker.names,
            .needs = &menu->hosted.takes_any_map});
    form_add(form,
             (form_row){ROW_CHOICE, "Bots", "In the waves they fight beside you.",
                        .value = &menu->hosted.bots,
                        COUNT_OF(pages_bot_counts) - (menu->platform->can_host_others ? 0 : CROWDS),
                        .numbers = pages_bot_counts});
    form_add(form, (form_row){ROW_CHOICE, "Bot skill", "How well they aim and dodge.",
                              .value = &menu->hosted.skill, COUNT_OF(pages_skill_names),
                              pages_skill_names});
    form_add(form, (form_row){ROW_CHOICE, "Seed",
                              "The daily one gives everyone the same waves and modules today.",
                              .value = &menu->hosted.is_daily, COUNT_OF(seeds), seeds});
    if (menu->platform->can_host_others)
        add_audience(menu);
    add_main_button(menu, "Start", MENU_ACTION_HOST, 0, "");
    add_back(menu);
}

static void fill_join(menu *menu) {
    form_add(&menu->form, (form_row){ROW_TEXT, "Address",
                                     "Paste an invitation's link. Or type a name or an IPv4 "
                                     "address, then :PORT if it is not 7460, then any #KEY.",
                                     MENU_ACTION_JOIN, .text = menu->address, sizeof menu->address,
                                     "a link, or host:port"});
    add_main_button(menu, "Join", MENU_ACTION_JOIN, false, "");
    add_button(menu, "Spectate", MENU_ACTION_JOIN, true, "Watch without taking a player's place.");
    add_button(menu, "Add to favourites", MENU_ACTION_ADD_FAVOURITE, 0,
               "Keep this address in the list.");
    add_back(menu);
}

static void fill_replays(menu *menu) {
    replay_list *list = &menu->replays;
    replay_list_load(list, list->first);
    if (menu->platform->import_replay)
        add_main_button(menu, "Open a file…", MENU_ACTION_IMPORT_REPLAY, 0,
                        "You can also drop a replay on the page.");
    for (int i = 0; i < list->count; i++)
        form_add(&menu->form,
                 (form_row){ROW_BUTTON, list->items[i].label, list->items[i].help,
                            MENU_ACTION_WATCH, i, .value_text = list->items[i].length});
    if (list->total > REPLAY_LIST_SIZE)
        add_button(menu, list->first + REPLAY_LIST_SIZE < list->total ? "Older" : "Newest",
                   MENU_ACTION_BROWSE, list->first + REPLAY_LIST_SIZE, "");
    add_back(menu);
}

static void fill_settings(menu *menu) {
    static const row_kind kinds[] = {[SETTING_NAME] = ROW_TEXT,
                                     [SETTING_CHOICE] = ROW_CHOICE,
                                     [SETTING_SWITCH] = ROW_SWITCH,
                                     [SETTING_PERCENT] = ROW_SLIDER};
    for (const setting *row = setting_table; row < setting_table + SETTING_COUNT; row++) {
        void *place = setting_place(menu->settings, row);
        form_add(&menu->form, (form_row){kinds[row->kind], row->label, row->help, .value = place,
                                         row->choice_count, row->choices, place, NAME_SIZE});
        if (place == &menu->settings->controls)
            form_add(&menu->form, (form_row){ROW_BUTTON, "Keys", "Each preset keeps its own keys.",
                                             MENU_ACTION_OPEN, PAGE_KEYS, .value_text = "Change…"});
    }
    add_back(menu);
}

static void fill_keys(menu *menu) {
    for (command each = 0; each < COMMAND_COUNT; each++)
        form_add(&menu->form,
                 (form_row){ROW_KEYS, commands[each].label,
                            "A key that is in use changes places with this one.",
                            .keys = &menu->settings->keys[menu->settings->controls], each});
    add_button(menu, "Reset to defaults", MENU_ACTION_RESET_KEYS, 0, "");
    add_back(menu);
}

/* The safe answer comes first, so that a hasty Enter ends nothing. */
static void fill_leave(menu *menu) {
    add_main_button(menu, "Keep playing", MENU_ACTION_BACK, 0, "");
    add_button(menu, "End it for everyone", MENU_ACTION_DEPART, (int)menu->departure, "");
}

static void fill_failure(menu *menu) {
    if (menu->refusal == NET_CLIENT_SHUT_DOWN || menu->refusal == NET_CLIENT_TURNED_AWAY) {
        add_main_button(menu, "Main menu", MENU_ACTION_BACK, 0, "");
        add_button(menu, "Join again", MENU_ACTION_ASK, REQUEST_SESSION, "");
        return;
    }
    if (!*menu->destination.replay.file.text)
        add_main_button(menu, "Try again", MENU_ACTION_ASK, REQUEST_SESSION, "");
    if (menu->refusal == NET_CLIENT_FULL)
        add_button(menu, "Spectate", MENU_ACTION_SPECTATE, 0, "");
    add_back(menu);
}

static void fill_password(menu *menu) {
    form_add(&menu->form,
             (form_row){ROW_TEXT, "Password", "It travels encrypted, and is not saved.",
                        MENU_ACTION_ASK, REQUEST_SESSION, .text = menu->destination.password,
                        PASSWORD_SIZE, .secret = true});
    add_main_button(menu, "Join", MENU_ACTION_ASK, REQUEST_SESSION, "");
    add_back(menu);
}

/* The safe answer comes first, so that a hasty Enter trusts nothing. */
static void fill_new_key(menu *menu) {
    add_main_button(menu, "Do not join", MENU_ACTION_BACK, 0,
                    "Your name and password have not been sent.");
    add_button(menu, "Trust the new key", MENU_ACTION_TRUST, 0, "Forget the old key, and join.");
}

void pages_fill(menu *menu) {
    static void (*const fillers[PAGE_COUNT])(struct menu *) = {
        [PAGE_WELCOME] = fill_welcome,   [PAGE_LIVERY] = fill_livery,
        [PAGE_PLAY] = fill_play,         [PAGE_PROFILE] = fill_profile,
        [PAGE_TRAINED] = fill_trained,   [PAGE_TITLE] = fill_title,
        [PAGE_HOST] = fill_host,         [PAGE_JOIN] = fill_join,
        [PAGE_SETTINGS] = fill_settings, [PAGE_KEYS] = fill_keys,
        [PAGE_HELP] = add_back,          [PAGE_MATCH] = fill_match,
        [PAGE_FAILURE] = fill_failure,   [PAGE_PASSWORD] = fill_password,
        [PAGE_NEW_KEY] = fill_new_key,   [PAGE_REPLAYS] = fill_replays,
        [PAGE_INVITE] = fill_invite,     [PAGE_CHASSIS] = fill_chassis,
        [PAGE_PLAYERS] = fill_players,   [PAGE_LEAVE] = fill_leave};
    fillers[menu_page(menu)](menu);
}
