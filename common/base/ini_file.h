/* INI files, read by inih, with errors that name the line. */
#ifndef COMMON_BASE_INI_FILE_H
#define COMMON_BASE_INI_FILE_H

#include "common/base/memory.h"
#include "common/base/problem.h"

/* The section and key are in lower case. The value is valid UTF-8, and has lost any quotes around
 * it and any comment after it: from " ;" or " # " on. */
typedef struct ini_entry {
    const char *section, *key, *value;
} ini_entry;
typedef bool ini_visitor(void *context, const ini_entry *entry, problem *why);

/* Visits each entry until one fails. */
bool ini_file_read(const char *path, ini_visitor *visit, void *context, problem *why);
/* The same, for a file's contents, which it changes. */
bool ini_file_parse(bytes *contents, ini_visitor *visit, void *context, problem *why);

#endif
