/* An SDL window with an OpenGL 3.3 or WebGL 2 context. */
#ifndef CLIENT_RENDER_GL_WINDOW_H
#define CLIENT_RENDER_GL_WINDOW_H

#include <SDL.h>

#include "client/scene/point.h"
#include "common/base/problem.h"

typedef struct window_def {
    int width, height;
    bool allow_offscreen; /* Without this, having no display is an error. */
} window_def;

typedef struct gl_window {
    SDL_Window *handle;
    SDL_GLContext context;
} gl_window;

/* On failure there is nothing to close. */
bool window_open(gl_window *window, const window_def *def, problem *why);
void window_close(gl_window *window);
/* Returns the size in pixels, which with high DPI are not the units of SDL's events. */
point window_size(const gl_window *window);

#endif
