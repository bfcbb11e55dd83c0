#include "server/daemon/command_line.h"

#include "common/program/log.h"
#include "server/config/config_text.h"

typedef struct flag {
    char name[32], help[sizeof(config_words) + 32];
    text_list values;
    bool raised;
} flag;

static option option_for(const config_key *row, flag *given) {
    static const char *const value_names[] = {
        [CONFIG_TEXT] = "TEXT", [CONFIG_PROSE] = "TEXT",    [CONFIG_FILE] = "FILE",
        [CONFIG_MAP] = "MAP",   [CONFIG_LIST] = "LIST",     [CONFIG_INTEGER] = "N",
        [CONFIG_SECONDS] = "S", [CONFIG_SWITCH] = "yes|no", [CONFIG_CHOICE] = "NAME",
        [CONFIG_MODE] = "MODE"};
    for (size_t i = 0; row->name[i]; i++)
        given->name[i] = row->name[i] == '_' ? '-' : row->name[i];
    bool bare = row->type == CONFIG_SWITCH && strcmp(row->usual, "no") == 0;
    snprintf(given->help, sizeof given->help, bare || !*row->usual ? "%s" : "%s; default %s",
             config_text_explain(row).text, row->usual);
    return bare ? (option){given->name, NULL, given->help, .flag = &given->raised}
                : (option){given->name, value_names[row->type], given->help,
                           .texts = &given->values};
}

static void add_flag(text_list *assignments, const flag *given) {
    for (int i = 0; i < given->values.count + given->raised; i++) {
        char *assignment;
        if (asprintf(&assignment, "%s=%s", given->name,
                     given->raised ? "yes" : given->values.items[i]) < 0)
            abort();
        LIST_PUSH(*assignments, assignment);
    }
    free(given->values.items);
}

static _Noreturn void fail(const problem *why) {
    log_error("%s", why->text);
    exit(EXIT_FAILURE);
}

/* The command line is checked without the file, because only its mistakes exit with status 2. */
static void check_alone(const config_sources *sources) {
    server_config alone = config_with_modes_of(sources);
    problem why;
    if (!config_check_scripts(&alone, &why))
        fail(&why);
    for (int i = 0; i < sources->assignments.count; i++)
        if (!config_assign(&alone, sources->assignments.items[i], &why))
            options_reject("%s", why.text);
    if (!sources->file && !config_check(&alone, &why))
        options_reject("%s", why.text);
}

static void print_rules(const config_sources *sources) {
    server_config config;
    problem why;
    const mode *mode = config_load(sources, &config, &why) ? config_open_mode(&config, &why) : NULL;
    if (!mode)
        fail(&why);
    rules chosen = config_rules(&config, mode, (rotation_facts){0});
    mode_settings settings = config_mode_settings(&config, mode);
    mode_print_settings(mode, &settings);
    rules_print(&chosen);
    mode_release(mode);
}

const config_sources *command_line_parse(int argc, const char **argv) {
    static config_sources sources;
    static flag flags[OPTIONS_MAX];
    static text_list set;
    bool example = false, list_rules = false;
    option table[OPTIONS_MAX] = {
        {"config", "INI", "read settings from this file; flags override it", .text = &sources.file},
        {"set", "KEY=VALUE",
         "change a setting or a rule, or with MODE.KEY one mode's rule; may be repeated",
         .texts = &set},
        {"example-config", NULL, "print a settings file with comments, and exit", .flag = &example},
        {"list-rules", NULL, "show the rules and their values, and exit", .flag = &list_rules}};
    int count = 4;
    for (int i = 0; i < config_key_count; i++)
        if (config_keys[i].type != CONFIG_SECRET)
            table[count++] = option_for(&config_keys[i], &flags[i]);
    text_list rest =
        options_parse(&(options_def){"orbyard-server", "[OPTION...]", table, count}, argc, argv);
    if (rest.count > 0)
        options_reject("'%s' is not an option; name a map with --map", rest.items[0]);

    for (int i = 0; i < config_key_count; i++)
        add_flag(&sources.assignments, &flags[i]);
    for (int i = 0; i < set.count; i++)
        LIST_PUSH(sources.assignments, set.items[i]);
    check_alone(&sources);
    if (example)
        config_text_print_example(stdout);
    if (list_rules)
        print_rules(&sources);
    if (example || list_rules)
        exit(EXIT_SUCCESS);
    return &sources;
}
