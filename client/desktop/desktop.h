/* The platform of the desktop program. */
#ifndef CLIENT_DESKTOP_DESKTOP_H
#define CLIENT_DESKTOP_DESKTOP_H

#include "client/ui/platform/platform.h"

extern const platform desktop_platform;

#endif
