/* All that differs between OpenGL 3.3 and WebGL 2. */
#ifndef CLIENT_RENDER_GL_OPENGL_H
#define CLIENT_RENDER_GL_OPENGL_H

/* A bitmap's bytes are in the order BGRA. PIXEL_LAYOUT is how they are uploaded, and a shader reads
 * them back with SAMPLE. */
#ifdef __EMSCRIPTEN__

#include <GLES3/gl3.h>

#define PIXEL_LAYOUT GL_RGBA, GL_UNSIGNED_BYTE
#define SHADER_PREAMBLE                                                                            \
    "#version 300 es\n"                                                                            \
    "precision highp float;\n"                                                                     \
    "#define FLAT_SCREEN\n"                                                                        \
    "#define SAMPLE(from, at) texture(from, at).bgra\n"
#define CONTEXT_PROFILE SDL_GL_CONTEXT_PROFILE_ES
/* WebGL copies the frame to a texture only if the frame has all of the texture's channels. */
enum { CONTEXT_MINOR_VERSION = 0, CONTEXT_ALPHA_BITS = 8 };

#else

#include <epoxy/gl.h>

/* An unsized format lets Mesa keep the texels as BGRA, the only order that its software
 * rasteriser has a fast path for. */
#define PIXEL_LAYOUT GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV
#define SHADER_PREAMBLE                                                                            \
    "#version 330 core\n"                                                                          \
    "#define FLAT_SCREEN noperspective\n"                                                          \
    "#define SAMPLE(from, at) texture(from, at)\n"
#define CONTEXT_PROFILE SDL_GL_CONTEXT_PROFILE_CORE
enum { CONTEXT_MINOR_VERSION = 3, CONTEXT_ALPHA_BITS = 0 };

#endif

#endif
