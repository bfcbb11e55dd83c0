/* INI files, read by inih, with errors that name the line. */
#ifndef COMMON_PROGRAM_INI_FILE_H
#define COMMON_PROGRAM_INI_FILE_H

#include "common/base/memory.h"
#include "common/base/problem.h"

typedef struct ini_entry {
    const char *section, *key; /* These are in lower case, without blanks. */
    /* The value is valid UTF-8, without any quotes around it. A comment after it, from " ;" or " #
     * " on, is left out. */
    const char *value;
    /* The value again, read as prose, in which " # " and " ;)" start no comment. */
    const char *prose;
    const char *comment; /* What was cut from the end of `prose` if it had no quotes, or "". */
} ini_entry;
typedef bool ini_visitor(void *context, const ini_entry *entry, problem *why);

/* Visits each entry until one fails. */
bool ini_file_read(const char *path, ini_visitor *visit, void *context, problem *why);
/* Visits each entry in a file's contents, which it changes. */
bool ini_file_parse(bytes *contents, ini_visitor *visit, void *context, problem *why);

#endif
