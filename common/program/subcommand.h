/* Programs whose first argument says what to do, as in `orbyard-map check FILE`. */
#ifndef COMMON_PROGRAM_SUBCOMMAND_H
#define COMMON_PROGRAM_SUBCOMMAND_H

#include "common/program/options.h"

typedef struct subcommand {
    const char *name;
    const char *operands; /* The operands' names, with spaces between. There is at least one. */
    const char *help;
} subcommand;

/* A table whose rows each begin with a subcommand. */
typedef struct subcommands {
    const void *rows;
    size_t row_size;
    int count;
} subcommands;
#define SUBCOMMANDS(table) ((subcommands){table, sizeof *(table), COUNT_OF(table)})

/* The text for the `usage` of an options_def, which lists the subcommands. */
const char *subcommands_usage(subcommands all);

/* Returns the row that the first word names. Exits with a usage error if there is no such row, or
 * if the number of operands is wrong. */
int subcommands_choose(subcommands all, text_list words);

#endif
