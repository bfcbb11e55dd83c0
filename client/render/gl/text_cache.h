/* Text, cut into words that are each shaped and drawn once, at their exact size, and kept in the
 * atlas. Each digit is a word, so a changing number costs nothing new. */
#ifndef CLIENT_RENDER_GL_TEXT_CACHE_H
#define CLIENT_RENDER_GL_TEXT_CACHE_H
#include "client/render/gl/atlas.h"

typedef struct text_cache text_cache;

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
text_cache *text_cache_create(atlas *atlas, problem *why);
void text_cache_destroy(text_cache *cache);

/* Call between frames: if it has run out of room, it starts afresh. */
void text_cache_reset_if_full(text_cache *cache);
/* The first word of `*text`, which must not be empty and which it moves past. */
word text_cache_next_word(text_cache *cache, const char **text, word_style style);

#endif
