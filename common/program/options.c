#include "common/program/options.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <popt.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/program/log.h"

enum { HELP = OPTIONS_MAX + 1, VERSION };

/* The parser and these lists are never freed, because callers keep the text that they own. */
static poptContext parser;
static text_list values, arguments;

void options_reject(const char *format, ...) {
    char mistake[1024];
    va_list details;
    va_start(details, format);
    vsnprintf(mistake, sizeof mistake, format, details);
    va_end(details);
    log_error("%s", mistake);
    log_info("Try '%s --help'.", program_invocation_short_name);
    exit(EXIT_USAGE);
}

static void store(const option *given) {
    if (given->flag) {
        *given->flag = true;
        return;
    }
    const char *value = LIST_PUSH(values, poptGetOptArg(parser));
    problem why;
    if (strncmp(value, "--", 2) == 0 && isalpha((unsigned char)value[2]))
        options_reject("--%s needs a value, and '%s' looks like another option", given->name,
                       value);
    if (given->text)
        *given->text = value;
    if (given->texts)
        LIST_PUSH(*given->texts, value);
    if ((given->integer && !text_to_int(value, given->low, given->high, given->integer, &why)) ||
        (given->real && !text_to_real(value, given->low, given->high, given->real, &why)))
        options_reject("--%s: %s", given->name, why.text);
}

text_list options_parse(const options_def *def, int argc, const char **argv) {
    static struct poptOption table[OPTIONS_MAX + 3];
    assert(def->option_count <= OPTIONS_MAX);
    int rows = 0;
    for (; rows < def->option_count; rows++) {
        const option *row = &def->options[rows];
        table[rows] = (struct poptOption){.longName = row->name,
                                          .argInfo = row->flag ? POPT_ARG_NONE : POPT_ARG_STRING,
                                          .val = rows + 1,
                                          .descrip = row->help,
                                          .argDescrip = row->value_name};
    }
    table[rows++] = (struct poptOption){
        .longName = "help", .shortName = 'h', .val = HELP, .descrip = "show this help"};
    table[rows] =
        (struct poptOption){.longName = "version", .val = VERSION, .descrip = "show the version"};

    parser = poptGetContext(def->program, argc, argv, table, POPT_CONTEXT_NO_EXEC);
    poptSetOtherOptionHelp(parser, def->usage);
    for (int found; (found = poptGetNextOpt(parser)) != -1;) {
        if (found < 0)
            options_reject("%s: %s", poptBadOption(parser, 0), poptStrerror(found));
        if (found == HELP)
            poptPrintHelp(parser, stdout, 0);
        if (found == VERSION)
            printf("%s %s\n", def->program, ORBYARD_VERSION);
        if (found >= HELP)
            exit(EXIT_SUCCESS);
        store(&def->options[found - 1]);
    }
    for (const char *argument; (argument = poptGetArg(parser));)
        LIST_PUSH(arguments, argument);
    return arguments;
}
