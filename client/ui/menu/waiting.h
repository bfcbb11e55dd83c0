/* What shows while a visit cannot be played: connecting, loading the map, and reconnecting. */
#ifndef CLIENT_UI_MENU_WAITING_H
#define CLIENT_UI_MENU_WAITING_H

#include "client/ui/shell.h"
#include "client/ui/visit.h"

/* Fades in from `since`. */
void waiting_draw(const shell *home, const visit *stay, double since);

#endif
