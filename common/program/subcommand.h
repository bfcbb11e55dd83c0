/* Programs whose first argument says what to do, as in `orbyard-map check FILE`. */
#ifndef COMMON_PROGRAM_SUBCOMMAND_H
#define COMMON_PROGRAM_SUBCOMMAND_H

#include "common/program/options.h"

typedef struct subcommand {
    const char *name;
    const char *operands; /* A word for each of them, and at least one. */
    const char *help;
} subcommand;

/* A table whose rows each begin with a subcommand. */
typedef struct subcommands {
    const void *rows;
    size_t row_size;
    int count;
} subcommands;
#define SUBCOMMANDS(table) ((subcommands){table, sizeof *(table), COUNT_OF(table)})

/* For an options_def. */
const char *subcommands_usage(subcommands all);

/* The row that the first word names. Exits unless there is one, and its operands follow. */
int subcommands_choose(subcommands all, text_list words);

#endif
