/* A small scene of the game's own sprites that stands for a mode. */
#ifndef CLIENT_UI_MENU_MODE_PICTURE_H
#define CLIENT_UI_MENU_MODE_PICTURE_H

#include "client/ui/gui/gui.h"

/* Its emblem is the state of its name in the "emblem" sheet, or else "other". */
void mode_picture_draw(const gui_context *gui, rect area, const mode_info *mode, livery own,
                       bool moves);

#endif
