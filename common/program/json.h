/* What reading and writing JSON needs besides cJSON. */
#ifndef COMMON_PROGRAM_JSON_H
#define COMMON_PROGRAM_JSON_H

#include <cJSON.h>
#include <stdbool.h>
#include <stdio.h>

/* Anything that is not a string, and NULL too, gives "". */
static inline const char *json_text(const cJSON *item) {
    return cJSON_IsString(item) ? item->valuestring : "";
}

/* Writes the object on one line, and frees it. False if the stream has failed. */
bool json_print_line(FILE *out, cJSON *object);

#endif
