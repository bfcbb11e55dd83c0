/* Finds the few readable descriptors among many, at no cost for the others. A poller is itself a
 * descriptor, which is readable while any that it watches is. io_close closes it. */
#ifndef COMMON_OS_POLLER_H
#define COMMON_OS_POLLER_H

#include <stdbool.h>

/* Returns -1 on failure, with the cause in `errno`. */
int poller_open(void);
bool poller_watch(int poller, int descriptor, int token);
/* Call it before the descriptor is closed, because a duplicate would keep the watch alive. */
void poller_forget(int poller, int descriptor);

/* Never waits. Writes the tokens of those that are readable or closed, and returns how many. */
int poller_take_ready(int poller, int *tokens, int capacity);

#endif
