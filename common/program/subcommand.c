#include "common/program/subcommand.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

enum { HELP_COLUMN = 24 };

static const subcommand *row_of(subcommands all, int index) {
    return (const subcommand *)((const char *)all.rows + (size_t)index * all.row_size);
}

static int operand_count(const subcommand *row) {
    int count = 1;
    for (const char *letter = row->operands; *letter; letter++)
        count += *letter == ' ';
    return count;
}

const char *subcommands_usage(subcommands all) {
    static char text[1024];
    snprintf(text, sizeof text, "[OPTION...] COMMAND\n\n");
    for (int i = 0; i < all.count; i++) {
        const subcommand *row = row_of(all, i);
        text_append(text, sizeof text, "  %s %-*s %s\n", row->name,
                    HELP_COLUMN - (int)strlen(row->name), row->operands, row->help);
    }
    return text;
}

int subcommands_choose(subcommands all, text_list words) {
    problem why;
    int index;
    if (words.count == 0)
        options_reject("name a command, such as %s", row_of(all, 0)->name);
    if (!text_to_row(words.items[0], all.rows, all.row_size, all.count, &index, &why))
        options_reject("unknown command: %s", why.text);
    const subcommand *chosen = row_of(all, index);
    if (words.count != 1 + operand_count(chosen))
        options_reject("%s takes %s", chosen->name, chosen->operands);
    return index;
}
