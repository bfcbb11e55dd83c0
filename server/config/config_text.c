#include "server/config/config_text.h"

#include <stdarg.h>

#include "common/os/process.h"

PRINTF_LIKE(2) static void append(config_words *words, const char *format, ...) {
    size_t used = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text + used, sizeof words->text - used, format, arguments);
    va_end(arguments);
}

static const char *choice_name(const config_key *row, int index) {
    return *(const char *const *)((const char *)row->choices + (size_t)index * row->choice_size);
}

config_words config_text_explain(const config_key *row) {
    config_words words = {""};
    append(&words, "%s", row->help);
    if (row->type == CONFIG_INTEGER)
        append(&words, " (%d to %d)", row->low, row->high);
    if (row->type == CONFIG_SECONDS)
        append(&words, row->high < DURATION_MAX ? " (seconds, to %d)" : " (seconds)", row->high);
    if (row->type == CONFIG_LIST)
        append(&words, " (with commas between)");
    for (int i = 0; row->type == CONFIG_CHOICE && i < row->high; i++)
        append(&words, "%s%s",
               i == 0              ? ": "
               : i + 1 < row->high ? ", "
                                   : " or ",
               choice_name(row, i));
    if (row->type == CONFIG_MODE) {
        mode_listing listing = catalogue_list();
        for (int i = 0; i < listing.count; i++)
            append(&words, "%s %s", i ? "," : ":", listing.items[i].name);
        append(&words, " or a FILE.lua");
        free(listing.items);
    }
    return words;
}

config_words config_text_value(const server_config *config, const config_key *row) {
    const void *member = config_member(config, row);
    config_words words = {""};
    switch (row->type) {
    case CONFIG_INTEGER:
    case CONFIG_SECONDS: {
        double number =
            row->type == CONFIG_INTEGER ? *(const int *)member : *(const double *)member;
        if (number != CONFIG_AUTOMATIC)
            append(&words, "%.10g", number);
        break;
    }
    case CONFIG_SWITCH: append(&words, *(const bool *)member ? "yes" : "no"); break;
    case CONFIG_CHOICE: append(&words, "%s", choice_name(row, *(const int *)member)); break;
    case CONFIG_MODE:
        append(&words, "%s",
               config->mode == CONFIG_SCRIPT ? config->script.text : mode_names[config->mode]);
        break;
    case CONFIG_SECRET: append(&words, "%s", *(const char *)member ? "(hidden)" : ""); break;
    default: append(&words, "%s", (const char *)member);
    }
    return words;
}

void config_text_print_example(FILE *out) {
    static const char *const effects[] = {[EFFECT_AT_ONCE] = "",
                                          [EFFECT_NEXT_ROUND] = "; from the next round",
                                          [EFFECT_RESTART] = "; needs a restart"};
    fputs("# Settings for orbyard-server --config FILE, with their defaults. To change one, take "
          "away its ';'.\n"
          "# Files are found beside this one. SIGHUP, or the command 'reload', reads it "
          "again.\n\n[server]\n",
          out);
    for (const config_key *row = config_keys; row < config_keys + config_key_count; row++)
        fprintf(out, "\n# %s%s\n;%s =%s%s\n", config_text_explain(row).text, effects[row->effect],
                row->name, *row->usual ? " " : "", row->usual);
    fputs("\n# These defaults are those of a deathmatch. A rule holds in every mode, or as "
          "MODE.KEY in\n"
          "# one. Where several modes are played, a bare score_limit or time_limit is for those "
          "that\n# count kills.\n[rules]\n",
          out);
    rules defaults = mode_rules(modes[MODE_DEATHMATCH]);
    for (int i = 0; i < RULE_COUNT; i++)
        fprintf(out, "\n# %s\n;%s = %s\n", rules_explain(i).text, rules_name(i),
                rules_show(&defaults, i).text);
}
