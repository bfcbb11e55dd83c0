/* The files that the command line asks the window to write. */
#ifndef CLIENT_DESKTOP_OUTPUT_CHECK_H
#define CLIENT_DESKTOP_OUTPUT_CHECK_H

#include "client/ui/platform/session_def.h"

/* Checks that `screenshot`, `stats` and the session's recording, any of which may be NULL, can be
 * written. None may be another of them, or a file that the program or its server reads. */
bool output_check(const session_def *first, const char *screenshot, const char *stats,
                  const char *settings_path, problem *why);

#endif
