/* The page that shows the controls, the actions and every pickup. */
#ifndef CLIENT_UI_MENU_GUIDE_H
#define CLIENT_UI_MENU_GUIDE_H

#include "client/ui/shell.h"

void guide_draw(const shell *home, const pen *ink, rect area);

#endif
