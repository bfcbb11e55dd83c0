/* A picture of each special cell and a line about it, for the help page. The atlas does not hold
 * those pictures, because the map's painter lays them into its tiles. */
#ifndef CLIENT_UI_GUI_CELL_LEGEND_H
#define CLIENT_UI_GUI_CELL_LEGEND_H

#include "client/ui/gui/gui.h"
#include "client/ui/gui/ui_text.h"

enum { LEGEND_CELLS = 6 };

/* Returns the pictures, side by side. The caller frees the texture. */
texture cell_legend_load(void);
const description *cell_legend_words(int index);
void cell_legend_draw(const texture *legend, const gui_context *gui, int index, rect area);

#endif
