/* The platform of the page. */
#ifndef CLIENT_WEB_PAGE_PLATFORM_H
#define CLIENT_WEB_PAGE_PLATFORM_H

#include "client/ui/platform/platform.h"

extern platform page_platform;

/* Lets the player join the server that the page came from. `fragment` is what follows '#' in the
 * page's link. */
bool page_platform_set_home(const char *host, int port, const char *fragment, const char *name,
                            problem *why);

#endif
