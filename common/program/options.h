/* Command lines, read by popt from a table. */
#ifndef COMMON_PROGRAM_OPTIONS_H
#define COMMON_PROGRAM_OPTIONS_H

#include "common/base/memory.h"
#include "common/base/problem.h"

enum { EXIT_USAGE = 2, OPTIONS_MAX = 64 };

typedef LIST(const char *) text_list;

/* Set the one pointer that says what kind of option this is. Its target holds the default. */
typedef struct option {
    const char *name, *value_name, *help;
    bool *flag;
    const char **text;
    text_list *texts; /* An option that may be repeated. */
    int *integer;
    double *real;
    int low, high; /* The range of a number. */
} option;

typedef struct options_def {
    const char *program, *usage;
    const option *options;
    int option_count;
} options_def;

/* Fills in the options and returns the other arguments. All text lasts as long as the program.
 * Exits after --help, --version or a mistake. */
text_list options_parse(const options_def *def, int argc, const char **argv);

/* Says what is wrong with the command line, and exits. */
_Noreturn void options_reject(const char *format, ...) PRINTF_LIKE(1);

#endif
