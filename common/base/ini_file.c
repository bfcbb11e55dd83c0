#include "common/base/ini_file.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "common/base/file.h"
#include "common/base/text.h"

typedef struct reading {
    const char *rest;
    char typed[INI_MAX_LINE]; /* The current line. */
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
    const char *start = file->rest + strspn(file->rest, " \t\v\f");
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
    snprintf(file->typed, sizeof file->typed, "%.*s", (int)length, start);
    snprintf(line, (size_t)capacity, "%s", file->typed);
    return line;
}

static void copy_name(char name[INI_MAX_LINE], const char *typed) {
    size_t length = 0;
    for (; *typed; typed++)
        if (!isspace((unsigned char)*typed))
            name[length++] = (char)tolower((unsigned char)*typed);
    name[length] = '\0';
}

/* Whether only blanks and a comment are left. "Arena #2" has no comment. */
static bool is_end_of_value(const char *text) {
    const char *next = text + strspn(text, " \t");
    return *next == '\0' || (next > text && (*next == ';' || (*next == '#' && isblank(next[1]))));
}

/* inih knows nothing of quotes, and would end a value at a semicolon between them. */
static void copy_value(char value[INI_MAX_LINE], const char *line) {
    const char *after_sign = strpbrk(line, "=:") + 1;
    const char *start = after_sign + strspn(after_sign, " \t"), *end = NULL;
    if (*start == '"' || *start == '\'')
        for (end = strrchr(start, *start); end > start; end--)
            if (*end == *start && is_end_of_value(end + 1))
                break;
    if (end && end > start)
        start++;
    else
        for (end = after_sign; !is_end_of_value(end);)
            end++;
    snprintf(value, INI_MAX_LINE, "%.*s", end > start ? (int)(end - start) : 0, start);
}

static int on_entry(void *user, const char *typed_section, const char *typed_key,
                    const char *cut_value) {
    (void)cut_value;
    reading *file = user;
    char section[INI_MAX_LINE], key[INI_MAX_LINE], value[INI_MAX_LINE];
    copy_name(section, typed_section);
    copy_name(key, typed_key);
    copy_value(value, file->typed);
    file->failed = !(text_is_utf8(value)
                         ? file->visit(file->context, &(ini_entry){section, key, value}, file->why)
                         : FAIL(file->why, "this is not UTF-8 text; save the file again in UTF-8"));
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
