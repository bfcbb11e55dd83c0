#include "client/render/gl/window.h"

#include <string.h>

#include "client/render/gl/opengl.h"
#include "common/os/file.h"
#include "common/picture/bitmap.h"

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 180 };

static void set_icon(SDL_Window *window) {
    bitmap pixels;
    if (!bitmap_load(file_shipped("assets/icons/hicolor/128x128/apps/orbyard.png").text, &pixels,
                     &(problem){""}))
        return;
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels.pixels, pixels.width, pixels.height, 32,
                                           4 * pixels.stride, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    free(pixels.pixels);
}

static bool create(gl_window *window, const window_def *def, problem *why) {
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!def->allow_offscreen && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0))
        return FAIL(why, "there is no display to open a window on; set DISPLAY or WAYLAND_DISPLAY");
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, CONTEXT_MINOR_VERSION);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, CONTEXT_PROFILE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, CONTEXT_ALPHA_BITS);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window->handle = SDL_CreateWindow(
        "Orbyard", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, def->width, def->height,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context)
        return FAIL(why, "cannot open a window with OpenGL 3.3 (%s); check the graphics driver",
                    SDL_GetError());
    set_icon(window->handle);
    SDL_SetWindowMinimumSize(window->handle, SDL_min(SMALLEST_WIDTH, def->width),
                             SDL_min(SMALLEST_HEIGHT, def->height));
    return true;
}

bool window_open(gl_window *window, const window_def *def, problem *why) {
    *window = (gl_window){0};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return FAIL(why, "cannot use the display: %s", SDL_GetError());
    if (create(window, def, why))
        return true;
    window_close(window);
    return false;
}

void window_close(gl_window *window) {
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

point window_size(const gl_window *window) {
    int width, height;
    SDL_GL_GetDrawableSize(window->handle, &width, &height);
    return (point){(float)SDL_max(width, 1), (float)SDL_max(height, 1)};
}

#ifdef __has_feature
#if __has_feature(address_sanitizer)
/* What Mesa keeps for itself would look lost to LeakSanitizer once it was unloaded. */
int dlclose(void *library) {
    (void)library;
    return 0;
}

/* SDL never frees what it takes from D-Bus. */
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1.so";
}
#endif
#endif
