#include "client/render/paint/lettering.h"

#include <utf8proc.h>

#include "client/render/paint/fonts.h"
#include "common/base/rng.h"
#include "common/base/text.h"

enum { WORDS_MAX = 4096, WORD_LETTERS_MAX = 128, WORD_PIXELS_MAX = 1400 };

struct lettering {
    atlas *atlas;
    fonts *installed;
    word words[2 * WORDS_MAX]; /* A hash table, where a key of 0 is a free slot. */
    int count;
    bool full;
};

typedef struct script {
    int32_t first, last;
    const char *tag;
    bool backwards;
} script;

/* SDL_ttf must be told the script of letters that join or change places. */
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
typedef struct spelling {
    char text[4 * WORD_LETTERS_MAX + 1];
    TTF_Font *font;
    const script *script;
    uint64_t key;
} spelling;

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

/* Whether what `rest` begins with is more of the same word. */
static bool continues(lettering *press, const spelling *spelt, const char *rest, bool bold) {
    int32_t character = text_next(&rest);
    if (character == ' ' && spelt->script->backwards) /* Such words must change places too. */
        character = text_next(&rest);
    if (character == 0 || stands_alone(character))
        return false;
    utf8proc_category_t category = utf8proc_category(character);
    int32_t shown = character;
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_CF ||
           (script_of(character) == spelt->script &&
            fonts_choose(press->installed, &shown, bold) == spelt->font && shown == character);
}

static void spell(lettering *press, const char **text, word_style style, spelling *spelt) {
    int32_t character = text_next(text);
    bool alone = stands_alone(character);
    spelt->font = fonts_choose(press->installed, &character, style.bold);
    spelt->script = script_of(character);
    spelt->key = rng_mix((uint64_t)style.size << 1 | style.bold);
    char *end = spelt->text;
    for (int room = int_min(WORD_PIXELS_MAX / style.size, WORD_LETTERS_MAX);;
         character = text_next(text)) {
        end += utf8proc_encode_char(character, (utf8proc_uint8_t *)end);
        spelt->key = rng_mix(spelt->key + (uint64_t)character) | 1;
        if (alone || --room <= 0 || !continues(press, spelt, *text, style.bold))
            break;
    }
    *end = '\0';
}

static TTF_Font *ready_font(const spelling *spelt, int size) {
    TTF_SetFontSize(spelt->font, size);
    TTF_SetFontScriptName(spelt->font, spelt->script->tag);
    TTF_SetFontDirection(spelt->font,
                         spelt->script->backwards ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    return spelt->font;
}

static void draw(lettering *press, const spelling *spelt, int size, word *made) {
    TTF_Font *font = ready_font(spelt, size);
    SDL_Surface *letters =
        TTF_RenderUTF8_Blended(font, spelt->text, (SDL_Color){255, 255, 255, 255});
    made->drawn = true;
    if (!letters) /* It has no width. */
        return;
    bitmap pixels = {letters->pixels, int_min(letters->w, press->atlas->scratch.width - 2),
                     int_min(letters->h, press->atlas->scratch.height - 2), letters->pitch / 4};
    SDL_PremultiplyAlpha(pixels.width, pixels.height, letters->format->format, letters->pixels,
                         letters->pitch, letters->format->format, letters->pixels, letters->pitch);
    point anchor = {0, (float)TTF_FontAscent(font) - roundf(0.33F * (float)size)};
    press->full |= !atlas_add(press->atlas, pixels, anchor, 1, &made->shape);
    SDL_FreeSurface(letters);
}

word lettering_next(lettering *press, const char **text, word_style style) {
    spelling spelt;
    spell(press, text, style, &spelt);
    size_t index = (spelt.key >> 1) % COUNT_OF(press->words);
    while (press->words[index].key && press->words[index].key != spelt.key)
        index = (index + 1) % COUNT_OF(press->words);

    word *known = &press->words[index], passing = {0};
    if (!known->key) {
        if (press->count == WORDS_MAX) {
            press->full = true;
            known = &passing;
        } else {
            press->count++;
        }
        int width = 0;
        TTF_SizeUTF8(ready_font(&spelt, style.size), spelt.text, &width, NULL);
        *known = (word){.key = spelt.key, .advance = (float)width};
    }
    if (!known->drawn && !style.measure_only)
        draw(press, &spelt, style.size, known);
    return *known;
}

void lettering_tidy(lettering *press) {
    if (!press->full)
        return;
    atlas_forget(press->atlas);
    SDL_zeroa(press->words);
    press->count = 0;
    press->full = false;
}

lettering *lettering_create(atlas *atlas, problem *why) {
    fonts *installed = fonts_create(why);
    if (!installed)
        return NULL;
    lettering *press = NEW(lettering);
    press->atlas = atlas;
    press->installed = installed;
    atlas_keep(atlas);
    return press;
}

void lettering_destroy(lettering *press) {
    if (press)
        fonts_destroy(press->installed);
    free(press);
}
