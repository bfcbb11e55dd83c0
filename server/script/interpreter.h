/* The Lua states that have loaded one script. A state remembers nothing between calls, so any that
 * is free can serve any world, and there need be only one for each thread. */
#ifndef SERVER_SCRIPT_INTERPRETER_H
#define SERVER_SCRIPT_INTERPRETER_H

#include "server/script/language/vm.h"

/* Runs the script's source for the first time, and fills in the rest of it. Even after a failure,
 * the script must be given to interpreters_close. */
bool interpreters_open(script_def *script, problem *why);
void interpreters_close(script_def *script);

/* Runs `body` as vm_run does, for this world, and takes its work from `*work_left`. Any thread may
 * call it. */
bool interpreters_run(world *world, lua_CFunction body, void *context, int32_t *work_left,
                      problem *why);

#endif
