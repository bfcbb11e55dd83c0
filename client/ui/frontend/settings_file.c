#include "client/ui/frontend/settings_file.h"

#include <errno.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/program/ini_file.h"
#include "common/program/log.h"

enum { FILE_SIZE_MAX = 32768 };

file_path settings_file_default_path(void) {
    char *folder = SDL_GetPrefPath(NULL, "orbyard");
    file_path found = folder ? file_path_of("%ssettings.ini", folder) : (file_path){0};
    SDL_free(folder);
    return found;
}

static void put_text(FILE *out, const char *name, const char *value) {
    fprintf(out, "%s = \"%s\"\n", name, value);
}

typedef struct reading {
    settings *settings;
    bool named[PRESET_COUNT][COMMAND_COUNT]; /* The file gives these commands a key, or none. */
} reading;

static bool read_entry(void *context, const ini_entry *entry, problem *why) {
    reading *self = context;
    key_entry bound;
    if (settings_find_key(entry->key, &bound))
        self->named[bound.layout][bound.command] = true;
    const char *value = strcmp(entry->key, "name") == 0 ? entry->prose : entry->value;
    int format;
    if (strcmp(entry->key, "format") == 0)
        return text_to_int(value, 1, SETTINGS_FORMAT, &format, why) ||
               FAIL(why, "format '%.20s' is not format %d, which this version reads", value,
                    SETTINGS_FORMAT);
    if (settings_assign(self->settings, entry->key, value, why))
        return true;
    problem_locate(why, "%.40s", entry->key);
    return false;
}

static void warn(settings_file *file, const problem *why) {
    log_warning("%s. That is skipped, and the file will be copied before it is changed.",
                why->text);
    if (!file->damaged)
        file->warning = *why;
    file->damaged = true;
}

/* A file's keys come before any default. One that was saved before a command existed may have
 * taken that command's key for something else. */
static void give_spare_keys(const reading *self) {
    for (preset layout = 0; layout < PRESET_COUNT; layout++)
        for (command each = 0; each < COMMAND_COUNT; each++)
            if (!self->named[layout][each] && commands[each].defaults[layout][0] != KEY_NONE)
                bindings_give_spare(&self->settings->keys[layout], each);
}

/* The text is parsed a line at a time, so that a bad line does not hide those after it. */
static void read_lines(settings_file *file, char *text) {
    reading reading = {.settings = &file->stored};
    for (int number = 1; text; number++) {
        char *line = strsep(&text, "\n");
        problem why, located;
        if (ini_file_parse(&(bytes){(uint8_t *)line, strlen(line)}, read_entry, &reading, &why))
            continue;
        const char *after_place = strstr(why.text, ": ");
        problem_set(&located, "%s: line %d: %s", file->path.text, number,
                    after_place ? after_place + 2 : why.text);
        warn(file, &located);
    }
    give_spare_keys(&reading);
}

void settings_file_load(settings_file *file, const char *location) {
    *file = (settings_file){.path = file_path_of("%s", location), .stored = settings_default()};
    if (!file_exists(location))
        return;
    bytes contents = {0};
    problem why;
    if (!file_read(location, MEGABYTE, &contents, &why)) {
        warn(file, &why);
    } else if (!file_to_text(&contents, &why)) {
        problem_locate(&why, "%s", location);
        warn(file, &why);
    } else {
        read_lines(file, (char *)contents.data);
    }
    free(contents.data);
}

static void put_row(FILE *out, const setting *row, const void *value) {
    const int *number = value;
    switch (row->kind) {
    case SETTING_NAME: put_text(out, row->name, value); break;
    case SETTING_CHOICE: fprintf(out, "%s = %s\n", row->name, row->choices[*number]); break;
    case SETTING_SWITCH: fprintf(out, "%s = %s\n", row->name, *number ? "on" : "off"); break;
    case SETTING_PERCENT: fprintf(out, "%s = %d\n", row->name, *number); break;
    }
}

static void put_changed_keys(FILE *out, preset layout, const bindings *bindings) {
    for (int i = 0; i < COMMAND_COUNT; i++)
        for (int slot = 0; slot < KEYS_PER_COMMAND; slot++) {
            if (bindings->keys[i][slot] == commands[i].defaults[layout][slot])
                continue;
            fprintf(out, "%s.%s", preset_names[layout], commands[i].name);
            put_text(out, slot ? "_2" : "", key_name(bindings->keys[i][slot]));
        }
}

static void put_addresses(FILE *out, const char *stem, const char (*list)[ADDRESS_SIZE],
                          int count) {
    for (int i = 0; i < count; i++) {
        if (!*list[i])
            continue;
        fprintf(out, "%s_%d", stem, i + 1);
        put_text(out, "", list[i]);
    }
}

static void put_all(FILE *out, const settings *settings) {
    fprintf(out, "# Orbyard's settings. The game rewrites this file.\nformat = %d\n",
            SETTINGS_FORMAT);
    for (int i = 0; i < SETTING_COUNT; i++)
        if (setting_table[i].kind != SETTING_NAME || *settings->name)
            put_row(out, &setting_table[i], setting_value(settings, &setting_table[i]));
    for (preset layout = 0; layout < PRESET_COUNT; layout++)
        put_changed_keys(out, layout, &settings->keys[layout]);
    put_addresses(out, "recent", settings->recent, RECENT_MAX);
    put_addresses(out, "favourite", settings->favourites, FAVOURITES_MAX);
}

static bool set_aside(const char *location, problem *why) {
    file_path kept;
    int number = 0;
    do
        kept = file_path_of("%s.kept-%d", location, ++number);
    while (file_exists(kept.text));
    if (rename(location, kept.text) != 0 && errno != ENOENT)
        return FAIL(why, "cannot keep the old settings as %s: %s", kept.text, strerror(errno));
    log_info("the old settings are kept as %s", kept.text);
    return true;
}

static void merge_part(void *stored, const void *before, const void *after, size_t size) {
    if (memcmp(before, after, size) != 0)
        memcpy(stored, after, size);
}

static void merge(settings *stored, const settings *before, const settings *after) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        const setting *row = &setting_table[i];
        size_t size = row->kind == SETTING_NAME ? NAME_SIZE : sizeof(int);
        merge_part(setting_place(stored, row), setting_value(before, row),
                   setting_value(after, row), size);
    }
    for (preset layout = 0; layout < PRESET_COUNT; layout++)
        merge_part(&stored->keys[layout], &before->keys[layout], &after->keys[layout],
                   sizeof(bindings));
    merge_part(stored->recent, before->recent, after->recent, sizeof stored->recent);
    merge_part(stored->favourites, before->favourites, after->favourites,
               sizeof stored->favourites);
}

bool settings_file_save(settings_file *file, const settings *before, const settings *after,
                        problem *why) {
    /* Another window, or an editor, may have changed the file since it was read. */
    file_path path = file->path;
    settings_file_load(file, path.text);
    merge(&file->stored, before, after);
    if (!*file->path.text)
        return FAIL(why,
                    "cannot save the settings: set XDG_DATA_HOME to a folder that can be written");
    char text[FILE_SIZE_MAX];
    FILE *out = fmemopen(text, sizeof text, "w");
    if (!out)
        return FAIL(why, "cannot save the settings: %s", strerror(errno));
    put_all(out, &file->stored);
    fclose(out);
    if (file->damaged && !set_aside(file->path.text, why))
        return false;
    file->damaged = false;
    return file_write(file->path.text, text, strlen(text), why);
}
