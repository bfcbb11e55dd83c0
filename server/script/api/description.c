#include "server/script/api/description.h"

#include <math.h>

#include "common/base/text.h"
#include "server/script/api/arguments.h"
#include "server/script/api/tables.h"
#include "server/script/drawn_map.h"
#include "server/script/language/constants.h"
#include "server/script/language/ordering.h"

enum { BOTS_MAX = 64, SETTING_LIMIT = 1000000 };

#define HOOK_ROW(number, name, is_for_any_phase) {#name, is_for_any_phase},
const hook_def hook_defs[HOOK_COUNT] = {SCRIPT_HOOKS(HOOK_ROW)};

/* Reads the value that is on top of the stack. */
typedef void part_reader(lua_State *lua, script_def *script);

static void read_text(lua_State *lua, char *text, size_t capacity, const char *what) {
    char whole[256];
    argument_text(lua, -1, whole, sizeof whole, what);
    if (strlen(whole) >= capacity)
        vm_fail(lua, "%s may be at most %zu bytes long", what, capacity - 1);
    memset(text, 0, capacity);
    memcpy(text, whole, strlen(whole) + 1);
}

/* A word is typed at consoles and in chat, and goes into the names of files and metrics. */
static void read_word(lua_State *lua, char word[MODE_WORD_SIZE], const char *what) {
    read_text(lua, word, MODE_WORD_SIZE, what);
    if (!*word || word[strspn(word, WORD_LETTERS)] || lua_type(lua, -1) != LUA_TSTRING ||
        strlen(word) != lua_rawlen(lua, -1))
        vm_fail(lua, "%s must be one word of small letters, digits and _, and is '%s'", what, word);
}

static int push_keys(lua_State *lua, const char *what, int most) {
    if (!lua_istable(lua, -1))
        vm_fail(lua, "%s must be a table", what);
    int count = ordering_push_keys(lua, -1);
    if (count > most)
        vm_fail(lua, "%s may have at most %d entries", what, most);
    return count;
}

/* The first line from `first` on that has these words, or 0. */
static int find_line(lua_State *lua, const char *words, int first) {
    const char *next = (const char *)vm_of(lua)->script->source.data, *mention = next;
    for (int line = 1; (mention = strstr(mention, words)) && *mention; mention++) {
        for (; next < mention; next++)
            line += *next == '\n';
        if (line >= first)
            return line;
    }
    return 0;
}

/* The table, which begins at that line, and its keys are on top of the stack. This pushes a key and
 * its value, and puts any error at the key's line. */
static void push_pair(lua_State *lua, int number, int first_line) {
    lua_rawgeti(lua, -1, number);
    vm_of(lua)->line = int_max(find_line(lua, vm_key_name(lua, -1), first_line), first_line);
    lua_pushvalue(lua, -1);
    lua_gettable(lua, -4);
}

#define TEXT_READER(member)                                                                        \
    static void read_##member(lua_State *lua, script_def *script) {                                \
        read_text(lua, script->mode.info.member, sizeof script->mode.info.member,                  \
                  "mode." #member);                                                                \
    }
TEXT_READER(title)
TEXT_READER(goal)
TEXT_READER(start_call)
TEXT_READER(out_notice)
TEXT_READER(music)

static void read_name(lua_State *lua, script_def *script) {
    read_word(lua, script->mode.info.name, "mode.name");
}

static void read_bots(lua_State *lua, script_def *script) {
    script->mode.bots = argument_whole(lua, -1, 0, BOTS_MAX, "mode.bots");
}

static void read_practice(lua_State *lua, script_def *script) {
    script->mode.info.practice = argument_boolean(lua, -1, "mode.practice");
    if (script->mode.info.practice)
        script->mode.info.counters &= ~COUNTER_CLOCK;
}

static void read_teams(lua_State *lua, script_def *script) {
    mode_info *info = &script->mode.info;
    info->teams = push_keys(lua, "mode.teams, as in {\"Red\", \"Blue\"},", TEAMS_MAX);
    for (int i = 0; i < info->teams; i++) {
        lua_geti(lua, -2, i + 1);
        read_text(lua, info->team_titles[i], sizeof info->team_titles[i], "a team's name");
        for (int other = 0; other <= i; other++)
            if (strcmp(info->team_titles[i], other < i ? info->team_titles[other] : "") == 0)
                vm_fail(lua, "each team needs a name of its own");
        lua_pop(lua, 1);
    }
    info->counters = COUNTER_CLOCK | (info->teams > 1    ? COUNTER_TEAMS
                                      : info->teams == 1 ? COUNTER_SCORE
                                                         : COUNTER_LEADERS);
}

static void read_scores(lua_State *lua, script_def *script) {
    static const struct {
        const char *name;
        int32_t counter;
    } rows[] = {{"leaders", COUNTER_LEADERS},
                {"teams", COUNTER_TEAMS},
                {"own", COUNTER_SCORE},
                {"none", 0}};
    int32_t counter =
        rows[ARGUMENT_ROW(lua, -1, rows, COUNT_OF(rows), "way to show scores")].counter;
    if (counter == COUNTER_TEAMS && script->mode.info.teams == 0)
        vm_fail(lua, "this mode has no teams whose scores could be shown");
    script->mode.info.counters = COUNTER_CLOCK | counter;
}

static void read_rules(lua_State *lua, script_def *script) {
    rules scratch = rules_default();
    int line = vm_line(lua);
    for (int i = 0, count = push_keys(lua, "mode.rules", RULE_COUNT); i < count; i++) {
        push_pair(lua, i + 1, line);
        argument_rule_value(lua, -1, &scratch, argument_rule(lua, -2), script->rule_texts[i]);
        script->rules[i] = script->rule_texts[i];
        lua_pop(lua, 2);
    }
}

/* The list is on top of the stack. Returns the number of the default. */
static double read_choices(lua_State *lua, script_setting *setting, int usual) {
    int count = push_keys(lua, "a setting's choices", SETTING_CHOICES_MAX);
    const char *names[SETTING_CHOICES_MAX];
    for (int i = 0; i < count; i++) {
        lua_geti(lua, -2, i + 1);
        read_word(lua, setting->choices[i], "a choice");
        names[i] = setting->choices[i];
        lua_pop(lua, 1);
    }
    setting->type = HOLDS_CHOICE;
    setting->high = count - 1;
    return ARGUMENT_ROW(lua, usual, names, count, "choice");
}

static double limit_or(lua_State *lua, int index, double usual, const char *what) {
    return lua_isnil(lua, index) ? usual
                                 : argument_number(lua, index, -SETTING_LIMIT, SETTING_LIMIT, what);
}

/* Returns its default. A plain value stands for a table that has only that. */
static double read_setting(lua_State *lua, script_setting *setting) {
    if (!lua_istable(lua, -1)) {
        lua_newtable(lua);
        lua_insert(lua, -2);
        lua_setfield(lua, -2, "default");
    }
    int usual = lua_gettop(lua) + 1, low = usual + 1, high = usual + 2, help = usual + 3;
    argument_options(lua, -1,
                     (const char *const[]){"default", "min", "max", "help", "choices", NULL});
    if (!lua_isnil(lua, help))
        argument_text(lua, help, setting->help, sizeof setting->help, "a setting's help");
    if (!lua_isnil(lua, -1))
        return read_choices(lua, setting, usual);
    if (lua_isboolean(lua, usual)) {
        setting->type = HOLDS_SWITCH;
        return lua_toboolean(lua, usual);
    }
    if (lua_type(lua, usual) != LUA_TNUMBER)
        vm_fail(lua, "the default of '%s' must be a number, true or false, or one of its choices",
                setting->name);
    setting->type = lua_isinteger(lua, usual) ? HOLDS_INTEGER : HOLDS_REAL;
    setting->low = limit_or(lua, low, lua_tonumber(lua, usual) < 0 ? -SETTING_LIMIT : 0, "min");
    setting->high = limit_or(lua, high, SETTING_LIMIT, "max");
    if (setting->low != floor(setting->low) || setting->high != floor(setting->high))
        setting->type = HOLDS_REAL;
    return argument_number(lua, usual, setting->low, setting->high, setting->name);
}

static void read_settings(lua_State *lua, script_def *script) {
    int line = vm_line(lua);
    script->setting_count = push_keys(lua, "mode.settings", MODE_SETTINGS_MAX);
    for (int i = 0, top = lua_gettop(lua); i < script->setting_count; i++, lua_settop(lua, top)) {
        script_setting *setting = &script->settings[i];
        push_pair(lua, i + 1, line);
        lua_pushvalue(lua, -2);
        read_word(lua, setting->name, "a setting's name");
        lua_pop(lua, 1);
        for (int rule = 0; rule < RULE_COUNT; rule++)
            if (strcmp(rules_name(rule), setting->name) == 0)
                vm_fail(lua, "'%s' is one of the game's rules; put it in mode.rules",
                        setting->name);
        script->mode.settings.values[i] = read_setting(lua, setting);
    }
}

static void read_commands(lua_State *lua, script_def *script) {
    int line = vm_line(lua);
    for (int i = 0, count = push_keys(lua, "mode.commands", MODE_COMMANDS_MAX); i < count; i++) {
        push_pair(lua, i + 1, line);
        bool is_function = lua_isfunction(lua, -1);
        lua_pop(lua, 1);
        read_word(lua, script->mode.commands[i], "a command's name");
        if (!is_function)
            vm_fail(lua, "mode.commands.%s must be a function", script->mode.commands[i]);
        lua_pop(lua, 1);
    }
}

/* What it names is sent to whoever joins, so it may not reach into the folders round it. */
static void read_file_name(lua_State *lua, char name[128], const char *what) {
    read_text(lua, name, 128, what);
    file_path own = file_path_of("%s/", file_stem(vm_of(lua)->script->path.text).text);
    const char *file = name + (strncmp(name, own.text, strlen(own.text)) ? 0 : strlen(own.text));
    if (!*file || *name == '.' || *file == '.' || strpbrk(file, "/\\"))
        vm_fail(lua, "%s must name a file in the script's own folder, or in %.60s there", what,
                own.text);
}

static void read_map(lua_State *lua, script_def *script) {
    problem why;
    script->map_line = vm_line(lua);
    if (lua_type(lua, -1) != LUA_TSTRING || !strchr(lua_tostring(lua, -1), '\n')) {
        read_file_name(lua, script->map, "mode.map");
        script->map_is_file = strpbrk(script->map, "./") != NULL;
    } else if (!drawn_map_read(script, lua_tostring(lua, -1), &why)) {
        vm_fail(lua, "mode.map: %.300s", why.text);
    }
}

static void read_sprites(lua_State *lua, script_def *script) {
    script->sprites_line = vm_line(lua);
    if (!lua_istable(lua, -1))
        vm_fail(lua, "mode.sprites must be a table such as {file = \"sprites.png\", size = 32}");
    argument_options(lua, -1, (const char *const[]){"size", "file", NULL});
    read_file_name(lua, script->sprites, "the sprites' file");
    script->sprite_size = argument_whole(lua, -2, 1, SPRITES_SIDE_MAX, "the sprites' size");
}

/* They are read in this order. */
static const struct {
    const char *name;
    part_reader *read;
} parts[] = {{"name", read_name},         {"title", read_title},
             {"goal", read_goal},         {"start_call", read_start_call},
             {"music", read_music},       {"out_notice", read_out_notice},
             {"bots", read_bots},         {"teams", read_teams},
             {"scores", read_scores},     {"rules", read_rules},
             {"settings", read_settings}, {"commands", read_commands},
             {"map", read_map},           {"sprites", read_sprites},
             {"practice", read_practice}};

/* Fails unless the key at index 2 is a part or a hook. Returns whether it is a hook. */
static bool check_key(lua_State *lua) {
    const char *names[HOOK_COUNT + COUNT_OF(parts)];
    for (int i = 0; i < COUNT_OF(names); i++)
        names[i] = i < HOOK_COUNT ? hook_defs[i].name : parts[i - HOOK_COUNT].name;
    vm_charge(lua, 20);
    return ARGUMENT_ROW(lua, 2, names, COUNT_OF(names), "part of mode called") < HOOK_COUNT;
}

static int miss_part(lua_State *lua) {
    check_key(lua);
    return 0;
}

/* A part is read only when the file has run, so its line is kept for any message. */
static int assign_part(lua_State *lua) {
    if (vm_of(lua)->world)
        vm_fail(lua, "mode cannot change once the file has loaded");
    if (check_key(lua) && !lua_isfunction(lua, 3) && !lua_isnil(lua, 3))
        vm_fail(lua, "mode.%s must be a function", lua_tostring(lua, 2));
    lua_pushvalue(lua, 3);
    const char *first_parameter = lua_isfunction(lua, 3) ? lua_getlocal(lua, NULL, 1) : NULL;
    if (first_parameter && strcmp(first_parameter, "self") == 0)
        vm_fail(lua, "write function mode.%s with a dot, since a hook is given no self",
                lua_tostring(lua, 2));
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_PART_LINES);
    lua_pushinteger(lua, vm_line(lua));
    lua_setfield(lua, -2, lua_tostring(lua, 2));
    lua_settop(lua, 3);
    return constants_assign(lua);
}

void description_open(lua_State *lua) {
    static const char *const tables[] = {"rules", "settings", "commands"};
    lua_newtable(lua);
    for (int i = 0; i < COUNT_OF(tables); i++) {
        lua_newtable(lua);
        lua_setfield(lua, -2, tables[i]);
    }
    constants_wrap(lua, miss_part, assign_part);
}

/* Lua puts an assignment at the line where it ends, and a table may only have been filled. */
static int line_of_part(lua_State *lua, const char *name) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_PART_LINES);
    lua_getfield(lua, -1, name);
    int assigned = (int)lua_tointeger(lua, -1),
        mention = find_line(lua, lua_pushfstring(lua, "mode.%s", name), 1);
    return assigned && (!mention || mention > assigned) ? assigned : mention;
}

void description_read(lua_State *lua, int index, script_def *script) {
    luaL_checkstack(lua, 2 * LUA_MINSTACK, NULL);
    for (int i = 0, top = lua_gettop(lua); i < COUNT_OF(parts); i++, lua_settop(lua, top)) {
        vm_of(lua)->line = line_of_part(lua, parts[i].name);
        if (lua_getfield(lua, index, parts[i].name) != LUA_TNIL)
            parts[i].read(lua, script);
    }
    for (int i = 0; i < HOOK_COUNT; i++) {
        script->has_hook[i] = lua_getfield(lua, index, hook_defs[i].name) != LUA_TNIL;
        lua_pop(lua, 1);
    }
}

void description_bind_hooks(lua_State *lua, int index) {
    const mode *mode = &vm_of(lua)->script->mode;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_HOOKS);
    for (int i = 0; i < HOOK_COUNT; i++) {
        lua_getfield(lua, index, hook_defs[i].name);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_getfield(lua, index, "commands");
    for (int i = 0; i < MODE_COMMANDS_MAX && *mode->commands[i]; i++) {
        lua_getfield(lua, -1, mode->commands[i]);
        lua_rawseti(lua, -3, HOOK_COUNT + i + 1);
    }
    lua_pop(lua, 2);
}
