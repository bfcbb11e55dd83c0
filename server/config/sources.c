#include "server/config/sources.h"

#include <ctype.h>

#include "common/program/ini_file.h"

typedef struct reading {
    server_config *config;
    server_config given; /* Only its lists are used: what this source has put in each. */
} reading;

/* Within one source, a list grows each time that it is given. */
static bool take(reading *source, const char *key, const char *value, problem *why) {
    const config_key *row = config_find(key);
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
    if (type == CONFIG_FILE && *entry->value)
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

bool config_load(const config_sources *sources, server_config *config, problem *why) {
    *config = config_default();
    if (sources->file) {
        config->file = file_path_of("%s", sources->file);
        if (!ini_file_read(sources->file, take_entry, &(reading){.config = config}, why))
            return false;
    }
    const char *password = getenv(PASSWORD_VARIABLE);
    if (password && *password && !config_set(config, "password", password, why))
        return FAIL_AT(why, PASSWORD_VARIABLE);
    reading command_line = {.config = config};
    for (int i = 0; i < sources->assignments.count; i++)
        if (!take_assignment(&command_line, sources->assignments.items[i], why))
            return false;
    return config_check(config, why);
}
