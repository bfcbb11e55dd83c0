/* Text, cut into words that are each shaped and drawn once, at their exact size, and kept in the
 * atlas. Each digit is a word, so a changing number costs nothing new. */
#ifndef CLIENT_RENDER_PAINT_LETTERING_H
#define CLIENT_RENDER_PAINT_LETTERING_H
#include "client/render/paint/atlas.h"

typedef struct lettering lettering;

typedef struct word {
    uint64_t key;
    float advance;
    bool drawn;
    image shape; /* Anchored at its left, halfway up the capitals. */
} word;

typedef struct word_style {
    int size;
    bool bold;
    bool measure_only; /* Leaves `shape` out. */
} word_style;

/* NULL on failure. It uses whatever room `atlas` has left, and must not outlive it. */
lettering *lettering_create(atlas *atlas, problem *why);
void lettering_destroy(lettering *press);

/* Call between frames: if it has run out of room, it starts afresh. */
void lettering_tidy(lettering *press);
/* The first word of `*text`, which must not be empty and which it moves past. */
word lettering_next(lettering *press, const char **text, word_style style);

#endif
