#include "common/program/log.h"

#include <cJSON.h>
#include <stdatomic.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/os/date.h"
#include "common/os/output.h"

const char *const log_format_names[LOG_FORMAT_COUNT] = {"text", "json", "plain"};
static const char *const level_names[] = {"info", "warning", "error"};
static log_format chosen = LOG_PLAIN;
static atomic_int lines_lost;

static bool print_json(const char *level, const char *line) {
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "time", date_timestamp().text);
    cJSON_AddStringToObject(entry, "level", level);
    cJSON_AddStringToObject(entry, "message", line);
    char *text = cJSON_PrintUnformatted(entry);
    bool printed = output_line(OUTPUT_ERRORS, "%s", text);
    cJSON_free(text);
    cJSON_Delete(entry);
    return printed;
}

static bool print(log_level level, const char *line) {
    if (chosen == LOG_JSON)
        return print_json(level_names[level], line);
    if (chosen == LOG_TEXT)
        return output_line(OUTPUT_ERRORS, "%s %s: %s", date_timestamp().text, level_names[level],
                           line);
    if (level == LEVEL_INFO)
        return output_line(OUTPUT_ERRORS, "%s", line);
    return output_line(OUTPUT_ERRORS, "%s: %s", level_names[level], line);
}

static void report_lost_lines(void) {
    int lost = atomic_exchange(&lines_lost, 0);
    if (lost == 0)
        return;
    char line[80];
    snprintf(line, sizeof line, "%d lines were lost, because the log was not being read", lost);
    if (!print(LEVEL_WARNING, line))
        lines_lost += lost;
}

void log_set_format(log_format format) {
    chosen = format;
}

void log_line(log_level level, const char *format, ...) {
    char raw[2048], line[sizeof raw];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(line, sizeof line, raw);
    report_lost_lines();
    if (!print(level, line))
        lines_lost++;
}
