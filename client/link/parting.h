/* Why a connection ended or never began, in words for the player. */
#ifndef CLIENT_LINK_PARTING_H
#define CLIENT_LINK_PARTING_H

#include <stdint.h>

#include "common/base/problem.h"

/* `code` is the transport's: a farewell_code, or 0 for silence. */
void parting_explain(problem *why, const char *address, uint32_t code, bool had_connected);

#endif
