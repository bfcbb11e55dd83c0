/* OpenGL textures. */
#ifndef CLIENT_RENDER_GL_TEXTURE_H
#define CLIENT_RENDER_GL_TEXTURE_H
#include "common/picture/bitmap.h"

typedef struct texture {
    unsigned name; /* It is 0 until the texture has a size. */
    int width, height;
} texture;

/* All zero is a texture with no size. Resizing loses its contents. It wraps round at its edges. */
void texture_resize(texture *texture, int width, int height);
/* Stops it wrapping round, which is faster. */
void texture_clamp(const texture *texture);
/* Turns its filtering off, which is faster, for one that is only drawn at its own size. */
void texture_sharpen(const texture *texture);
void texture_write(const texture *texture, int x, int y, bitmap pixels);
/* Resizes it to fit `pixels`, and writes them. */
void texture_assign(texture *texture, bitmap pixels);
void texture_free(texture *texture);

#endif
