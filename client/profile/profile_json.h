/* A profile as the text of its file. */
#ifndef CLIENT_PROFILE_PROFILE_JSON_H
#define CLIENT_PROFILE_PROFILE_JSON_H

#include <cJSON.h>

#include "client/profile/profile.h"
#include "common/base/problem.h"

enum { PROFILE_FORMAT = 1, PROFILE_SAVES_MAX = 16 };

typedef struct stored_profile {
    profile profile;
    /* Each of the latest saves left a random number here, the newest first. */
    int32_t saves[PROFILE_SAVES_MAX];
} stored_profile;

typedef enum profile_health {
    PROFILE_WHOLE,
    PROFILE_DAMAGED, /* Whatever could be understood has been read. */
    PROFILE_NEWER,   /* Nothing has been read. */
} profile_health;

/* If it is damaged, `why` says where. */
profile_health profile_from_json(const char *text, stored_profile *stored, problem *why);
/* The caller deletes the result. */
cJSON *profile_to_json(const stored_profile *stored);

#endif
