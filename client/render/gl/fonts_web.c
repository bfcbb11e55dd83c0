/* The browser shapes and draws the text, with whatever fonts it has, so the page ships only the
 * game's own typeface. client/web/page/text.ts is the other half. */
#include <emscripten.h>

#include "client/render/gl/fonts.h"
#include "common/base/fixed.h"

struct font {
    bool bold;
};

struct fonts {
    font by_weight[2];
};

// clang-format off
EM_JS(int, browser_measure_text, (const char *text, int size, bool bold), {
    return Module.text.measure(UTF8ToString(text), size, bold);
})
EM_JS(void, browser_draw_text, (const char *text, int size, bool bold, bool backwards,
                                uint32_t *pixels, int width, int height, int baseline), {
    HEAPU8.set(Module.text.draw(UTF8ToString(text), size, bold, backwards, width, height, baseline),
               pixels);
})
// clang-format on

fonts *fonts_create(problem *why) {
    (void)why;
    fonts *fonts = NEW(struct fonts);
    fonts->by_weight[true].bold = true;
    return fonts;
}

void fonts_destroy(fonts *fonts) {
    free(fonts);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the browser picks its own stand-in. */
font *fonts_choose(fonts *fonts, int32_t *character, bool bold) {
    (void)character;
    return &fonts->by_weight[bold];
}

int fonts_measure(const text_run *run) {
    return browser_measure_text(run->text, run->size, run->font->bold);
}

static uint32_t premultiplied(uint32_t abgr) {
    uint32_t opaque = 0xff000000 | (abgr & 0xff) << 16 | (abgr & 0xff00) | (abgr >> 16 & 0xff);
    return pixel_fade(opaque, abgr >> 24);
}

/* There is room for tall scripts and for letters that overhang, but not for a pile of accents. */
bitmap fonts_draw(const text_run *run, bitmap scratch, int *baseline) {
    int width = int_min(fonts_measure(run) + run->size / 4 + 1, scratch.width);
    bitmap drawn = {scratch.pixels, width, int_min(2 * run->size, scratch.height), width};
    bitmap_clear(drawn);
    *baseline = run->size * 4 / 3;
    browser_draw_text(run->text, run->size, run->font->bold, run->backwards, drawn.pixels,
                      drawn.width, drawn.height, *baseline);
    for (int i = 0; i < drawn.width * drawn.height; i++)
        drawn.pixels[i] = premultiplied(drawn.pixels[i]);
    return drawn;
}
