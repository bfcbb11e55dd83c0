/* The Spriter: a folder of sprite sheets, and the frame that each named state shows at a time. */
#ifndef CLIENT_RENDER_GL_SPRITER_H
#define CLIENT_RENDER_GL_SPRITER_H
#include "client/render/gl/atlas.h"
#include "common/picture/sprite_sheet.h"

typedef struct spriter spriter;

/* Loads every NAME.ini in `folder`, and puts the frames of NAME.png in `atlas`. NULL on failure. */
spriter *spriter_create(const char *folder, atlas *atlas, problem *why);
void spriter_destroy(spriter *spriter);

/* Returns NULL if there is no such sheet or state. */
const image *spriter_image(const spriter *spriter, const char *sheet, const char *state,
                           double time);
/* The sheet and the state must exist. */
sprite_mount spriter_mount(const spriter *spriter, const char *sheet, const char *state,
                           double time);

#endif
