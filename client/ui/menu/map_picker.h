/* The shipped maps, and a plan of the chosen one. */
#ifndef CLIENT_UI_MENU_MAP_PICKER_H
#define CLIENT_UI_MENU_MAP_PICKER_H

#include "client/ui/gui.h"

#include "common/map/tilemap.h"

enum { MAP_PICKER_MAX = 32 };

typedef struct map_picker {
    char stems[MAP_PICKER_MAX][MAP_TITLE_SIZE];
    const char *names[MAP_PICKER_MAX];
    int count, chosen;
    tilemap plan; /* This is the map named `planned`. It is empty if that could not be read. */
    const char *planned;
} map_picker;

/* The picker must not move afterwards, because `names` points into it. There is always at least
 * one name. */
void map_picker_open(map_picker *picker);
void map_picker_close(map_picker *picker);
void map_picker_choose(map_picker *picker, const char *name);
void map_picker_draw(map_picker *picker, const gui_context *gui, rect area);

#endif
