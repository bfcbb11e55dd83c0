#include "client/render/gl/canvas.h"

#include <assert.h>

#include "client/render/gl/batch.h"
#include "client/render/gl/opengl.h"
#include "client/render/gl/spriter.h"
#include "client/render/gl/text_cache.h"
#include "client/render/gl/window.h"
#include "common/os/file.h"
#include "common/picture/png_file.h"

enum { TEXT_SIZE_MAX = 360 };

struct canvas {
    gl_window window;
    point window_size, letterbox;
    point corner, size; /* These place the frame in the window. */
    rect text_area;     /* LAYER_TEXT covers this part of the window. */
    /* These are what SDL was last told, so that it hears only of changes. */
    SDL_Rect mouse_area, input_area;
    gl_pipeline pipeline;
    atlas atlas;
    image solid;
    spriter *spriter;
    text_cache *cache;
    batch layers[LAYER_COUNT], warps;
    texture frame_copy;
};

static bool load(canvas *canvas, problem *why) {
    uint32_t white = UINT32_MAX;
    atlas_add(&canvas->atlas, (bitmap){&white, 1, 1, 1}, (point){0}, 1, &canvas->solid);
    /* Only its middle is used, because filtering mixes its edges with clear pixels. */
    bounds *texel = &canvas->solid.source;
    texel->left = texel->right = (texel->left + texel->right) / 2;
    texel->top = texel->bottom = (texel->top + texel->bottom) / 2;

    canvas->spriter = spriter_create(file_shipped("assets/sprites").text, &canvas->atlas, why);
    canvas->cache = canvas->spriter ? text_cache_create(&canvas->atlas, why) : NULL;
    return canvas->cache && gl_pipeline_start(&canvas->pipeline, why);
}

canvas *canvas_create(const window_def *def, problem *why) {
    gl_window window;
    if (!window_open(&window, def, why))
        return NULL;
    canvas *canvas = NEW(struct canvas);
    *canvas = (struct canvas){.window = window, .atlas = atlas_create(), .warps = batch_create()};
    for (layer layer = 0; layer < LAYER_COUNT; layer++)
        canvas->layers[layer] = batch_create();
    canvas_letterbox(canvas, (point){0});
    if (load(canvas, why))
        return canvas;
    canvas_destroy(canvas);
    return NULL;
}

void canvas_destroy(canvas *canvas) {
    if (!canvas)
        return;
    for (layer layer = 0; layer < LAYER_COUNT; layer++)
        batch_free(&canvas->layers[layer]);
    batch_free(&canvas->warps);
    texture_free(&canvas->frame_copy);
    text_cache_destroy(canvas->cache);
    spriter_destroy(canvas->spriter);
    atlas_free(&canvas->atlas);
    gl_pipeline_stop(&canvas->pipeline);
    window_close(&canvas->window);
    free(canvas);
}

SDL_Window *canvas_window(const canvas *canvas) {
    return canvas->window.handle;
}

point canvas_size(const canvas *canvas) {
    return canvas->size;
}

point canvas_window_size(const canvas *canvas) {
    return canvas->window_size;
}

void canvas_letterbox(canvas *canvas, point size) {
    point whole = canvas->window_size = window_size(&canvas->window);
    canvas->letterbox = size;
    canvas->size = size.x > 0 ? (point){fminf(size.x, whole.x), fminf(size.y, whole.y)} : whole;
    canvas->corner =
        (point){floorf((whole.x - canvas->size.x) / 2), floorf((whole.y - canvas->size.y) / 2)};
    canvas_spread_text(canvas, false, 0);
    if (canvas->frame_copy.width == (int)canvas->size.x &&
        canvas->frame_copy.height == (int)canvas->size.y)
        return;
    texture_resize(&canvas->frame_copy, (int)canvas->size.x, (int)canvas->size.y);
    /* A warp at an edge reads beyond it, and the far side of the copy has not been written. */
    texture_clamp(&canvas->frame_copy);
}

void canvas_spread_text(canvas *canvas, bool spread, float top) {
    if (spread)
        canvas->corner.y = fminf(canvas->corner.y, floorf(top));
    canvas->text_area =
        spread ? (rect){0, 0, canvas->window_size.x, canvas->window_size.y}
               : (rect){canvas->corner.x, canvas->corner.y, canvas->size.x, canvas->size.y};
}

rect canvas_view(const canvas *canvas) {
    return (rect){canvas->corner.x - canvas->text_area.x, canvas->corner.y - canvas->text_area.y,
                  canvas->size.x, canvas->size.y};
}

static point layer_size(const canvas *canvas, layer layer) {
    return layer == LAYER_TEXT ? (point){canvas->text_area.width, canvas->text_area.height}
                               : canvas->size;
}

/* Returns the pixels in one of the window's units, which is more than 1 on a dense display. */
static float pixel_density(const canvas *canvas) {
    int width;
    SDL_GetWindowSize(canvas->window.handle, &width, NULL);
    return canvas->window_size.x / (float)SDL_max(width, 1);
}

point canvas_from_window(const canvas *canvas, point at) {
    rect area = canvas->text_area;
    at = point_sub(point_scale(at, pixel_density(canvas)), (point){area.x, area.y});
    return (point){SDL_clamp(at.x, 0, area.width), SDL_clamp(at.y, 0, area.height)};
}

static SDL_Rect to_window(const canvas *canvas, rect area) {
    float density = pixel_density(canvas);
    return (SDL_Rect){(int)((canvas->text_area.x + area.x) / density),
                      (int)((canvas->text_area.y + area.y) / density), (int)(area.width / density),
                      (int)(area.height / density)};
}

/* Waiting for the mouse lets a click on the title bar drag the window. */
void canvas_confine_mouse(canvas *canvas, bool wanted) {
    SDL_Window *handle = canvas->window.handle;
    Uint32 flags = SDL_GetWindowFlags(handle);
    bool confined = wanted && flags & SDL_WINDOW_INPUT_FOCUS &&
                    flags & (SDL_WINDOW_MOUSE_FOCUS | SDL_WINDOW_MOUSE_GRABBED);
    SDL_Rect area = confined ? to_window(canvas, canvas_view(canvas)) : (SDL_Rect){0};
    if (SDL_RectEquals(&area, &canvas->mouse_area))
        return;
    canvas->mouse_area = area;
    SDL_SetWindowMouseGrab(handle, confined);
    SDL_SetWindowMouseRect(handle, confined ? &area : NULL);
}

void canvas_place_input_method(canvas *canvas, rect area) {
    SDL_Rect placed = to_window(canvas, area);
    if (!SDL_RectEquals(&placed, &canvas->input_area))
        SDL_SetTextInputRect(&placed);
    canvas->input_area = placed;
}

const image *canvas_image(const canvas *canvas, const char *sheet, const char *state, double time) {
    const image *found = spriter_image(canvas->spriter, sheet, state, time);
    assert(found && "the code names a state that assets/sprites lacks");
    return found;
}

bool canvas_has_image(const canvas *canvas, const char *sheet, const char *state) {
    return spriter_image(canvas->spriter, sheet, state, 0) != NULL;
}

sprite_mount canvas_mount(const canvas *canvas, const char *sheet, const char *state, double time) {
    return spriter_mount(canvas->spriter, sheet, state, time);
}

void canvas_begin(canvas *canvas) {
    canvas_letterbox(canvas, canvas->letterbox);
    for (layer layer = 0; layer < LAYER_COUNT; layer++)
        batch_clear(&canvas->layers[layer]);
    batch_clear(&canvas->warps);
    text_cache_reset_if_full(canvas->cache);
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

static inline quad *add_from_atlas(canvas *canvas, layer layer, quad shape, colour tint,
                                   bool light) {
    quad *added = batch_add(&canvas->layers[layer], SHADING_TINTED, &canvas->atlas.texture);
    *added = shape;
    set_tint(added, tint, light);
    return added;
}

static inline quad quad_of(const sprite *sprite) {
    const image *image = sprite->image;
    float down = sprite->scale, across = down * (1 + sprite->stretch);
    /* Filtering reads two texels each way, so anything smaller than half size would sparkle. */
    for (float texel = down; texel < 0.5F && image->smaller;) {
        image = image->smaller;
        texel *= 2;
    }
    bounds extent = {image->extent.left * across, image->extent.top * down,
                     image->extent.right * across, image->extent.bottom * down};
    return (quad){sprite->at, sprite->rotation, .extent = extent, image->source};
}

void canvas_sprite(canvas *canvas, layer layer, const sprite *sprite) {
    const texture *own = sprite->image->texture;
    quad *added =
        batch_add(&canvas->layers[layer], SHADING_TINTED, own ? own : &canvas->atlas.texture);
    *added = quad_of(sprite);
    set_tint(added, sprite->tint, sprite->light);
}

void canvas_sky_sprite(canvas *canvas, layer layer, const sprite *sprite) {
    quad *added = batch_add(&canvas->layers[layer], SHADING_SKY, &canvas->atlas.texture);
    *added = quad_of(sprite);
    set_tint(added, sprite->tint, false);
}

static bounds bounds_of(rect area) {
    return (bounds){area.x, area.y, area.x + area.width, area.y + area.height};
}

void canvas_fill(canvas *canvas, layer layer, rect area, colour tint) {
    add_from_atlas(canvas, layer, (quad){.extent = bounds_of(area), canvas->solid.source}, tint,
                   false);
}

void canvas_panel(canvas *canvas, layer layer, const image *panel, rect area, float border,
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
            add_from_atlas(canvas, layer,
                           (quad){.extent = {xs[x], ys[y], xs[x + 1], ys[y + 1]},
                                  {us[x], vs[y], us[x + 1], vs[y + 1]}},
                           tint, false);
}

void canvas_beam(canvas *canvas, layer layer, const image *profile, point from, point to,
                 float width, colour tint) {
    point along = point_sub(to, from);
    quad line = {from, atan2f(along.y, along.x),
                 .extent = {0, -width / 2, point_length(along), width / 2}, profile->source};
    line.source.left = line.source.right = (line.source.left + line.source.right) / 2;
    add_from_atlas(canvas, layer, line, tint, true);
}

static bounds part_of(const texture *texture, rect texels) {
    float width = (float)texture->width, height = (float)texture->height;
    return bounds_of(
        (rect){texels.x / width, texels.y / height, texels.width / width, texels.height / height});
}

textured_rect textured_rect_crop(textured_rect whole, rect window) {
    bounds a = bounds_of(whole.area), b = bounds_of(window);
    rect area = {.x = fmaxf(a.left, b.left), .y = fmaxf(a.top, b.top)};
    area.width = fminf(a.right, b.right) - area.x;
    area.height = fminf(a.bottom, b.bottom) - area.y;
    point texels = {whole.source.width / whole.area.width, whole.source.height / whole.area.height};
    rect source = {whole.source.x + (area.x - a.left) * texels.x,
                   whole.source.y + (area.y - a.top) * texels.y, area.width * texels.x,
                   area.height * texels.y};
    return (textured_rect){whole.texture, source, area};
}

/* It is cropped here, because a quad that OpenGL clips misses the software rasteriser's fast
 * paths. */
static void add_textured_rect(canvas *canvas, layer layer, shading shading, textured_rect whole,
                              float opacity) {
    point size = layer_size(canvas, layer);
    textured_rect seen = textured_rect_crop(whole, (rect){0, 0, size.x, size.y});
    if (seen.area.width <= 0 || seen.area.height <= 0)
        return;
    quad *added = batch_add(&canvas->layers[layer], shading, seen.texture);
    *added = (quad){.extent = bounds_of(seen.area), part_of(seen.texture, seen.source)};
    set_tint(added, (colour){1, 1, 1, opacity}, false);
}

void canvas_picture(canvas *canvas, layer layer, textured_rect textured, float opacity) {
    add_textured_rect(canvas, layer, opacity < 1 ? SHADING_TINTED : SHADING_PLAIN, textured,
                      opacity);
}

void canvas_lit_picture(canvas *canvas, layer layer, textured_rect textured) {
    add_textured_rect(canvas, layer, SHADING_LIT, textured, 1);
}

void canvas_set_light(canvas *canvas, const texture *light, rect source) {
    gl_pipeline_set_light(&canvas->pipeline, light, part_of(light, source));
}

void canvas_set_sky(canvas *canvas, const texture *sky, rect source) {
    gl_pipeline_set_sky(&canvas->pipeline, sky, part_of(sky, source));
}

static float hue_of(colour tint) {
    float turns = atan2f(sqrtf(3) * (tint.g - tint.b), 2 * tint.r - tint.g - tint.b) / TURN;
    return turns - floorf(turns);
}

void canvas_warp(canvas *canvas, const warp *warp) {
    float radius = warp->radius;
    bounds area = {warp->at.x - radius, warp->at.y - radius, warp->at.x + radius,
                   warp->at.y + radius};
    *batch_add(&canvas->warps, SHADING_WARP, &canvas->frame_copy) = (quad){
        .tint = {to_byte(warp->width), to_byte(warp->strength), to_byte(warp->glow.a),
                 to_byte(hue_of(warp->glow))},
        .extent = area,
        /* OpenGL counts the frame's rows from the bottom. */
        .source = {area.left / canvas->size.x, 1 - area.top / canvas->size.y,
                   area.right / canvas->size.x, 1 - area.bottom / canvas->size.y},
    };
}

static word_style style_of_words(const text_style *style, bool measure_only) {
    return (word_style){(int)lroundf(SDL_clamp(style->size, 1, TEXT_SIZE_MAX)), style->bold,
                        measure_only};
}

float canvas_text_width(canvas *canvas, const text_style *style, const char *text) {
    float width = 0;
    while (*text)
        width += text_cache_next_word(canvas->cache, &text, style_of_words(style, true)).advance;
    return width;
}

static void add_words(canvas *canvas, point at, word_style style, colour tint, const char *text) {
    while (*text && at.x < canvas->text_area.width) {
        word next = text_cache_next_word(canvas->cache, &text, style);
        if (next.shape.extent.right > next.shape.extent.left)
            add_from_atlas(canvas, LAYER_TEXT,
                           (quad){at, .extent = next.shape.extent, next.shape.source}, tint, false);
        at.x += next.advance;
    }
}

float canvas_text(canvas *canvas, point at, const text_style *style, const char *text) {
    float width = canvas_text_width(canvas, style, text);
    word_style words = style_of_words(style, false);
    point start = {roundf(at.x - width * (float)style->align / 2), roundf(at.y)};
    if (style->shadow) {
        float drop = ceilf((float)words.size / 20);
        add_words(canvas, point_add(start, (point){drop, drop}), words,
                  (colour){0, 0, 0.02F, 0.85F * style->tint.a}, text);
    }
    add_words(canvas, start, words, style->tint, text);
    return width;
}

/* OpenGL counts from the window's bottom left. */
static SDL_Point frame_origin(const canvas *canvas) {
    return (SDL_Point){(int)canvas->corner.x,
                       (int)(canvas->window_size.y - canvas->corner.y - canvas->size.y)};
}

static void copy_frame(canvas *canvas, bounds area) {
    int width = canvas->frame_copy.width, height = canvas->frame_copy.height;
    int left = (int)fmaxf(area.left - 1, 0), right = (int)fminf(area.right + 2, (float)width);
    int top = (int)fmaxf(area.top - 1, 0), bottom = (int)fminf(area.bottom + 2, (float)height);
    SDL_Point origin = frame_origin(canvas);
    glBindTexture(GL_TEXTURE_2D, canvas->frame_copy.name);
    if (left < right && top < bottom)
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, left, height - bottom, origin.x + left,
                            origin.y + height - bottom, right - left, bottom - top);
}

static void paint_batch(canvas *canvas, const batch *batch, point size, frame_cost *cost) {
    gl_pipeline_draw(&canvas->pipeline, batch, size);
    cost->sprites += batch->quads.count;
    cost->draw_calls += batch->runs.count;
}

frame_cost canvas_paint(canvas *canvas) {
    frame_cost cost = {0};
    SDL_Point origin = frame_origin(canvas);
    glViewport(origin.x, origin.y, (int)canvas->size.x, (int)canvas->size.y);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (layer == LAYER_ENEMIES) {
            for (int i = 0; i < canvas->warps.quads.count; i++)
                copy_frame(canvas, canvas->warps.quads.items[i].extent);
            paint_batch(canvas, &canvas->warps, canvas->size, &cost);
        }
        rect text = canvas->text_area;
        if (layer == LAYER_TEXT)
            glViewport((int)text.x, (int)(canvas->window_size.y - text.y - text.height),
                       (int)text.width, (int)text.height);
        paint_batch(canvas, &canvas->layers[layer], layer_size(canvas, layer), &cost);
    }
    return cost;
}

uint8_t *canvas_read(const canvas *canvas) {
    int width = (int)canvas->window_size.x, height = (int)canvas->window_size.y;
    uint8_t *pixels = NEW_ARRAY(uint8_t, 3 * width * height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    return pixels;
}

bool canvas_save(canvas *canvas, const char *path, problem *why) {
    uint8_t *pixels = canvas_read(canvas);
    bool saved = png_file_save_rgb(path, pixels, (int)canvas->window_size.x,
                                   (int)canvas->window_size.y, why);
    free(pixels);
    return saved;
}

void canvas_present(canvas *canvas) {
    SDL_GL_SwapWindow(canvas->window.handle);
}
