/* The game's typeface, and behind it every font of the system or the browser, for the characters
 * that it lacks. */
#ifndef CLIENT_RENDER_GL_FONTS_H
#define CLIENT_RENDER_GL_FONTS_H

#include "common/picture/bitmap.h"

typedef struct fonts fonts;
typedef struct font font;

/* Returns NULL if no font is installed. */
fonts *fonts_create(problem *why);
void fonts_destroy(fonts *fonts);

/* Returns the best font that has `*character`, which lasts as long as `fonts`. If none has it,
 * this changes the character to a stand-in, so that the text is not invisible. */
font *fonts_choose(fonts *fonts, int32_t *character, bool bold);

/* Characters that are shaped together. */
typedef struct text_run {
    const char *text;
    font *font;
    int size;           /* In pixels. */
    const char *script; /* Its four letters in ISO 15924. */
    bool backwards;
} text_run;

int fonts_measure(const text_run *run);
/* Draws it in white in the pixels of `scratch`, and says how far down its baseline is. What would
 * not fit is cut off. The result's pixels are NULL if there is nothing to see. */
bitmap fonts_draw(const text_run *run, bitmap scratch, int *baseline);

#endif
