#include "server/script/script.h"

#include <ctype.h>
#include <lua.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/formats/map_file.h"
#include "common/picture/bitmap.h"
#include "server/script/drawn_map.h"
#include "server/script/hooks.h"
#include "server/script/interpreter.h"

enum { SPARE_NPCS = 32, SPARE_PROPS = 128, PROPS_A_PLAYER = 4, USUAL_BOTS = 7 };

static void destroy(const mode *mode) {
    script_def *script = (script_def *)mode;
    interpreters_close(script);
    mode_store_free(&script->first_store);
    free(script->source.data);
    free(script->drawing);
    free(script);
}

static void name_after_file(script_def *script) {
    mode_info *info = &script->mode.info;
    file_path stem = file_stem(script->path.text);
    text_clean(script->file, sizeof script->file, file_name(script->path.text));
    text_clean(info->title, sizeof info->title, stem.text);
    *info->title = (char)toupper((unsigned char)*info->title);
    for (size_t i = 0; stem.text[i] && i + 1 < sizeof info->name; i++) {
        char letter = (char)tolower((unsigned char)stem.text[i]);
        info->name[i] = strchr(WORD_LETTERS, letter) ? letter : '_';
    }
}

/* It takes over the source. */
static const mode *compile(const char *path, bytes source, problem *why) {
    script_def *script = NEW(script_def);
    script->mode = (mode){.info = {.name = "",
                                   .music = "fight",
                                   .counters = COUNTER_CLOCK | COUNTER_LEADERS,
                                   .plays_for_goal = true},
                          .hooks = script_hooks,
                          .rules = script->rules,
                          .map = script->map,
                          .bots = USUAL_BOTS,
                          .gives_all_points = true,
                          .spare_npcs = SPARE_NPCS,
                          .spare_props = SPARE_PROPS,
                          .props_a_player = PROPS_A_PLAYER,
                          .holders = &script->holders,
                          .destroy = destroy};
    script->holders = 1;
    script->path = file_path_of("%s", path);
    script->source = source;
    text_format(script->map, sizeof script->map, "%s", modes[MODE_DEATHMATCH]->map);
    name_after_file(script);
    if (source.data[0] == '#') /* Lua passes over a first line such as #!/usr/bin/lua. */
        memset(source.data, ' ', strcspn((const char *)source.data, "\n"));
    if (interpreters_open(script, why))
        return &script->mode;
    destroy(&script->mode);
    return NULL;
}

const mode *script_compile(const char *path, const char *source, problem *why) {
    bytes copy = bytes_copy(source, strlen(source) + 1);
    copy.size--;
    return compile(path, copy, why);
}

/* Compiled code could get round the limits, so only source is run. An empty file is good Lua, but
 * is what a save that failed leaves behind. */
static bool to_source(bytes *contents, problem *why) {
    const char *text = (const char *)contents->data;
    if (strncmp(text, LUA_SIGNATURE, strlen(LUA_SIGNATURE)) == 0)
        return FAIL(why, "this is compiled Lua; give the script's source instead");
    if (!file_to_text(contents, why))
        return FAIL(why, "this is not UTF-8 text; save it as plain text, in UTF-8");
    return text[strspn(text, " \t\n")] || FAIL(why, "the file is empty");
}

const mode *script_load(const char *path, problem *why) {
    bytes text = {0};
    const mode *loaded = NULL;
    if (file_read(path, SCRIPT_BYTES_MAX, &text, why) &&
        (to_source(&text, why) || FAIL_AT(why, "%s:1", path)))
        loaded = script_compile(path, (const char *)text.data, why);
    free(text.data);
    return loaded;
}

const char *mode_source(const mode *mode) {
    return mode_is_script(mode) ? (const char *)script_of(mode)->source.data : "";
}

bool modes_are_alike(const mode *a, const mode *b) {
    return strcmp(a->info.name, b->info.name) == 0 && strcmp(mode_source(a), mode_source(b)) == 0;
}

bool mode_has_own_map(const mode *mode) {
    return mode_is_script(mode) && (script_of(mode)->drawing || script_of(mode)->map_is_file);
}

/* A link, or a map that names other files, could otherwise send any picture to the players. */
static bool check_is_own(const script_def *script, const char *path, problem *why) {
    return !file_exists(path) || file_is_within(file_folder(script->path.text).text, path) ||
           file_is_within(file_folder(file_follow_links(script->path.text).text).text, path) ||
           FAIL(why, "%s leads out of the script's folder", path);
}

static bool load_own_map(const script_def *script, const map_source *source, tilemap *map,
                         problem *why) {
    file_list files = {0};
    file_path beside = file_beside(script->path.text, script->map);
    bool is_loaded = map_load(&(map_source){.name = beside.text, .files = &files}, map, why);
    bool is_own = true;
    for (int i = 0; i < files.count; i++) {
        map_source_add_file(source, files.items[i].text);
        is_own = is_own && check_is_own(script, files.items[i].text, why);
    }
    free(files.items);
    if (is_loaded && !is_own)
        tilemap_free(map);
    return is_loaded && is_own;
}

static bool load_sprites(const script_def *script, const map_source *source, tilemap *map,
                         problem *why) {
    file_path path = file_beside(script->path.text, script->sprites);
    bitmap decoded = {0};
    map->sprite_size = script->sprite_size;
    bool is_sound =
        check_is_own(script, path.text, why) &&
        map_source_read(source, path.text, SPRITES_BYTES_MAX, &map->sprites_png, why) &&
        ((tileset_check_sprites(map, why) && bitmap_decode(map->sprites_png, &decoded, why)) ||
         FAIL_AT(why, "%s", path.text));
    free(decoded.pixels);
    return is_sound || FAIL_AT(why, "%s:%d", script->file, script->sprites_line);
}

static bool load_map(const script_def *script, const map_source *source, tilemap *map,
                     problem *why) {
    if (script->drawing) {
        *map = drawn_map_build(script);
        return true;
    }
    bool is_scripts_choice = script->map_is_file || strcmp(source->name, script->map) == 0;
    return (script->map_is_file ? load_own_map(script, source, map, why)
                                : map_load(source, map, why)) ||
           (is_scripts_choice && FAIL_AT(why, "%s:%d", script->file, script->map_line));
}

bool mode_load_map(const mode *mode, const map_source *source, tilemap *map, problem *why) {
    if (!mode_is_script(mode))
        return map_load(source, map, why);
    const script_def *script = script_of(mode);
    map_source_add_file(source, script->path.text);
    if (!load_map(script, source, map, why))
        return false;
    if (!*script->sprites || load_sprites(script, source, map, why))
        return true;
    tilemap_free(map);
    return false;
}

bool mode_try(const world_def *def, problem *why) {
    if (!mode_is_script(def->mode))
        return true;
    world *trial = world_create(def);
    bool has_begun = !*trial->fault || FAIL(why, "%s", trial->fault);
    world_destroy(trial);
    return has_begun;
}

int mode_find_setting(const mode *mode, const char *name) {
    for (int i = 0; mode_is_script(mode) && i < script_of(mode)->setting_count; i++)
        if (strcmp(script_of(mode)->settings[i].name, name) == 0)
            return i;
    return -1;
}

static bool parse_setting(const script_setting *setting, const char *text, double *value,
                          problem *why) {
    const char *choices[SETTING_CHOICES_MAX];
    for (int i = 0; i < SETTING_CHOICES_MAX; i++)
        choices[i] = setting->choices[i];
    int whole = 0;
    bool is_on = false;
    if (setting->type == HOLDS_REAL)
        return text_to_real(text, setting->low, setting->high, value, why);
    if (!(setting->type == HOLDS_SWITCH ? text_to_bool(text, &is_on, why)
          : setting->type == HOLDS_CHOICE
              ? TEXT_TO_ROW(text, choices, (int)setting->high + 1, &whole, why)
              : text_to_int(text, (int)setting->low, (int)setting->high, &whole, why)))
        return false;
    *value = whole + is_on;
    return true;
}

bool mode_assign_setting(const mode *mode, int number, const char *text, mode_settings *settings,
                         problem *why) {
    const script_setting *setting = &script_of(mode)->settings[number];
    return parse_setting(setting, text, &settings->values[number], why) ||
           FAIL_AT(why, "%s", setting->name);
}

rule_text mode_show_setting(const mode *mode, int number, const mode_settings *settings) {
    const script_setting *setting = &script_of(mode)->settings[number];
    double value = settings->values[number];
    rule_text words;
    if (setting->type == HOLDS_SWITCH || setting->type == HOLDS_CHOICE)
        text_format(words.text, sizeof words.text, "%s",
                    setting->type == HOLDS_CHOICE ? setting->choices[(int)value]
                    : value != 0                  ? "yes"
                                                  : "no");
    else
        text_format(words.text, sizeof words.text, "%.10g", value);
    return words;
}

void mode_print_settings(const mode *mode, const mode_settings *settings) {
    for (int i = 0; mode_is_script(mode) && i < script_of(mode)->setting_count; i++) {
        const script_setting *setting = &script_of(mode)->settings[i];
        char range[SETTING_CHOICES_MAX * (MODE_WORD_SIZE + 2)] = "";
        for (int choice = 0; setting->type == HOLDS_CHOICE && choice <= setting->high; choice++)
            text_append(range, sizeof range, "%s%s", choice ? ", " : "", setting->choices[choice]);
        if (setting->type == HOLDS_INTEGER || setting->type == HOLDS_REAL)
            text_format(range, sizeof range, "%.10g to %.10g", setting->low, setting->high);
        printf("%-18s %6s  %s%s(%s)\n", setting->name, mode_show_setting(mode, i, settings).text,
               setting->help, *setting->help ? " " : "", *range ? range : "yes or no");
    }
}
