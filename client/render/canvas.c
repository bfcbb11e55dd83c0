#include "client/render/canvas.h"

#include <assert.h>
#include <epoxy/gl.h>

#include "client/render/paint/batch.h"
#include "client/render/paint/lettering.h"
#include "client/render/paint/spriter.h"
#include "client/render/paint/window.h"
#include "client/render/pictures.h"
#include "common/os/file.h"
#include "common/picture/picture.h"

enum { TEXT_SIZE_MAX = 360 };

struct canvas {
    gl_window window;
    point window_size, letterbox;
    point corner, size;              /* Of the frame. */
    SDL_Rect mouse_area, input_area; /* As SDL was last told them. */
    painter gpu;
    atlas store;
    image solid;
    spriter *sheets;
    lettering *press;
    batch layers[LAYER_COUNT], warps;
    texture frame_copy;
};

static bool load(canvas *screen, problem *why) {
    uint32_t white = UINT32_MAX;
    atlas_add(&screen->store, (bitmap){&white, 1, 1, 1}, (point){0}, 1, &screen->solid);
    bounds *texel = &screen->solid.source; /* Narrowed to its middle, where it is pure. */
    texel->left = texel->right = (texel->left + texel->right) / 2;
    texel->top = texel->bottom = (texel->top + texel->bottom) / 2;

    screen->sheets = spriter_create(file_shipped("assets/sprites").text, &screen->store, why);
    screen->press = screen->sheets ? lettering_create(&screen->store, why) : NULL;
    return screen->press && painter_start(&screen->gpu, why);
}

canvas *canvas_create(const canvas_def *def, problem *why) {
    gl_window opened;
    if (!window_open(&opened, def, why))
        return NULL;
    canvas *screen = NEW(canvas);
    *screen = (canvas){.window = opened, .store = atlas_create(), .warps = batch_create()};
    for (layer on = 0; on < LAYER_COUNT; on++)
        screen->layers[on] = batch_create();
    canvas_letterbox(screen, (point){0});
    if (load(screen, why))
        return screen;
    canvas_destroy(screen);
    return NULL;
}

void canvas_destroy(canvas *screen) {
    if (!screen)
        return;
    for (layer on = 0; on < LAYER_COUNT; on++)
        batch_free(&screen->layers[on]);
    batch_free(&screen->warps);
    texture_free(&screen->frame_copy);
    lettering_destroy(screen->press);
    spriter_destroy(screen->sheets);
    atlas_free(&screen->store);
    painter_stop(&screen->gpu);
    window_close(&screen->window);
    free(screen);
}

SDL_Window *canvas_window(const canvas *screen) {
    return screen->window.handle;
}

point canvas_size(const canvas *screen) {
    return screen->size;
}

point canvas_window_size(const canvas *screen) {
    return screen->window_size;
}

void canvas_letterbox(canvas *screen, point size) {
    point whole = screen->window_size = window_size(&screen->window);
    screen->letterbox = size;
    screen->size = size.x > 0 ? (point){fminf(size.x, whole.x), fminf(size.y, whole.y)} : whole;
    screen->corner =
        (point){floorf((whole.x - screen->size.x) / 2), floorf((whole.y - screen->size.y) / 2)};
    if (screen->frame_copy.width == (int)screen->size.x &&
        screen->frame_copy.height == (int)screen->size.y)
        return;
    texture_resize(&screen->frame_copy, (int)screen->size.x, (int)screen->size.y);
    /* A warp at an edge reads beyond it, and the far side of the copy has not been written. */
    texture_clamp(&screen->frame_copy);
}

/* Pixels to one of the window's units, which is more than 1 on a dense display. */
static float pixel_density(const canvas *screen) {
    int width;
    SDL_GetWindowSize(screen->window.handle, &width, NULL);
    return screen->window_size.x / (float)SDL_max(width, 1);
}

point canvas_from_window(const canvas *screen, point at) {
    at = point_sub(point_scale(at, pixel_density(screen)), screen->corner);
    return (point){SDL_clamp(at.x, 0, screen->size.x), SDL_clamp(at.y, 0, screen->size.y)};
}

static SDL_Rect to_window(const canvas *screen, rect area) {
    float density = pixel_density(screen);
    return (SDL_Rect){(int)((screen->corner.x + area.x) / density),
                      (int)((screen->corner.y + area.y) / density), (int)(area.width / density),
                      (int)(area.height / density)};
}

/* Waiting for the mouse lets a click on the title bar drag the window. */
void canvas_confine_mouse(canvas *screen, bool wanted) {
    SDL_Window *handle = screen->window.handle;
    Uint32 flags = SDL_GetWindowFlags(handle);
    bool confined = wanted && flags & SDL_WINDOW_INPUT_FOCUS &&
                    flags & (SDL_WINDOW_MOUSE_FOCUS | SDL_WINDOW_MOUSE_GRABBED);
    SDL_Rect area =
        confined ? to_window(screen, (rect){0, 0, screen->size.x, screen->size.y}) : (SDL_Rect){0};
    if (SDL_RectEquals(&area, &screen->mouse_area))
        return;
    screen->mouse_area = area;
    SDL_SetWindowMouseGrab(handle, confined);
    SDL_SetWindowMouseRect(handle, confined ? &area : NULL);
}

void canvas_place_input_method(canvas *screen, rect area) {
    SDL_Rect placed = to_window(screen, area);
    if (!SDL_RectEquals(&placed, &screen->input_area))
        SDL_SetTextInputRect(&placed);
    screen->input_area = placed;
}

const image *canvas_image(const canvas *screen, const char *sheet, const char *state, double time) {
    const image *found = spriter_image(screen->sheets, sheet, state, time);
    assert(found && "the code names a state that assets/sprites lacks");
    return found;
}

void canvas_begin(canvas *screen) {
    canvas_letterbox(screen, screen->letterbox);
    for (layer on = 0; on < LAYER_COUNT; on++)
        batch_clear(&screen->layers[on]);
    batch_clear(&screen->warps);
    lettering_tidy(screen->press);
}

static inline uint8_t to_byte(float share) {
    int level = (int)(share * 255 + 0.5F);
    return (uint8_t)SDL_clamp(level, 0, 255);
}

static inline void set_tint(quad *tinted, colour tint, bool light) {
    float opacity = SDL_min(tint.a, 1);
    tinted->tint[0] = to_byte(tint.r * opacity);
    tinted->tint[1] = to_byte(tint.g * opacity);
    tinted->tint[2] = to_byte(tint.b * opacity);
    tinted->tint[3] = light ? 0 : to_byte(opacity);
}

static inline quad *add_from_atlas(canvas *screen, layer on, quad shape, colour tint, bool light) {
    quad *added = batch_add(&screen->layers[on], SHADING_TINTED, &screen->store.surface);
    *added = shape;
    set_tint(added, tint, light);
    return added;
}

void canvas_sprite(canvas *screen, layer on, const sprite *drawn) {
    const image *art = drawn->image;
    float down = drawn->scale, across = down * (1 + drawn->stretch);
    /* Filtering reads two texels each way, so anything smaller than half size would sparkle. */
    for (float texel = down; texel < 0.5F && art->smaller;) {
        art = art->smaller;
        texel *= 2;
    }
    bounds extent = {art->extent.left * across, art->extent.top * down, art->extent.right * across,
                     art->extent.bottom * down};
    add_from_atlas(screen, on, (quad){drawn->at, drawn->rotation, .extent = extent, art->source},
                   drawn->tint, drawn->light);
}

static bounds bounds_of(rect area) {
    return (bounds){area.x, area.y, area.x + area.width, area.y + area.height};
}

void canvas_fill(canvas *screen, layer on, rect area, colour tint) {
    add_from_atlas(screen, on, (quad){.extent = bounds_of(area), screen->solid.source}, tint,
                   false);
}

void canvas_panel(canvas *screen, layer on, const image *panel, rect area, float border,
                  colour tint) {
    bounds outer = bounds_of(area), source = panel->source;
    float xs[] = {outer.left, outer.left + border, outer.right - border, outer.right};
    float ys[] = {outer.top, outer.top + border, outer.bottom - border, outer.bottom};
    float us[4], vs[4];
    for (int i = 0; i < 4; i++) {
        us[i] = lerp(source.left, source.right, (float)i / 3);
        vs[i] = lerp(source.top, source.bottom, (float)i / 3);
    }
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            add_from_atlas(screen, on,
                           (quad){.extent = {xs[x], ys[y], xs[x + 1], ys[y + 1]},
                                  {us[x], vs[y], us[x + 1], vs[y + 1]}},
                           tint, false);
}

void canvas_beam(canvas *screen, layer on, const image *profile, point from, point to, float width,
                 colour tint) {
    point along = point_sub(to, from);
    quad line = {from, atan2f(along.y, along.x),
                 .extent = {0, -width / 2, point_length(along), width / 2}, profile->source};
    line.source.left = line.source.right = (line.source.left + line.source.right) / 2;
    add_from_atlas(screen, on, line, tint, true);
}

static bounds part_of(const texture *picture, rect texels) {
    float width = (float)picture->width, height = (float)picture->height;
    return bounds_of(
        (rect){texels.x / width, texels.y / height, texels.width / width, texels.height / height});
}

patch patch_cropped(patch whole, rect window) {
    bounds a = bounds_of(whole.area), b = bounds_of(window);
    rect area = {.x = fmaxf(a.left, b.left), .y = fmaxf(a.top, b.top)};
    area.width = fminf(a.right, b.right) - area.x;
    area.height = fminf(a.bottom, b.bottom) - area.y;
    point texels = {whole.source.width / whole.area.width, whole.source.height / whole.area.height};
    rect source = {whole.source.x + (area.x - a.left) * texels.x,
                   whole.source.y + (area.y - a.top) * texels.y, area.width * texels.x,
                   area.height * texels.y};
    return (patch){whole.picture, source, area};
}

/* Cropped here, since a quad that OpenGL clips misses the software rasteriser's fast paths. */
static void add_patch(canvas *screen, layer on, shading how, patch whole, float opacity) {
    patch seen = patch_cropped(whole, (rect){0, 0, screen->size.x, screen->size.y});
    if (seen.area.width <= 0 || seen.area.height <= 0)
        return;
    quad *added = batch_add(&screen->layers[on], how, seen.picture);
    *added = (quad){.extent = bounds_of(seen.area), part_of(seen.picture, seen.source)};
    set_tint(added, (colour){1, 1, 1, opacity}, false);
}

void canvas_picture(canvas *screen, layer on, patch drawn, float opacity) {
    add_patch(screen, on, opacity < 1 ? SHADING_TINTED : SHADING_PLAIN, drawn, opacity);
}

void canvas_lit_picture(canvas *screen, layer on, patch drawn) {
    add_patch(screen, on, SHADING_LIT, drawn, 1);
}

void canvas_set_light(canvas *screen, const texture *light, rect source) {
    painter_set_light(&screen->gpu, light, part_of(light, source));
}

void canvas_warp(canvas *screen, const warp *bend) {
    float radius = bend->radius;
    bounds area = {bend->at.x - radius, bend->at.y - radius, bend->at.x + radius,
                   bend->at.y + radius};
    *batch_add(&screen->warps, SHADING_WARP, &screen->frame_copy) = (quad){
        .tint = {to_byte(bend->width), to_byte(bend->strength)},
        .extent = area,
        /* OpenGL counts the frame's rows from the bottom. */
        .source = {area.left / screen->size.x, 1 - area.top / screen->size.y,
                   area.right / screen->size.x, 1 - area.bottom / screen->size.y},
    };
}

static word_style style_of_words(const text_style *style, bool measure_only) {
    return (word_style){(int)lroundf(SDL_clamp(style->size, 1, TEXT_SIZE_MAX)), style->bold,
                        measure_only};
}

float canvas_text_width(canvas *screen, const text_style *style, const char *text) {
    float width = 0;
    while (*text)
        width += lettering_next(screen->press, &text, style_of_words(style, true)).advance;
    return width;
}

static void add_words(canvas *screen, point at, word_style style, colour tint, const char *text) {
    while (*text && at.x < screen->size.x) {
        word next = lettering_next(screen->press, &text, style);
        if (next.shape.extent.right > next.shape.extent.left)
            add_from_atlas(screen, LAYER_TEXT,
                           (quad){at, .extent = next.shape.extent, next.shape.source}, tint, false);
        at.x += next.advance;
    }
}

float canvas_text(canvas *screen, point at, const text_style *style, const char *text) {
    float width = canvas_text_width(screen, style, text);
    word_style words = style_of_words(style, false);
    point start = {roundf(at.x - width * (float)style->align / 2), roundf(at.y)};
    if (style->shadow) {
        float drop = ceilf((float)words.size / 20);
        add_words(screen, point_add(start, (point){drop, drop}), words,
                  (colour){0, 0, 0.02F, 0.85F * style->tint.a}, text);
    }
    add_words(screen, start, words, style->tint, text);
    return width;
}

/* OpenGL counts from the window's bottom left. */
static SDL_Point frame_origin(const canvas *screen) {
    return (SDL_Point){(int)screen->corner.x,
                       (int)(screen->window_size.y - screen->corner.y - screen->size.y)};
}

static void copy_frame(canvas *screen, bounds area) {
    int width = screen->frame_copy.width, height = screen->frame_copy.height;
    int left = (int)fmaxf(area.left - 1, 0), right = (int)fminf(area.right + 2, (float)width);
    int top = (int)fmaxf(area.top - 1, 0), bottom = (int)fminf(area.bottom + 2, (float)height);
    SDL_Point origin = frame_origin(screen);
    glBindTexture(GL_TEXTURE_2D, screen->frame_copy.name);
    if (left < right && top < bottom)
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, left, height - bottom, origin.x + left,
                            origin.y + height - bottom, right - left, bottom - top);
}

static void paint_batch(canvas *screen, const batch *painted, frame_cost *cost) {
    painter_draw(&screen->gpu, painted, screen->size);
    cost->sprites += painted->quads.count;
    cost->draw_calls += painted->runs.count;
}

frame_cost canvas_paint(canvas *screen) {
    frame_cost cost = {0};
    SDL_Point origin = frame_origin(screen);
    glViewport(origin.x, origin.y, (int)screen->size.x, (int)screen->size.y);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (layer on = 0; on < LAYER_COUNT; on++) {
        if (on == LAYER_FX) {
            for (int i = 0; i < screen->warps.quads.count; i++)
                copy_frame(screen, screen->warps.quads.items[i].extent);
            paint_batch(screen, &screen->warps, &cost);
        }
        paint_batch(screen, &screen->layers[on], &cost);
    }
    return cost;
}

uint8_t *canvas_read(const canvas *screen) {
    int width = (int)screen->window_size.x, height = (int)screen->window_size.y;
    uint8_t *pixels = NEW_ARRAY(uint8_t, 3 * width * height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    return pixels;
}

bool canvas_save(canvas *screen, const char *path, problem *why) {
    uint8_t *pixels = canvas_read(screen);
    bool saved =
        picture_save(path, pixels, (int)screen->window_size.x, (int)screen->window_size.y, why);
    free(pixels);
    return saved;
}

void canvas_present(canvas *screen) {
    SDL_GL_SwapWindow(screen->window.handle);
}
