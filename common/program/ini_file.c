#include "common/program/ini_file.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/file.h"

typedef struct parser {
    char *rest;
    const char *typed_value; /* All that follows the '=' or ':' on the current line. */
    int line;
    bool failed;
    ini_visitor *visit;
    void *context;
    problem *why;
} parser;

/* inih is shown each line only as far as its '=' or ':', and we read the value ourselves. Its
 * buffer is fixed when it is built, each version treats a line that fills it differently, and it
 * knows nothing of quotes. It would also take an indented line for more of the value above. */
static char *next_line(char *buffer, int capacity, void *stream) {
    parser *self = stream;
    const char *line = self->failed ? NULL : strsep(&self->rest, "\n");
    if (!line)
        return NULL;
    self->line++;
    line += strspn(line, " \t\v\f");
    size_t head = *line == '[' ? strlen(line) : strcspn(line, "=:");
    self->typed_value = line + head + (line[head] != '\0');
    snprintf(buffer, (size_t)capacity - 1, "%.*s", (int)(self->typed_value - line), line);
    return buffer;
}

static void copy_name(char name[INI_MAX_LINE], const char *typed) {
    size_t length = 0;
    for (; *typed && length + 1 < INI_MAX_LINE; typed++)
        if (!isspace((unsigned char)*typed))
            name[length++] = (char)tolower((unsigned char)*typed);
    name[length] = '\0';
}

/* A '#' starts a comment only between blanks, so that "Arena #2" is kept whole. There is always a
 * character before `at`. */
static bool starts_comment(const char *at, bool in_prose) {
    if (!isblank(at[-1]))
        return false;
    if (*at == ';')
        return !in_prose || (strncmp(at, ";)", 2) != 0 && strncmp(at, ";-)", 3) != 0);
    return *at == '#' && isblank(at[1]) && !in_prose;
}

/* The last quote that only blanks or a comment follow, or NULL. */
static const char *find_closing_quote(const char *opening) {
    for (const char *end = strrchr(opening, *opening); end > opening; end--) {
        const char *next = *end == *opening ? end + 1 + strspn(end + 1, " \t") : NULL;
        if (next && (*next == '\0' || starts_comment(next, false)))
            return end;
    }
    return NULL;
}

/* The caller frees the result. */
static char *copy_value(const char *typed, bool in_prose, const char **comment) {
    const char *start = typed + strspn(typed, " \t");
    const char *end = *start == '"' || *start == '\'' ? find_closing_quote(start) : NULL;
    *comment = "";
    if (end) {
        start++;
    } else {
        for (end = start; *end && !starts_comment(end, in_prose);)
            end++;
        for (*comment = end; end > start && isblank(end[-1]);)
            end--;
    }
    return memcpy(NEW_ARRAY(char, end - start + 1), start, (size_t)(end - start));
}

static int on_entry(void *user, const char *typed_section, const char *typed_key,
                    const char *no_value) {
    (void)no_value;
    parser *self = user;
    char section[INI_MAX_LINE], key[INI_MAX_LINE];
    copy_name(section, typed_section);
    copy_name(key, typed_key);
    const char *comment;
    char *value = copy_value(self->typed_value, false, &comment);
    char *prose = copy_value(self->typed_value, true, &comment);
    ini_entry entry = {section, key, value, text_is_utf8(prose) ? prose : value, comment};
    self->failed = !(text_is_utf8(value)
                         ? self->visit(self->context, &entry, self->why)
                         : FAIL(self->why, "this is not UTF-8 text; save the file again in UTF-8"));
    free(value);
    free(prose);
    return !self->failed;
}

bool ini_file_parse(bytes *contents, ini_visitor *visit, void *context, problem *why) {
    if (!file_to_text(contents, why))
        return false;
    parser self = {.rest = (char *)contents->data, .visit = visit, .context = context, .why = why};
    int bad_line = ini_parse_stream(next_line, &self, on_entry, &self);
    if (bad_line > 0 && !(self.failed && bad_line == self.line))
        return FAIL(why,
                    "line %d: expected '[section]' or 'key = value'; a comment starts with '#'",
                    bad_line);
    if (self.failed)
        problem_locate(why, "line %d", self.line);
    return !self.failed;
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
