/* The shipped maps, and a plan of the chosen one. */
#ifndef CLIENT_UI_MENU_MAP_PICKER_H
#define CLIENT_UI_MENU_MAP_PICKER_H

#include "client/ui/gui/gui.h"

#include "common/map/tilemap.h"

enum { MAP_PICKER_MAX = 32 };

typedef struct map_picker {
    char stems[MAP_PICKER_MAX][MAP_TITLE_SIZE];
    const char *names[MAP_PICKER_MAX];
    int count, chosen;
    int mode; /* Its number among the local modes. */
    bool is_planned;
    int planned;  /* The choice that `plan` is of. */
    tilemap plan; /* It is empty if the map could not be read. */
} map_picker;

/* The picker must not move afterwards, because `names` points into it. */
void map_picker_open(map_picker *picker);
void map_picker_close(map_picker *picker);
/* Chooses the first name, which leaves the map to the server. Its plan is the mode's map. */
void map_picker_leave_to_server(map_picker *picker, int mode);
/* Returns NULL if it is left to the server. */
const char *map_picker_chosen(const map_picker *picker);
void map_picker_draw(map_picker *picker, const gui_context *gui, rect area);

#endif
