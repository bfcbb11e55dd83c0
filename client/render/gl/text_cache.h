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
    image shape; /* Its anchor is at its left, halfway up the capitals. */
} word;

typedef struct word_style {
    int size;
    bool bold;
    bool measure_only; /* The word's `shape` is not drawn. */
} word_style;

/* Returns NULL on failure. The cache uses whatever room `atlas` has left, and must not outlive
 * it. */
text_cache *text_cache_create(atlas *atlas, problem *why);
void text_cache_destroy(text_cache *cache);

/* Empties the cache if it has run out of room. Call it only between frames, because the quads of
 * a frame point at words in the atlas until they are painted. */
void text_cache_reset_if_full(text_cache *cache);
/* Returns the first word of `*text`, which must not be empty, and moves `*text` past it. */
word text_cache_next_word(text_cache *cache, const char **text, word_style style);

#endif
