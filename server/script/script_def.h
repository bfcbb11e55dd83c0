/* All that is known of a script once its file has been read. It never changes afterwards, so any
 * number of worlds and threads share it. */
#ifndef SERVER_SCRIPT_SCRIPT_DEF_H
#define SERVER_SCRIPT_SCRIPT_DEF_H

#include "common/os/file_path.h"
#include "server/game/world.h"

// clang-format off
/* The functions that a script may put in `mode`, and whether each is called outside play too. */
#define SCRIPT_HOOKS(X) \
    X(HOOK_BEGIN,     on_begin,     true)  X(HOOK_START,       on_start,    false) \
    X(HOOK_TICK,      on_tick,      false) X(HOOK_TIME_UP,     on_time_up,  false) \
    X(HOOK_JOIN,      on_join,      true)  X(HOOK_LEAVE,       on_leave,    true) \
    X(HOOK_SPAWN,     on_spawn,     true)  X(HOOK_DEATH,       on_death,    false) \
    X(HOOK_HIT,       on_hit,       false) X(HOOK_FIRE,        on_fire,     false) \
    X(HOOK_DASH,      on_dash,      false) X(HOOK_ORB,         on_orb,      false) \
    X(HOOK_ACTION,    on_action,    false) X(HOOK_TOUCH,       on_touch,    false) \
    X(HOOK_OBJECTIVE, on_objective, false) X(HOOK_SPAWN_POINT, spawn_point, true) \
    X(HOOK_DAMAGE,    damage,       false) X(HOOK_BLOCK,       on_block,    false)
// clang-format on

typedef enum script_hook { SCRIPT_HOOKS(CONTENT_NUMBER) HOOK_COUNT } script_hook;

enum { SCRIPT_BYTES_MAX = 256 << 10, SETTING_CHOICES_MAX = 8, SCRIPT_FILE_NAME_SIZE = 56 };

#define WORD_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

typedef struct script_setting {
    char name[MODE_WORD_SIZE], help[96];
    enum { HOLDS_INTEGER, HOLDS_REAL, HOLDS_SWITCH, HOLDS_CHOICE } type;
    double low, high; /* A choice's value is its number, from 0 to `high`. */
    char choices[SETTING_CHOICES_MAX][MODE_WORD_SIZE];
} script_setting;

typedef struct script_def {
    mode mode; /* It comes first, so that a world's mode leads back here. */
    file_path path;
    char file[SCRIPT_FILE_NAME_SIZE]; /* Messages call it this. */
    bytes source;

    bool has_hook[HOOK_COUNT];
    char rule_texts[RULE_COUNT][48];
    const char *rules[RULE_COUNT + 1];
    script_setting settings[MODE_SETTINGS_MAX];
    int setting_count;
    mode_store first_store; /* What the file itself has put in `state`. */

    char map[128];
    bool map_is_file; /* It lies beside the script. */
    char *drawing;    /* If the script draws its map, these are the rows, with nothing between. */
    int drawing_width, drawing_height;
    char sprites[128]; /* The name of a PNG beside the script, or empty. */
    int sprite_size;
    int map_line, sprites_line;

    struct interpreter_pool *interpreters;
    atomic_int holders;
} script_def;

static inline const script_def *script_of(const mode *mode) {
    return (const script_def *)mode;
}

#endif
