#include "client/ui/frontend/settings.h"

#include <stdio.h>

#include "client/render/world/render_options.h"
#include "common/base/text.h"

static const char *const quality_names[QUALITY_COUNT] = {"low", "default", "high"};

#define AT(member) .offset = offsetof(settings, member)
#define CHOICES(names) .choices = (names), .choice_count = COUNT_OF(names)

const setting setting_table[SETTING_COUNT] = {
    {"name", "Name", "What other players see, from your next match on.", SETTING_NAME, AT(name)},
    {"controls", "Controls", "Modern is WASD and the mouse. Classic is click to walk.",
     SETTING_CHOICE, AT(controls), CHOICES(preset_names)},
    {"chassis", "Chassis", "The robot that you play, from your next respawn on.", SETTING_CHOICE,
     AT(chassis), CHOICES(chassis_names)},
    {"effects_volume", "Effects", "The volume of shots, blasts and menus.", SETTING_PERCENT,
     AT(effects_volume)},
    {"music_volume", "Music", "The volume of the music.", SETTING_PERCENT, AT(music_volume)},
    {"full_screen", "Full screen", "Fill the display.", SETTING_SWITCH, AT(full_screen)},
    {"quality", "Effect quality", "Low is the fastest.", SETTING_CHOICE, AT(quality),
     CHOICES(quality_names)},
    {"shake", "Screen shake", "Switch off for a steady camera.", SETTING_SWITCH, AT(shake)},
    {"flashes", "Flashing", "Switch off to reduce flashes and flicker.", SETTING_SWITCH,
     AT(flashes)},
    {"minimap", "Minimap", "Show the whole map in a corner.", SETTING_SWITCH, AT(minimap)},
    {"overlay", "Performance overlay",
     "Show frames per second, entities, ping, loss and bandwidth.", SETTING_SWITCH, AT(overlay)},
};

settings settings_default(void) {
    return (settings){.effects_volume = 80,
                      .music_volume = 70,
                      .quality = QUALITY_DEFAULT,
                      .shake = true,
                      .flashes = true,
                      .minimap = true,
                      .keys = {bindings_default(PRESET_MODERN), bindings_default(PRESET_CLASSIC)}};
}

static bool assign_name(char name[NAME_SIZE], const char *value, problem *why) {
    char clean[NAME_SIZE];
    text_clean(clean, sizeof clean, value);
    if (!*clean)
        return FAIL(why, "a name needs at least one character");
    SDL_strlcpy(name, clean, NAME_SIZE);
    return true;
}

static bool assign_row(void *place, const setting *row, const char *value, problem *why) {
    bool on;
    switch (row->kind) {
    case SETTING_NAME: return assign_name(place, value, why);
    case SETTING_CHOICE: return TEXT_TO_ROW(value, row->choices, row->choice_count, place, why);
    case SETTING_PERCENT: return text_to_int(value, 0, 100, place, why);
    default:
        if (!text_to_bool(value, &on, why))
            return false;
        *(int *)place = on;
        return true;
    }
}

static bool is_key_entry(const char *name, key_entry entry) {
    char expected[64];
    snprintf(expected, sizeof expected, "%s.%s%s", preset_names[entry.layout],
             commands[entry.command].name, entry.slot ? "_2" : "");
    return strcmp(name, expected) == 0;
}

bool settings_find_key(const char *name, key_entry *found) {
    for (preset layout = 0; layout < PRESET_COUNT; layout++)
        for (command command = 0; command < COMMAND_COUNT; command++)
            for (int slot = 0; slot < KEYS_PER_COMMAND; slot++) {
                *found = (key_entry){layout, command, slot};
                if (is_key_entry(name, *found))
                    return true;
            }
    return false;
}

static bool assign_key(settings *settings, const char *name, const char *value, problem *why) {
    key_entry entry;
    key chosen;
    if (!settings_find_key(name, &entry))
        return FAIL(why, "there is no such setting; docs/playing.md lists them");
    if (!key_parse(value, &chosen, why))
        return false;
    bindings_assign(&settings->keys[entry.layout], entry.command, entry.slot, chosen);
    return true;
}

static void keep_address(char kept[ADDRESS_SIZE], const char *typed) {
    text_clean(kept, ADDRESS_SIZE, server_address_to_keep(typed).text);
}

/* Returns the address that a name such as "recent_2" stands for, or NULL. */
static char *find_address(const char *name, const char *stem, char (*list)[ADDRESS_SIZE],
                          int count) {
    for (int i = 0; i < count; i++) {
        char expected[32];
        snprintf(expected, sizeof expected, "%s_%d", stem, i + 1);
        if (SDL_strcasecmp(name, expected) == 0)
            return list[i];
    }
    return NULL;
}

bool settings_assign(settings *settings, const char *name, const char *value, problem *why) {
    int found;
    if (TEXT_TO_ROW(name, setting_table, SETTING_COUNT, &found, why))
        return assign_row(setting_place(settings, &setting_table[found]), &setting_table[found],
                          value, why);
    char *address = find_address(name, "recent", settings->recent, RECENT_MAX);
    if (!address)
        address = find_address(name, "favourite", settings->favourites, FAVOURITES_MAX);
    if (!address)
        return assign_key(settings, name, value, why);
    keep_address(address, value);
    return true;
}

static int find_favourite(const settings *settings, const char *address) {
    for (int i = 0; i < FAVOURITES_MAX; i++)
        if (server_address_is_same(settings->favourites[i], address))
            return i;
    return -1;
}

static void update_favourite_key(settings *settings, const char *address) {
    int place = find_favourite(settings, address);
    if (place >= 0 && server_address_has_key(address))
        keep_address(settings->favourites[place], address);
}

void settings_remember_server(settings *settings, const char *address) {
    int old = 0;
    while (old < RECENT_MAX - 1 && !server_address_is_same(settings->recent[old], address))
        old++;
    memmove(settings->recent[1], settings->recent[0], (size_t)old * ADDRESS_SIZE);
    keep_address(settings->recent[0], address);
    update_favourite_key(settings, address);
}

bool settings_is_favourite(const settings *settings, const char *address) {
    return find_favourite(settings, address) >= 0;
}

bool settings_set_favourite(settings *settings, const char *address, bool wanted) {
    update_favourite_key(settings, address);
    if (settings_is_favourite(settings, address) == wanted)
        return true;
    int place = find_favourite(settings, wanted ? "" : address);
    if (place >= 0)
        keep_address(settings->favourites[place], wanted ? address : "");
    return place >= 0;
}
