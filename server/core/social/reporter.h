/* The report of a round: it is made when the round is decided, along with the tally of the wins,
 * and each person is sent it when the match that they are shown reaches its results. */
#ifndef SERVER_CORE_SOCIAL_REPORTER_H
#define SERVER_CORE_SOCIAL_REPORTER_H

#include "server/core/sessions/sessions.h"

/* All zero has no report. */
typedef struct reporter {
    int32_t began; /* This names the match that the report is of. */
    round_report report;
} reporter;

/* Call before each step. */
void reporter_update(reporter *reporter, const sessions *sessions);

#endif
