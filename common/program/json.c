#include "common/program/json.h"

bool json_print_line(FILE *out, cJSON *object) {
    char *text = cJSON_PrintUnformatted(object);
    bool printed = fprintf(out, "%s\n", text) >= 0;
    cJSON_free(text);
    cJSON_Delete(object);
    return printed;
}
