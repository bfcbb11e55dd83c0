/* The hooks of a mode that is a script, which call the script's own.
 *
 * A script is never entered twice. What it does to the world comes back to it as events, once it
 * has returned and the step has nothing half done. Only the hooks whose answers the step needs are
 * called in the midst of it, and those are skipped for what the script does itself. */
#ifndef SERVER_SCRIPT_HOOKS_H
#define SERVER_SCRIPT_HOOKS_H

#include "server/game/mode.h"

extern const mode_hooks script_hooks;

#endif
