#include "client/render/world/backdrop.h"

#include "client/render/canvas.h"
#include "common/os/file.h"
#include "common/program/log.h"

#define STAR_PARALLAX 0.06F
#define STAR_DRIFT 3.0 /* It is in pixels a second. */
#define PLANET_PARALLAX 0.16F
#define PLANET_SIZE 0.95F /* It is in heights of the frame. */

static texture load(const char *name) {
    texture loaded = {0};
    bitmap pixels;
    problem why;
    if (bitmap_load(file_shipped(name).text, &pixels, &why)) {
        texture_assign(&loaded, pixels);
        free(pixels.pixels);
    } else {
        log_error("%s; install the game again", why.text);
    }
    return loaded;
}

backdrop backdrop_load(void) {
    return (backdrop){load("assets/backdrop/stars.png"), load("assets/backdrop/shipyard.png")};
}

void backdrop_free(backdrop *backdrop) {
    texture_free(&backdrop->stars);
    texture_free(&backdrop->planet);
}

static void draw_square(canvas *canvas, const rect_list *gaps, const texture *texture, point corner,
                        float size) {
    textured_rect whole = {texture,
                           {0, 0, (float)texture->width, (float)texture->height},
                           {corner.x, corner.y, size, size}};
    for (int i = 0; i < gaps->count; i++)
        canvas_picture(canvas, LAYER_BACKGROUND, textured_rect_crop(whole, gaps->items[i]), 1);
}

static void draw_stars(const texture *stars, canvas *canvas, const rect_list *gaps, point travel,
                       double time) {
    point frame = canvas_size(canvas);
    float size = (float)stars->width * fmaxf(floorf(frame.y / 720), 1);
    point shift = point_scale(travel, frame.y * STAR_PARALLAX);
    shift.x += (float)fmod(time * STAR_DRIFT, size);
    point first = {roundf(floorf(shift.x / size) * size - shift.x),
                   roundf(floorf(shift.y / size) * size - shift.y)};
    for (int row = 0; first.y + (float)row * size < frame.y; row++)
        for (int column = 0; first.x + (float)column * size < frame.x; column++)
            draw_square(canvas, gaps, stars,
                        point_add(first, point_scale((point){(float)column, (float)row}, size)),
                        size);
}

void backdrop_draw(const backdrop *backdrop, canvas *canvas, const rect_list *gaps, point travel,
                   double time) {
    if (!backdrop->stars.name || !backdrop->planet.name)
        return;
    draw_stars(&backdrop->stars, canvas, gaps, travel, time);
    /* The planet never leaves, however large the map. */
    point frame = canvas_size(canvas);
    point shift = {tanhf(travel.x * PLANET_PARALLAX * 2) / 2 + 0.05F * (float)sin(time / 40),
                   tanhf(travel.y * PLANET_PARALLAX * 2) / 2 + 0.03F * (float)cos(time / 55)};
    float size = frame.y * PLANET_SIZE;
    point corner = {frame.x * 0.92F - size / 2, frame.y * 0.76F - size / 2};
    draw_square(canvas, gaps, &backdrop->planet, point_sub(corner, point_scale(shift, frame.y)),
                size);
}
