/* A small plan of a map that is not being played, drawn from the kinds of its cells. */
#ifndef CLIENT_UI_GUI_MAP_THUMBNAIL_H
#define CLIENT_UI_GUI_MAP_THUMBNAIL_H

#include "client/ui/gui/gui.h"

typedef struct map_thumbnail {
    cell size;
    const uint8_t *kinds; /* They are cell_kinds, row by row. */
} map_thumbnail;

/* Draws it as large as fits in the middle of `room`, and returns the part that it takes. */
rect map_thumbnail_draw(const gui_context *gui, rect room, map_thumbnail map, colour accent);

#endif
