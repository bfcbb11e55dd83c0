/* The player's preferences. One table describes them, to the file and to the menu alike. */
#ifndef CLIENT_UI_FRONTEND_SETTINGS_H
#define CLIENT_UI_FRONTEND_SETTINGS_H

#include "client/servers/server_address.h"
#include "client/ui/input/bindings.h"
#include "common/game/state.h"

enum { RECENT_MAX = 4, FAVOURITES_MAX = 32 };

typedef struct settings {
    char name[NAME_SIZE]; /* In the file's settings it is empty until one is chosen. */
    int controls;         /* It is a `preset`. */
    int chassis;          /* The player respawns in this one. */
    int effects_volume, music_volume;
    int full_screen, quality, shake, flashes, minimap, overlay;
    bindings keys[PRESET_COUNT];
    char recent[RECENT_MAX][ADDRESS_SIZE];         /* The latest server is first. */
    char favourites[FAVOURITES_MAX][ADDRESS_SIZE]; /* Any may be empty. */
} settings;

typedef enum setting_kind {
    SETTING_NAME,
    SETTING_CHOICE,
    SETTING_SWITCH,
    SETTING_PERCENT
} setting_kind;

typedef struct setting {
    const char *name, *label, *help;
    setting_kind kind;
    size_t offset;
    const char *const *choices;
    int choice_count;
} setting;

enum { SETTING_COUNT = 11 };
extern const setting setting_table[SETTING_COUNT];

static inline void *setting_place(settings *settings, const setting *row) {
    return (char *)settings + row->offset;
}
static inline const void *setting_value(const settings *settings, const setting *row) {
    return (const char *)settings + row->offset;
}

settings settings_default(void);

/* Sets a row of the table, a key such as "modern.fire" or "modern.fire_2", "recent_1" or
 * "favourite_1". */
bool settings_assign(settings *settings, const char *name, const char *value, problem *why);
/* Finds the key that a name such as "modern.fire_2" stands for. */
typedef struct key_entry {
    preset layout;
    command command;
    int slot;
} key_entry;
bool settings_find_key(const char *name, key_entry *found);
/* A key in the address also replaces that of the same server among the favourites. */
void settings_remember_server(settings *settings, const char *address);
bool settings_is_favourite(const settings *settings, const char *address);
/* False if there is no room for another. A key in the address replaces the favourite's. */
bool settings_set_favourite(settings *settings, const char *address, bool wanted);

#endif
