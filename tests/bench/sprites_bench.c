/* Moving, rotated, blended sprites from one atlas, beside SDL_RenderCopyEx. */
#include <SDL_image.h>
#include <assert.h>
#include <epoxy/gl.h>
#include <stdio.h>

#include "client/render/gl/colour.h"
#include "common/base/rng.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/stats.h"

enum { WIDTH = 1280, HEIGHT = 720, DRAWN = 10000, PREPARED = 100000, FRAMES = 31 };
/* The panels fill their frames, so trimming clear margins gives Orbyard no advantage. */
enum { KINDS = 3, FRAME_SIZE = 48, SPRITE_SIZE = 16 };
static const char *const STATES[KINDS] = {"plate", "frame", "fill"};

static struct mover {
    point at, velocity;
    float rotation;
} movers[PREPARED];

static float any(rng *rng, int limit) {
    return (float)rng_below(rng, 100 * limit) / 100;
}

static void move_all(void) {
    for (struct mover *one = movers; one < movers + PREPARED; one++) {
        one->at = (point){fmodf(one->at.x + one->velocity.x, WIDTH),
                          fmodf(one->at.y + one->velocity.y, HEIGHT)};
        one->rotation += 0.05F;
    }
}

static void prepare(canvas *canvas, int count, colour tint) {
    const image *kinds[KINDS];
    for (int i = 0; i < KINDS; i++)
        kinds[i] = canvas_image(canvas, "panel", STATES[i], 0);
    canvas_begin(canvas);
    for (int i = 0; i < count; i++)
        canvas_sprite(canvas, LAYER_BULLETS,
                      &(sprite){kinds[i % KINDS], movers[i].at, (float)SPRITE_SIZE / FRAME_SIZE,
                                movers[i].rotation, .tint = tint});
}

static double time_orbyard(canvas *canvas, colour tint) {
    double began = process_cpu_time();
    prepare(canvas, DRAWN, tint);
    canvas_paint(canvas);
    glFinish();
    return process_cpu_time() - began;
}

static SDL_Texture *load_for_sdl(SDL_Renderer *renderer, SDL_ScaleMode filter) {
    SDL_Texture *sheet = IMG_LoadTexture(renderer, file_shipped("assets/sprites/panel.png").text);
    assert(sheet);
    SDL_SetTextureScaleMode(sheet, filter);
    return sheet;
}

static double time_sdl(SDL_Renderer *renderer, SDL_Texture *sheet) {
    double began = process_cpu_time();
    SDL_RenderClear(renderer);
    for (int i = 0; i < DRAWN; i++) {
        SDL_FRect place = {movers[i].at.x - SPRITE_SIZE / 2.0F, movers[i].at.y - SPRITE_SIZE / 2.0F,
                           SPRITE_SIZE, SPRITE_SIZE};
        SDL_RenderCopyExF(renderer, sheet,
                          &(SDL_Rect){i % KINDS * FRAME_SIZE, 0, FRAME_SIZE, FRAME_SIZE}, &place,
                          movers[i].rotation * 360 / TURN, NULL, SDL_FLIP_NONE);
    }
    SDL_RenderFlush(renderer);
    glFinish();
    return process_cpu_time() - began;
}

static double median_ms(const timings *timings) {
    return 1000 * timings_percentile(timings, 0.5);
}

int main(void) {
    problem why;
    canvas *canvas = canvas_create(&(window_def){WIDTH, HEIGHT, .allow_offscreen = true}, &why);
    if (!canvas) {
        log_error("%s", why.text);
        return 1;
    }
    SDL_GLContext ours = SDL_GL_GetCurrentContext();
    SDL_Window *window = SDL_CreateWindow("baseline", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    SDL_Texture *smooth = load_for_sdl(renderer, SDL_ScaleModeLinear),
                *rough = load_for_sdl(renderer, SDL_ScaleModeNearest);

    rng rng = {1};
    for (int i = 0; i < PREPARED; i++)
        movers[i] = (struct mover){
            {any(&rng, WIDTH), any(&rng, HEIGHT)}, {any(&rng, 3), any(&rng, 3)}, any(&rng, 6)};
    static timings orbyard, tinted, filtered, unfiltered, preparing;
    for (int frame = 0; frame < FRAMES; frame++) {
        move_all();
        timings_add(&filtered, time_sdl(renderer, smooth));
        timings_add(&unfiltered, time_sdl(renderer, rough));
        SDL_GL_MakeCurrent(canvas_window(canvas), ours);
        timings_add(&orbyard, time_orbyard(canvas, WHITE));
        timings_add(&tinted, time_orbyard(canvas, (colour){1, 0.5F, 0.2F, 0.8F}));
        double began = process_cpu_time();
        prepare(canvas, PREPARED, WHITE);
        timings_add(&preparing, process_cpu_time() - began);
    }
    double drawing = median_ms(&orbyard);
    printf("10,000 sprites, CPU\t%.1f ms, %.2f of it\t%.1f ms, SDL_RenderCopyEx\tat most 0.75\n",
           drawing, drawing / median_ms(&filtered), median_ms(&filtered));
    printf("the same, with ours tinted\t%.2f of it\t%.1f ms\t-\n",
           median_ms(&tinted) / median_ms(&filtered), median_ms(&filtered));
    printf("the same, with SDL's filtering off and ours on\t%.2f of it\t%.1f ms\t-\n",
           drawing / median_ms(&unfiltered), median_ms(&unfiltered));
    printf("preparing 100,000 sprites, CPU\t%.2f ms\t-\tunder 4 ms\n", median_ms(&preparing));

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_GL_MakeCurrent(canvas_window(canvas), ours);
    canvas_destroy(canvas);
    return 0;
}
