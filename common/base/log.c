#include "common/base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "common/base/json.h"
#include "common/base/text.h"

const char *const log_format_names[LOG_FORMAT_COUNT] = {"text", "json", "plain"};
static const char *const level_names[] = {"info", "warning", "error"};
static log_format chosen = LOG_PLAIN;

typedef struct timestamp {
    char text[32];
} timestamp;

static timestamp time_now(void) {
    struct timespec now;
    struct tm parts;
    timestamp stamp;
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(stamp.text, sizeof stamp.text, "%FT%T", gmtime_r(&now.tv_sec, &parts));
    snprintf(stamp.text + length, sizeof stamp.text - length, ".%03ldZ", now.tv_nsec / 1000000);
    return stamp;
}

static void print_json(const char *level, const char *line) {
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "time", time_now().text);
    cJSON_AddStringToObject(entry, "level", level);
    cJSON_AddStringToObject(entry, "message", line);
    json_print_line(stderr, entry);
}

void log_set_format(log_format format) {
    chosen = format;
}

void log_line(log_level level, const char *format, ...) {
    char raw[2048], line[sizeof raw];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(line, sizeof line, raw);
    if (chosen == LOG_JSON)
        print_json(level_names[level], line);
    else if (chosen == LOG_TEXT)
        fprintf(stderr, "%s %s: %s\n", time_now().text, level_names[level], line);
    else if (level == LEVEL_INFO)
        fprintf(stderr, "%s\n", line);
    else
        fprintf(stderr, "%s: %s\n", level_names[level], line);
}
