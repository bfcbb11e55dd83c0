/* The game's typeface, and behind it every installed font, for the characters that it lacks. */
#ifndef CLIENT_RENDER_GL_FONTS_H
#define CLIENT_RENDER_GL_FONTS_H
#include <SDL_ttf.h>

#include "common/base/problem.h"

typedef struct fonts fonts;

/* Returns NULL if no font is installed. */
fonts *fonts_create(problem *why);
void fonts_destroy(fonts *fonts);

/* Returns the best font that has `*character`, which lasts as long as `fonts`. If none has it,
 * this changes the character to a stand-in, so that the text is not invisible. */
TTF_Font *fonts_choose(fonts *fonts, int32_t *character, bool bold);

#endif
