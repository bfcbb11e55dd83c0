#include "server/config/sources.h"

#include <ctype.h>

#include "common/base/text.h"
#include "common/program/ini_file.h"

typedef struct reading {
    server_config *config;
    server_config given; /* Only its lists are used: what this source has put in each. */
    bool takes_only_modes;
} reading;

/* Within one source, a list grows each time that it is given. */
static bool take(reading *source, const char *key, const char *value, problem *why) {
    const config_key *row = config_find(key);
    if (source->takes_only_modes && row != config_find("mode") && row != config_find("rotation"))
        return true;
    if (!row || row->type != CONFIG_LIST)
        return config_set(source->config, key, value, why);
    file_path *list = config_member(&source->given, row);
    if (strlen(list->text) + strlen(value) + 2 > sizeof list->text)
        return FAIL(why, "%s: it may be at most %zu bytes long", row->name, sizeof list->text - 1);
    *list = file_path_of("%s%s%s", list->text, *list->text ? "," : "", value);
    return config_set(source->config, key, list->text, why);
}

/* Sections are ignored, because they are there only for people to read. */
static bool take_entry(void *context, const ini_entry *entry, problem *why) {
    reading *source = context;
    const config_key *row = config_find(entry->key);
    config_type type = row ? row->type : CONFIG_INTEGER;
    if (type == CONFIG_SECRET && *entry->comment && entry->comment[1] &&
        !isblank(entry->comment[1]))
        return FAIL(why, "%s: the ';' could start a comment; put the password in quotes",
                    row->name);
    if (type == CONFIG_FILE && *entry->value && strcmp(entry->value, "-") != 0)
        return take(source, entry->key, file_beside(source->config->file.text, entry->value).text,
                    why);
    bool is_prose = type == CONFIG_SECRET || type == CONFIG_PROSE;
    return take(source, entry->key, is_prose ? entry->prose : entry->value, why);
}

static bool take_assignment(reading *source, const char *assignment, problem *why) {
    const char *equals = strchr(assignment, '=');
    return equals ? take(source, file_path_of("%.*s", (int)(equals - assignment), assignment).text,
                         equals + 1, why)
                  : config_assign(source->config, assignment, why);
}

/* Any mistake is left for the full reading to report. */
server_config config_with_modes_of(const config_sources *sources) {
    server_config config = config_default();
    reading named = {.config = &config, .takes_only_modes = true};
    problem why;
    config.file = file_path_of("%s", sources->file ? sources->file : "");
    if (sources->file && file_status_of(sources->file).type == FILE_ORDINARY)
        ini_file_read(sources->file, take_entry, &named, &why);
    named.given.rotation = (file_path){""};
    for (int i = 0; i < sources->assignments.count; i++)
        take_assignment(&named, sources->assignments.items[i], &why);
    return config;
}

bool config_check_scripts(const server_config *config, problem *why) {
    const mode *opened = config_open_mode(config, why);
    bool is_sound = opened != NULL;
    mode_release(opened);
    file_path rounds = config->rotation;
    for (char *rest = rounds.text, *round; is_sound && (round = text_next_item(&rest));) {
        const char *typed = config_mode_of_round(round);
        if (!catalogue_check(typed, why))
            continue;
        opened = catalogue_open_quietly(typed, config->file.text, why);
        is_sound = opened != NULL;
        mode_release(opened);
    }
    return is_sound;
}

bool config_load(const config_sources *sources, server_config *config, problem *why) {
    *config = config_with_modes_of(sources);
    if (!config_check_scripts(config, why) ||
        (sources->file &&
         !ini_file_read(sources->file, take_entry, &(reading){.config = config}, why)))
        return false;
    const char *password = getenv(PASSWORD_VARIABLE);
    if (password && *password && !config_set(config, "password", password, why))
        return FAIL_AT(why, PASSWORD_VARIABLE);
    reading command_line = {.config = config};
    for (int i = 0; i < sources->assignments.count; i++)
        if (!take_assignment(&command_line, sources->assignments.items[i], why))
            return false;
    return config_check(config, why);
}
