#include "common/base/ini_file.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "common/base/file.h"

typedef struct reading {
    const char *rest;
    int line;
    bool failed;
    ini_visitor *visit;
    void *context;
    problem *why;
} reading;

/* Left to itself, inih reads the tail of a long line as a new one, and an indented line as more
 * of the value above. */
static char *next_line(char *line, int capacity, void *stream) {
    reading *file = stream;
    if (file->failed || *file->rest == '\0')
        return NULL;
    const char *start = file->rest + strspn(file->rest, " \t");
    size_t length = strcspn(start, "\n");
    file->rest = start + length + (start[length] == '\n');
    file->line++;
    if (*start == '#' || *start == ';')
        length = 0;
    if (length >= (size_t)capacity) {
        file->failed = true;
        problem_set(file->why, "a line may hold at most %d bytes", capacity - 1);
        return NULL;
    }
    snprintf(line, (size_t)capacity, "%.*s", (int)length, start);
    return line;
}

static void copy_name(char name[INI_MAX_LINE], const char *typed) {
    size_t length = 0;
    for (; *typed; typed++)
        if (!isspace((unsigned char)*typed))
            name[length++] = (char)tolower((unsigned char)*typed);
    name[length] = '\0';
}

static int on_entry(void *user, const char *typed_section, const char *typed_key,
                    const char *typed_value) {
    reading *file = user;
    char section[INI_MAX_LINE], key[INI_MAX_LINE], value[INI_MAX_LINE];
    copy_name(section, typed_section);
    copy_name(key, typed_key);
    int length = (int)strlen(typed_value);
    int quoted =
        length >= 2 && strchr("\"'", typed_value[0]) && typed_value[length - 1] == typed_value[0];
    snprintf(value, sizeof value, "%.*s", length - 2 * quoted, typed_value + quoted);
    file->failed = !file->visit(file->context, &(ini_entry){section, key, value}, file->why);
    return !file->failed;
}

bool ini_file_parse(bytes *contents, ini_visitor *visit, void *context, problem *why) {
    if (!file_to_text(contents, why))
        return false;
    reading file = {.rest = (char *)contents->data, .visit = visit, .context = context, .why = why};
    int bad_line = ini_parse_stream(next_line, &file, on_entry, &file);
    if (bad_line > 0 && !(file.failed && bad_line == file.line))
        return FAIL(why,
                    "line %d: expected '[section]' or 'key = value'; a comment starts with '#'",
                    bad_line);
    if (file.failed)
        problem_locate(why, "line %d", file.line);
    return !file.failed;
}

bool ini_file_read(const char *path, ini_visitor *visit, void *context, problem *why) {
    bytes contents;
    if (!file_read(path, MEGABYTE, &contents, why))
        return false;
    bool parsed = ini_file_parse(&contents, visit, context, why);
    free(contents.data);
    if (!parsed)
        problem_locate(why, "%s", path);
    return parsed;
}
