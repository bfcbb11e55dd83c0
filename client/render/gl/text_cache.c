#include "client/render/gl/text_cache.h"

#include <string.h>
#include <utf8proc.h>

#include "client/render/gl/fonts.h"
#include "common/base/rng.h"
#include "common/base/text.h"

enum { WORDS_MAX = 4096, WORD_LETTERS_MAX = 128, WORD_PIXELS_MAX = 1400 };

struct text_cache {
    atlas *atlas;
    fonts *fonts;
    bitmap scratch;            /* Each new word is drawn here, so that a frame allocates nothing. */
    word words[2 * WORDS_MAX]; /* A hash table, where a key of 0 is a free slot. */
    int count;
    bool full;
};

typedef struct script {
    int32_t first, last;
    const char *tag;
    bool backwards;
} script;

/* A shaper must be told the script of letters that join or change places. */
static const script SCRIPTS[] = {
    {0x0590, 0x05ff, "Hebr", true},  {0x0600, 0x06ff, "Arab", true},
    {0x0700, 0x074f, "Syrc", true},  {0x0750, 0x077f, "Arab", true},
    {0x0780, 0x07bf, "Thaa", true},  {0x07c0, 0x07ff, "Nkoo", true},
    {0x0900, 0x097f, "Deva", false}, {0x0980, 0x09ff, "Beng", false},
    {0x0a00, 0x0a7f, "Guru", false}, {0x0a80, 0x0aff, "Gujr", false},
    {0x0b00, 0x0b7f, "Orya", false}, {0x0b80, 0x0bff, "Taml", false},
    {0x0c00, 0x0c7f, "Telu", false}, {0x0c80, 0x0cff, "Knda", false},
    {0x0d00, 0x0d7f, "Mlym", false}, {0x0d80, 0x0dff, "Sinh", false},
    {0x0e00, 0x0e7f, "Thai", false}, {0x0e80, 0x0eff, "Laoo", false},
    {0x0f00, 0x0fff, "Tibt", false}, {0x1000, 0x109f, "Mymr", false},
    {0x1780, 0x17ff, "Khmr", false},
};

/* One word's characters, all in the same font and script. */
typedef struct word_run {
    char text[4 * WORD_LETTERS_MAX + 1];
    font *font;
    const script *script;
    uint64_t key;
} word_run;

static const script *script_of(int32_t character) {
    static const script plain = {.tag = "Latn"};
    for (int i = 0; i < COUNT_OF(SCRIPTS) && character >= SCRIPTS[i].first; i++)
        if (character <= SCRIPTS[i].last)
            return &SCRIPTS[i];
    return &plain;
}

static bool stands_alone(int32_t character) {
    return character == ' ' || (character >= '0' && character <= '9');
}

/* Returns whether `rest` begins with more of the same word. */
static bool continues(text_cache *cache, const word_run *run, const char *rest, bool bold) {
    int32_t character = text_next(&rest);
    /* Right-to-left words must change places too, so a space does not end their run. */
    if (character == ' ' && run->script->backwards)
        character = text_next(&rest);
    if (character == 0 || stands_alone(character))
        return false;
    utf8proc_category_t category = utf8proc_category(character);
    int32_t shown = character;
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_CF ||
           (script_of(character) == run->script &&
            fonts_choose(cache->fonts, &shown, bold) == run->font && shown == character);
}

static void read_word(text_cache *cache, const char **text, word_style style, word_run *run) {
    int32_t character = text_next(text);
    bool alone = stands_alone(character);
    run->font = fonts_choose(cache->fonts, &character, style.bold);
    run->script = script_of(character);
    run->key = rng_mix((uint64_t)style.size << 1 | style.bold);
    char *end = run->text;
    for (int room = int_min(WORD_PIXELS_MAX / style.size, WORD_LETTERS_MAX);;
         character = text_next(text)) {
        end += utf8proc_encode_char(character, (utf8proc_uint8_t *)end);
        run->key = rng_mix(run->key + (uint64_t)character) | 1;
        if (alone || --room <= 0 || !continues(cache, run, *text, style.bold))
            break;
    }
    *end = '\0';
}

static void draw(text_cache *cache, const text_run *run, word *made) {
    int baseline;
    bitmap pixels = fonts_draw(run, cache->scratch, &baseline);
    made->drawn = true;
    if (!pixels.pixels)
        return;
    point anchor = {0, (float)baseline - roundf(0.33F * (float)run->size)};
    cache->full |= !atlas_add(cache->atlas, pixels, anchor, 1, &made->shape);
}

word text_cache_next_word(text_cache *cache, const char **text, word_style style) {
    word_run run;
    read_word(cache, text, style, &run);
    text_run shaped = {run.text, run.font, style.size, run.script->tag, run.script->backwards};
    size_t index = (run.key >> 1) % COUNT_OF(cache->words);
    while (cache->words[index].key && cache->words[index].key != run.key)
        index = (index + 1) % COUNT_OF(cache->words);

    word *known = &cache->words[index], passing = {0};
    if (!known->key) {
        if (cache->count == WORDS_MAX) {
            cache->full = true;
            known = &passing;
        } else {
            cache->count++;
        }
        *known = (word){.key = run.key, .advance = (float)fonts_measure(&shaped)};
    }
    if (!known->drawn && !style.measure_only)
        draw(cache, &shaped, known);
    return *known;
}

void text_cache_reset_if_full(text_cache *cache) {
    if (!cache->full)
        return;
    atlas_forget(cache->atlas);
    memset(cache->words, 0, sizeof cache->words);
    cache->count = 0;
    cache->full = false;
}

text_cache *text_cache_create(atlas *atlas, problem *why) {
    fonts *fonts = fonts_create(why);
    if (!fonts)
        return NULL;
    text_cache *cache = NEW(text_cache);
    cache->atlas = atlas;
    cache->fonts = fonts;
    cache->scratch = bitmap_create(2 * WORD_PIXELS_MAX, atlas->scratch.height - 2);
    atlas_keep(atlas);
    return cache;
}

void text_cache_destroy(text_cache *cache) {
    if (!cache)
        return;
    fonts_destroy(cache->fonts);
    free(cache->scratch.pixels);
    free(cache);
}
