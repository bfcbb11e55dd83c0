/* The pieces that a bot's welcome and its views are both built from. */
#ifndef CLIENT_BOT_JSON_PARTS_H
#define CLIENT_BOT_JSON_PARTS_H

#include <cJSON.h>
#include <math.h>

#include "common/map/cell.h"

static inline cJSON *create_object(const char *type) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "type", type);
    return object;
}

static inline cJSON *append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static inline void add_number(cJSON *object, const char *key, double value) {
    cJSON_AddNumberToObject(object, key, round(value * 1000) / 1000);
}

static inline cJSON *pair_of(cell at) {
    return cJSON_CreateIntArray((int[]){at.x, at.y}, 2);
}

#endif
