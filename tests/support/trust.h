/* For a secure connection to a server that the test itself has started. */
#ifndef TESTS_SUPPORT_TRUST_H
#define TESTS_SUPPORT_TRUST_H

#include "common/net/secure_transport.h"

static inline bool trust_anyone(void *context, const net_key *offered, problem *why) {
    (void)context, (void)offered, (void)why;
    return true;
}

#endif
