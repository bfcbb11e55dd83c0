#include "client/render/gl/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include "common/base/memory.h"

typedef struct face {
    FcPattern *description;
    FcCharSet *coverage; /* It is NULL if the face cannot be used. */
    TTF_Font *opened;
} face;

typedef struct ranking {
    FcFontSet *sorted;
    LIST(face) faces;
    TTF_Font *first;
} ranking;

struct fonts {
    FcConfig *config;
    ranking by_weight[2];
};

static TTF_Font *open_face(face *wanted) {
    FcChar8 *file;
    int index = 0;
    if (wanted->opened || !wanted->coverage)
        return wanted->opened;
    FcPatternGetInteger(wanted->description, FC_INDEX, 0, &index);
    if (FcPatternGetString(wanted->description, FC_FILE, 0, &file) == FcResultMatch)
        wanted->opened = TTF_OpenFontIndex((const char *)file, 16, index);
    if (wanted->opened)
        TTF_SetFontHinting(wanted->opened, TTF_HINTING_LIGHT);
    else
        wanted->coverage = NULL;
    return wanted->opened;
}

static ranking rank(FcConfig *config, const char *pattern_text) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)pattern_text);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    ranking ranked = {.sorted = FcFontSort(config, pattern, FcTrue, NULL, &result)};
    FcPatternDestroy(pattern);
    for (int i = 0; ranked.sorted && i < ranked.sorted->nfont; i++) {
        face found = {.description = ranked.sorted->fonts[i]};
        FcBool outline = FcFalse; /* A bitmap font has only the sizes that it was drawn at. */
        FcPatternGetBool(found.description, FC_OUTLINE, 0, &outline);
        if (outline)
            FcPatternGetCharSet(found.description, FC_CHARSET, 0, &found.coverage);
        if (!ranked.first)
            ranked.first = open_face(&found);
        LIST_PUSH(ranked.faces, found);
    }
    return ranked;
}

fonts *fonts_create(problem *why) {
    if (TTF_Init() != 0) {
        problem_set(why, "cannot start SDL_ttf: %s", TTF_GetError());
        return NULL;
    }
    fonts *fonts = NEW(struct fonts);
    fonts->config = FcInitLoadConfigAndFonts();
    fonts->by_weight[false] = rank(fonts->config, "Play,sans-serif:regular");
    fonts->by_weight[true] = rank(fonts->config, "Play,sans-serif:bold");
    if (fonts->by_weight[false].first && fonts->by_weight[true].first)
        return fonts;
    problem_set(why, "no font is installed; install the Play font (fonts-play)");
    fonts_destroy(fonts);
    return NULL;
}

void fonts_destroy(fonts *fonts) {
    if (!fonts)
        return;
    for (int weight = 0; weight < COUNT_OF(fonts->by_weight); weight++) {
        ranking *ranked = &fonts->by_weight[weight];
        for (int i = 0; i < ranked->faces.count; i++)
            TTF_CloseFont(ranked->faces.items[i].opened);
        free(ranked->faces.items);
        if (ranked->sorted)
            FcFontSetDestroy(ranked->sorted);
    }
    FcConfigDestroy(fonts->config);
    free(fonts);
    TTF_Quit();
}

static TTF_Font *covering(ranking *ranked, int32_t character) {
    for (int i = 0; i < ranked->faces.count; i++) {
        face *candidate = &ranked->faces.items[i];
        if (candidate->coverage && FcCharSetHasChar(candidate->coverage, (FcChar32)character) &&
            open_face(candidate))
            return candidate->opened;
    }
    return NULL;
}

font *fonts_choose(fonts *fonts, int32_t *character, bool bold) {
    enum { REPLACEMENT_CHARACTER = 0xfffd };
    const int32_t candidates[] = {*character, REPLACEMENT_CHARACTER, '?'};
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        *character = candidates[i];
        TTF_Font *found = covering(&fonts->by_weight[bold], candidates[i]);
        if (found)
            return (font *)found;
    }
    return (font *)fonts->by_weight[bold].first;
}

static TTF_Font *ready_font(const text_run *run) {
    TTF_Font *ready = (TTF_Font *)run->font;
    TTF_SetFontSize(ready, run->size);
    TTF_SetFontScriptName(ready, run->script);
    TTF_SetFontDirection(ready, run->backwards ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    return ready;
}

int fonts_measure(const text_run *run) {
    int width = 0;
    TTF_SizeUTF8(ready_font(run), run->text, &width, NULL);
    return width;
}

bitmap fonts_draw(const text_run *run, bitmap scratch, int *baseline) {
    TTF_Font *ready = ready_font(run);
    SDL_Surface *letters =
        TTF_RenderUTF8_Blended(ready, run->text, (SDL_Color){255, 255, 255, 255});
    if (!letters) /* SDL_ttf draws nothing for a word with no width. */
        return (bitmap){0};
    bitmap drawn = bitmap_part(scratch, (pixel_box){0, 0, SDL_min(letters->w, scratch.width),
                                                    SDL_min(letters->h, scratch.height)});
    SDL_PremultiplyAlpha(drawn.width, drawn.height, letters->format->format, letters->pixels,
                         letters->pitch, letters->format->format, drawn.pixels, 4 * drawn.stride);
    SDL_FreeSurface(letters);
    *baseline = TTF_FontAscent(ready);
    return drawn;
}
