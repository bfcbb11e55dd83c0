/* The shipped maps, and a plan of the chosen one. */
#ifndef CLIENT_UI_MENU_GALLERY_H
#define CLIENT_UI_MENU_GALLERY_H

#include "client/ui/pen.h"

#include "common/map/tilemap.h"

enum { GALLERY_MAX = 32 };

typedef struct gallery {
    char stems[GALLERY_MAX][MAP_TITLE_SIZE];
    const char *names[GALLERY_MAX];
    int count, chosen;
    tilemap plan; /* Of `planned`; empty if that could not be read. */
    const char *planned;
} gallery;

/* It must not move afterwards. There is always at least one name. */
void gallery_open(gallery *maps);
void gallery_close(gallery *maps);
void gallery_choose(gallery *maps, const char *name);
void gallery_draw(gallery *maps, const pen *ink, rect area);

#endif
