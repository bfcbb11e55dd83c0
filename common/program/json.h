/* JSON, one object to a line. */
#ifndef COMMON_PROGRAM_JSON_H
#define COMMON_PROGRAM_JSON_H

#include <cJSON.h>
#include <stdbool.h>
#include <stdio.h>

/* Frees the object. False if the stream has failed. */
bool json_print_line(FILE *out, cJSON *object);

#endif
