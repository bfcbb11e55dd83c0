/* The one texture that holds every sprite and all text, so that they share draw calls. */
#ifndef CLIENT_RENDER_GL_ATLAS_H
#define CLIENT_RENDER_GL_ATLAS_H
#include "client/render/gl/texture.h"
#include "client/scene/point.h"

typedef struct bounds {
    float left, top, right, bottom;
} bounds;

typedef struct image {
    bounds extent;               /* It is measured from the anchor, without clear margins. */
    bounds source;               /* It is in texture coordinates, from 0 to 1. */
    const struct image *smaller; /* This is the same image at half the resolution, or NULL. */
    const texture *texture;      /* It is NULL for an image in the atlas. */
} image;

/* Images fill rows, each about as tall as they are. */
typedef struct atlas_row {
    int y, height, used;
} atlas_row;

typedef struct atlas {
    texture texture;
    LIST(atlas_row) rows;
    int kept_rows;
    bitmap scratch;
} atlas;

atlas atlas_create(void);
void atlas_free(atlas *atlas);

/* Adds `pixels` at 1 / `shrink` of their resolution. False if there is no room. */
bool atlas_add(atlas *atlas, bitmap pixels, point anchor, int shrink, image *added);
/* What has been added so far stays for good; atlas_forget frees the room of whatever follows. */
void atlas_keep(atlas *atlas);
void atlas_forget(atlas *atlas);

#endif
