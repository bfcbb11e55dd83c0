/* The files that the command line asks the window to write. */
#ifndef CLIENT_UI_OUTPUTS_H
#define CLIENT_UI_OUTPUTS_H

#include "client/ui/visit.h"

/* Checks that `screenshot`, `stats` and the visit's recording, any of which may be NULL, can be
 * written. None may be another of them, or a file that the program or its server reads. */
bool outputs_check(const visit_def *first, const char *screenshot, const char *stats,
                   const char *settings_path, problem *why);

#endif
